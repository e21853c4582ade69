package stories

import (
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/history/records"
	"fightsheet/generator/internal/rules/rating"
)

// Fact is one of the types in this file. Their weights are in weight.go.
type Fact interface{ weight() float64 }

// TournamentWon belongs to the bout that settled it, which in a round robin need not be the winners' own.
type TournamentWon struct {
	Tournament *edition.Tournament
	Winners    []edition.Corner
	Field      int
	// Record is the winners' in the tournament, and Beaten those whom they beat, once each and without the other finalists.
	Record rating.Record
	Beaten [][]edition.Corner
	// InFinal is false of a table that was topped.
	InFinal bool
}

// Reign is one that has ended, as it was known.
type Reign struct {
	*edition.Reign
	Days, Defences int
}

// TitleWon is a belt that changed hands, or was vacant and is no longer.
type TitleWon struct {
	edition.Title
	// Ended is the last reign before this one, if the belt has had any. A vacancy may lie between.
	Ended Reign
	// Regained is true if the same side has held it before, and Lasts if they still had it on the day.
	Regained, Lasts bool
	// Ousted is true if it had holders, and none of them is among the new ones.
	Ousted bool
}

// TitleKept is a defence.
type TitleKept struct{ edition.Title }

// BeltMoved is a belt that was awarded or vacated, with no bout.
type BeltMoved struct {
	Ended Reign
	Lasts bool
}

// StreakEnded is a loss after a run of wins.
type StreakEnded struct {
	Loser *history.Entry
	Wins  history.Past
}

// SlideEnded is a win after a run of losses.
type SlideEnded struct {
	Winner *history.Entry
	Losses history.Past
}

// Revenge is a win over the side that won their last meeting.
type Revenge struct {
	// Losses are the meetings just before this one that the winners lost.
	Losses history.Past
}

// RubberMatch is the third meeting of two sides who had a win each.
type RubberMatch struct {
	// Won is the one that the winners had won, and Lost the other.
	Won, Lost *history.Bout
}

// Rivalry is at least the fourth meeting of two sides who have both won.
type Rivalry struct {
	// Meetings are from the corner of the first side, and end with this one.
	Meetings history.Past
}

// RecordBroken is a line of the record book that changed hands.
type RecordBroken struct{ records.Break }

// WorldWarrior is a fighter's first time at that rank in a division, by a bout or a ruling.
type WorldWarrior struct {
	Fighter  *edition.Fighter
	Division *edition.Division
	Rank     int
	Record   rating.Record
}

// Newcomer is an unknown with no past who keeps beating the low ranks. The players cannot tell a mask from any other.
type Newcomer struct {
	Fighter *edition.Fighter
	Wins    history.Past
}

// Hushed is a win over somebody who has yet to be named.
type Hushed struct {
	// Times counts the first winner's wins that are still hushed, up to this one.
	Times int
}

// Reveal is a secret or hushed bout that came out, with what it overturns for one of the losers.
type Reveal struct {
	Loser *history.Entry
	// Unbeaten is true if this is the only loss on the loser's record.
	Unbeaten bool
	// Streak is the length of a run of wins that the loss falls within, or 0.
	Streak int
	// Rank is the one that it costs the loser, or 0.
	Rank int
}

// Upset is a win against the odds.
type Upset struct{}

// Unmasking has the two careers.
type Unmasking struct {
	Mask, Wearer *edition.Fighter
	// Masked are the bouts under the mask. Own is the record without them, and LastSeen the last bout on it, if any is logged.
	Masked   history.Past
	Own      rating.Record
	LastSeen campaign.Date
	// Doubled is true if the wearer went on fighting under both names.
	Doubled bool
}

// Dropped is a fighter who is left with no manager.
type Dropped struct {
	// Under are the bouts with that manager, and Losses counts the straight losses that they end in.
	Under  history.Past
	Losses int
}

// Retirement has a career in a line.
type Retirement struct {
	Record   rating.Record
	BestRank int
	Belts    []*edition.Belt
	// Last is the last bout, if any is logged.
	Last *history.Entry
}
