package battles

import (
	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// March is a skirmish of the war. Like a puzzle, it is private and of stand-ins.
type March struct{ Puzzle }

func init() { AddMode(March{}) }

// Name is its own.
func (March) Name() game.Mode { return "march" }

// IsMarch reports whether a battle is one.
func IsMarch(b db.Battle) bool { return b.Mode == March{}.Name() }

// OpenMarch stores a march's battle for its host, with its first turn.
func OpenMarch(w *work.Work, b db.Battle, setup *game.Setup) (*answer.Table, error) {
	b.Mode, b.Stage, b.Title, b.Who = March{}.Name(), string(March{}.Name()), setup.Stage.Name, db.Me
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
