package cli

import (
	"fmt"
	"strings"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/problem/english"
	"fightsheet/generator/internal/report/tables"
)

// tellPlaced says where a bout was logged, and what the GM might not expect of that.
func (a *app) tellPlaced(p *author.BoutProposal) string {
	date := p.Bout.Date
	told := []string{"Logged in " + a.inCampaign(p.Path) + "."}
	switch {
	case p.Booking != nil && p.Booking.Secret:
		told = append(told, "It settles the secret booking for "+date.Long()+stageOf(p.Booking)+".")
	case p.Booking != nil:
		told = append(told, "It settles the booking for "+date.Long()+stageOf(p.Booking)+".")
	case p.Follows != nil:
		told = append(told, fmt.Sprintf("It goes in %s, which needed these two to meet again. To keep a bout out of that, add --new.",
			p.Bout.Tournament))
	case p.StillBooked != nil:
		told = append(told, fmt.Sprintf("They are still booked for %s, at %s.", p.StillBooked.Date.Long(), p.StillBooked.At.Position()))
	case p.Unfilled != nil && p.Bout.Outcome == campaign.Booked:
		told = append(told, fmt.Sprintf("The booking at %s still has a place open. If this is that bout, undo, and put the name in there.",
			p.Unfilled.At.Position()))
	case p.Unfilled != nil:
		told = append(told, fmt.Sprintf("The booking against a mystery fighter, at %s, is still open. A result settles it with --date %s.",
			p.Unfilled.At.Position(), p.Unfilled.Date))
	case p.Akin != nil:
		told = append(told, fmt.Sprintf("A booking with other extras is still open, at %s. If this was that bout, take it out.",
			p.Akin.At.Position()))
	}
	if p.KeptOnTop != nil {
		told = append(told, tellKeptOnTop(p.KeptOnTop)+` For a bout to top it, say "in the main event".`)
	}
	told = append(told, tellAnnouncement(p)...)
	if p.DateAssumed {
		told = append(told, "No date was given, so it is on the campaign's today, "+date.Long()+".")
	}
	if len(p.Newcomers) > 0 {
		told = append(told, "New to the campaign: "+english.List(p.Newcomers)+".")
	}
	for _, extra := range p.NewExtras {
		told = append(told, fmt.Sprintf("%q is now declared as an extra, in %s.", extra.Name, a.inCampaign(p.ExtrasPath)))
	}
	if p.HeldBack {
		told = append(told,
			"That is after today, so it is held back. To release it, put today = "+date.String()+" in content/campaign.toml.")
	}
	return lines(told...)
}

// tellAnnouncement says what a bout does to the previews of published issues.
func tellAnnouncement(p *author.BoutProposal) []string {
	if p.Booking == nil || p.Booking.Announced == 0 || p.Bout.Announced != 0 {
		return tellPreviews(p.Proposal)
	}
	told := []string{"That booking was announced. To keep what is withheld out of the previews, it now has announced = false."}
	if changed := tellPreviews(p.Proposal); changed != nil {
		return append(told, changed[0]+" Those who have read it may remember who was booked.")
	}
	return told
}

// tellPreviews names the published issues whose Coming up a change rewrites, if there are any.
func tellPreviews(p *author.Proposal) []string {
	numbers := lists.Map(p.PreviewsChanged(), func(n int) string { return fmt.Sprint("No. ", n) })
	if len(numbers) == 0 {
		return nil
	}
	return []string{`A build rewrites "Coming up" in ` + english.List(numbers) + "."}
}

func stageOf(booking *campaign.Bout) string {
	if !booking.Tournament.Given() {
		return ""
	}
	return ": " + strings.TrimSpace(booking.Tournament.Text+" "+booking.Stage)
}

func tellKeptOnTop(booking *campaign.Bout) string {
	return fmt.Sprintf("The booking at %s stays the main event, and is now marked so.", booking.At.Position())
}

// tellLogged says what a bout that was just logged has moved.
func tellLogged(found *author.Logged) string {
	if found == nil {
		return ""
	}
	h, logged := found.History, found.Bout
	if logged == nil {
		return "The players do not see it yet.\n"
	}
	remarks := ""
	if found.CoveredBy != nil {
		issues := h.Published()
		remarks = fmt.Sprintf("No. %d covers that day, so a build rewrites it. A bout for the next issue needs a date after %s.\n",
			found.CoveredBy.Number, issues[len(issues)-1].Date.Long())
	}
	if found.Repeated {
		remarks += "The same bout is on that day already. If this is no rematch, delete it from the file.\n"
	}
	remarks += tellStrays(found.Strays) + tellFreshStarts(found.FreshStarts)
	return remarks + "\n" + tables.Moved(h, logged)
}

func tellStrays(strays []author.Stray) (told string) {
	for _, s := range strays {
		const message = "%s has no home division, so fights here in %s, and not in %s. If that is wrong, give the bout division = %s."
		told += lines(fmt.Sprintf(message, s.Fighter.Text, s.Now.Text, s.Usual.Text, s.Usual))
	}
	return told
}

func tellFreshStarts(starts []author.FreshStart) (told string) {
	for _, s := range starts {
		remedy := "To bring them, give the bout guests = true, as --guests does."
		if s.Home.Key == s.Now.Key {
			remedy = "That is their home now."
		} else if s.Home.Key != s.Known.Key {
			remedy = "To bring them, make that the fighter's home division, and give the bout guests = true."
		}
		told += lines(fmt.Sprintf("%s starts from nothing in %s, without their figures from %s. %s",
			s.Fighter.Text, s.Now.Text, s.Known.Text, remedy))
	}
	return told
}
