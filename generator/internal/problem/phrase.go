package problem

// Phrase is the key of a phrase with the values for its blanks, kept until it is known who will read it.
// Locale.Word fills it in.
type Phrase struct {
	Key    string
	Blanks []any
}

// Say takes what Locale.Say takes. A value may also be another *Phrase, or a []string or []*Phrase to be listed.
func Say(key string, blanks ...any) *Phrase { return &Phrase{key, blanks} }
