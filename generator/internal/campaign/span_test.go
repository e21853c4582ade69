package campaign

import "testing"

func TestSpans(t *testing.T) {
	for words, want := range map[string]Date{
		"3 months": 1994_04_30, "a month": 1994_02_28, "Two Weeks": 1994_02_14, "1 year": 1995_01_31, "by 10days": 1994_02_10,
		"1 mês": 1994_02_28, "três meses": 1994_04_30, "duas semanas": 1994_02_14, "um ano": 1995_01_31, "uns dias": 0,
		"3": 0, "0 days": 0, "some weeks": 0, "1.5 years": 0, "": 0,
	} {
		if span, ok := ParseSpan(words); ok != (want != 0) || ok && span.After(1994_01_31) != want {
			t.Errorf("%q from 31 January 1994 gives %v, want %v", words, span.After(1994_01_31), want)
		}
	}
}
