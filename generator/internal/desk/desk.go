// Package desk is the GM's pages in the browser, beside a preview of either edition. It holds no rule
// of its own: each job is a package of forms, written with package visit, whose changes go through author.
//
// Every address starts with a token that is new at each start. A cookie would not do, since a browser
// sends those to every port of this computer.
package desk

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"embed"
	"maps"
	"net/http"
	"strings"
	"sync"
	"time"

	"fightsheet/generator/internal/desk/night"
	"fightsheet/generator/internal/desk/people"
	"fightsheet/generator/internal/desk/plan"
	"fightsheet/generator/internal/desk/right"
	"fightsheet/generator/internal/desk/ringside"
	"fightsheet/generator/internal/desk/send"
	"fightsheet/generator/internal/desk/start"
	"fightsheet/generator/internal/desk/undo"
	"fightsheet/generator/internal/desk/visit"
	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/publish/preview"
	"fightsheet/generator/internal/site/theme"
)

//go:embed assets
var ownAssets embed.FS

// Desk is an http.Handler for one campaign folder.
type Desk struct {
	// Base is the path that every address starts with.
	Base string

	dir      string
	audience preview.Audience
	routes   visit.Routes
	previews map[string]*livePreview
	assets   map[string][]byte

	// turn lets one page at a time use what follows it.
	turn  sync.Mutex
	cache pipeline.Cache
	done  receipts
}

// New returns a desk whose previews follow the campaign until the context ends.
func New(ctx context.Context, dir string) *Desk {
	d := &Desk{Base: "/" + rand.Text() + "/", dir: dir, audience: preview.NewAudience(""), routes: visit.Routes{}}
	d.cache.ReplayBoth = true // a bout is proposed in the players' edition, and the page after it is the GM's
	for _, job := range []visit.Routes{
		start.Routes(), night.Routes(), right.Routes(), people.Routes(), plan.Routes(), send.Routes(), ringside.Routes(), undo.Routes(),
	} {
		maps.Copy(d.routes, job)
	}
	d.previews = map[string]*livePreview{"players": d.newPreview(ctx, "players", false), "gm": d.newPreview(ctx, "gm", true)}
	d.assets = theme.Load(nil, locale.English(), new(problem.List)).Assets
	return d
}

func (d *Desk) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Referrer-Policy", "same-origin") // a link out of a preview must not carry the token
	if !d.audience.Admit(w, r, func() *locale.Locale { return d.language(r) }) {
		return
	}
	path, from := r.URL.Path, r.Header.Get("Sec-Fetch-Site")
	hasToken := len(path) >= len(d.Base) && subtle.ConstantTimeCompare([]byte(path[:len(d.Base)]), []byte(d.Base)) == 1
	if !hasToken || from == "cross-site" || from == "same-site" {
		http.Error(w, d.language(r).Say("desk.no_token"), http.StatusForbidden)
		return
	}
	at := path[len(d.Base):]
	switch folder, _, inFolder := strings.Cut(at, "/"); {
	case inFolder && d.previews[folder] != nil:
		d.previews[folder].ServeHTTP(w, r)
	case inFolder && folder == "assets":
		d.serveAsset(w, r, at)
	default:
		d.servePage(w, r, at)
	}
}

func (d *Desk) serveAsset(w http.ResponseWriter, r *http.Request, at string) {
	data, err := ownAssets.ReadFile(at)
	if err != nil {
		data = d.assets[at]
	}
	if data == nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Cache-Control", "private, max-age=86400") // the address changes at each start
	http.ServeContent(w, r, at, time.Time{}, bytes.NewReader(data))
}
