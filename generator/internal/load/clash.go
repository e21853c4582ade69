package load

import (
	"regexp"
	"strings"

	"fightsheet/generator/internal/files/markdown"
	"fightsheet/generator/internal/problem"
)

var (
	// clashMark matches the first or the last of the lines that a merge puts round two versions.
	clashMark = regexp.MustCompile(`(?m)^(?:<{7}|>{7})(?:[ \t][^<>\n]*)?$`)
	// labelled matches a mark that names a version, and not a line that only uses the signs for show.
	labelled = regexp.MustCompile(`^<{7} .*\w$|^.{7} ([\w./:-]*\w( \(.*\))?|Stashed changes)$`)
	divider  = regexp.MustCompile(`(?m)^={7}[ \t]*$`)
)

// checkClash reports the marks that a merge leaves in Markdown, where they would print with both versions.
func (f *file) checkClash(text string, at problem.Spot) {
	if !strings.Contains(text, "<<<<<<<") && !strings.Contains(text, ">>>>>>>") {
		return
	}
	prose := markdown.BlankExamples(text)
	for _, mark := range clashMark.FindAllString(prose, -1) {
		if labelled.MatchString(strings.TrimSpace(mark)) || divider.MatchString(prose) {
			f.problems.Errorf(at.Find(mark, 0), "this line marks a clash between two versions of the file").
				Advise("Keep the version that you want, and take out the marks.")
			return
		}
	}
}
