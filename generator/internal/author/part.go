package author

// PartError says which part of a request is at fault, so that a form can show the mistake beside it.
type PartError struct {
	Part string
	Err  error
}

func (e *PartError) Error() string { return e.Err.Error() }

func (e *PartError) Unwrap() error { return e.Err }

// inPart returns nil for no error.
func inPart(part string, err error) error {
	if err == nil {
		return nil
	}
	return &PartError{part, err}
}
