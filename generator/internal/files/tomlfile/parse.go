package tomlfile

import (
	"errors"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"fightsheet/generator/internal/problem"
)

// Dialect is what the reader must know of a file's keys before it has values.
type Dialect struct {
	// NamedTables is the top-level table whose keys are names, and keep their case.
	NamedTables string
	// NamedKeys are the keys of a table, such as a bout, that hold a table whose keys are names too.
	NamedKeys []string
	// Heading lists the keys that belong at the top of a file. One that follows a
	// blank line inside a table is an error.
	Heading []string
	// Anywhere lists the keys that are at home both at the top and in a table. The check on Heading passes over them.
	Anywhere []string
}

// File is a parsed file.
type File struct {
	// Root is nil if the file is too broken to have values.
	Root *Table
	// Names lists the keys of the dialect's NamedTables, in the order typed.
	Names []string
	// Partial means that some of the file's contents are missing, because of slips.
	Partial bool
}

// Parse reads TOML with LF line ends, and reports every slip in it.
func Parse(path, text string, dialect *Dialect, problems *problem.List) File {
	source := &Source{path: path, text: text, keepCase: dialect.keepsCase}
	p := parser{
		source: source, dialect: dialect, problems: problems,
		misplaced: map[string]bool{}, named: map[string]bool{}, order: map[string][]string{},
	}
	scan := scanner{text: text, keepCase: source.keepCase, visit: p.outline, fault: p.explainFault, swamped: p.swamped}
	scan.run()
	if len(scan.capitals) > 0 {
		folded := []byte(text)
		for _, key := range scan.capitals {
			copy(folded[key.start:], lowerASCII(text[key.start:key.end]))
		}
		text = string(folded)
	}
	if p.pastLimit || p.swamped() {
		return File{Partial: true}
	}

	var decoded any // a map would have the library copy everything
	_, err := toml.Decode(text, &decoded)
	if err != nil {
		p.file.Partial = true
		decoded = nil
		_, err = toml.Decode(p.mend(text), &decoded)
	}
	switch {
	case p.faulty, p.swamped():
		return File{Partial: true}
	case err != nil:
		if len(p.edits) == 0 {
			p.explainRefusal(err)
		}
		return File{Partial: true}
	}
	values, _ := decoded.(map[string]any)
	p.file.Root = &Table{At: problem.Spot{Source: source}, values: values, parser: &p}
	return p.file
}

type parser struct {
	source   *Source
	dialect  *Dialect
	problems *problem.List
	file     File

	// faulty means a slip in structure that mend cannot undo, and pastLimit too much nesting or too many values.
	faulty, pastLimit bool
	// clashed means that the file holds two versions, so keys are bound to repeat.
	clashed bool
	// afterBlank is true from a blank line in a table until the next key that is not a heading key.
	afterBlank bool
	// misplaced holds the paths of the heading keys that were reported.
	misplaced map[string]bool
	// named holds the keys that are in file.Names.
	named map[string]bool
	// order holds the names under each of NamedKeys as they were typed, by its path.
	order map[string][]string
	edits []edit
}

func (p *parser) swamped() bool { return p.problems.Swamped() }

// outline notes the names of NamedTables, and reports a heading key that has strayed into a table.
func (p *parser) outline(it item) {
	if len(it.path) > 1 && it.path[0] == p.dialect.NamedTables && !p.named[it.path[1]] {
		p.file.Names = append(p.file.Names, it.path[1])
		p.named[it.path[1]] = true
	}
	if it.kind == header {
		p.afterBlank = false
	}
	if p.noteName(it.path) || !it.statement || !it.underTable {
		return
	}
	key := it.path[len(it.path)-1]
	p.afterBlank = p.afterBlank || it.afterBlank
	if !p.afterBlank || slices.Contains(p.dialect.Anywhere, key) {
		return
	}
	p.afterBlank = slices.Contains(p.dialect.Heading, key)
	if p.afterBlank {
		p.misplaced[strings.Join(it.path, problem.PathSeparator)] = true
		const message = "%q follows a blank line, but it still belongs to the %s above it"
		p.problems.Errorf(p.source.Offset(it.key.start), message, key, it.path[0]).
			Advise("A file has one heading, at the top. For another card, start another file.\n"+
				"If this is meant for that one %s, take out the blank line. If it starts the next, put [[%[1]s]] above it.", it.path[0])
	}
}

// explainRefusal passes on the library's message, for the rare slip that this
// package has no words of its own for.
func (p *parser) explainRefusal(err error) {
	at, reason := p.source.Offset(0), err.Error()
	if refusal := (toml.ParseError{}); errors.As(err, &refusal) {
		at, reason = p.source.Offset(refusal.Position.Start), refusal.Message
	}
	if strings.Contains(reason, "already") {
		p.problems.Errorf(at, "this table or key is defined a second time, in another way").
			Advise("Write each table once, and every bout, fighter, manager and team under double brackets, as in [[bout]].")
		return
	}
	p.problems.Errorf(at, "this line cannot be read: %s", reason).
		Advise(`Each line is a table's name, as in [[bout]], or a key and its value, as in winner = "Name".`)
}
