package cli

// BallastSize is heap that takes no memory.
func BallastSize() uint64 { return uint64(len(ballast)) }
