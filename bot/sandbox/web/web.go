// Package web is a page that looks and works like a Discord channel, for
// playing in the sandbox from a browser.
//
// It has no accounts: whoever can reach the page can act as any player.
package web

import (
	"embed"
	"net/http"
	"path"
	"sync"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/script"
)

//go:embed page
var page embed.FS

// contentTypes is fixed because the system's own table is often wrong on Windows.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

// uploadRoute takes a command with its file, and so a longer body than the rest.
const uploadRoute = "POST /api/upload"

// Options adjust the page.
type Options struct {
	// Hosts are names by which the page may be reached, besides localhost and any IP address.
	Hosts []string
	// SaveTo is a file for [sandbox.Discord.Save], written after every action.
	SaveTo string
}

type site struct {
	discord *sandbox.Discord
	home    *sandbox.Server
	clock   script.Clock
	opts    Options
	// acting lets actions overlap, as the taps of a double tap do, but time never passes in the middle of one.
	acting sync.RWMutex
	// settling is held to settle and save.
	settling sync.Mutex

	pressing sync.Mutex
	// pressed is the message that each player last pressed, as it then was.
	pressed map[string]sandbox.Message
}

// New returns the page and its API. It settles the clock after each action, and
// may call its Now at any moment. An empty home server gets two players.
func New(discord *sandbox.Discord, clock script.Clock, opts Options) http.Handler {
	s := &site{discord: discord, home: discord.Home(), clock: clock, opts: opts, pressed: map[string]sandbox.Message{}}
	if len(s.home.Players()) == 0 {
		s.home.Player("ann")
		s.home.Player("bob")
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) { serveAsset(w, r, "index.html") })
	mux.HandleFunc("GET /{asset}", func(w http.ResponseWriter, r *http.Request) { serveAsset(w, r, r.PathValue("asset")) })
	mux.HandleFunc("GET /regular.ttf", serveFont(goregular.TTF))
	mux.HandleFunc("GET /bold.ttf", serveFont(gobold.TTF))
	mux.HandleFunc("GET /files/{id}", s.serveFile)
	mux.HandleFunc("GET /api/state", s.serveState)
	mux.HandleFunc("POST /api/complete", s.serveChoices)
	mux.HandleFunc("POST /api/command", s.action(s.acting.RLocker(), s.command))
	mux.HandleFunc("POST /api/press", s.action(s.acting.RLocker(), s.press))
	mux.HandleFunc(uploadRoute, s.action(s.acting.RLocker(), s.command))
	mux.HandleFunc("POST /api/submit", s.action(s.acting.RLocker(), s.submit))
	mux.HandleFunc("POST /api/dismiss", s.action(s.acting.RLocker(), s.dismiss))
	mux.HandleFunc("POST /api/locale", s.action(s.acting.RLocker(), s.setLocale))
	mux.HandleFunc("POST /api/wait", s.action(&s.acting, s.wait))
	mux.HandleFunc("POST /api/join", s.action(&s.acting, s.join))
	return guard(mux, opts.Hosts)
}

func serveFont(data []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "font/ttf")
		_, _ = w.Write(data) // The browser may have gone.
	}
}

func serveAsset(w http.ResponseWriter, r *http.Request, name string) {
	data, err := page.ReadFile("page/" + name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
	_, _ = w.Write(data) // The browser may have gone.
}
