package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The last step of the workflow in the docs is run as GitHub runs it, with a folder for the public repository.
func TestTheDocsWorkflowReplacesTheSiteAndKeepsItsDomain(t *testing.T) {
	skipIfShort(t)
	for _, program := range []string{"bash", "git"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skip(err)
		}
	}
	page, err := os.ReadFile(filepath.Join(docRoot, "docs", "publishing.md"))
	if err != nil {
		t.Fatal(err)
	}
	_, step, _ := strings.Cut(string(page), "run: |\n")
	step, _, _ = strings.Cut(step, "```")
	const script = `
		commit() { git add --all; git -c user.name=GM -c user.email=gm@example.org commit --quiet --message Mine; }
		publish() {
			rm -rf built site; mkdir built; touch built/$1
			git clone --quiet public.git site
			(cd site; bash -ec "$STEP") >&2
			echo $(git -C public.git ls-tree --name-only gh-pages)
		}
		git init --quiet --initial-branch main first; (cd first; touch README.md; commit)
		git clone --quiet --bare first public.git
		publish old.html
		(cd site; echo fights.example.org >CNAME; commit; git push --quiet origin HEAD:gh-pages)
		publish new.html
		git -C public.git show gh-pages:CNAME`
	var complaints strings.Builder
	command := exec.Command("bash", "-ec", script)
	command.Dir, command.Stderr = t.TempDir(), &complaints
	command.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + command.Dir, "STEP=" + step}
	said, err := command.Output()
	if want := ".nojekyll old.html\n.nojekyll CNAME new.html\nfights.example.org\n"; err != nil || string(said) != want {
		t.Errorf("the branch had\n%swant\n%s%v\n%s", said, want, err, &complaints)
	}
}
