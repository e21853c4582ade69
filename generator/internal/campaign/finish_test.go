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
			"First-round knockout", "2nd round TKO", "flash KO", "a one-punch K.O.", "R3 TKO (cuts)", "head-kick KO in the corner",
			"2nd round TKO due to cuts", "second-round TKO stoppage", "ground and pound TKO", "knee to the body KO",
			"stoppage (TKO)", "KO1",
		}},
		{forfeit: true, by: []string{"forfeit", "Forfeit (no show)", "forfeited", "walkover", "Walk-over"}},
		{forfeit: true, by: []string{"W/O", "W.O.", "w.o", "WO", "w/o (injury)", "injury forfeit", "won by W/O", "first-round walkover"}},
		{ko: true, by: []string{
			"nocaute", "Nocaute Técnico", "nocaute tecnico", "por nocaute", "nocaute no 2º round", "nocalte", "KO técnico",
			"vitória por nocaute no round 2", "um belo nocaute técnico", "nocauteado",
		}},
		{forfeit: true, by: []string{"por W.O.", "WxO", "ausência", "Ausencia do adversário", "por ausência", "não comparecimento"}},
		{by: []string{
			"quase nocaute", "quase um nocaute", "sem nocaute", "quase KO", "tentativa de nocaute", "decisão, sem nocaute",
			"pontos após um nocaute", "não foi nocaute", "ausência de defesa", "desistência", "pause", "o Nocaute Voador de Beto",
		}},
		{by: []string{"", "decision", "Kobra Clutch", "Koç's armbar", "knockdowns", "walking away", "wonder punch", "w/o a scratch"}},
		{by: []string{
			"nearly a KO", "near-KO", "refusing to forfeit", "decision after a flash KO", "decision, no KO", "decision (almost KO)",
			"the famous Knockout Drops hold",
		}},
	} {
		for _, by := range c.by {
			if got, want := NewFinish(by), (Finish{By: by, KO: c.ko, Forfeit: c.forfeit}); got != want {
				t.Errorf("got %+v, want %+v", got, want)
			}
		}
	}
}
