package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/htmlindex"

	"fightsheet/generator/internal/author/importer"
	"fightsheet/generator/internal/author/roster"
)

func importFlags(command *cobra.Command, o *importer.Options) {
	flags := command.Flags()
	flags.Func("column", "read a column as something, as in `HEADER=ROLE`; repeat it for another",
		mappingFlag(&o.Columns, parseAnyRole, anyRoles()))
	flags.Func("result", "read a word as a result, as in `WORD=RESULT`; repeat it for another",
		mappingFlag(&o.Results, importer.ParseVerdict, importer.Verdicts))
	flags.Func("dates", "which `part` comes first in a date such as 3/4/1994: day, month or year", func(typed string) error {
		switch word := strings.ToLower(typed); {
		case strings.HasPrefix(word, "d"):
			o.Order = importer.DayFirst
		case strings.HasPrefix(word, "m"):
			o.Order = importer.MonthFirst
		case strings.HasPrefix(word, "y"):
			o.Order = importer.YearFirst
		default:
			return errors.New("it can be day, month or year")
		}
		return nil
	})
	flags.Func("mirrored", "`what` a row is that repeats a day's result from the other side: same or rematch", func(typed string) error {
		o.Mirrors = map[string]importer.Mirrors{"same": importer.SameBout, "rematch": importer.Rematch}[strings.ToLower(typed)]
		if o.Mirrors == 0 {
			return errors.New("it can be same or rematch")
		}
		return nil
	})
	flags.Func("encoding", "the `name` of the file's encoding, such as windows-1252, if it is not Unicode", func(typed string) (err error) {
		o.Encoding, err = htmlindex.Get(typed)
		if err != nil {
			return errors.New("there is no such encoding. The usual ones are windows-1252, windows-1251, macintosh, shift_jis and gbk")
		}
		return nil
	})
	flags.Var(dateFlag{&o.Date}, "date", "the day of any row that has none")
	flags.StringVar(&o.Sheet, "sheet", "", "the `name` of the sheet, in a workbook with results on several")
}

// parseAnyRole reads the role of a column of results, or of a roster.
func parseAnyRole(typed string) (string, bool) {
	if role, ok := importer.ParseRole(typed); ok {
		return string(role), true
	}
	role, ok := roster.ParseRole(typed)
	return string(role), ok
}

func anyRoles() (words []string) {
	for _, role := range importer.Roles {
		words = append(words, string(role))
	}
	for _, role := range roster.Roles {
		if !slices.Contains(words, string(role)) {
			words = append(words, string(role))
		}
	}
	return words
}

// mappingFlag reads a flag of the form A=B, where parse must accept one of the halves.
func mappingFlag[T ~string](list *[]importer.Mapping, parse func(string) (T, bool), words []T) func(string) error {
	return func(typed string) error {
		at := strings.LastIndex(typed, "=")
		if at > 0 {
			m := importer.Mapping{typed[:at], typed[at+1:]}
			for _, half := range m {
				if _, ok := parse(half); ok {
					*list = append(*list, m)
					return nil
				}
			}
		}
		var choices []string
		for _, word := range words {
			choices = append(choices, string(word))
		}
		return fmt.Errorf("it takes the sheet's word, then =, then one of %s", strings.Join(choices, ", "))
	}
}
