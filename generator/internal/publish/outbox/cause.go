package outbox

import (
	"errors"
	"math"
	"regexp"
	"strings"

	"fightsheet/generator/internal/locale/refusal"
)

// causes tell what went wrong from what git said. The first that matches counts.
var causes = []struct {
	sign   *regexp.Regexp
	phrase string
}{
	{
		regexp.MustCompile(`stale info|fetch first|non-fast-forward|cannot lock ref .* (but expected|already exists)|incorrect old value`),
		"desk_refusal.git_moved_on",
	},
	{
		regexp.MustCompile(`branch is currently checked out`),
		"desk_refusal.git_checked_out",
	},
	{
		regexp.MustCompile(`\[(remote )?rejected\]`),
		"desk_refusal.git_rejected",
	},
	{
		regexp.MustCompile(`Host key verification failed`),
		"desk_refusal.git_untrusted",
	},
	{
		regexp.MustCompile(`(?i)authentication failed|could not read (username|password)|permission denied \(|permission to .* denied|` +
			`access denied|returned error: 40[13]`),
		"desk_refusal.git_sign_in",
	},
	{
		regexp.MustCompile(`(?i)does not appear to be a git repository|repository.* not found|returned error: 404`),
		"desk_refusal.git_no_repository",
	},
	{
		regexp.MustCompile(`(?i)could not resolve|(failed|couldn't|unable) to connect|connection (refused|timed out|reset)|unreachable`),
		"desk_refusal.git_unreachable",
	},
}

// explain turns a failure of git into a refusal that names the cause, and holds no password. Any other error stays as it is.
func explain(err error, address string) error {
	shown := WithoutPassword(address)
	if errors.Is(err, errNoAnswer) {
		return refusal.Say("desk_refusal.git_slow", "address", shown, "n", int(math.Round(patience.Minutes())))
	}
	var failed *gitError
	if !errors.As(err, &failed) {
		return err
	}
	said := gist(conceal(failed.said, address))
	for _, cause := range causes {
		if cause.sign.MatchString(failed.said) {
			return refusal.Say(cause.phrase, "address", shown, "said", said)
		}
	}
	return refusal.Say("desk_refusal.git_failed", "address", shown, "said", said)
}

// padding matches the lines that git adds to any failure.
var padding = regexp.MustCompile(`^(hint:|To |remote:$|error: failed to push|Please make sure|and the repository exists|$)`)

// gist puts the start of what git said on one line.
func gist(said string) string {
	const most = 6
	var kept []string
	for line := range strings.Lines(said) {
		if line = strings.Join(strings.Fields(line), " "); !padding.MatchString(line) && len(kept) < most {
			kept = append(kept, line)
		}
	}
	return strings.Join(kept, " / ")
}
