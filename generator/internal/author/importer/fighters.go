package importer

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/problem"
)

var (
	// joined always parts the fighters of a side, and mayJoin only if each is met alone.
	joined  = regexp.MustCompile(` [&+] | ?/ ?| and `)
	mayJoin = regexp.MustCompile(` ?[,;&+|\n] ?| (?:-|with|AND|e) `)
	// members matches a team's name, with its fighters after it in brackets.
	members = regexp.MustCompile(`^[^()]+\(([^()]+(?: [&+] | and )[^()]+)\)$`)
	// championsMark matches the sign that a fighter comes in with the belt.
	championsMark = regexp.MustCompile(`(?i) ?(?:[(\[] ?(?:i?c|ch|(?:(?:interim|defending) )?champ(?:ion)?s?|holders?)\.? ?[)\]]|` +
		`[©Ⓒ👑🏆]\x{fe0f}?)`)
	// noName is a spreadsheet's error, or a result.
	noName = regexp.MustCompile(`^(?i)(#[a-z/0]+[!?]?|err:\d+|draw|drawn|tie|tied|no contest|nobody|none|w/o|walkover|forfeit|` +
		`empate|sem resultado|ningu[eé]m|nenhuma?|w\.o\.?)$`)
	// noPartner is how a doubles sheet fills the place of a partner that there is not.
	noPartner = regexp.MustCompile(`^(?i)[(\[]?(none|nobody|no ?one|no partner|singles?|solo|alone|empty|blank|` +
		`nenhuma?|ningu[eé]m|n\.?a\.?|nan|nil|0|[^\pL\pN?\p{So}]*)[)\]]?$`)
	aside = regexp.MustCompile(`[(\[]([^()\[\]]+)[)\]]`)
)

// readSides gives a bout its sides as the row lists them.
func (l line) readSides(b *Bout) (ok bool) {
	if !l.checkPairing() {
		return false
	}
	var groups [2][]string
	for i, role := range l.sideRoles() {
		for _, c := range l.byRole[role] {
			groups[i] = append(groups[i], l.side(c, groups[i])...)
		}
	}
	// Under Player 1 to Player 4, a singles bout may fill only the first two.
	if pair := l.byRole[first]; groups[1] == nil && len(groups[0]) == 2 && len(pair) == 2 && recognise(pair[1].Header).role == second &&
		!isNothing(l.cell(pair[1])) {
		l.remark(problem.Say("desk_remark.only_two", "one", strconv.Quote(pair[0].Header), "other", strconv.Quote(pair[1].Header)))
		groups = [2][]string{groups[0][:1], groups[0][1:]}
	}
	for i, role := range l.sideRoles() {
		if groups[i] == nil {
			l.errorf(role, "this row has nobody under %q", l.byRole[role][0].Header).Advise("Fill it in, or take the row out.")
			return false
		}
	}
	b.Sides = campaign.NewSides(groups[0], groups[1])
	if len(l.byRole[rival]) > 0 {
		b.Sides = l.withWinnersInReach(campaign.NewSides(groups[0], groups[1], l.rivals()...))
	}
	return true
}

// side reads a cell that should hold fighters. Beside are those that the side has already.
func (l line) side(c *Column, beside []string) []string {
	text := l.cell(c)
	names := l.fighters(text)
	if lines := strings.TrimSpace(l.row.Cell(c.index)); strings.Contains(lines, "\n") && c.half == 0 && len(l.fighters(lines)) > 1 {
		names = l.fighters(lines)
	}
	switch {
	case l.exported():
	case len(beside) > 0 && (slices.Equal(l.keys(beside), l.keys(names)) && !isOpen(text) || l.isNoPartner(text)):
		return nil // a singles bout in a doubles sheet
	case l.known.Knows(text):
	case noName.MatchString(text):
		l.errorAt(c, "%q is no fighter's name", text).
			Advise("Put the fighter here. For a draw or a forfeit, name both sides, and say so in a Result column.")
	case slices.ContainsFunc(aside.FindAllStringSubmatch(text, -1), func(found []string) bool { return l.speaksOfBout(found[1]) }):
		l.errorAt(c, "%q has more in it than a name", text).Advise("Move what is in brackets to a column headed Result, Method or Status.")
	case l.mayBePortuguese && slices.ContainsFunc(names, l.mayBePartners):
		l.errorAt(c, "%q could be one fighter or several", text).
			Advise("Join partners with &. If it is one fighter, declare that fighter first.")
	case len(names) > 1:
		l.remark(problem.Say("desk_remark.several_fighters", "cell", strconv.Quote(text)))
	case strings.Contains(text, ","):
		l.remark(problem.Say("desk_remark.one_fighter", "cell", strconv.Quote(text)))
	}
	return names
}

func (l line) isNoPartner(text string) bool {
	return (isNothing(text) || noPartner.MatchString(text) || text == "x") && !l.known.Knows(text)
}

func (l line) speaksOfBout(text string) bool {
	found := l.readingOf(text)
	return found.stated != 0 || found.anywhere&knockedOut != 0 || ownWords[plain(text)] != "" || plain(text) == "winner"
}

// fighters takes apart a pair that is written "Ann & Bo", and takes the champion's mark off.
func (l line) fighters(text string) []string {
	if text == "" || isNothing(text) && !l.exported() && !l.known.Knows(text) {
		return nil
	}
	if l.exported() || isPlainName(text) || l.known.Knows(text) {
		return []string{text}
	}
	if bare := strings.TrimSpace(championsMark.ReplaceAllString(text, "")); bare != text && bare != "" {
		return l.fighters(bare)
	}
	if team := members.FindStringSubmatch(text); team != nil {
		return l.fighters(team[1])
	}
	if parts := mayJoin.Split(joined.ReplaceAllString(text, ","), -1); len(parts) > 1 && all(parts, l.isFighter) {
		return parts
	}
	parts := joined.Split(strings.ReplaceAll(text, "N/A", "-"), -1)
	whole := func(part string) bool { return strings.Count(part, "(") == strings.Count(part, ")") }
	if len(parts) == 1 || parts[0] == "" || !all(parts, whole) {
		return []string{text}
	}
	if strings.Contains(text, " and ") {
		l.remark(problem.Say("desk_remark.partners", "cell", strconv.Quote(text)))
	}
	return append(parts[:1], slices.DeleteFunc(parts[1:], l.isNoPartner)...)
}

// isPlainName spares most cells the patterns.
func isPlainName(text string) bool {
	return !strings.ContainsAny(text, "&+/,;|\n-([©Ⓒ👑🏆") && strings.Count(text, " ") < 2
}

// isFighter reports whether a name is the campaign's, or has a cell of the sheet to itself.
func (r *reader) isFighter(name string) bool {
	if r.alone == nil {
		r.alone = &directory.Directory{}
		for _, c := range r.sideColumns() {
			for _, text := range r.cellsOf(c) {
				r.alone.Add(campaign.NewName(championsMark.ReplaceAllString(text, "")))
			}
		}
	}
	return r.known.Knows(name) || r.alone.Knows(name)
}

func (l line) keys(names []string) []string { return l.known.Keys(directory.Read(names)) }

// everyone returns the fighters that a row names.
func (l line) everyone() (names []string) {
	for _, c := range l.sideColumns() {
		names = append(names, l.fighters(l.cell(c))...)
	}
	return names
}

// checkUnannounced reports a result with a fighter who is yet to be named.
func (l line) checkUnannounced(b *Bout) {
	for _, name := range b.Sides.Everyone() {
		if b.Outcome != campaign.Booked && campaign.NewName(name).Unannounced() && !l.known.Knows(name) {
			l.errorf(l.sideRoles()[0], "this row has a result, and %q is no fighter's name", name).
				Advise("Name the fighter. For a booking, put the sides under Player 1 and Player 2, and leave the result empty.")
			return
		}
	}
}
