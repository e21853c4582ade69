package load

import (
	"regexp"
	"strconv"
	"strings"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/tomlfile"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/rules/rating"
)

const (
	maxRating  = 9999
	maxResults = 99999
)

var (
	validID     = regexp.MustCompile(`^[a-z0-9]+([-_][a-z0-9]+)*$`)
	validRecord = regexp.MustCompile(`^(\d{1,5}) ?[-‐‑–—−/] ?(\d{1,5})(?: ?[-‐‑–—−/] ?(\d{1,5}))?$`)
)

// readNames reads a profile's name and akas.
func (f *file) readNames(t *tomlfile.Table) campaign.Profile {
	p := campaign.Profile{Name: readRequiredName(t.Take("name")), Secrecy: f.secrecy, At: t.At}
	for _, aka := range t.Take("aka").List() {
		if name := readName(aka); name.Given() {
			p.Aka = append(p.Aka, name)
		}
	}
	return p
}

func (f *file) readProfile(t *tomlfile.Table) campaign.Profile {
	p := f.readNames(t)
	id := t.Take("id")
	p.ID = strings.ToLower(readLine(id))
	if p.ID != "" && !validID.MatchString(p.ID) {
		id.Errorf("an id is a page's address, so it cannot be %q", p.ID).
			Advise(`Use letters from a to z, digits and hyphens, as in "iron-tomas".`)
	} else if address.Reserved(p.ID) {
		id.Errorf("the id %q is taken, by the site's own lists or by Windows", p.ID).Advise("Choose another.")
	}
	if portrait := t.Take("portrait"); portrait.Given() {
		p.Portrait = f.useImage(strings.TrimSpace(portrait.Text()), true, portrait.At())
	}
	p.Notes = f.readNotes(t)
	return p
}

// finishProfile reports whether the profile has a name, and so can be used.
func (f *file) finishProfile(t *tomlfile.Table, p *campaign.Profile, what string) bool {
	sound := t.Finish("a "+what, func(key string) string {
		if key == "winner" || key == "loser" || key == "between" {
			return "A [[bout]] line is probably missing above it."
		}
		if key == "unmasked" || key == "claims" || key == "comeback" || key == "retires" || key == "awarded" || key == "vacates" {
			return belongsToCareer
		}
		if key == "belt" || key == "holder" || key == "champion" {
			return `A belt is won in a bout, or given by a [[career]] entry with a date, a fighter and awarded = "The Belt".`
		}
		if key == "voice" {
			return "Only a manager has a voice. Put this line in a [[manager]], under the manager's name."
		}
		if what != "fighter" && (key == "secret" || key == "revealed") {
			return "A " + what + " stays off the site until something public names it. " +
				"To keep its profile back too, declare it in a secret file."
		}
		return adviseOnKey(key)
	})
	return f.checkName(t, p, what, sound)
}

// checkName reports whether a profile has a name that it can have. Sound says that its table has no other problem.
func (f *file) checkName(t *tomlfile.Table, p *campaign.Profile, what string, sound bool) bool {
	switch {
	case p.Name.Reserved():
		f.problems.Errorf(t.At.In("name"), "%s stands for someone not yet chosen, so it cannot be a name", p.Name).Advise("Choose another.")
	case p.Name.Given():
		return true
	case sound:
		f.problems.Errorf(t.At, "this %s has no name", what).Advise(`Add name = "…".`)
	}
	f.partial = true
	return false
}

func (f *file) readProfiles(v tomlfile.Value) []*campaign.Profile {
	var profiles []*campaign.Profile
	for _, t := range v.Tables() {
		p := f.readProfile(t)
		if v.Key() == "manager" {
			p.Voice = readVoice(t.Take("voice"))
		}
		if f.finishProfile(t, &p, v.Key()) {
			profiles = append(profiles, &p)
		}
	}
	return profiles
}

func readVoice(v tomlfile.Value) campaign.Voice {
	if n, ok := v.Word(lists.Map(campaign.Voices, campaign.Voice.String)...); ok {
		return campaign.Voices[n]
	}
	return campaign.Plain
}

func (f *file) readFighter(t *tomlfile.Table) *campaign.Fighter {
	fighter := &campaign.Fighter{
		Profile: f.readProfile(t),
		Details: campaign.Details{
			Player:    readLine(t.Take("player")),
			Nickname:  readLine(t.Take("nickname")),
			Style:     readLine(t.Take("style")),
			School:    readLine(t.Take("school")),
			From:      readLine(t.Take("from")),
			Signature: readLine(t.Take("signature")),
			Pronouns:  campaign.NewPronouns(readLine(t.Take("pronouns"))),
			Facts:     f.readFacts(t.Take("facts")),
		},
		Manager:  readName(t.Take("manager")),
		Team:     readName(t.Take("team")),
		Division: readName(t.Take("division")),
		MaskOf:   readName(t.Take("mask_of")),
		Debut:    t.Take("debut").Date(),
		Record:   readOpeningRecord(t.Take("record"), t.Take("kos")),
		Figures:  readFigures(t),
		Renown:   readAward(t),
	}
	readOffScreen(t, fighter)
	var revealed tomlfile.Value
	fighter.Secrecy, revealed = f.readSecrecy(t)
	fighter.Notes.Revealed = fighter.Revealed
	switch {
	case fighter.Secret:
	case !revealed.Given():
		fighter.Revealed = 0
	case fighter.MaskOf.Given():
		revealed.Errorf("a mask is not revealed, but unmasked").
			Advise("Take this line out, and add a [[career]] entry with the date, fighter = %s and unmasked = true.", fighter.Name)
	default:
		nothingToReveal(revealed, "this fighter", "secret = true")
	}
	if !f.finishProfile(t, &fighter.Profile, "fighter") {
		return nil
	}
	if fighter.MaskOf.Reserved() {
		f.problems.Errorf(t.At.In("mask_of"), "%s can stand for a fighter only in a booking", fighter.MaskOf).
			Advise("Leave mask_of out until you have chosen who wears it.")
		fighter.MaskOf = campaign.Name{}
	}
	if fighter.MaskOf.Given() && fighter.Details.Player != "" {
		f.problems.Warnf(t.At.Key("player"), "a player's name on a mask tells the table who is under it").
			Advise("Leave player to the wearer, %s.", fighter.MaskOf)
	}
	return fighter
}

func readFigures(t *tomlfile.Table) (figures campaign.Figures) {
	if number, ok := t.Take("rating").Number(0, maxRating); ok {
		figures.Rating = &number
	}
	figures.Rank, _ = t.Take("rank").Whole(rating.Bottom, rating.Top)
	return figures
}

func readOpeningRecord(typed, knockouts tomlfile.Value) *rating.Record {
	record := readRecord(typed)
	kos, _ := knockouts.Whole(0, maxResults)
	switch {
	case kos > 0 && typed.Missing():
		knockouts.Errorf("kos are some of a record's wins, and this fighter has no record").Advise(`Add one, as in record = "20-15-2".`)
	case record == nil:
	case kos > int(record.Wins):
		knockouts.Errorf("%d KOs are more than the record's %d wins", kos, record.Wins).Advise("kos counts the wins that were knockouts.")
	default:
		record.KOs = int32(kos)
	}
	return record
}

func readRecord(v tomlfile.Value) *rating.Record {
	if !v.Given() {
		return nil
	}
	var parts []string
	if v.IsText() {
		parts = validRecord.FindStringSubmatch(campaign.Tidy(v.Text()))
	}
	if parts == nil {
		v.Errorf("this is not a record").
			Advise(`Write wins, losses and draws in quotes, as in %s = "20-15-2", or "20-15" with no draws.`, v.Key())
		return nil
	}
	count := func(digits string) int32 {
		n, _ := strconv.Atoi(digits) // no digits are no draws
		return int32(n)
	}
	return &rating.Record{Wins: count(parts[1]), Losses: count(parts[2]), Draws: count(parts[3])}
}
