package send

import (
	_ "embed"
	"errors"
	"slices"
	"strconv"

	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/publish/export"
	"fightsheet/generator/internal/site/letter"
)

//go:embed discord.html
var discordText string

type discordView struct {
	HasLinks bool
	Messages []message
}

type message struct {
	Number, Total int
	Text          string
}

func discordAddress(i *edition.Issue) string { return discordPage + "?issue=" + strconv.Itoa(i.Number) }

func discord(v *visit.Visit) (*visit.Page, error) {
	e, err := playersEdition(v)
	if err != nil {
		return nil, err
	}
	issues := e.History.Published()
	at := slices.IndexFunc(issues, func(i *edition.Issue) bool { return strconv.Itoa(i.Number) == v.FormValue("issue") })
	if at < 0 {
		return nil, errors.New(v.Say("desk_send.not_out"))
	}
	l, err := letter.New(e.History, e.Theme, issues[at])
	if err != nil {
		return nil, err
	}
	view, texts := discordView{HasLinks: e.History.BaseURL != ""}, export.DiscordMessages(l)
	for n, text := range texts {
		view.Messages = append(view.Messages, message{n + 1, len(texts), text})
	}
	return &visit.Page{
		Title: v.Say("desk_send.discord_title", "n", issues[at].Number), Template: discordText, View: view,
		Preview: visit.Preview{Address: issues[at].Address},
	}, nil
}
