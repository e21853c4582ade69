package author

import (
	"bytes"
	"cmp"
	"path"
	"slices"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/entry"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/history"
	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/locale/refusal"
)

// BoutRequest is a bout as the GM gives it.
type BoutRequest struct {
	// Sentence says who fought and how it ended, as in "Rosa beat Teo by KO".
	Sentence string
	// Details has whatever was given apart from the sentence, such as a division. With no sentence, it has the sides and the result too.
	Details logbook.Bout
	// Separate logs the bout apart from any booking between the same sides.
	Separate bool
	// Today, if it is given, stands in for the campaign's today.
	Today campaign.Date
	// Ask settles what could mean more than one thing.
	Ask entry.Ask
	// Asking is the language of its questions. Nil means English.
	Asking *locale.Locale
}

// BoutProposal logs one bout.
type BoutProposal struct {
	// Proposal is nil if the bout only repeats a booking. Then there is nothing to save.
	*Proposal
	Bout logbook.Bout
	// Path is that of the log, from the campaign's folder.
	Path string
	// Booking is the one that the bout settles or repeats, and StillBooked one between its sides that it leaves open.
	Booking, StillBooked *campaign.Bout
	// Follows is the result in a tournament that the bout is the replay or the reset of.
	Follows *campaign.Bout
	// KeptOnTop is the booking that is now marked as its card's main event, so that it stays that.
	KeptOnTop *campaign.Bout
	// DateAssumed is true if the bout takes the campaign's today, for want of any other date.
	DateAssumed bool
	// Newcomers are the fighters that the campaign did not have.
	Newcomers []string
	// NewExtras are the mystery fighters that were declared for it, in the log at ExtrasPath.
	NewExtras  []logbook.Extra
	ExtrasPath string
	// Unfilled is a booking against a mystery fighter that the result could have settled, on that booking's day.
	// If the bout is a booking, it is one on the same day with a place open, which the bout may have been meant to fill.
	Unfilled *campaign.Bout
	// Akin is a booking that it would have settled, but for its extras.
	Akin *campaign.Bout
	// HeldBack is true of a result that is dated after today.
	HeldBack bool
	// Logged is nil if the bout has errors, on today or on its own day.
	Logged *Logged
}

// ProposeBout works out which log a bout goes in, and whether it settles a booking.
func (t *Transaction) ProposeBout(request BoutRequest) (*BoutProposal, error) {
	if t.Before.Problems.Failed() {
		return nil, ErrBroken
	}
	c := t.Before.Campaign
	clerk := t.newClerk()
	clerk.Ask, clerk.Asking = request.Ask, request.Asking
	p := &BoutProposal{Bout: request.Details}
	b := &p.Bout
	b.Belts = slices.Clone(b.Belts)
	if err := clerk.Read(request.Sentence, b); err != nil {
		return nil, err
	}
	// They are saved first, so that a kill cannot leave the bout without them.
	if extras, err := clerk.DeclareExtras(); err != nil {
		return nil, err
	} else if extras != nil {
		p.NewExtras, p.ExtrasPath = clerk.NewExtras, path.Join(load.Folder, extras.Path)
	}
	if !request.Separate && clerk.MayBeAwaited(b) {
		if err := t.consultBrackets(clerk); err != nil {
			return nil, err
		}
	}
	log, err := p.place(clerk, request, t.Before.History, cmp.Or(request.Today, t.Before.Today))
	if err != nil {
		return nil, err
	}
	if log == nil {
		return p, nil
	}
	p.Path, p.Newcomers, p.KeptOnTop = path.Join(load.Folder, log.Path), clerk.Newcomers, clerk.KeptOnTop
	changes := editsOn(clerk.Desk)

	// What a withheld bout moves shows only in the GM's edition.
	reading := t.options.Reading
	reading.GM = reading.GM || b.Secret || b.Hushed || p.Booking != nil && p.Booking.Secret
	p.Proposal, err = t.propose(changes, reading)
	if err != nil {
		return nil, err
	}
	h := p.After.History
	p.HeldBack = h != nil && b.Outcome != campaign.Booked && b.Date > h.Today
	if p.HeldBack {
		h, reading.AsOf = nil, b.Date
		if onItsDay, err := t.propose(changes, reading); err == nil { // it can be saved without its figures
			h = onItsDay.After.History
		}
	}
	if h != nil {
		p.Logged = findLogged(h, b, clerk.Cast)
		if p.Logged.Bout != nil && b.Division == "" {
			p.Logged.Strays = findStrays(h, p.Logged.Bout, &c.Settings)
		}
	}
	return p, nil
}

// consultBrackets tells a clerk what the tournaments are waiting for. That goes by every result, even one that is withheld or held back.
func (t *Transaction) consultBrackets(clerk *entry.Clerk) error {
	reading := t.options.Reading
	reading.GM, reading.AsOf = true, t.Before.Today
	for _, log := range clerk.Campaign.Logs {
		for _, b := range log.Bouts {
			if b.Tournament.Given() && b.Outcome != campaign.Booked {
				reading.AsOf = max(reading.AsOf, b.Date)
			}
		}
	}
	truth, err := t.read(reading)
	if err == nil && truth.History != nil {
		clerk.Await(truth.History.Tournaments)
	}
	return err
}

// editsOn returns the changes that save what was written at a desk.
func editsOn(desk *logbook.Desk) (changes []Change) {
	for _, log := range desk.Logs {
		if data := log.Bytes(); !bytes.Equal(data, log.Original()) {
			changes = append(changes, Change{Path: path.Join(load.Folder, log.Path), Data: data, Was: log.Original()})
		}
	}
	return changes
}

// place dates the bout, and returns the log with it in. There is no log if the bout only repeats a booking.
func (p *BoutProposal) place(clerk *entry.Clerk, request BoutRequest, h *history.History, today campaign.Date) (*logbook.Log, error) {
	b := &p.Bout
	var bookings []entry.Booking
	if !request.Separate {
		bookings = clerk.Bookings(b, cmp.Or(b.Date, today))
	}
	booking, err := clerk.Choose(bookings, b)
	if err != nil {
		return nil, err
	}
	day := cmp.Or(b.Date, today)
	if earlier := clerk.Unfinished(b, day); earlier != nil && (booking == nil || booking.Date > max(day, earlier.Date)) {
		p.Follows = earlier
		clerk.FollowOn(earlier, b, day)
		return clerk.Add(b)
	}
	if booking != nil {
		return p.settle(clerk, booking)
	}
	p.Unfilled, p.Akin = clerk.Unfilled, clerk.Akin
	if len(bookings) > 0 && b.Outcome != campaign.Booked {
		p.StillBooked = bookings[0].Bout
		if p.StillBooked.Secret && !b.Secret {
			return nil, refusal.Say("desk_refusal.secretly_booked",
				"day", p.StillBooked.Date, "place", p.StillBooked.At.Position().String()).
				ForTerminal("Add --secret, or --new if it is another bout.")
		}
	}
	if b.Date == 0 && b.Outcome == campaign.Booked {
		b.Date = clerk.NextCard(b.Event, today)
	}
	p.DateAssumed = b.Date == 0 && request.Today == 0
	b.Date = cmp.Or(b.Date, today)
	if b.Date == 0 {
		return nil, refusal.Say("desk_refusal.no_today").
			ForTerminal("Add one, as in --date 1994-03-12.")
	}
	if b.Guests && b.Division == "" {
		b.Division = hostsDivision(h, b)
	}
	return clerk.Add(b)
}

func (p *BoutProposal) settle(clerk *entry.Clerk, booking *entry.Booking) (*logbook.Log, error) {
	b := &p.Bout
	p.Booking, b.Date = booking.Bout, booking.Date
	switch {
	case b.Outcome != campaign.Booked:
		return clerk.Settle(booking, b)
	case b.Secret && !booking.Secret:
		return nil, refusal.Say("desk_refusal.publicly_booked", "day", b.Date, "place", booking.At.Position().String()).
			ForTerminal("To book it again, add --new.")
	}
	return nil, nil
}

// newClerk returns one for the campaign as it was before the change.
func (t *Transaction) newClerk() *entry.Clerk {
	c := t.Before.Campaign
	return &entry.Clerk{Campaign: c, Cast: directory.NewCast(c), Desk: &logbook.Desk{Folder: t.content}, Today: t.Before.Today}
}
