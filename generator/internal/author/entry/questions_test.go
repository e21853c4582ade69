package entry_test

import (
	"slices"
	"testing"

	"fightsheet/generator/internal/author/logbook"
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/locale"
)

func TestTheReadingsOfASentenceAreOfferedInTheGMsLanguage(t *testing.T) {
	clerk := newClerk()
	clerk.Cast.Fighters.Add(campaign.NewName("Smash"))
	clerk.Cast.Fighters.Add(campaign.NewName("Grab"))
	var offered []string
	clerk.Asking, clerk.Ask = locale.Portuguese(), func(_ string, choices []string, _ string) (int, error) {
		offered = slices.Sorted(slices.Values(choices))
		return 0, nil
	}
	err := clerk.Read("Smash and Grab beat Ko Ito in round 2", &logbook.Bout{})
	want := []string{"Vitória de 'Smash and Grab' sobre 'Ko Ito' · Round: 2", "Vitória de 'Smash' e 'Grab' sobre 'Ko Ito' · Round: 2"}
	if err != nil || !slices.Equal(offered, want) {
		t.Errorf("it offers %q, with the error %v", offered, err)
	}
}
