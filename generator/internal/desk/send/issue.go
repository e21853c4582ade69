package send

import (
	_ "embed"
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/files/plaintext"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/pipeline"
)

// issue is an issue as its file has it, and as the site does. Told is nil if it is held back until its day.
type issue struct {
	*campaign.Issue
	told *edition.Issue
}

func findIssue(read *pipeline.Result, typed *campaign.Issue) issue {
	for _, told := range read.History.Issues {
		alike := told.Date == typed.Date && told.Draft == typed.Draft && told.Title == typed.Title
		if alike && (typed.Number == 0 || told.Number == typed.Number) {
			return issue{typed, told}
		}
	}
	return issue{Issue: typed}
}

func (i issue) path() string { return i.At.Position().File }

func (i issue) name(v *visit.Visit) string {
	number := i.Number
	if i.told != nil {
		number = i.told.Number
	}
	return v.Say("desk_send.issue", "n", number, "title", i.Title)
}

func (i issue) state(v *visit.Visit) string {
	switch {
	case i.Draft:
		return v.Say("desk_send.is_draft", "day", i.Date)
	case i.told == nil:
		return v.Say("desk_send.is_held", "day", i.Date)
	}
	return v.Say("desk_send.is_ready", "day", i.Date)
}

func issueAddress(path string) string { return issuePage + "?" + url.Values{"file": {path}}.Encode() }

//go:embed issue.html
var issueText string

type issueView struct {
	State, Discord string
	// Held is whether it waits for today to move on.
	Held bool
	Form *visit.Form
}

func editIssue(v *visit.Visit) (*visit.Page, error) {
	path := v.URL.Query().Get("file")
	// The version is read first, so that a save in between makes the form stale, and is not written over.
	file, fileErr := author.ReadFile(v.Dir, path)
	read, err := v.Campaign()
	if err != nil {
		return nil, err
	}
	at := slices.IndexFunc(read.Campaign.Issues, func(i *campaign.Issue) bool { return i.At.Position().File == path })
	if at < 0 {
		return nil, errors.New(v.Say("desk_send.no_such_issue"))
	} else if fileErr != nil {
		return nil, fileErr
	}
	i := findIssue(read, read.Campaign.Issues[at])
	f := issueForm(v, i, file)
	if f.Sent() {
		if note := f.save(v.Say("desk_send.step_edit", "issue", i.name(v)), issueEdit(f)); note != nil {
			return v.Done(issueAddress(path), note), nil
		}
	}
	view := &issueView{State: i.state(v), Held: i.told == nil, Form: f.Form.Form}
	names := visit.Suggest(read.History)
	page := &visit.Page{Title: i.name(v), Template: issueText, View: view, Suggestions: map[string][]string{
		"leads": slices.Concat(names[visit.Fighters], names[visit.Teams], names[visit.Belts], names[visit.Tournaments]),
	}}
	if i.told != nil {
		page.Preview.Address = i.told.Address
		if !i.Draft {
			view.Discord = discordAddress(i.told)
		}
	}
	return page, nil
}

func titleField(v *visit.Visit) *visit.Field {
	return &visit.Field{Name: "title", Label: v.Say("desk_send.title"), Hint: v.Say("desk_send.title_hint")}
}

func draftField(v *visit.Visit) *visit.Field {
	return &visit.Field{Name: "draft", Kind: visit.Check, Label: v.Say("desk_send.draft")}
}

// sectionHeadings are the phrases that head each section.
var sectionHeadings = [len(campaign.SectionNames)]string{
	campaign.ResolveSection:     "resolve.title",
	campaign.StoriesSection:     "column.stories",
	campaign.RulesSection:       "column.rule_changes",
	campaign.BeltsSection:       "column.belts",
	campaign.TournamentsSection: "column.tournaments",
	campaign.OurOwnSection:      "ours.title",
	campaign.GossipSection:      "column.street",
	campaign.ResultsSection:     "column.results",
	campaign.ComingUpSection:    "coming.title",
	campaign.UpsetsSection:      "column.upsets",
	campaign.PromotionsSection:  "column.promotions",
	campaign.DemotionsSection:   "column.demotions",
	campaign.RenownSection:      "renown.title",
	campaign.StreaksSection:     "column.streaks",
	campaign.DebutsSection:      "column.debuts",
	campaign.TopTenSection:      "column.top_ten",
}

func issueForm(v *visit.Visit, i issue, file author.File) *fileForm {
	draft := draftField(v)
	if i.Draft {
		draft.With("on")
	}
	drop := &visit.Field{Name: "drop", Kind: visit.Checks, Label: v.Say("desk_send.drop"), Rare: true}
	for section, names := range campaign.SectionNames {
		drop.Options = append(drop.Options, visit.Option{Value: names[0], Label: v.Say(sectionHeadings[section])})
		if slices.Contains(i.Dropped, campaign.Section(section)) {
			drop.Values = append(drop.Values, names[0])
		}
	}
	text := &visit.Field{
		Name: "text", Keys: []string{logbook.TextKey}, Kind: visit.Long, Label: v.Say("desk_send.text"), Hint: v.Say("desk_send.text_hint"),
	}
	date := &visit.Field{Name: "date", Kind: visit.Date, Label: v.Say("desk_send.date"), Hint: v.Say("desk_send.date_hint"), Required: true}
	lead := &visit.Field{
		Name: "lead", Kind: visit.Names, Label: v.Say("desk_send.lead"), Hint: v.Say("desk_send.lead_hint"), Suggest: "leads", Rare: true,
	}
	f := newFileForm(v, "issue", "", i.path(), file,
		titleField(v).With(i.Title), text.With(strings.TrimSpace(plaintext.LineFeeds(file.Text))), date.With(i.Date.String()), draft,
		lead.With(lists.Map(i.Lead, func(name campaign.Name) string { return name.Text })...), drop)
	f.AddButton(visit.Save, v.Say("desk_send.save_issue"))
	return f
}

// issueEdit has only what the GM changed, so that the rest stays as it was typed.
func issueEdit(f *fileForm) author.Edit {
	edit := author.Edit{Keys: lists.Keep([]logbook.Key{
		logbook.Text("title", campaign.Tidy(f.Text("title"))),
		logbook.Date("date", f.Date("date")),
		{Name: "draft", Value: strconv.FormatBool(f.Checked("draft"))},
		logbook.Names("lead", f.Field("lead").Values),
		logbook.Names("drop", f.Field("drop").Values),
	}, func(key logbook.Key) bool { return f.Changed(key.Name) })}
	if f.Changed("text") {
		edit.Text = new(f.Text("text"))
		// A form drops the space around a text, which the file keeps.
		if was := f.file.Text; *edit.Text != "" && strings.TrimSpace(was) != "" {
			*edit.Text = was[:len(was)-len(strings.TrimLeft(was, " \t\r\n"))] + *edit.Text
		}
	}
	return edit
}
