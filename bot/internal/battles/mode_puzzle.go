package battles

import (
	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
	"troubadour/internal/economy"
)

// Puzzle is a private battle of stand-ins. Its player hosts it, and holds no seat.
type Puzzle struct{ Raid }

func init() { AddMode(Puzzle{}) }

// Name is its own, though the engine plays it on a raid's stage.
func (Puzzle) Name() game.Mode { return "puzzle" }

// Terms take nothing from a hero.
func (Puzzle) Terms() Terms { return Terms{} }

// Pay gives nothing: only a first try pays, as it ends.
func (Puzzle) Pay(*work.Work, *Loaded) {}

// IsPuzzle reports whether a battle is one.
func IsPuzzle(b db.Battle) bool { return b.Mode == Puzzle{}.Name() }

// OpenForStandIns stores a puzzle or a march for its host, with its first turn.
func OpenForStandIns(w *work.Work, mode Mode, b db.Battle, setup *game.Setup) (*answer.Table, error) {
	b.Mode, b.Stage, b.Title, b.Who = mode.Name(), string(mode.Name()), setup.Stage.Name, db.Me
	w.Tx.PutBattle(&b)
	w.Tx.PutEntry(&db.Entry{Battle: b.ID, Hero: b.Host, Status: db.Alive, Seniority: 1})
	w.Tx.PutOpening(&db.Opening{Battle: b.ID, Setup: setup})

	lb := &Loaded{Battle: b}
	LoadPlayers(w.Scope, lb)
	var err error
	if lb.State, lb.events, err = game.Begin(setup, game.Dice{}); err != nil {
		return nil, err
	}
	return Commit(w, lb, b.Host)
}

// isTodaysFirstTry holds for one battle a day for each player, whatever their hero or server.
func isTodaysFirstTry(sc *work.Scope, lb *Loaded, user db.UserID) bool {
	today := db.DayOf(sc.Now)
	try, _ := sc.Try(today, work.SaltedHash(sc.PuzzleSalt(today), user))
	return try.Server == sc.Caller.Server && try.Battle == lb.ID
}

// followPuzzle keeps the host's entry, and their first try, in step with a puzzle.
func followPuzzle(w *work.Work, lb *Loaded) {
	if host := lb.Players[lb.Host]; host != nil && host.Entry.Status == db.Alive {
		if host.Entry.LastTurn = lb.Turn; lb.Phase == game.Over {
			host.Entry.Status = db.Finished
		}
		if lb.Result == game.Won && isTodaysFirstTry(w.Scope, lb, host.User) {
			host.Entry.Reward.Coins = economy.PuzzleCoins
			inventory.Earn(w, inventory.Solved, host.ID, economy.PuzzleCoins)
		}
		w.Tx.PutEntry(&host.Entry)
	}
	switch {
	case lb.Result == game.Won:
		w.Tx.EndTry(lb.ID, db.DayOf(w.Now), db.TrySolved)
	case lb.Phase == game.Over:
		w.Tx.EndTry(lb.ID, db.DayOf(w.Now), db.TryFailed)
	}
}
