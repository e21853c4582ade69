package campaign_test

import (
	"fmt"
	"testing"

	"fightsheet/generator/internal/campaign"
)

func TestSides(t *testing.T) {
	sides := campaign.NewSides([]string{"Ann", "Bo"}, []string{"Cy"})
	numbered := campaign.MapSides(sides, func(side int, name *string) string { return fmt.Sprint(*name, side) })
	for want, got := range map[string][]string{
		"[Ann Bo Cy]":    sides.Everyone(),
		"[Cy]":           sides.Opponents(0),
		"[Ann Bo]":       sides.Opponents(1),
		"[Cy Ann Bo]":    sides.WithFirst(1).Everyone(),
		"[]":             sides.OnlyFirst().Rest(),
		"[Ann0 Bo0 Cy1]": numbered.Everyone(),
	} {
		if fmt.Sprint(got) != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
	if sides.IsDuel() || !campaign.NewSides([]int{1}, []int{2}).IsDuel() {
		t.Error("only one against one is a duel")
	}
}

func TestAddingToASideLeavesTheNextAlone(t *testing.T) {
	sides := campaign.NewSides([]string{"Ann"}, []string{"Bo"})
	if longer := append(sides.First(), "Cy"); sides.Rest()[0] != "Bo" {
		t.Errorf("making %v changed the second side to %v", longer, sides.Rest())
	}
}
