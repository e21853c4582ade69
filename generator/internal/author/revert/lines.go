package revert

import (
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// restoreLines takes a command's change out of the lines that a table has now. It returns false unless
// each run of lines that the command wrote is there just once, and still below the same line.
func restoreLines(before, after, now []string, lineEnd string) ([]string, bool) {
	written := bare(after)
	untouched := slices.Equal(written, bare(now))
	now = slices.Clone(now)
	// Going from the bottom up leaves the places of the earlier runs as they are.
	for _, run := range slices.Backward(lcs.DiffLines(bare(before), written)) {
		start := run.ReplStart
		if !untouched {
			from := max(0, run.ReplStart-1)
			at, found := findOnce(bare(now), written[from:run.ReplEnd])
			if !found {
				return nil, false
			}
			start = at + run.ReplStart - from
		}
		var old []string
		for _, line := range before[run.Start:run.End] {
			old = append(old, strings.TrimRight(line, "\r\n")+lineEnd)
		}
		if start > 0 && len(old) > 0 && !strings.ContainsAny(now[start-1], "\r\n") {
			now[start-1] += lineEnd
		}
		now = slices.Replace(now, start, start+run.ReplEnd-run.ReplStart, old...)
	}
	return now, true
}

func findOnce(lines, run []string) (at int, found bool) {
	times := 0
	for i := 0; i+len(run) <= len(lines); i++ {
		if slices.Equal(lines[i:i+len(run)], run) {
			at, times = i, times+1
		}
	}
	return at, times == 1
}

// hasMostOf reports whether one table has more than half of another's lines.
func hasMostOf(one, other table) bool {
	has, shared := places(bare(one.lines)), 0
	for _, line := range bare(other.lines) {
		if has[line] != nil {
			shared++
		}
	}
	return 2*shared > len(other.lines)
}

func lineEndOf(text string) string {
	switch {
	case strings.Contains(text, "\r\n"):
		return "\r\n"
	case strings.Contains(text, "\r"):
		return "\r"
	}
	return "\n"
}
