package roster

import (
	"encoding/json"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"fightsheet/generator/internal/author/remark"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/plaintext"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/problem"
)

const exportAgain = "Export it again, from Fighter Sheet, or from Foundry with Export Data on the actor."

func isExport(name string, data []byte) bool {
	extension := strings.ToLower(filepath.Ext(name))
	start := strings.Join(strings.Fields(plaintext.Lenient(data[:min(len(data), 64)])), "")
	return extension == ".fscharacters" || extension == ".json" || strings.HasPrefix(start, `{"`) || strings.HasPrefix(start, `[{"`)
}

// object is a JSON object. Its fields are taken out as they are read, so those that remain were left out.
type object map[string]any

// inner returns an object within this one. One that is missing is empty.
func (o object) inner(key string) object {
	inner, _ := o[key].(map[string]any)
	return inner
}

// objects takes out a list of objects. Anything else stays, to be listed as left out.
func (o object) objects(key string) (list []object) {
	members, _ := o[key].([]any)
	for _, member := range members {
		inner, ok := member.(map[string]any)
		if !ok {
			return nil
		}
		list = append(list, inner)
	}
	if list != nil {
		delete(o, key)
	}
	return list
}

// text takes out some text or a number. Anything else stays, to be listed as left out.
func (o object) text(key string) (text string) {
	switch value := o[key].(type) {
	case string:
		text = value
	case float64:
		text = strconv.FormatFloat(value, 'f', -1, 64)
	default:
		return ""
	}
	delete(o, key)
	return strings.TrimSpace(plaintext.LineFeeds(text))
}

// line takes out text that is printed on one line.
func (o object) line(key string) string {
	if text := campaign.Tidy(o.text(key)); !isNothing(text) {
		return text
	}
	return ""
}

// listRest adds the names of the fields that remain, and hold anything, to a set.
func (o object) listRest(set map[string]bool) {
	for key, value := range o {
		if !isEmpty(value) {
			set[campaign.Tidy(key)] = true
		}
	}
}

func isEmpty(value any) bool {
	holdsSome := func(member any) bool { return !isEmpty(member) }
	switch value := value.(type) {
	case map[string]any:
		return !slices.ContainsFunc(slices.Collect(maps.Values(value)), holdsSome)
	case []any:
		return !slices.ContainsFunc(value, holdsSome)
	}
	return value == nil || value == "" || value == 0.0 || value == false
}

func (r *Roster) readExport(data []byte) {
	if len(r.options.Columns) > 0 || r.options.Sheet != "" || r.options.Encoding != nil {
		r.Problems.Errorf(r.at(0, 0), "--column, --sheet and --encoding are for a spreadsheet, and this is an export").
			Advise("Leave them out.")
		return
	}
	leftOut := map[string]bool{}
	for n, character := range r.decode(data) {
		var f *Fighter
		if character.inner("system") != nil {
			f = r.readActor(character, leftOut)
		} else {
			f = r.readCharacter(character, leftOut)
		}
		if f.Values[Name] = f.Name.Text; f.Name.Given() {
			r.Fighters = append(r.Fighters, f)
		} else {
			r.Problems.Errorf(r.at(0, 0), "character %d has no name", n+1).Advise("Give it one, and export it again.")
		}
		if r.Problems.Swamped() {
			r.Problems.GiveUp(r.at(0, 0))
			break
		}
	}
	r.remarkOnRest(slices.Sorted(maps.Keys(leftOut)))
	r.doubtBusyPlayers()
}

// decode returns the characters or the actors of an export.
func (r *Roster) decode(data []byte) []object {
	text := plaintext.Lenient(data)
	if strings.ContainsRune(text, '\ufffd') {
		r.Problems.Errorf(r.at(0, 0), "this file is not UTF-8 text").Advise(exportAgain)
		return nil
	}
	var whole any
	if err := json.Unmarshal([]byte(text), &whole); err != nil {
		line := 0
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			line = 1 + strings.Count(text[:min(int(syntax.Offset), len(text))], "\n")
		}
		r.Problems.Errorf(r.at(line, 0), "this file is damaged, or is no export: %v", err).Advise(exportAgain)
		return nil
	}
	top, _ := whole.(map[string]any)
	if list, ok := top["characters"].([]any); ok {
		if characters := object(top).objects("characters"); len(characters) == len(list) {
			return characters
		}
	}
	actors := object{"actors": whole}.objects("actors")
	if top != nil {
		actors = []object{top}
	}
	if actors == nil || slices.ContainsFunc(actors, func(o object) bool { return !isActor(o) }) {
		r.Problems.Errorf(r.at(0, 0), "this is neither a Fighter Sheet export nor a Foundry actor of the Street Fighter system").
			Advise(exportAgain)
		return nil
	}
	return actors
}

// doubtBusyPlayers sets aside a player who has several characters, since the GM's own name may be on each of the GM's.
func (r *Roster) doubtBusyPlayers() {
	characters := map[string]int{}
	for _, f := range r.Fighters {
		characters[squeeze(f.Values[Player])]++
	}
	for _, f := range r.Fighters {
		if f.Has(Player) && characters[squeeze(f.Values[Player])] > 1 {
			f.setAside = append(f.setAside, Player)
		}
	}
}

// itemsOfKind follows a kind of Foundry item, among the names of the fields that are left out.
const itemsOfKind = " items"

// remarkOnRest lists what is left out, by the export's own names for it.
func (r *Roster) remarkOnRest(fields []string) {
	parts := lists.Map(fields, func(field string) *problem.Phrase {
		if kind, isItem := strings.CutSuffix(field, itemsOfKind); isItem {
			return problem.Say("desk_remark.items", "kind", kind)
		}
		return problem.Say("desk_remark.field", "name", field)
	})
	if len(parts) > 0 {
		r.Remarks = append(r.Remarks, remark.Remark{Phrase: problem.Say("desk_remark.rest", "list", parts)})
	}
}
