package web

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"mime"
	"net/http"
	"slices"
	"time"

	"troubadour/bot/sandbox"
)

// state is everything that one player can see.
type state struct {
	Player   string                `json:"player"`
	Players  []string              `json:"players"`
	Names    map[sandbox.ID]string `json:"names"`
	Now      time.Time             `json:"now"`
	Channel  sandbox.ID            `json:"channel"`
	Channels []sandbox.Channel     `json:"channels"`
	Joined   []sandbox.ID          `json:"joined"` // the threads that the player is in
	Commands []sandbox.Definition  `json:"commands"`
	Messages []sandbox.Message     `json:"messages"`
	Locale   sandbox.Locale        `json:"locale"`
	Modal    sandbox.Modal         `json:"modal,omitzero"`
}

// serveState falls back to the first player and to #general, since a browser
// may remember ones that are gone.
func (s *site) serveState(w http.ResponseWriter, r *http.Request) {
	st := state{
		Players: s.home.Players(), Channel: s.home.General(), Now: s.clock.Now().Truncate(time.Minute),
		Names: map[sandbox.ID]string{sandbox.BotID: sandbox.BotName},
	}
	if len(st.Players) == 0 {
		fail(w, refuse("Every player has left the server."))
		return
	}
	st.Player = st.Players[max(0, slices.Index(st.Players, r.FormValue("player")))]
	for _, name := range st.Players {
		st.Names[sandbox.UserID(name)] = name
	}
	p := s.home.Player(st.Player)
	st.Channels = p.Channels()
	if wanted := sandbox.ParseID(r.FormValue("channel")); slices.ContainsFunc(st.Channels, func(c sandbox.Channel) bool { return c.ID == wanted }) {
		st.Channel = wanted
	}
	for _, c := range st.Channels {
		if slices.Contains(s.discord.ThreadMembers(c.ID), st.Player) {
			st.Joined = append(st.Joined, c.ID)
		}
	}
	st.Commands, st.Messages = p.In(st.Channel).Commands(), p.Messages()
	st.Locale = p.Locale()
	st.Modal, _ = p.Modal()
	for i, m := range st.Messages {
		st.Messages[i].Files = withoutData(m.Files)
	}
	writeJSON(w, r, st)
}

// withoutData gives a size of 0 to a file whose data is no longer kept.
func withoutData(files []sandbox.File) []sandbox.File {
	files = slices.Clone(files)
	for i, f := range files {
		files[i].Size, files[i].Data = len(f.Data), nil
	}
	return files
}

// writeJSON sends an ETag, which makes the page's polling cheap.
func writeJSON[T state | []sandbox.Choice](w http.ResponseWriter, r *http.Request, value T) {
	data, err := json.Marshal(value)
	if err != nil {
		fail(w, err)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("ETag", fmt.Sprintf(`"%.12x"`, sha256.Sum256(data)))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
}

func (s *site) serveFile(w http.ResponseWriter, r *http.Request) {
	id := sandbox.ParseID(r.PathValue("id"))
	for _, m := range s.discord.Messages() {
		for _, f := range m.Files {
			if f.ID == id && len(f.Data) > 0 {
				writeFile(w, f)
				return
			}
		}
	}
	http.NotFound(w, r)
}

// writeFile shows only true pictures. All else is a download, so that no file can run as a page.
func writeFile(w http.ResponseWriter, f sandbox.File) {
	kind, disposition := http.DetectContentType(f.Data), "inline"
	if !slices.Contains([]string{"image/png", "image/gif", "image/jpeg", "image/webp"}, kind) {
		kind, disposition = "application/octet-stream", "attachment"
	}
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Content-Disposition", mime.FormatMediaType(disposition, map[string]string{"filename": f.Name}))
	w.Header().Set("Cache-Control", "private, max-age=86400, immutable")
	_, _ = w.Write(f.Data) // The browser may have gone.
}
