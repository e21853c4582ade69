package entry_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/entry"
	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/problem/english"
)

var (
	regulars  = []string{"Rosa Quill", "Teo Marsh", "Night Porter", "Old Man Harlow", "Ko Ito", "Smash and Grab", "May Lin"}
	strangers = []string{"Cass Oduya", "Dov Marek", "Thug 2", "Jack the Knife", "Dr. Vane", "Émile Zhou"}
)

func newClerk() *entry.Clerk {
	cast := &directory.Cast{}
	for _, name := range regulars {
		cast.Fighters.Add(campaign.NewName(name))
	}
	cast.Extras.Add(campaign.NewName("Dock Hand"))
	cast.Belts.Add(campaign.NewName("The Depot Belt"))
	cast.Divisions.Add(campaign.NewName("Freestyle"))
	cast.Events.Add(campaign.NewName("Low Tide"))
	return &entry.Clerk{Cast: cast, Ask: func(question string, _ []string, _ string) (int, error) { return 0, errors.New(question) }}
}

// writer makes up a bout, and words it. A plain sentence has each clause in its usual words, after the sides.
type writer struct {
	*rand.Rand
	plain   bool
	bout    logbook.Bout
	clauses []string
}

func (w *writer) any(choices ...string) string { return choices[w.IntN(len(choices))] }

// say adds a clause, in the first of its wordings if the sentence is plain. Each has % for the value.
func (w *writer) say(value any, wordings ...string) {
	if !w.plain {
		wordings[0] = w.any(wordings...)
	}
	w.clauses = append(w.clauses, strings.Replace(wordings[0], "%", fmt.Sprint(value), 1))
}

func (w *writer) sometimes() bool { return w.IntN(3) == 0 }

func (w *writer) sides() string {
	names := slices.Concat(regulars, strangers)
	w.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	first, second := names[:1+w.IntN(4)/3], names[2:3+w.IntN(4)/3]
	if w.IntN(4) == 0 {
		return w.melee(first, names[2:4+w.IntN(3)])
	}
	a, b := strings.Join(first, w.any(" and ", " & ")), strings.Join(second, w.any(" and ", " & "))
	switch w.IntN(10) {
	case 0:
		second, b = []string{"3 x Dock Hand"}, w.any("3 Dock Hands", "three Dock Hands", "3 x Dock Hand", "3× dock hand", "Dock Hand x3")
	case 1:
		second, b = append(second, "Dock Hand"), b+w.any(" and a Dock Hand", " and one Dock Hand", " & Dock Hand")
	case 2:
		second, b = []string{"A mystery rank 2 fighter"}, w.any("a mystery rank 2 fighter", "a rank two mystery opponent")
	}
	w.bout.Sides = campaign.NewSides(first, second)
	switch w.IntN(7) {
	case 0:
		return a + w.any(" vs ", " v. ", " versus ") + b
	case 1:
		w.bout.Outcome = campaign.Drawn
		return a + w.any(" drew with ", " tied with ") + b
	case 2:
		w.bout.Outcome = campaign.NoContest
		w.say("", "no contest", "NC", "ended in a no-contest")
		return a + " vs " + b
	}
	w.bout.Outcome = campaign.Won
	return w.any(a+" beat "+b, a+" defeated "+b, a+" def. "+b, b+" lost to "+a, b+" was beaten by "+a)
}

// melee sets one side against several fighters who each stand alone.
func (w *writer) melee(first, others []string) string {
	w.bout.Sides = campaign.SidesOf(slices.AppendSeq([][]string{first}, slices.Chunk(others, 1)))
	a := strings.Join(first, " and ")
	versus := a + " vs " + strings.Join(others, w.any(" vs ", " v. "))
	switch w.IntN(5) {
	case 0:
		return versus
	case 1:
		w.bout.Outcome = campaign.Drawn
		w.say("", "a draw", "ended in a draw")
		return versus
	case 2:
		w.bout.Outcome = campaign.Won
		return versus + ", " + a + " won"
	}
	w.bout.Outcome = campaign.Won
	w.say(w.bout.Sides.Count(), "in a %-way", "%-way", "in a % way match", "in a free-for-all")
	return w.any(a+" beat "+english.List(others), english.List(others)+" lost to "+a)
}

func (w *writer) details() {
	b := &w.bout
	if b.Outcome == campaign.Won && !w.sometimes() {
		b.By = w.any("KO", "TKO", "decision", "split decision", "submission", "UD", "W/O")
		if w.IntN(8) > 0 {
			w.say(b.By, "by %", "via %", "%")
		} else {
			b.By = w.any("armbar", "sleeper hold")
			w.say(b.By, "by %", "via %")
		}
	}
	if b.Outcome == campaign.Won && w.sometimes() {
		b.Move = w.any("Suplex", "Dragon Punch", "spinning backfist", "Rolling Pin")
		w.say(b.Move, "with a %", "using a %", "w/ a %")
	}
	if b.Outcome != campaign.Booked && w.sometimes() {
		b.Round = 4 + w.IntN(9)
		w.say(b.Round, "in round %", "round %", "R%", "in the %th", "%th round")
	}
	if w.sometimes() {
		b.Date, _ = campaign.NewDate(1994, 1+w.IntN(12), 13+w.IntN(15))
		year, month, day := b.Date.Parts()
		w.say(w.any(b.Date.Long(), b.Date.Short(), b.Date.String(), fmt.Sprintf("%d/%d/%d", day, month, year)), "on %", "%")
	}
	if w.sometimes() {
		b.Event = w.any("Low Tide", "May Day", "Pier 9", "the docks")
		w.say(b.Event, "at %")
	}
	if w.sometimes() {
		b.Belts = []string{"The Depot Belt"}
		w.say("", "for the Depot Belt", "for Depot Belt")
	}
	if w.sometimes() {
		b.Division = "Freestyle"
		w.say(b.Division, "in the % division", "in %", "%")
	}
	if b.Exhibition = w.sometimes(); b.Exhibition {
		w.say("", "in an exhibition", "exhibition", "Exhibition", "as an exhibition match", "in a friendly")
	}
	if b.Guests = w.IntN(6) == 0; b.Guests {
		w.say("", "as guests", "guests", "as a guest", "in a guest bout")
	}
	if b.Secret = w.sometimes(); b.Secret {
		w.say("", "in secret", "secret", "Secret", "in a secret bout", "GM only", "off the record", "unseen", "don't tell the players")
	}
}

func (w *writer) sentence() string {
	text := w.sides()
	w.details()
	w.Shuffle(len(w.clauses), func(i, j int) { w.clauses[i], w.clauses[j] = w.clauses[j], w.clauses[i] })
	for _, clause := range w.clauses {
		switch {
		case w.plain:
			text += w.any(" ", ", ") + clause
		case w.IntN(5) == 0:
			text = strings.Replace(w.any("%, ", "%: ", "% - ", "(%) ", "%. ", "% "), "%", clause, 1) + text
		default:
			text += strings.Replace(w.any(" %", " %", ", %", ",%", "; %", ": %", ". %", " - %", " — %", " (%)", " [%]"), "%", clause, 1)
		}
	}
	return text + w.any("", ".", "!")
}

func TestASentenceIsReadRightOrRefused(t *testing.T) {
	const sentences = 1000
	for _, plain := range []bool{true, false} {
		read := 0
		for seed := range uint64(sentences) {
			w := &writer{Rand: rand.New(rand.NewPCG(seed, 1)), plain: plain}
			text := w.sentence()
			var got logbook.Bout
			if err := newClerk().Read(text, &got); err != nil {
				continue
			}
			read++
			if !reflect.DeepEqual(got, w.bout) {
				t.Errorf("%s\n is read as %+v\n and means %+v", text, got, w.bout)
			}
		}
		t.Logf("plain is %v: %d of %d are read", plain, read, sentences)
		if plain && read < sentences*9/10 {
			t.Errorf("only %d of %d plain sentences are read", read, sentences)
		}
	}
}

func TestAnUndeclaredMobIsNeverOneNewFighter(t *testing.T) {
	counts := []string{"1", "3", "3 x", "3x", "three", "Three", "The Three", "Twenty-Five", "a dozen", "Some", "Several", "A Pair Of"}
	for _, count := range counts {
		for _, form := range []string{"Rosa Quill beat % Sailors", "% Sailors beat Rosa Quill", "Rosa Quill vs Teo Marsh vs % Sailors"} {
			typed := strings.Replace(form, "%", count, 1)
			for _, text := range []string{typed, strings.ToLower(typed), strings.ToUpper(typed)} {
				var got logbook.Bout
				if err := newClerk().Read(text, &got); err == nil {
					t.Errorf("%s is read as %v", text, got.Sides.List())
				}
			}
		}
	}
}
