package service

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"troubadour/db"
	"troubadour/game"
)

// Damage reports a battle whose stored position is missing or unreadable. It cannot be played, only written off.
type Damage struct {
	Battle Battle
	cause  error
}

func (d *Damage) Error() string {
	return fmt.Sprintf("battle %d is damaged; run `troubadour verify`: %v", d.Battle.ID, d.cause)
}

func damaged(err error) bool {
	_, is := errors.AsType[*Damage](err)
	return is
}

func (sc *scope) position(battle Battle, turn int) (db.Position, error) {
	p, err := sc.Position(battle.ID, turn)
	switch {
	case errors.Is(err, db.ErrNoLog) && battle.Phase == game.Over:
		return p, &Refusal{Reason: NoReplay}
	case errors.Is(err, db.ErrNoLog), errors.Is(err, db.ErrUnreadable):
		return p, &Damage{battle, err}
	case err == nil && (p.State.Phase == "" || p.State.Board() == nil):
		return p, &Damage{battle, db.ErrUnreadable}
	}
	return p, err
}

// WriteOff ends a damaged battle of the caller's. One that can be read again gives [ErrOutdated].
func (s *Service) WriteOff(ctx context.Context, c Caller, id BattleID) (Battle, error) {
	return writeAs(ctx, s, c, func(w *work, hero Hero) (Battle, error) {
		battle, _ := w.Battle(id)
		if !slices.ContainsFunc(w.BattlesOf(hero.ID), func(b Battle) bool { return b.ID == id }) {
			return battle, &Refusal{Reason: NotYours}
		}
		if _, err := w.load(battle); !damaged(err) {
			return battle, ErrOutdated
		}
		return w.writeOff(battle), nil
	})
}

// writeOff ends a battle without reading it, and frees its heroes. They keep what
// each turn carried back. The log stays as it is, for the host to look into.
func (w *work) writeOff(b Battle) Battle {
	for _, entry := range w.Entries(b.ID) {
		if entry.Status == db.Alive || entry.Status == db.Dead {
			entry.Status = db.Finished
			w.tx.PutEntry(&entry)
			if hero, _ := w.Hero(entry.Hero); hero.User != w.caller.User {
				w.tellAbout(b, Notice{Hero: hero.ID, Kind: db.EndNotice, Battle: b.ID})
			}
		}
	}
	b.Phase, b.Result, b.EndedAt, b.Paused, b.Stall = game.Over, game.Halted, w.now, false, ""
	stopClock(&b)
	w.closeDown(&b)
	w.tx.PutBattle(&b)
	w.tx.DropPosts(b.ID)
	return b
}
