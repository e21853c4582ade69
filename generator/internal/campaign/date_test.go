package campaign

import (
	"slices"
	"strings"
	"testing"
)

func TestParseDate(t *testing.T) {
	for want, spellings := range map[Date][]string{
		19940312: {
			"1994-03-12", "1994/3/12", "1994.03.12", "1994–03–12", " 1994-03-12 ",
			"12 March 1994", "March 12, 1994", "12 MAR 1994", "1994 Mar 12", "12-Mar-1994", "Saturday, the 12th of March 1994",
			"1994-03-12T23:30:00-08:00", "1994-03-12t00:00:00.5z", "1994-03-12 23:30", "March 12, 1994 at 9 p.m.",
		},
		19940325: {"25/3/1994", "3/25/1994"},
		19940303: {"3/3/1994", "March 3rd, 1994"},
		19940801: {"1st August 1994", "August 1 1994, 8pm"},
		19940902: {"Sept. 2nd, 1994"},
		19960229: {"1996-02-29"},
		20000229: {"29 Feb 2000"},
	} {
		for _, typed := range spellings {
			if got, err := ParseDate(typed); got != want || err != nil {
				t.Errorf("%q is read as %d (%v), want %d", typed, got, err, want)
			}
		}
	}
}

func TestParseDateSaysWhatIsWrong(t *testing.T) {
	for want, spellings := range map[string][]string{
		"is not a date": {
			"", "soon", "1994", "March 1994", "12 March", "12 Ma 1994", "12 March April 1994", "1994-03-12-01", "١٩٩٤-٠٣-١٢",
		},
		"needs its year in full":                            {"12/3/94", "12 March 94"},
		"could be 3 April 1994 or 4 March 1994":             {"3/4/1994"},
		"is not in the calendar: February 1994 has 28 days": {"1994-02-29", "30 February 1994"},
		"is not in the calendar: February 1900 has 28 days": {"1900-02-29"},
		"is not in the calendar: April 1994 has 30 days": {
			"1994-04-31", "31/4/1994", "1994-04-00", "1994-04-366", "1994-04-99999999999999999999",
		},
		"is not in the calendar": {"1994-13-01", "0000-01-01", "13/13/1994"},
	} {
		for _, typed := range spellings {
			if got, err := ParseDate(typed); err == nil || err.Error() != want {
				t.Errorf("%q gives %d and %v, want %q", typed, got, err, want)
			}
		}
	}
}

func TestNewDateRefusesADayThatComesRoundAgain(t *testing.T) {
	// time.Date rolls a day that is too large over into a later month, or a later January.
	for day := 32; day < 500; day++ {
		if got, ok := NewDate(1994, 1, day); ok {
			t.Fatalf("day %d of January is %d", day, got)
		}
	}
}

func TestDatePrints(t *testing.T) {
	for date, want := range map[Date][]string{
		19940902: {"1994-09-02", "2 September 1994", "2 Sep 1994"},
		8001231:  {"0800-12-31", "31 December 800", "31 Dec 800"},
	} {
		if got := []string{date.String(), date.Long(), date.Short()}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestMonthsSinceCountsFullMonths(t *testing.T) {
	for _, c := range []struct {
		from, to Date
		want     int
	}{
		{from: 19940312, to: 19940312, want: 0},
		{from: 19940312, to: 19940411, want: 0},
		{from: 19940312, to: 19940412, want: 1},
		{from: 19940131, to: 19940228, want: 0},
		{from: 19940131, to: 19940301, want: 1},
		{from: 19941215, to: 19950115, want: 1},
		{from: 19960229, to: 19970228, want: 11},
		{from: 19960229, to: 19970301, want: 12},
		{from: 19950101, to: 19940101, want: 0},
	} {
		if got := c.to.MonthsSince(c.from); got != c.want {
			t.Errorf("%s to %s is %d months, want %d", c.from, c.to, got, c.want)
		}
	}
}

func FuzzParseDate(f *testing.F) {
	for _, seed := range []string{
		"1994-03-12", "12th of March, 1994 at 9pm", "Sat 3/25/1994", "29 feb 1900", "0001.1.1", "1994-03-12T21:00:00+01:00",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		date, err := ParseDate(text)
		if err != nil {
			return
		}
		again, err := ParseDate(date.String())
		if err != nil || again != date || !strings.Contains(text, date.String()[:4]) {
			t.Errorf("%q is read as %s, and that as %s, %v", text, date, again, err)
		}
	})
}

func TestDatesInPortuguese(t *testing.T) {
	for text, want := range map[string]Date{
		"12 de março de 1994": 1994_03_12, "12 DE MARCO DE 1994": 1994_03_12, "1º de maio de 1994": 1994_05_01,
		"1o de maio de 1994":        1994_05_01,
		"primeiro de abril de 1994": 1994_04_01, "12 mar 1994": 1994_03_12, "3/out/1994": 1994_10_03, "25 dez. 1994": 1994_12_25,
		"sexta-feira, 4 de fevereiro de 1994, às 20h30": 1994_02_04, "sábado, dia 6 de agosto de 1994": 1994_08_06,
		"31 de abril de 1994": 0, "12 de março": 0, "12 de março de 94": 0, "março de 1994": 0, "3 ma 1994": 0,
	} {
		if got, err := ParseDate(text); got != want || (err == nil) != (want != 0) {
			t.Errorf("%q gives %v, %v, want %v", text, got, err, want)
		}
	}
}
