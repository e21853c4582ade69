// Package preview serves a site from memory, and has open tabs reload when it
// changes. It answers for the site's own addresses alone, and never reads a disk.
package preview

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"embed"
	"fmt"
	"html/template"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/site"
	"fightsheet/generator/internal/site/theme"
)

// ownFolder holds the preview's own addresses. No site has a folder like it.
const ownFolder = "_fightsheet/"

var (
	//go:embed reload.js problems.css
	ownFiles embed.FS
	//go:embed notice.html
	noticeText string
	noticePage = template.Must(template.New("").Parse(noticeText))
)

// Server is an http.Handler for the latest good site.
type Server struct {
	// Fault is told of a template that fails only when its page is asked for. It may be nil.
	Fault func(problem.List)
	// CatchUp is called for an address that the site lacks, to wait for any save that has yet to be shown. It may be nil.
	CatchUp func(context.Context)
	// Base is the path that the site is served under, which ends in a slash. Desk is the desk's, if it is one of the desk's previews.
	Base, Desk string

	audience Audience
	gm       bool
	showing  atomic.Pointer[showing]
}

// showing is what is served between one save and the next.
type showing struct {
	status
	// files is nil until there has been a good site.
	files map[string]site.File
	theme *theme.Theme
	words *locale.Locale
	// over is closed when the next one takes its place.
	over chan struct{}
}

// NewServer returns a server with no site yet.
func NewServer(audience Audience, gm bool) *Server {
	s := &Server{Base: "/", audience: audience, gm: gm}
	s.showing.Store(s.newShowing(locale.English()))
	return s
}

func (s *Server) newShowing(words *locale.Locale) *showing {
	next := &showing{status: status{Version: rand.Text(), GM: s.gm}, words: words, over: make(chan struct{})}
	if s.gm {
		next.NowGM = words.Say("desk_preview.now_gm")
	}
	return next
}

// Show serves a new site. If its problems include an error, the last good site stays
// instead, and the problems are shown over it. Calls must not overlap.
func (s *Server) Show(result *pipeline.Result) {
	last, problems := s.showing.Load(), result.Problems
	next := s.newShowing(cmp.Or(result.Locale, last.words))
	if !problems.Failed() {
		next.theme = result.Theme
		next.files = make(map[string]site.File, len(result.Files))
		for _, file := range result.Files {
			next.files[file.Address] = file
		}
	} else if last.files != nil {
		next.files, next.theme, next.Version = last.files, last.theme, last.Version
	}
	if !s.audience.Shared && len(problems) > 0 {
		next.Problems = strings.TrimSpace(problems.String())
		next.Failed = problems.Failed()
		if next.files != nil {
			next.Summary = summarise(next.words, problems)
		}
	}
	s.showing.Store(next)
	close(last.over)
}

func summarise(l *locale.Locale, problems problem.List) string {
	var counts []string
	if n := problems.Count(problem.Error); n > 0 {
		counts = append(counts, l.Say("desk_preview.errors", "n", n))
	}
	if n := problems.Count(problem.Warning); n > 0 {
		counts = append(counts, l.Say("desk_preview.warnings", "n", n))
	}
	if problems.Failed() {
		return l.Say("desk_preview.stale", "problems", l.List(counts))
	}
	return l.List(counts)
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !s.audience.Admit(w, r, func() *locale.Locale { return s.showing.Load().words }) {
		return
	}
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, s.showing.Load().words.Say("desk_preview.read_only"), http.StatusMethodNotAllowed)
		return
	}
	at := strings.TrimPrefix(r.URL.Path, s.Base)
	if at == "" || strings.HasSuffix(at, "/") {
		at += address.Front
	}
	if at == ownFolder+"live" {
		s.keepPosted(w, r)
		return
	}
	if name, own := strings.CutPrefix(at, ownFolder); own {
		if data, err := ownFiles.ReadFile(name); err == nil {
			send(w, r, at, data)
			return
		}
	}
	s.serveSite(w, r, at)
}

// notice is a page that stands in for one of the site's.
type notice struct {
	Title, Text, Problems string
	// Front is the front page's address, if the notice is to link to it.
	Front string
	Words *locale.Locale
}

func (s *Server) serveSite(w http.ResponseWriter, r *http.Request, at string) {
	if files := s.showing.Load().files; files != nil && files[at].Render == nil && s.CatchUp != nil {
		s.CatchUp(r.Context())
	}
	now := s.showing.Load()
	file, found := now.files[at]
	_, isFolder := now.files[at+"/"+address.Front]
	switch {
	case now.files == nil:
		s.sendNotice(w, now, http.StatusServiceUnavailable, notice{
			Title:    now.words.Say("desk_preview.no_site"),
			Text:     now.words.Say("desk_preview.no_site_advice"),
			Problems: now.Problems,
		})
	case isFolder:
		http.Redirect(w, r, s.Base+at+"/", http.StatusFound)
	case !found:
		s.sendNotice(w, now, http.StatusNotFound, notice{
			Title: now.words.Say("desk_preview.no_page"),
			Text:  now.words.Say("desk_preview.no_page_advice"),
			Front: s.Base,
		})
	default:
		var page bytes.Buffer
		if err := file.Render(&page); err != nil {
			s.fail(w, now, err)
		} else if path.Ext(at) == ".html" {
			send(w, r, at, s.withScript(now, page.Bytes()))
		} else {
			send(w, r, at, page.Bytes())
		}
	}
}

func (s *Server) fail(w http.ResponseWriter, now *showing, err error) {
	var problems problem.List
	now.theme.Explain(err, &problems)
	if s.Fault != nil {
		s.Fault(problems)
	}
	failure := notice{Title: now.words.Say("desk_preview.fault"), Text: now.words.Say("desk_preview.fault_advice"), Front: s.Base}
	if !s.audience.Shared {
		failure.Problems = problems.String()
	}
	s.sendNotice(w, now, http.StatusInternalServerError, failure)
}

func (s *Server) sendNotice(w http.ResponseWriter, now *showing, code int, n notice) {
	var page bytes.Buffer
	n.Words = now.words
	_ = noticePage.Execute(&page, n) // printing plain fields into memory cannot fail
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(code)
	_, _ = w.Write(s.withScript(now, page.Bytes())) // fails only if the browser has gone
}

func (s *Server) withScript(now *showing, page []byte) []byte {
	end := bytes.LastIndex(page, []byte("</body>"))
	if end < 0 {
		end = len(page)
	}
	script := fmt.Appendf(nil, `<script src="%s%sreload.js" data-version="%s" data-gm="%t"`, s.Base, ownFolder, now.Version, now.GM)
	if s.Desk != "" {
		script = fmt.Appendf(script, ` data-desk="%s"`, s.Desk)
	}
	script = append(script, "></script>"...)
	return slices.Insert(page, end, script...)
}

// send lets a browser keep what has not changed, so that fonts do not flicker.
func send(w http.ResponseWriter, r *http.Request, at string, data []byte) {
	w.Header().Set("ETag", fmt.Sprintf(`"%x"`, sha256.Sum256(data)))
	http.ServeContent(w, r, at, time.Time{}, bytes.NewReader(data))
}
