package preview

import (
	"net/http"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// status is what reload.js is told, and is documented there.
type status struct {
	Version  string `json:"version"`
	GM       bool   `json:"gm"`
	NowGM    string `json:"now_gm"`
	Summary  string `json:"summary"`
	Problems string `json:"problems"`
	Failed   bool   `json:"failed"`
}

// keepPosted tells one tab the status, and then each new one, until either side leaves.
func (s *Server) keepPosted(w http.ResponseWriter, r *http.Request) {
	tab, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered
	}
	defer func() { _ = tab.CloseNow() }() // the tab connects again if it can
	ctx := tab.CloseRead(r.Context())
	for {
		now := s.showing.Load()
		// Only these two are kept while writing, so that a tab that stalls does not hold a whole site in memory.
		told, over := now.status, now.over
		if wsjson.Write(ctx, tab, told) != nil {
			return
		}
		select {
		case <-over:
		case <-ctx.Done():
			return
		}
	}
}
