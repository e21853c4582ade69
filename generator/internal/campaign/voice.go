package campaign

// Voice is how a manager writes a report, and how bold its advice is.
type Voice uint8

// Plain is the voice of the rankings desk, which writes for a manager who has none. The rest go from timid to bold.
const (
	Plain Voice = iota
	Anxious
	Smooth
	Gruff
	Brash
)

// Voices are those that a GM may choose from.
var Voices = []Voice{Anxious, Smooth, Gruff, Brash}

// String returns the word that a GM types, which also names the voice's table of phrases.
func (v Voice) String() string { return [...]string{"plain", "anxious", "smooth", "gruff", "brash"}[v] }
