package campaign

import "testing"

func TestNewFinish(t *testing.T) {
	for _, c := range []struct {
		ko, forfeit bool
		by          []string
	}{
		{ko: true, by: []string{
			"KO", "ko", "TKO", "K.O.", "T.K.O.", "KO, on the bell", "TKO (cuts)",
			"knockout", "Knock-out", "knocked out cold", "Technical Knockout",
		}},
		{forfeit: true, by: []string{"forfeit", "Forfeit (no show)", "forfeited", "walkover", "Walk-over"}},
		{by: []string{"", "decision", "Kobra Clutch", "Koç's armbar", "knockdowns", "nearly a KO", "refusing to forfeit", "walking away"}},
	} {
		for _, by := range c.by {
			if got, want := NewFinish(by), (Finish{By: by, KO: c.ko, Forfeit: c.forfeit}); got != want {
				t.Errorf("got %+v, want %+v", got, want)
			}
		}
	}
}
