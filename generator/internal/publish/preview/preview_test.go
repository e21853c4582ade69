package preview_test

import (
	"bytes"
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"fightsheet/generator/internal/pipeline"
	"fightsheet/generator/internal/problem"
	"fightsheet/generator/internal/publish/preview"
	"fightsheet/generator/internal/site"
	"fightsheet/generator/internal/site/theme"
)

func page(at, text string) site.File {
	return site.File{Address: at, Render: func(b *bytes.Buffer) error {
		_, err := b.WriteString(text)
		return err
	}}
}

func serving(host string) *preview.Server {
	s := preview.NewServer(preview.NewAudience(host), false)
	s.Show(&pipeline.Result{Theme: &theme.Theme{}, Files: []site.File{
		page("index.html", "<body>Front</body>"), page("cards/index.html", "Cards"), page("data/standings.json", "{}"),
		{Address: "broken.html", Render: func(*bytes.Buffer) error { return errors.New("a secret") }},
	}})
	return s
}

func mistake() (problems problem.List) {
	problems.Errorf(problem.InFile("content/log.toml"), "a secret")
	return problems
}

// ask makes a request that touches no socket.
func ask(s *preview.Server, method, host, origin, path string) *httptest.ResponseRecorder {
	request, answer := httptest.NewRequest(method, path, nil), httptest.NewRecorder()
	request.Host = host
	if origin != "" {
		request.Header.Set("Origin", origin)
	}
	s.ServeHTTP(answer, request)
	return answer
}

func get(s *preview.Server, path string) *httptest.ResponseRecorder {
	return ask(s, http.MethodGet, "localhost:1994", "", path)
}

func TestOnlyTheSitesOwnAddressesAreServed(t *testing.T) {
	s := serving("")
	for path, want := range map[string]int{
		"/": 200, "/index.html": 200, "/cards/": 200, "/cards": 302, "/_fightsheet/reload.js": 200, "/broken.html": 500,
		"/content/campaign.toml": 404, "/../preview.go": 404, "/%2e%2e/preview.go": 404,
		"/_fightsheet/../preview.go": 404, "/_fightsheet/": 404, "//cards": 404,
	} {
		if got := get(s, path).Code; got != want {
			t.Errorf("%s gives %d, want %d", path, got, want)
		}
	}
	if got := get(s, "/").Body.String(); !strings.HasPrefix(got, "<body>Front<script ") || !strings.HasSuffix(got, "</script></body>") {
		t.Errorf("the front page is %q", got)
	}
	if got := get(s, "/data/standings.json").Body.String(); got != "{}" {
		t.Errorf("the data is %q", got)
	}
}

func TestAnotherSiteCannotReadIt(t *testing.T) {
	for _, c := range []struct {
		listening, method, host, origin string
		want                            int
	}{
		{"", "GET", "127.0.0.1:1994", "", 200},
		{"", "GET", "[::1]:1994", "", 200},
		{"", "GET", "LOCALHOST:1994", "http://localhost:1994", 200},
		{"", "GET", "other.example:1994", "", 403},
		{"", "GET", "localhost.other.example", "", 403},
		{"", "GET", "192.0.2.7:1994", "", 403},
		{"", "GET", "", "", 403},
		{"", "GET", "localhost:1994", "http://other.example", 403},
		{"", "GET", "localhost:1994", "http://localhost:8080", 403},
		{"", "GET", "localhost:1994", "null", 403},
		{"", "POST", "localhost:1994", "", 405},
		{"0.0.0.0", "GET", "192.0.2.7:1994", "", 200},
		{"0.0.0.0", "GET", "other.example:1994", "", 403},
		{"0.0.0.0", "GET", "192.0.2.7:1994", "http://other.example", 403},
		{"table.example", "GET", "table.example:1994", "", 200},
	} {
		if got := ask(serving(c.listening), c.method, c.host, c.origin, "/").Code; got != c.want {
			t.Errorf("%+v gives %d", c, got)
		}
		if got := ask(serving(c.listening), c.method, c.host, c.origin, "/_fightsheet/live").Code; c.want != 200 && got != c.want {
			t.Errorf("%+v gives %d for the WebSocket", c, got)
		}
	}
}

func TestProblemsAreShownToThisMachineAlone(t *testing.T) {
	for host, shown := range map[string]bool{"": true, "localhost": true, "::1": true, "0.0.0.0": false, "192.0.2.7": false} {
		s := serving(host)
		s.Show(&pipeline.Result{Problems: mistake()})
		if got := get(s, "/"); got.Code != 200 {
			t.Errorf("on %q, the last good site gives %d", host, got.Code)
		}
		unstarted := preview.NewServer(preview.NewAudience(host), false)
		unstarted.Show(&pipeline.Result{Problems: mistake()})
		for where, text := range map[string]string{
			"the WebSocket":       firstStatus(t, s),
			"a page with a fault": get(s, "/broken.html").Body.String(),
			"a broken start":      get(unstarted, "/").Body.String(),
		} {
			if strings.Contains(text, "a secret") != shown {
				t.Errorf("on %q, %s has %q", host, where, text)
			}
		}
	}
}

func firstStatus(t *testing.T, s *preview.Server) string {
	server := httptest.NewServer(s)
	defer server.Close()
	tab, _, err := websocket.Dial(t.Context(), server.URL+"/_fightsheet/live", nil)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = tab.CloseNow() }()
	var status struct{ Problems string }
	if err := wsjson.Read(t.Context(), tab, &status); err != nil {
		t.Fatal(err)
	}
	return status.Problems
}

func TestABusyPortIsPassedOver(t *testing.T) {
	audience := preview.NewAudience("")
	busy, err := audience.Listen(0)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = busy.Close() }()
	next, err := audience.ListenFrom(busy.Addr().(*net.TCPAddr).Port)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = next.Close() }()
	got := preview.Addresses(next)
	if len(got) != 1 || !strings.HasPrefix(got[0], "http://127.0.0.1:") || got[0] == preview.Addresses(busy)[0] {
		t.Errorf("it is at %q", got)
	}
}
