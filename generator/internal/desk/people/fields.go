package people

import (
	"slices"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/author/amend"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/desk/change"
	"fightsheet/generator/internal/desk/visit"
)

func profileFields(v *visit.Visit, kind string, now amend.Values) []*visit.Field {
	own := []*visit.Field{voiceField(v)}
	if kind == author.Fighter {
		own = fighterFields(v, now)
	}
	picture := &visit.Field{
		Name: newPortrait, Label: v.Say("desk_people.portrait"), Kind: visit.File, Keys: []string{"portrait"},
		Suggest: "image/jpeg,image/png,image/gif,image/webp", Hint: v.Say("desk_people.portrait_now", "file", now.Text("portrait")),
	}
	fields := slices.Concat([]*visit.Field{
		{Name: "name", Label: v.Say("desk_people.name"), Required: true},
		{Name: "aka", Label: v.Say("label.aka"), Hint: v.Say("desk_people.aka_hint"), Kind: visit.Names, Rare: true},
	}, own, []*visit.Field{
		picture,
		{Name: keptPortrait, Kind: visit.Hidden},
		{Name: "notes", Label: v.Say("desk_people.notes"), Kind: visit.Long, Rare: true},
		{Name: "gm_notes", Label: v.Say("desk_change.gm_notes"), Kind: visit.Long, Rare: true},
	})
	if now["portrait"] != nil {
		fields = append(fields, &visit.Field{Name: dropPortrait, Label: v.Say("desk_people.no_portrait"), Kind: visit.Check, Rare: true})
	}
	return fields
}

func voiceField(v *visit.Visit) *visit.Field {
	return &visit.Field{Name: "voice", Label: v.Say("desk_people.voice"), Kind: visit.Radio, Options: []visit.Option{
		{Label: v.Say("desk_people.plain")},
		{Value: campaign.Anxious.String(), Label: v.Say("desk_people.anxious")},
		{Value: campaign.Smooth.String(), Label: v.Say("desk_people.smooth")},
		{Value: campaign.Gruff.String(), Label: v.Say("desk_people.gruff")},
		{Value: campaign.Brash.String(), Label: v.Say("desk_people.brash")},
	}}
}

func fighterFields(v *visit.Visit, now amend.Values) []*visit.Field {
	usual := []*visit.Field{
		{Name: "player", Label: v.Say("desk_people.player"), Hint: v.Say("desk_people.player_hint")},
		{Name: "pronouns", Label: v.Say("fighter.pronouns"), Hint: v.Say("desk_people.pronouns_hint")},
		{Name: "style", Label: v.Say("desk_people.style")},
		{Name: amend.Secret, Label: v.Say("desk_people.secret"), Kind: visit.Check},
		{Name: "revealed", Label: v.Say("desk_right.revealed"), Kind: visit.Date, Rare: now[amend.Secret] == nil},
	}
	return append(usual, change.Rare([]*visit.Field{
		{Name: "manager", Label: v.Say("label.manager"), Hint: v.Say("desk_people.from_the_start"), Suggest: visit.Managers},
		{Name: "team", Label: v.Say("label.team"), Suggest: visit.Teams},
		{Name: "division", Label: v.Say("desk_people.home"), Suggest: visit.Divisions},
		{Name: "nickname", Label: v.Say("desk_people.nickname")},
		{Name: "school", Label: v.Say("desk_people.school")},
		{Name: "from", Label: v.Say("desk_people.from")},
		{Name: "signature", Label: v.Say("desk_people.signature")},
		{Name: "debut", Label: v.Say("desk_people.debut"), Hint: v.Say("desk_people.debut_hint"), Kind: visit.Date},
		{Name: "record", Label: v.Say("desk_people.record"), Hint: v.Say("desk_people.record_hint")},
		{Name: "kos", Label: v.Say("desk_people.kos"), Kind: visit.Number},
		{Name: "rank", Label: v.Say("desk_people.opening_rank"), Kind: visit.Number},
		{Name: "rating", Label: v.Say("desk_people.opening_rating")},
		{Name: "glory_level", Label: v.Say("desk_people.glory_level"), Kind: visit.Number},
		{Name: "glory", Label: v.Say("desk_change.glory"), Kind: visit.Number},
		{Name: "honor_level", Label: v.Say("desk_people.honor_level"), Kind: visit.Number},
		{Name: "honor", Label: v.Say("desk_change.honor"), Kind: visit.Number},
		{Name: "mask_of", Label: v.Say("desk_people.wearer"), Suggest: visit.Fighters},
		{Name: "protected", Label: v.Say("desk_people.protected"), Kind: visit.Check},
	}...)...)
}
