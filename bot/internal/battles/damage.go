package battles

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// Damage reports a battle whose stored position is missing or unreadable. It cannot be played, only written off.
type Damage struct {
	Battle db.Battle
	cause  error
}

func (d *Damage) Error() string {
	return fmt.Sprintf("battle %d is damaged; run `troubadour verify`: %v", d.Battle.ID, d.cause)
}

// Damaged reports whether err is a [Damage].
func Damaged(err error) bool {
	_, is := errors.AsType[*Damage](err)
	return is
}

// UnknownRules reports whether err refuses a battle of a newer version. Such a battle is left as it is, for that version to play on.
func UnknownRules(err error) bool {
	refusal, refused := errors.AsType[*answer.Refusal](err)
	return refused && refusal.Rule != nil && refusal.Rule.Code == game.UnknownRules
}

// refuseUnknown shows the battle with an empty state, as its own cannot be read.
func refuseUnknown(b db.Battle, rule *game.Refusal) error {
	return answer.Refuse(&answer.Table{Battle: b, State: &game.State{Setup: &game.Setup{}}}, rule, 0, game.Order{})
}

// PositionAt reads one turn of a battle, or says why it cannot be played.
func PositionAt(sc *work.Scope, battle db.Battle, turn int) (db.Position, error) {
	p, err := sc.Position(battle.ID, turn)
	rule, refused := errors.AsType[*game.Refusal](err)
	switch {
	case refused:
		return p, refuseUnknown(battle, rule)
	case modes[battle.Mode] == nil:
		return p, refuseUnknown(battle, &game.Refusal{Code: game.UnknownRules})
	case errors.Is(err, db.ErrNoLog) && battle.Phase == game.Over:
		return p, &answer.Refusal{Reason: answer.NoReplay}
	case errors.Is(err, db.ErrNoLog), errors.Is(err, db.ErrUnreadable):
		return p, &Damage{battle, err}
	case err == nil && (p.State.Phase == "" || p.State.Board() == nil):
		return p, &Damage{battle, db.ErrUnreadable}
	}
	return p, err
}

// WriteOff ends a damaged battle of the caller's. One that can be read again gives [ErrOutdated].
func (a Area) WriteOff(ctx context.Context, c work.Caller, id db.BattleID) (db.Battle, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (db.Battle, error) {
		battle, _ := w.Battle(id)
		if !slices.ContainsFunc(w.BattlesOf(hero.ID), func(b db.Battle) bool { return b.ID == id }) {
			return battle, &answer.Refusal{Reason: answer.NotYours}
		}
		if _, err := Load(w.Scope, battle); UnknownRules(err) {
			return battle, err
		} else if !Damaged(err) {
			return battle, answer.ErrOutdated
		}
		return WriteOff(w, battle), nil
	})
}

// WriteOff ends a battle without reading it, and frees its heroes. They keep what
// each turn carried back. The log stays as it is, for the host to look into.
func WriteOff(w *work.Work, b db.Battle) db.Battle {
	for _, entry := range w.Entries(b.ID) {
		if entry.Status == db.Alive || entry.Status == db.Dead {
			entry.Status = db.Finished
			w.Tx.PutEntry(&entry)
			if hero, _ := w.Hero(entry.Hero); hero.User != w.Caller.User {
				w.TellAbout(b, db.Notice{Hero: hero.ID, Kind: db.EndNotice, Battle: b.ID})
			}
		}
	}
	b.Phase, b.Result, b.EndedAt, b.Paused, b.Stall = game.Over, game.Halted, w.Now, false, ""
	StopClock(&b)
	CloseDown(w, &b)
	w.Tx.PutBattle(&b)
	w.Tx.DropPosts(b.ID)
	return b
}
