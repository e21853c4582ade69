package outbox

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"fightsheet/generator/internal/problem"
)

// causes tell what went wrong from what git said. The first that matches counts. Each reason has a blank for the address.
var causes = []struct {
	sign           *regexp.Regexp
	reason, advice string
}{
	{
		regexp.MustCompile(`stale info|fetch first|non-fast-forward|cannot lock ref .* (but expected|already exists)|incorrect old value`),
		"the branch at %s has changed since it was compared", "Publish again, to see what would change now.",
	},
	{
		regexp.MustCompile(`branch is currently checked out`),
		"the branch is checked out at %s, so git will not change it", "Publish to a bare repository, or to another branch.",
	},
	{
		regexp.MustCompile(`\[(remote )?rejected\]`),
		"%s rejected the push", "Check that the branch is not protected, and that you may write to it.",
	},
	{
		regexp.MustCompile(`Host key verification failed`),
		"ssh does not trust the host of %s", "Connect to it once with ssh, in a terminal, or use the repository's https address.",
	},
	{
		regexp.MustCompile(`(?i)authentication failed|could not read (username|password)|permission denied \(|permission to .* denied|` +
			`access denied|returned error: 40[13]`),
		"git could not sign in to %s", "Sign in to git as someone who may write there. If git push works for you, so does this.",
	},
	{
		regexp.MustCompile(`(?i)does not appear to be a git repository|repository.* not found|returned error: 404`),
		"there is no repository at %s, or none that you may see", "Check the address. If the repository is new, make it there first.",
	},
	{
		regexp.MustCompile(`(?i)could not resolve|(failed|couldn't|unable) to connect|connection (refused|timed out|reset)|unreachable`),
		"%s cannot be reached", "Check the address and your connection, and publish again.",
	},
}

// explain turns a failure of git into a refusal that names the cause, and holds no password. Any other error stays as it is.
func explain(err error, address string) error {
	shown := WithoutPassword(address)
	if errors.Is(err, errNoAnswer) {
		return &problem.Refusal{
			Reason: fmt.Sprintf("git had not finished with %s after %.0f minutes, and was stopped", shown, patience.Minutes()),
			Advice: "It may have been waiting for you to sign in. Publish again, to see how the site stands.",
		}
	}
	var failed *gitError
	if !errors.As(err, &failed) {
		return err
	}
	said := " Git said: " + gist(conceal(failed.said, address))
	for _, cause := range causes {
		if cause.sign.MatchString(failed.said) {
			return &problem.Refusal{Reason: fmt.Sprintf(cause.reason, shown), Advice: cause.advice + said}
		}
	}
	return &problem.Refusal{Reason: "git could not publish to " + shown, Advice: "Put this right, and publish again." + said}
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
