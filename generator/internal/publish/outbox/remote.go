package outbox

import (
	"context"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fightsheet/generator/internal/load"
	"fightsheet/generator/internal/locale/refusal"
	"fightsheet/generator/internal/publish/output"
	"fightsheet/generator/internal/site/theme"
)

// CheckRemote refuses what cannot be a remote's name, address or path.
func CheckRemote(remote string) error {
	if remote == "" || strings.HasPrefix(remote, "-") || strings.ContainsFunc(remote, unicode.IsControl) {
		return refusal.Say("desk_refusal.bad_remote", "address", strconv.Quote(WithoutPassword(remote)))
	}
	return nil
}

// badBranch matches what git-check-ref-format forbids, and names that git would take for something else.
var badBranch = regexp.MustCompile(`^$|^[-+/]|^refs/|^(HEAD|@)$|[\x00-\x20\x7f~^:?*\[\\]|\.\.|//|@\{|(^|/)\.|\.lock(/|$)|[/.]$`)

// CheckBranch refuses what cannot be a branch's name.
func CheckBranch(name string) error {
	if badBranch.MatchString(name) {
		return refusal.Say("desk_refusal.bad_branch", "name", strconv.Quote(WithoutPassword(name)), "usual", DefaultBranch)
	}
	return nil
}

var (
	// signIn matches the user, password or token in an address. A password may have a / or an @ in it.
	signIn = regexp.MustCompile(`(://)([^/\s:]*:\S*|[^/\s]*)@`)
	// query matches an address with a query, which some hosts put a token in.
	query = regexp.MustCompile(`(://[^\s?]*)\?[^\s']*`)
)

// WithoutPassword takes whatever could be a password or a token out of the addresses in a text.
func WithoutPassword(text string) string {
	text = signIn.ReplaceAllStringFunc(text, func(found string) string {
		if found == "://git@" { // which is everyone's name, over ssh
			return found
		}
		return "://"
	})
	return query.ReplaceAllString(text, "$1")
}

// conceal is WithoutPassword for what git says about an address, which may quote a piece of it alone.
func conceal(said, address string) string {
	const shortestToken = 16
	said = WithoutPassword(said)
	if found := signIn.FindStringSubmatch(address); found != nil {
		user, password, _ := strings.Cut(found[2], ":")
		pieces := strings.FieldsFunc(password, func(r rune) bool { return strings.ContainsRune("/@:?#", r) })
		if len(user) >= shortestToken {
			pieces = append(pieces, user)
		}
		for _, piece := range pieces {
			said = strings.ReplaceAll(said, piece, "…")
		}
	}
	return said
}

// localPath returns the folder that an address stands for, or "" if it is on another computer.
func localPath(address string) string {
	if u, err := url.Parse(address); err == nil && u.Scheme == "file" {
		if path := strings.TrimPrefix(u.Path, "/"); filepath.VolumeName(path) != "" {
			return path
		}
		return u.Path
	}
	// As git reads it, a colon before any slash ends the name of a scheme or a host.
	if before, _, found := strings.Cut(address, ":"); found && !strings.Contains(before, "/") && filepath.VolumeName(address) == "" {
		return ""
	}
	return address
}

// absolute gives a relative path its base, and leaves any other address as it is.
func absolute(address, base string) string {
	if localPath(address) != address || filepath.IsAbs(address) {
		return address
	}
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(address, "~/") {
		return filepath.Join(home, address[1:])
	}
	base, _ = filepath.Abs(base) // fails only with no working folder, and then git fails too
	if resolved, err := filepath.EvalSymlinks(base); err == nil {
		base = resolved
	}
	return filepath.Join(base, address)
}

// sameRepository goes by spelling, and so can miss that two addresses are one.
func sameRepository(a, b string) bool {
	plain := func(address string) string {
		return strings.ToLower(strings.TrimSuffix(strings.TrimRight(WithoutPassword(address), "/"), ".git"))
	}
	return plain(a) == plain(b)
}

// ownRepository is the repository that the campaign is kept in. It is only ever asked questions. With none, it is empty.
type ownRepository struct {
	dir, gitDir, branch string
	// remotes are the addresses that it pushes to, by name.
	remotes map[string]string
	// signIn are its settings that bear on reaching a remote, each a key, a line break and a value.
	signIn []string
}

const signInKeys = `^(credential\.|http\.|url\.|ssh\.|core\.(sshcommand|askpass|gitproxy)$)`

func findOwnRepository(ctx context.Context, dir string) *ownRepository {
	g := git{options: []string{"-C", dir}}
	own := &ownRepository{dir: dir, gitDir: gitDirOf(ctx, dir), remotes: map[string]string{}}
	if own.gitDir == "" {
		return own
	}
	own.branch = strings.TrimPrefix(g.ask(ctx, "symbolic-ref", "--quiet", "HEAD"), "refs/heads/")
	own.signIn = records(g.ask(ctx, "config", "-z", "--get-regexp", signInKeys))
	top := g.ask(ctx, "rev-parse", "--show-toplevel")
	for name := range strings.FieldsSeq(g.ask(ctx, "remote")) {
		if address := g.ask(ctx, "remote", "get-url", "--push", "--", name); address != "" {
			own.remotes[name] = absolute(address, top)
		}
	}
	return own
}

// gitDirOf returns where the repository at or around a folder keeps its branches, or "".
func gitDirOf(ctx context.Context, dir string) string {
	if found := (git{options: []string{"-C", dir}}).ask(ctx, "rev-parse", "--git-common-dir"); found != "" {
		return absolute(found, dir)
	}
	return ""
}

// locate turns a remote's name or a relative path into an address that holds anywhere.
func (own *ownRepository) locate(b Branch) (string, error) {
	if address, named := own.remotes[b.Remote]; named {
		return address, nil
	}
	address := absolute(b.Remote, b.Base)
	if localPath(address) != address || slices.ContainsFunc([]string{address, address + ".git"}, exists) {
		return address, nil
	}
	return "", refusal.Say("desk_refusal.no_remote", "name", WithoutPassword(b.Remote))
}

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}

// pushesTo reports whether an address is one of the repository's remotes.
func (own *ownRepository) pushesTo(address string) bool {
	for _, known := range own.remotes {
		if sameRepository(known, address) {
			return true
		}
	}
	return false
}

// checkApart refuses a place that is the campaign's own.
func (own *ownRepository) checkApart(ctx context.Context, address, branch string) error {
	if own.pushesTo(address) && branch == own.branch {
		return refusal.Say("desk_refusal.own_branch", "name", branch, "usual", DefaultBranch)
	}
	path := localPath(address)
	if path == "" {
		return nil
	}
	if !exists(path) {
		path += ".git" // as git would try
	}
	switch theirs := gitDirOf(ctx, path); {
	case output.Within(path, filepath.Join(own.dir, load.Folder)) || output.Within(path, filepath.Join(own.dir, theme.Folder)):
		return refusal.Say("desk_refusal.own_files", "folder", path)
	case own.gitDir != "" && theirs != "" && output.Within(theirs, own.gitDir):
		return refusal.Say("desk_refusal.own_repository", "folder", path)
	}
	return nil
}
