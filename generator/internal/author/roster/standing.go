package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/locale/refusal"
)

// standing is what an export says of a fighter in one division.
type standing struct{ division, rank, wins, losses, draws, kos string }

func readStanding(division string, o object) standing {
	figure := func(key string) string {
		if text := o.line(key); text != "" || isEmpty(o[key]) {
			return text
		}
		return fmt.Sprint(o[key]) // which is no number, and is reported as such
	}
	return standing{division, figure("rank"), figure("wins"), figure("losses"), figure("draws"), figure("knockouts")}
}

func readDivisionRecords(o object) (standings []standing) {
	for _, record := range o.objects("divisionRecords") {
		standings = append(standings, readStanding(wordsOfID(record["divisionId"]), record))
	}
	return standings
}

func (s standing) bouts() (total int) {
	for _, text := range []string{s.wins, s.losses, s.draws} {
		n, _ := wholeNumber(text) // anything else is reported once the standing is chosen
		total += n
	}
	return total
}

// isBlank is true of a division that a character's sheet lists, with nothing filled in.
func (s standing) isBlank() bool {
	return strings.Trim(s.rank+s.wins+s.losses+s.draws+s.kos, "0") == ""
}

func (s standing) String() string {
	return fmt.Sprintf("%s-%s-%s, KOs %s, rank %s",
		cmp.Or(s.wins, "0"), cmp.Or(s.losses, "0"), cmp.Or(s.draws, "0"), cmp.Or(s.kos, "0"), cmp.Or(s.rank, "none"))
}

// chooseStanding opens a fighter in the division with the most bouts, since an entry has one set of opening figures.
func (r *Roster) chooseStanding(f *Fighter, standings []standing) {
	standings = slices.DeleteFunc(standings, standing.isBlank)
	if len(standings) == 0 {
		return
	}
	slices.SortStableFunc(standings, func(a, b standing) int {
		rankA, _ := readRank(a.rank)
		rankB, _ := readRank(b.rank)
		return cmp.Or(b.bouts()-a.bouts(), rankB-rankA)
	})
	home := standings[0]
	f.Values[Division], f.Values[KOs] = home.division, home.kos
	f.Values[Wins], f.Values[Losses], f.Values[Draws] = home.wins, home.losses, home.draws
	// The apps take any text for a rank, and a GM cannot well mend it in the file.
	if _, ok := readRank(home.rank); ok || home.rank == "" {
		f.Values[Rank] = home.rank
	} else {
		f.note("Rank", home.rank)
		r.warn(f, Rank, refusal.Say("desk_refusal.odd_rank", "name", f.Name.Text, "rank", strconv.Quote(home.rank)))
	}
	if home.division == "" && home.bouts() > 0 {
		r.warn(f, Division, refusal.Say("desk_refusal.no_home", "name", f.Name.Text))
	}
	for _, other := range standings[1:] {
		if rank, _ := readRank(other.rank); other.bouts() > 0 || rank != 1 {
			where := cmp.Or(other.division, "another division")
			f.note("Record in "+where, other.String())
			r.warn(f, Division, refusal.Say("desk_refusal.other_record", "name", f.Name.Text, "division", where, "record", other.String()))
		}
	}
}

// inEnglish has the game's divisions, squeezed, by their names in Portuguese.
var inEnglish = map[string]string{
	"estilolivre": "freestyle", "duelistas": "duelists", "guerreirosmundiais": "worldwarriors",
	"tradicional": "traditional", //nolint:misspell // it is Portuguese
}

// ownDivision returns the campaign's name for a division, and whether it has one.
func (r *Roster) ownDivision(typed string) (string, bool) {
	sameAs := func(key func(string) string) int {
		return slices.IndexFunc(r.options.Divisions, func(own campaign.Name) bool { return key(own.Text) == key(typed) })
	}
	exactly := func(name string) string { return campaign.NewName(name).Key }
	loosely := func(name string) string { return cmp.Or(inEnglish[squeeze(name)], squeeze(name), name) }
	for _, at := range []int{sameAs(exactly), sameAs(loosely)} {
		if at >= 0 {
			return r.options.Divisions[at].Text, true
		}
	}
	return typed, false
}
