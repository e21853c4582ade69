package theme

import "fightsheet/generator/internal/locale"

// fillScript gives a script the phrases that it says.
func fillScript(_ *locale.Locale, script []byte) []byte { return script }
