package load

import (
	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/problem"
)

// Alone reads one log apart from any campaign. Its name is a path under the content folder. The log may be nil if there are errors.
func Alone(name string, data []byte) (*campaign.Log, problem.List) {
	f := &file{path: name, shown: shown(name)}
	f.read(data)
	return f.log, f.problems
}
