package load_test

import (
	"strings"
	"testing"
)

func TestMergeMarksInMarkdownAreAnError(t *testing.T) {
	const marks = "this line marks a clash"
	const clash = "<<<<<<< HEAD\nIt is open.\n=======\nIt is shut.\n>>>>>>> 4f2a9c1 (Shut the quay)\n"
	inPage := func(want, text string) trial { return trial{want, files{"pages/quay.md": "# The Quay\n\n" + text}} }
	runAll(t, map[string]trial{
		"a page":            inPage("quay.md:3:1: error: "+marks, clash),
		"from Windows":      inPage(marks, strings.ReplaceAll(clash, "\n", "\r\n")),
		"with spaces after": inPage(marks, strings.ReplaceAll(clash, "\n", " \t\n")),
		"with no labels":    inPage(marks, "<<<<<<<\nOpen.\n=======\nShut.\n>>>>>>>\n"),
		"half cleared up":   inPage(marks, "It is shut.\n>>>>>>> main\n"),
		"a stash":           inPage(marks, "<<<<<<< Updated upstream\nIt is shut.\n"),
		"an issue":          {marks, files{"issues/1.md": "+++\n" + march + "+++\n" + clash}},
		"notes":             inLog(marks, rosaWins+"notes = '''\n"+clash+"'''"),
		"an example":        inPage("", "```\n"+clash+"```\n"),
		"a heading's rule":  inPage("", "Tickets\n=======\n"),
		"for show":          inPage("", ">>>>>>> TONIGHT ONLY! <<<<<<<\n"),
	})
}
