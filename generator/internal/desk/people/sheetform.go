package people

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/htmlindex"

	"fightsheet/generator/internal/author/importer"
	"fightsheet/generator/internal/author/roster"
	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/problem"
)

// sheetForm says what a sheet does not. Its fields are named for the flags of the import command, and are
// folded away unless a problem's advice names one.
type sheetForm struct {
	*visit.Form
	visit *visit.Visit
}

const (
	aRoster = "roster"
	// headerField is hidden, and has the header of each column in turn, or else its number.
	headerField = "header"
)

func resultField(verdict importer.Verdict) string { return "result " + string(verdict) }

func newSheetForm(v *visit.Visit) sheetForm {
	menu := func(name, label string, options ...visit.Option) *visit.Field {
		options = slices.Insert(options, 0, visit.Option{Label: v.Say("desk_import.as_it_shows")})
		return &visit.Field{Name: name, Label: label, Kind: visit.Menu, Options: options, Rare: true}
	}
	option := func(value, label string) visit.Option { return visit.Option{Value: value, Label: label} }
	fields := []*visit.Field{
		{Name: "seen", Kind: visit.Hidden},
		menu("kind", v.Say("desk_import.kind"),
			option("results", v.Say("desk_import.a_bout")), option(aRoster, v.Say("desk_import.a_fighter"))),
		menu("dates", v.Say("desk_import.dates"), option("day", v.Say("desk_import.day")), option("month", v.Say("desk_import.month")),
			option("year", v.Say("desk_import.year"))),
		{Name: "date", Label: v.Say("desk_import.date"), Kind: visit.Date, Rare: true},
		menu("mirrored", v.Say("desk_import.mirrored"),
			option("same", v.Say("desk_import.same")), option("rematch", v.Say("desk_import.rematch"))),
		menu("encoding", v.Say("desk_import.encoding"),
			lists.Map(encodings, func(name string) visit.Option { return option(name, name) })...),
		{Name: "sheet", Label: v.Say("desk_import.sheet"), Rare: true},
	}
	labels := []string{
		v.Say("desk_import.means_first"), v.Say("desk_import.means_second"), v.Say("desk_import.means_draw"),
		v.Say("desk_import.means_void"), v.Say("desk_import.means_booked"),
	}
	for i, verdict := range importer.Verdicts {
		fields = append(fields, &visit.Field{Name: resultField(verdict), Label: labels[i], Kind: visit.Names, Rare: true})
	}
	return sheetForm{v.Form("sheet", "", fields...), v}
}

var (
	encodings  = strings.Fields("windows-1252 windows-1250 windows-1251 windows-1253 windows-1254 macintosh shift_jis euc-kr gbk big5")
	dateOrders = map[string]importer.Order{"day": importer.DayFirst, "month": importer.MonthFirst, "year": importer.YearFirst}
)

// options reads the form. The result gives the options for a roster, or else for results.
func (f sheetForm) options() func(forRoster bool) importer.Options {
	all := importer.Options{
		Order:   dateOrders[f.Text("dates")],
		Mirrors: map[string]importer.Mirrors{"same": importer.SameBout, "rematch": importer.Rematch}[f.Text("mirrored")],
		Date:    f.Date("date"), Sheet: f.Text("sheet"),
	}
	all.Encoding, _ = htmlindex.Get(f.Text("encoding")) // with none, it is Unicode
	for _, verdict := range importer.Verdicts {
		for _, word := range f.Field(resultField(verdict)).Values {
			all.Results = append(all.Results, importer.Mapping{word, string(verdict)})
		}
	}
	return func(forRoster bool) importer.Options {
		options, roles := all, words(importer.Roles)
		if forRoster {
			roles = words(roster.Roles)
		}
		for i, header := range f.visit.PostForm[headerField] {
			if role := f.visit.PostFormValue(columnField(i)); slices.Contains(roles, role) {
				options.Columns = append(options.Columns, importer.Mapping{header, role})
			}
		}
		return options
	}
}

func columnField(i int) string { return "column " + strconv.Itoa(i+1) }

// show adds what comes of a reading: its columns, its errors, and the button that saves it.
func (f sheetForm) show(r *reading) {
	v := f.visit
	errs := lists.Keep(r.Problems, func(p problem.Problem) bool { return p.Severity == problem.Error })
	isNamed := func(flag string) bool {
		return slices.ContainsFunc(errs, func(p problem.Problem) bool { return strings.Contains(p.Message+" "+p.Hint+" ", "--"+flag) })
	}
	for _, field := range f.Fields {
		flag, _, _ := strings.Cut(field.Name, " ")
		flag = cmp.Or(map[string]string{"kind": aRoster}[flag], flag)
		isAsked := isNamed(flag+" ") || isNamed(flag+".")
		field.Rare = field.Kind != visit.Hidden && field.Values == nil && !isAsked
	}
	f.addColumns(r, isNamed("column"))
	for _, p := range lists.First(errs, mostRows) {
		f.Mistakes = append(f.Mistakes, describeProblem(v, p))
	}
	if more := len(errs) - mostRows; more > 0 {
		f.Mistakes = append(f.Mistakes, v.Say("desk_import.more", "n", more))
	}
	if errs != nil {
		f.Mistakes = append(f.Mistakes, v.Say("desk_import.settle"))
	}
	if r.isSound() {
		f.Field("seen").With(r.Digest())
		f.AddButton(visit.Save, v.Say("desk_import.save", "what", r.what))
	}
}

// addColumns gives each a menu of roles. A column goes by its header, unless it has none of its own.
func (f sheetForm) addColumns(r *reading, unfolded bool) {
	v, headers := f.visit, &visit.Field{Name: headerField, Kind: visit.Hidden}
	// A cell such as "Ann vs Bo" is read as two columns with one number.
	columns := slices.CompactFunc(slices.Clone(r.columns), func(a, b column) bool { return a.number == b.number })
	for i, c := range columns {
		name := cmp.Or(c.header, c.number)
		if len(lists.Keep(columns, func(other column) bool { return strings.EqualFold(other.header, c.header) })) > 1 {
			name = c.number
		}
		headers.Values = append(headers.Values, name)
		field := &visit.Field{Name: columnField(i), Label: v.Say("desk_import.column", "n", i+1, "header", c.header), Kind: visit.Menu}
		field.Options = []visit.Option{{Label: v.Say("desk_import.as_read", "role", roleLabel(v, c.role))}}
		if chosen := v.PostFormValue(field.Name); slices.Contains(r.roles, chosen) {
			field.With(chosen).Options[0].Label = v.Say("desk_import.as_it_shows")
		}
		for _, role := range r.roles {
			field.Options = append(field.Options, visit.Option{Value: role, Label: roleLabel(v, role)})
		}
		field.Rare = !unfolded && field.Values == nil
		f.Fields = append(f.Fields, field)
	}
	f.Fields = append(f.Fields, headers)
}
