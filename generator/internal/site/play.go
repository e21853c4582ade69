package site

import (
	"html/template"
	"slices"
	"strconv"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/edition"
	"fightsheet/generator/internal/rules/houserules"
)

// playView is one turn of a bout, and the uses of Resolve that came after it. A
// bout with uses and no turns has one, with no Number.
type playView struct {
	Number int
	Acts   []actView
	Notes  template.HTML
	Pauses []pauseView
}

// actView is one fighter's part in a turn.
type actView struct {
	Place, Total string
	// Call is the commentary, and Working the numbers behind it.
	Call, Working template.HTML
}

// The commentary. {with} names the maneuver, if one was logged.
var (
	callAlone  = phrases{"{a} goes{with}."}
	callFirst  = phrases{"{a} is first off the mark{with}.", "{a} gets there first{with}.", "{a} leads off{with}.", "First to go is {a}{with}."}
	callNext   = phrases{"{a} is next{with}.", "Then comes {a}{with}.", "{a} follows{with}.", "Now it is {a}{with}."}
	callLast   = phrases{"{a} comes in last{with}.", "That leaves {a}{with}.", "{a} brings up the rear{with}."}
	callTie    = phrases{"Nothing in it! {a} goes{with}, at the same instant as {b}.", "A dead heat! {a} goes{with}, level with {b}."}
	callTied   = phrases{"In that same instant, {a} goes{with}.", "Not a hair behind is {a}{with}."}
	callCutIn  = phrases{"{a} holds, waits for {b} to move, and cuts in{with}!", "{a} hangs back, and cuts in on {b}{with}!"}
	callInTime = phrases{"{a} {switches}, in time against {b}!", "Second thoughts from {a}, who {switches}, and it is in time against {b}!"}
	callLate   = phrases{"{a} {switches}, too late against {b}.", "{a} sees {b} coming and {switches}. Too late!"}
	// After a word on an abort, a tie or a held action needs only a clause.
	callThenTie   = phrases{"That is a dead heat with {b}."}
	callThenCutIn = phrases{"Then {a} holds, and cuts in on {b}."}
)

func (w writer) plays(b *edition.Bout) []playView {
	if len(b.Turns)+len(b.Resolves) == 0 {
		return nil
	}
	views, v := make([]playView, max(len(b.Turns), 1)), voice{w, b.Number, map[*string]int{}}
	for i := range b.Turns {
		c := commentator{v, &b.Turns[i]}
		views[i] = playView{Number: i + 1, Notes: w.prose(c.Notes, 4)}
		for n := range c.Acts {
			views[i].Acts = append(views[i].Acts, c.act(n))
		}
	}
	for _, r := range b.Resolves {
		after := &views[max(r.After, 1)-1]
		after.Pauses = append(after.Pauses, w.pause(r, false))
	}
	return views
}

// commentator words one turn.
type commentator struct {
	voice
	*edition.Turn
}

func (c commentator) name(fighter string) template.HTML { return c.fighterLink(c.Cast[fighter]) }

func maneuver(card houserules.Card) template.HTML { return "<b>" + escape(card.Maneuver) + "</b>" }

func (c commentator) act(n int) actView {
	a, m := c.Acts[n], c.MoveOf(c.Acts[n].Fighter)
	v := actView{Place: strconv.Itoa(a.Place), Total: signless(a.Total), Call: c.call(n), Working: c.working(a, m)}
	if a.Tied {
		v.Place = "Tie"
	}
	if a.Soak {
		v.Call += ` <span class="soak">+1 Soak</span>`
	}
	return v
}

func (c commentator) call(n int) template.HTML {
	a, m := c.Acts[n], c.MoveOf(c.Acts[n].Fighter)
	known := facts{"a": c.name(a.Fighter)}
	if a.CutsIn != "" {
		known["b"] = c.name(a.CutsIn)
	} else if a.Tied {
		level := slices.DeleteFunc(slices.Clone(c.Acts), func(other houserules.Act) bool { return other.Place != a.Place || other.Fighter == a.Fighter })
		known["b"] = someOf(level, func(other houserules.Act) template.HTML { return c.name(other.Fighter) })
	}
	if m.Abort != nil {
		return c.callAbort(a, m, known)
	}
	if m.Maneuver != "" {
		known["with"] = " with " + maneuver(m.Card)
	}
	ways := callNext
	switch {
	case a.CutsIn != "":
		ways = callCutIn
	case a.Tied && a.Place == n+1:
		ways = callTie
	case a.Tied:
		ways = callTied
	case len(c.Acts) == 1:
		ways = callAlone
	case n == 0:
		ways = callFirst
	case n == len(c.Acts)-1 && n > 1:
		ways = callLast
	}
	return c.say(ways, known)
}

func (c commentator) callAbort(a houserules.Act, m *houserules.Move, known facts) template.HTML {
	switches := template.HTML("aborts")
	if m.Maneuver != "" {
		switches += " from " + maneuver(m.Card)
	}
	if m.Abort.Maneuver != "" {
		switches += " to " + maneuver(*m.Abort)
	}
	abort := facts{"a": known["a"], "b": c.name(a.Against), "switches": switches}
	switch {
	case a.Late:
		return c.say(callLate, abort)
	case a.CutsIn != "":
		return c.say(callInTime, abort) + " " + c.say(callThenCutIn, known)
	case a.Tied:
		return c.say(callInTime, abort) + " " + c.say(callThenTie, known)
	}
	return c.say(callInTime, abort)
}

// signless prints a number with a sign only if it is below zero.
func signless(n int) string { return number(float64(n)) }

func sum(card houserules.Card) string {
	return "Speed " + signless(card.Speed) + " + roll " + signless(card.Roll) + " = " + signless(card.Total())
}

func (c commentator) working(a houserules.Act, m *houserules.Move) template.HTML {
	lines := []template.HTML{escape(sum(m.Card) + ".")}
	if a.Outran != "" {
		lines[0] += escape(" That outrolled "+c.Cast[a.Outran].Name.Text+" at Speed "+signless(c.MoveOf(a.Outran).Speed)+": ") +
			c.link(address.HouseRules+"#speed", "a "+strconv.Itoa(a.Chance)+"% chance") + "."
	}
	if m.Abort != nil {
		target, verdict := c.MoveOf(a.Against).Total(), " beats "
		if a.Total == target {
			verdict = " only equals "
		} else if a.Late {
			verdict = " falls short of "
		}
		lines = append(lines, escape("Abort: "+sum(*m.Abort)+", which"+verdict+"the "+signless(target)+" announced."))
	}
	return join("<br>", lines...)
}
