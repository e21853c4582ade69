// Package export packs an issue of the newsletter as something to send: chat messages, a mail,
// or one HTML file.
package export

import "fightsheet/generator/internal/site/letter"

// Formats has the function that writes a letter in each format, by the format's name.
var Formats = map[string]func(*letter.Letter) ([]byte, error){"discord": Discord, "eml": Mail, "html": (*letter.Letter).Page}

func readOnline(l *letter.Letter, address string) string {
	return l.Locale.Say("letter.read_online_at", "address", address)
}
