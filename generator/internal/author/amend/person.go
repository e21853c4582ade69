package amend

import (
	"slices"
	"strconv"

	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale/refusal"
	"fightsheet/generator/internal/rules/renown"
)

// OfManager returns the values of a manager's profile.
func OfManager(p *campaign.Profile) Values {
	v := ofProfile(p)
	if p.Voice != campaign.Plain {
		v.set("voice", p.Voice.String())
	}
	return v
}

func ofProfile(p *campaign.Profile) Values {
	v := Values{}
	v.setNames("name", p.Name)
	v.setNames("aka", p.Aka...)
	v.set("portrait", p.Portrait.Path)
	v.setNotes(p.At)
	return v
}

// OfFighter returns the values of a fighter's profile.
func OfFighter(f *campaign.Fighter) Values {
	v, d := ofProfile(&f.Profile), f.Details
	for key, text := range map[string]string{
		"player": d.Player, "nickname": d.Nickname, "style": d.Style, "school": d.School, "from": d.From, "signature": d.Signature,
		"manager": f.Manager.Text, "team": f.Team.Text, "division": f.Division.Text, "mask_of": f.MaskOf.Text,
		"pronouns": d.Pronouns.Text,
	} {
		v.set(key, text)
	}
	v.setDate("debut", f.Debut)
	v.setDate("revealed", f.Revealed)
	v.setFlag(Secret, f.Secret)
	v.setFlag("protected", f.Protected)
	v.setNumber("rank", f.Figures.Rank)
	if r := f.Record; r != nil {
		v.set("record", r.String())
		v.setNumber("kos", int(r.KOs))
	}
	if rating := f.Figures.Rating; rating != nil {
		v.set("rating", strconv.FormatFloat(*rating, 'f', -1, 64))
	}
	for _, kind := range renown.Kinds {
		v.setNumber(kind.String(), f.Renown[kind].Points)
		if grant := f.Renown[kind]; grant.SetsLevel {
			v.set(kind.String()+"_level", strconv.Itoa(grant.Level))
		}
	}
	return v
}

const profileKeys = "name secret revealed mask_of aka player pronouns nickname style school from signature portrait voice " +
	"manager team division debut record kos rating rank glory_level glory honor_level honor protected notes gm_notes"

// Profile returns the keys that turn a fighter's or a manager's values into those typed. For a new table,
// that is all of them. A former name becomes an aka, so that whatever has it in the logs still means them.
func Profile(was, typed Values, isNew bool) []logbook.Key {
	now := was.With(typed)
	former, name := campaign.NewName(was.Text("name")), campaign.NewName(now.Text("name"))
	if former.Given() && former.Key != name.Key {
		isEither := func(aka string) bool {
			return slices.Contains([]string{name.Key, former.Key}, campaign.NewName(aka).Key)
		}
		now["aka"] = append(slices.DeleteFunc(slices.Clone(now["aka"]), isEither), former.Text)
	}
	if now.Text(Secret) == "" && now.Same(was, "revealed") {
		delete(now, "revealed")
	}
	if isNew {
		return now.keys(profileKeys)
	}
	return changed(was.keys(profileKeys), now.keys(profileKeys))
}

// Leaves is the value of a career entry that lists what the fighter now has none of: "manager", "team" or "claims".
const Leaves = "leaves"

// Career returns the keys of a career entry. Any error is a *Mistake.
func Career(typed Values) ([]logbook.Key, error) {
	news := typed.keys("awarded vacates glory_level glory honor_level honor division manager team rating rank " +
		"retires comeback claims unmasked notes gm_notes")
	for i, key := range news {
		if !slices.Contains(typed[Leaves], key.Name) {
			continue
		}
		if key.Value != "" {
			return nil, mistake(key.Name, refusal.Say("desk_refusal.given_and_ended"))
		}
		news[i].Value = logbook.Quote("")
	}
	news = lists.Keep(news, func(key logbook.Key) bool { return key.Value != "" })
	if len(news) == 0 {
		return nil, mistake("", refusal.Say("desk_refusal.says_nothing"))
	}
	return append(typed.keys("fighter date"), news...), nil
}
