package people

import (
	"testing"

	"fightsheet/generator/internal/author/importer"
	"fightsheet/generator/internal/author/roster"
)

func TestEveryRoleHasAPhrase(t *testing.T) {
	for _, role := range append(words(importer.Roles), words(roster.Roles)...) {
		if roleKeys[role] == "" {
			t.Errorf("%q has none", role)
		}
	}
}
