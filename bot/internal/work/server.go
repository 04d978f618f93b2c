package work

import (
	"crypto/rand"

	"troubadour/bot/internal/calendar"
	"troubadour/bot/internal/spelling"
	"troubadour/db"
	"troubadour/game"
)

// What a server starts with.
const (
	defaultPace        = calendar.Day
	defaultFactionWait = calendar.Day
)

var builtinFactions = []string{"Emberguard", "Tidecallers", "Oakwardens"}

func (w *Work) setUpServer() {
	w.Server = db.Server{Salt: rand.Text(), Settings: db.Settings{Pace: defaultPace, FactionWait: defaultFactionWait}}
	w.Tx.PutServer(w.Server)
	w.Tx.PutServerLanguage(w.Caller.ServerLanguage)
	for _, name := range builtinFactions {
		w.Tx.PutFaction(&db.Faction{ID: game.FactionID(w.Tx.NextID()), Name: name, NameKey: spelling.Fold(name), Builtin: true, Open: true})
	}
}
