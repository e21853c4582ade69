package diff

import (
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/history/standings"
)

// Move is a standing that would change. Before is nil for a new one, and After for one that would leave the list.
type Move struct {
	Name     string           `json:"name"`
	Division string           `json:"division"`
	Before   *standings.Entry `json:"before"`
	After    *standings.Entry `json:"after"`
}

// moves lists the standings that are new or changed, in ranking order, and then those that leave the list.
func moves(was, now []standings.Entry) []Move {
	key := func(e *standings.Entry) [2]string {
		return [2]string{campaign.NewName(e.Name).Key, campaign.NewName(e.Division).Key}
	}
	old := map[[2]string]*standings.Entry{}
	for i := range was {
		old[key(&was[i])] = &was[i]
	}
	moved := []Move{}
	for i := range now {
		after := &now[i]
		if before := old[key(after)]; before == nil || *before != *after {
			moved = append(moved, Move{after.Name, after.Division, before, after})
		}
		delete(old, key(after))
	}
	for i := range was {
		if before := &was[i]; old[key(before)] != nil {
			moved = append(moved, Move{before.Name, before.Division, before, nil})
		}
	}
	return moved
}
