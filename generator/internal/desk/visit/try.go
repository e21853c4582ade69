package visit

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/lists"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/locale/refusal"
	"fightsheet/generator/internal/problem"
)

// Try runs a job in a transaction, and saves its proposal if that is asked for. The command is what undo will
// call the step. It returns nil if the form has a mistake, or if anything stops the job, which the form then shows.
// A job with nothing to save may return neither a proposal nor an error.
func (f *Form) Try(command string, save bool, job func(*author.Transaction) (*author.Proposal, error)) *author.Proposal {
	if f.Stopped() {
		return nil
	}
	t, err := f.visit.Begin(command)
	if err != nil {
		f.Fail(err)
		return nil
	}
	defer t.Close()
	p, err := job(t)
	if err == nil && p != nil && p.Problems.Failed() {
		f.Report(p.Problems)
	} else if err == nil && p != nil && save && !f.Stopped() {
		err = p.Save()
	}
	if err != nil {
		f.Fail(err)
	}
	if f.Stopped() {
		return nil
	}
	return p
}

var errAsked = errors.New("there is a question to answer")

// Ask is an entry.Ask. It stops the job the first time, and puts the question on the form.
func (f *Form) Ask(question string, choices []string, _ string) (int, error) {
	field := &Field{Name: "answer " + question, Label: locale.Capital(question), Kind: Hidden}
	answer := f.visit.PostFormValue(field.Name)
	if chosen := slices.Index(choices, answer); chosen >= 0 {
		f.Answers = append(f.Answers, field.With(answer))
		return chosen, nil
	}
	field.Kind, field.Required = Radio, true
	field.Options = lists.Map(choices, func(choice string) Option { return Option{choice, choice} })
	f.Question = field
	return 0, errAsked
}

// Fail shows an error at the top of the form.
func (f *Form) Fail(err error) {
	if !errors.Is(err, errAsked) {
		f.Mistakes = append(f.Mistakes, f.visit.Explain(err))
	}
}

// Explain words an error for the desk.
func (v *Visit) Explain(err error) string {
	if errors.Is(err, author.ErrBroken) {
		return v.Say("desk.mend_first")
	} else if r, refused := errors.AsType[*problem.Refusal](err); refused {
		if r.Phrase != nil {
			r = refusal.In(v.Locale, r.Phrase)
		}
		return sentences(r.Reason, r.Advice)
	}
	text := err.Error()
	if file, inFile := errors.AsType[*author.FileError](err); inFile && len(file.NotRestored) == 0 {
		text = v.Say("desk_refusal.in_file", "file", file.Path, "cause", file.Err.Error())
	}
	for cause, key := range causes {
		if errors.Is(err, cause) {
			text = strings.Replace(text, cause.Error(), v.Say(key), 1)
		}
	}
	return sentences(text, "")
}

// causes have the phrases for errors that may follow the name of a file.
var causes = map[error]string{
	author.ErrStale: "desk_refusal.stale", author.ErrGone: "desk_refusal.gone", author.ErrChanged: "desk_refusal.changed",
	author.ErrReadOnly: "desk_refusal.read_only", author.ErrDamagedStep: "desk_refusal.damaged_step",
}

// forTheTerminal finds a sentence of advice that names a flag or a command, or is for a GM who edits by hand.
var forTheTerminal = regexp.MustCompile(`[^.\n]*(--[a-z]|fightsheet [a-z]|By hand, ).*?(\.(\s|$)|\n|$)`)

// forTheDesk leaves those sentences out.
func forTheDesk(advice string) string {
	return campaign.Tidy(forTheTerminal.ReplaceAllString(advice, " "))
}

func sentences(message, advice string) string {
	if !strings.HasSuffix(message, "?") {
		message = strings.TrimSuffix(message, ".") + "."
	}
	return campaign.Tidy(locale.Capital(message) + " " + forTheDesk(advice))
}

// keyOfLine finds the key of a line, or the last one that starts before a problem in an inline table.
var keyOfLine = regexp.MustCompile(`(?:^|[{,])\s*([\w.]+)\s*=`)

// Report shows a proposal's errors, each beside the field whose key it is about, if there is one.
func (f *Form) Report(problems problem.List) {
	for _, p := range problems {
		if p.Severity != problem.Error {
			continue
		}
		key := ""
		for _, at := range keyOfLine.FindAllStringSubmatchIndex(p.Typed, -1) {
			if len([]rune(p.Typed[:at[2]])) < p.Column {
				key = p.Typed[at[2]:at[3]]
			}
		}
		f.BlameKey(key, sentences(p.Message, p.Hint))
	}
}

// BlameKey shows a mistake beside the field that stands for a key of a log, or else at the top.
func (f *Form) BlameKey(key, mistake string) {
	for _, field := range f.Fields {
		if field.Kind != Hidden && (field.Name == key || slices.Contains(field.Keys, key)) {
			f.Blame(field.Name, mistake)
			return
		}
	}
	f.Mistakes = append(f.Mistakes, mistake)
}
