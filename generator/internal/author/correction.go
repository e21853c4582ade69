package author

import (
	"errors"
	"slices"

	"fightsheet/generator/internal/author/amend"
	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/campaign"
)

// Correction changes a bout that is logged, or deletes it.
type Correction struct {
	// Path and Version are those of its log.
	Path, Version string
	Mark          amend.Mark
	Values        amend.Values
	Delete        bool
}

// CorrectionProposal puts one bout right.
type CorrectionProposal struct {
	*EditProposal
	// Now is nil if the bout is deleted, or has errors.
	Was, Now *campaign.Bout
	// Newcomers are the fighters that the campaign did not have.
	Newcomers []string
}

// ErrGone is the error for a change to a bout or a person that can no longer be found for certain.
var ErrGone = errors.New("it is no longer there as it was")

// FindBout returns a bout and its log. If it cannot be found for certain, the bout is nil.
func FindBout(c *campaign.Campaign, cast *directory.Cast, path string, mark amend.Mark) (*campaign.Log, *campaign.Bout) {
	log := logAt(c, path)
	if log == nil {
		return nil, nil
	}
	return log, mark.Find(log, cast)
}

func logAt(c *campaign.Campaign, path string) *campaign.Log {
	if i := slices.IndexFunc(c.Logs, func(log *campaign.Log) bool { return log.Path == path }); i >= 0 {
		return c.Logs[i]
	}
	return nil
}

// ProposeCorrection changes only the keys whose values differ. The error may be ErrGone, ErrStale or an *amend.Mistake.
func (t *Transaction) ProposeCorrection(c Correction) (*CorrectionProposal, error) {
	if t.Before.Problems.Failed() {
		return nil, ErrBroken
	}
	cast := directory.NewCast(t.Before.Campaign)
	log, b := FindBout(t.Before.Campaign, cast, c.Path, c.Mark)
	if b == nil {
		return nil, ErrGone
	}
	edits, err := t.editsFor(c, log, b, cast)
	if err != nil {
		return nil, err
	}
	p := &CorrectionProposal{Was: b}
	if p.EditProposal, err = t.ProposeEdit(edits...); err != nil {
		return nil, err
	}
	if after := p.After.Campaign; after != nil && !c.Delete {
		p.Now = logAt(after, c.Path).Bouts[slices.Index(log.Bouts, b)]
		for _, name := range directory.NewCast(after).Fighters.Names {
			if !cast.Fighters.Has(name) {
				p.Newcomers = append(p.Newcomers, name.Text)
			}
		}
	}
	return p, nil
}

// editsFor returns an edit to the bout's table, and another to that of any result that settles it.
func (t *Transaction) editsFor(c Correction, log *campaign.Log, b *campaign.Bout, cast *directory.Cast) (_ []Edit, err error) {
	edit := Edit{Path: c.Path, Version: c.Version, Table: TableAt(b.At), Delete: c.Delete}
	if b.SettledBy == nil {
		if !c.Delete {
			edit.Keys, err = amend.Bout(log, b, cast, c.Values)
		}
		return []Edit{edit}, err
	}
	resultLog := logAt(t.Before.Campaign, b.ResultAt().Position().File)
	file, err := t.ReadFile(resultLog.Path)
	result := Edit{Path: resultLog.Path, Version: file.Version, Table: TableAt(b.ResultAt()), Delete: c.Delete}
	if err == nil && !c.Delete {
		var s amend.Settlement
		s, err = amend.SettledBout(log, resultLog, b, cast, c.Values)
		edit.Keys, result.Keys, result.Delete = s.Booking, s.Result, s.Unfought
	}
	return []Edit{edit, result}, err
}
