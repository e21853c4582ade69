package preview

import (
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strings"

	"fightsheet/generator/internal/locale"
)

// Audience is who may see a preview.
type Audience struct {
	// Host is the address to listen on.
	Host string
	// Shared means that other machines can reach it, so that it must show no
	// draft, problem or secret.
	Shared bool
	// names are the host names that a request may use, besides IP addresses.
	names []string
}

// NewAudience returns the audience of a preview that listens on a host. An empty host means this machine alone.
func NewAudience(host string) Audience {
	host = strings.ToLower(strings.Trim(host, "[]"))
	if host == "" || host == "localhost" {
		host = "127.0.0.1"
	}
	a := Audience{Host: host, Shared: !isLoopback(host), names: []string{"localhost", host}}
	if machine, err := os.Hostname(); err == nil && a.Shared {
		machine = strings.ToLower(machine)
		a.names = append(a.names, machine, machine+".local")
	}
	return a
}

func isLoopback(host string) bool {
	ip, err := netip.ParseAddr(host)
	return err == nil && ip.IsLoopback()
}

// Admit reports whether to serve a request, and answers any other itself. It refuses one that another site
// could have made. Such a site shows in the Origin or, if it points its own name at this machine, in the Host.
// It asks for the words only to refuse.
func (a Audience) Admit(w http.ResponseWriter, r *http.Request, words func() *locale.Locale) bool {
	header := w.Header()
	header.Set("Cache-Control", "no-cache")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("X-Frame-Options", "SAMEORIGIN")

	host := strings.ToLower((&url.URL{Host: r.Host}).Hostname())
	_, notAnIP := netip.ParseAddr(host)
	switch origin := r.Header.Get("Origin"); {
	case !slices.Contains(a.names, host) && !isLoopback(host) && (notAnIP != nil || !a.Shared):
		http.Error(w, words().Say("desk_preview.other_host"), http.StatusForbidden)
	case origin != "" && !strings.EqualFold(origin, "http://"+r.Host):
		http.Error(w, words().Say("desk_preview.other_site"), http.StatusForbidden)
	default:
		return true
	}
	return false
}
