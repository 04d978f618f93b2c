package battles

import (
	"slices"

	"troubadour/bot/internal/work"
	"troubadour/game"
)

func hasCommand(s *game.State) bool { return s.Setup.Tactical() && s.Traits().Companions }

// loadCommand reads what the host has said of commanding the companions.
func loadCommand(sc *work.Scope, lb *Loaded) {
	if hasCommand(lb.State) {
		lb.commands, lb.hostHasSaid = sc.Commanded(lb.ID)
		lb.heedHost()
	}
}

// Command stores the host's choice of whether the companions wait for orders.
func Command(w *work.Work, lb *Loaded, commands bool) {
	w.Tx.PutCommanded(lb.ID, commands)
	lb.commands, lb.hostHasSaid = commands, true
	lb.heedHost()
}

// heedHost has the companions wait for the host's orders if the host wants that, as on Heroic they
// do unless they say otherwise. Nobody is kept waiting for a host who is away, or who has fallen before them.
// Only who plays a turn depends on it, so a battle replays the same without it.
func (lb *Loaded) heedHost() {
	s := lb.State
	if !hasCommand(s) {
		return
	}
	wanted := lb.commands || !lb.hostHasSaid && s.Setup.Difficulty == game.Heroic
	host := s.Hero(s.SeatOf(lb.Host))
	othersLive := slices.ContainsFunc(s.Players(), func(seat game.Seat) bool { return s.Hero(seat).Alive() })
	state, setup := *s, *s.Setup
	setup.Commanded = wanted && host != nil && !host.Away && (host.Alive() || !othersLive)
	state.Setup, lb.State = &setup, &state
}
