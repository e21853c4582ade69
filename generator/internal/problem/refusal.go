package problem

// Refusal is an error that has no line to point at, with what to do about it.
type Refusal struct{ Reason, Advice string }

func (r *Refusal) Error() string { return r.Reason }
