package campaign

import "slices"

// Slot ranks the bouts of one day as they are rated: by their Order, and then with a main event last.
// Those in one slot are rated as they come in LogsInOrder.
func (b *Bout) Slot() int {
	if b.MainEvent {
		return 2*b.Order + 1
	}
	return 2 * b.Order
}

// LogsInOrder returns the logs by the lowest Order that each has, and then by path.
// Cards list their bouts this way, so a booking keeps its place whenever it is settled.
func (c *Campaign) LogsInOrder() []*Log {
	lowest := map[*Log]int{}
	for _, log := range c.Logs {
		lowest[log] = log.Heading.Order
		// What "between" names may have been booked, and then it got its own order only when it was settled.
		if len(log.Bouts) > 0 && !slices.ContainsFunc(log.Bouts, func(b *Bout) bool { return b.Between }) {
			lowest[log] = slices.MinFunc(log.Bouts, func(a, b *Bout) int { return a.Order - b.Order }).Order
		}
	}
	return slices.SortedStableFunc(slices.Values(c.Logs), func(a, b *Log) int { return lowest[a] - lowest[b] })
}
