package author

import (
	"context"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/problem"
)

// Founding is a campaign of the GM's own, with no examples in it.
type Founding struct {
	Title      string
	FirstDay   campaign.Date
	Characters []Character
	// Language is the campaign's. It is English if it is not set.
	Language language.Tag
	// Circuit asks for the usual one, with its history up to the first day.
	Circuit bool
}

// Character is a player character.
type Character struct{ Name, Player string }

// CharacterPart is the Part of an error about one of the Characters, counted from 0.
func CharacterPart(n int) string { return fmt.Sprint("character", n) }

// Found starts a campaign, in one step. A mistake in the request is a *PartError.
func Found(ctx context.Context, dir string, options Options, f Founding) error {
	options.Reading = pipeline.Options{GM: true}
	return start(ctx, dir, options, func(t *Transaction) (*Proposal, error) {
		p, err := f.proposeOwnFiles(t)
		if err != nil || !f.Circuit {
			return p, err
		}
		// The circuit is invented for the campaign as it will be, so that it has its day and takes none of its names.
		t.Before = p.After
		circuit, err := t.ProposePopulation(CircuitRequest{Seed: NewSeed(), Years: UsualYears})
		t.Before = p.Before
		if err != nil {
			return nil, inPart("date", err)
		}
		return t.Propose(slices.Concat(p.changes, circuit.changes))
	})
}

// proposeOwnFiles adds one character at a time, and so knows which of them a problem is about.
func (f Founding) proposeOwnFiles(t *Transaction) (p *Proposal, err error) {
	settings, fighters := f.settings(), string(starterIn(f.Language).file(noFighters))
	propose := func(part string) error {
		p, err = t.Propose([]Change{
			{Path: path.Join(load.Folder, load.SettingsFile), Data: settings},
			{Path: path.Join(load.Folder, "fighters.toml"), Data: []byte(fighters)},
		})
		if err != nil {
			return err
		}
		if i := slices.IndexFunc(p.Problems, func(p problem.Problem) bool { return p.Severity == problem.Error }); i >= 0 {
			return inPart(part, &problem.Refusal{Reason: p.Problems[i].Message})
		}
		return nil
	}
	if err := propose("title"); err != nil {
		return nil, err
	}
	for n, c := range f.Characters {
		fighters += fmt.Sprintf("\n[[fighter]]\nname = %s\nplayer = %s\n", logbook.Quote(campaign.Tidy(c.Name)), logbook.Quote(c.Player))
		if err := propose(CharacterPart(n)); err != nil {
			return nil, err
		}
	}
	return p, nil
}

var exampleTitle = regexp.MustCompile(`(?m)^title = .*\n`)

// settings are the starter's, with the GM's title and first day. They do not fix today, which would hold later bouts back.
func (f Founding) settings() []byte {
	const own = `title = %s
%s
# %s
first_day = %s

`
	s := starterIn(f.Language)
	text := string(s.file(load.SettingsFile))
	at := exampleTitle.FindStringIndex(text)
	tagline, rest, _ := strings.Cut(text[at[1]:], "\n\n")
	return []byte(text[:at[0]] + fmt.Sprintf(own, logbook.Quote(f.Title), "# "+tagline+"\n", s.aboutFirstDay, f.FirstDay) + rest)
}
