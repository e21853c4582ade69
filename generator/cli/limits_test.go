package cli_test

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fightsheet/generator/cli"
	"fightsheet/generator/internal/testcampaign"
)

// claimedPicture is the start of a PNG file of some size.
func claimedPicture(width, height uint32) string {
	data := []byte(testcampaign.Picture(1))
	binary.BigEndian.PutUint32(data[16:], width)
	binary.BigEndian.PutUint32(data[20:], height)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	return string(data)
}

func zipped(t *testing.T, text string) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	if err := errors.Join(archive.AddFS(testcampaign.Files{"xl/worksheets/sheet1.xml": text}.FS()), archive.Close()); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

func TestARefusalNamesTheFileAndTheLimit(t *testing.T) {
	skipIfShort(t)
	const megabyte = 1 << 20
	many := strings.Repeat
	var farCells, keys strings.Builder
	for n := range 2000 {
		fmt.Fprintf(&farCells, `<row><c r='XFD%d'><v>1</v></c></row>`, n+1)
		fmt.Fprintf(&keys, "key%d = 1\n", n)
	}
	for _, c := range []struct{ name, text, limit string }{
		{"content/size.toml", many("#\n", 9*megabyte), "16 MB"},
		{"content/line.toml", "# \x1b[2J" + many("x", 2*megabyte), "1 MB"},
		{"content/nesting.toml", "a = " + many("[", 100_000), "16 levels"},
		{"content/inline.toml", "a = " + many("{ a = ", 100_000), "16 levels"},
		{"content/dots.toml", many("a.", 100_000) + "a = 1", "16 levels"},
		{"content/values.toml", "a = [" + many("1,\n", 1_000_001) + "]", "1,000,000"},
		{"content/junk.toml", many("x\n", 100_000), "1,000"},
		{"content/keys.toml", keys.String(), "1,000"},
		{"content/side.toml", "bout = [{ date = 1994-03-12, loser = 'A', winner = [" + many("'B', ", 101) + "] }]", "100"},
		{
			"content/span.toml",
			"bout = [{ date = 1994-03-12, winner = 'A', loser = 'B' }, { date = 9194-03-12, winner = 'A', loser = 'B' }]",
			"5,000 years",
		},
		{"content/paragraph.md", many("[a](", 20_000), "16 KB"},
		{"content/heading.md", "# " + many("*a_ ", 20_000), "16 KB"},
		{"content/text.md", many("a\n\n", megabyte/2), "1 MB"},
		{"content/a.png", claimedPicture(60_000, 60_000), "120 megapixels"},
		{"content/a.png", claimedPicture(50_000_000, 1), "65535"},
		{"unpacked.xlsx", zipped(t, many(" ", 65*megabyte)), "64 MB"},
		{"sparse.xlsx", zipped(t, farCells.String()), "2,000,000"},
		{"merged.xlsx", zipped(t, `<row r="20000"/><mergeCell ref="XFD1:XFD20000"/>`), "2,000,000"},
		{"cells.csv", many(many(",", 999)+"\n", 2001), "2,000,000"},
	} {
		dir := t.TempDir()
		testcampaign.Files{"content/a.md": "![](a.png)", "content/a.png": testcampaign.Picture(1)}.Write(t, dir)
		testcampaign.Files{c.name: c.text}.Write(t, dir)
		args := []string{"-C", dir, "build"}
		if !strings.HasPrefix(c.name, "content/") {
			args = []string{"-C", dir, "import", filepath.Join(dir, c.name)}
		}
		var said strings.Builder
		status := cli.Run(t.Context(), args, &said, &said)
		first, _, _ := strings.Cut(said.String(), "\n")
		if status != 1 || !strings.Contains(first, c.name) || !strings.Contains(said.String(), " is "+c.limit) ||
			said.Len() > 8000 || strings.Contains(said.String(), "\x1b") {
			t.Errorf("%s gives status %d, and %d bytes:\n%.600s", c.name, status, said.Len(), &said)
		}
	}
}

func TestAFileTooLargeToOpenIsRefusedAlike(t *testing.T) {
	dir := t.TempDir()
	testcampaign.Files{"content/film.toml": ""}.Write(t, dir)
	if err := os.Truncate(filepath.Join(dir, "content", "film.toml"), 65<<20); err != nil {
		t.Fatal(err)
	}
	var said strings.Builder
	status := cli.Run(t.Context(), []string{"-C", dir, "check"}, &said, &said)
	if status != 1 || !strings.Contains(said.String(), "film.toml:1:1: error: this file is too large") {
		t.Errorf("status %d:\n%s", status, &said)
	}
}

func TestAnErrorIsNotLostAmongWarnings(t *testing.T) {
	dir := t.TempDir()
	log := "date = 1994-03-12\n" + strings.Repeat("[[bout]]\nwinner = 'A'\nloser = 'B'\nstage = 'Final'\n", 1200)
	testcampaign.Files{"content/log.toml": log + "[[bout]]\nwinner = 'A'\nloser = 'B'\nrond = 3\n"}.Write(t, dir)
	var said strings.Builder
	cli.Run(t.Context(), []string{"-C", dir, "check"}, &said, &said)
	if !strings.Contains(said.String(), `"rond"`) {
		t.Errorf("%.600s", &said)
	}
}
