package moderation

import (
	"context"
	"errors"
	"time"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// locateToModerate finds the public battle that is named, or whose thread the caller is in, or is the only one.
func locateToModerate(sc *work.Scope, which battles.Which) (*battles.Loaded, error) {
	open := battles.OpenFor(sc, which)
	if battle, found := battles.Here(sc, open); battles.Unnamed(which) {
		switch {
		case found:
			which.ID = battle.ID
		case len(open) == 0:
			return nil, &answer.Refusal{Reason: answer.NoneOpen}
		case len(open) == 1 && !battles.InOtherThread(sc, open):
			which.ID = open[0].ID
		}
	}
	id, err := battles.IdentifyAmong(sc, which, open)
	if err != nil {
		return nil, err
	}
	if battle, _ := sc.Battle(id); battle.Private() {
		return nil, &answer.Refusal{Reason: answer.Gone, Thing: answer.ABattle}
	}
	return battles.LoadByID(sc, id)
}

func (mod Moderator) inBattle(ctx context.Context, which battles.Which, change func(*work.Work, *battles.Loaded) error) (db.Battle, error) {
	return work.Write(ctx, mod.core, mod.caller, func(w *work.Work) (db.Battle, error) {
		lb, err := locateToModerate(w.Scope, which)
		if err != nil {
			return db.Battle{}, err
		}
		err = change(w, lb)
		return lb.Battle, err
	})
}

// Pause stops a battle's orders and its clock.
func (mod Moderator) Pause(ctx context.Context, which battles.Which) (db.Battle, error) {
	return mod.inBattle(ctx, which, func(w *work.Work, lb *battles.Loaded) error {
		if lb.Paused {
			return &answer.Refusal{Reason: answer.AlreadyPaused}
		}
		left := lb.TimeLeft
		if !lb.Deadline.IsZero() {
			left = max(lb.Deadline.Sub(w.NetNow()), time.Second)
		}
		battles.StopClock(&lb.Battle)
		lb.Paused, lb.TimeLeft = true, left
		w.Tx.PutBattle(&lb.Battle)
		w.Queue(db.Post{Battle: lb.ID, Kind: db.PausePost, Turn: lb.Turn})
		return nil
	})
}

// Resume lets a paused battle go on, with the time that it had left.
func (mod Moderator) Resume(ctx context.Context, which battles.Which) (db.Battle, error) {
	return mod.inBattle(ctx, which, func(w *work.Work, lb *battles.Loaded) error {
		if !lb.Paused {
			return &answer.Refusal{Reason: answer.NotPaused}
		}
		lb.Paused = false
		w.Tx.PutBattle(&lb.Battle)
		var err error
		switch { // someone may have left during the pause
		case lb.State.Held():
			_, err = battles.Play(w, lb, 0, game.Action{Kind: game.DoResume})
		case lb.State.Unattended() != 0:
			_, err = battles.Commit(w, lb, 0)
		}
		if err == nil && lb.Phase != game.Over {
			w.Queue(db.Post{Battle: lb.ID, Kind: db.ResumePost, Turn: lb.Turn})
		}
		return err
	})
}

// End stops a battle with no result, even one that is damaged.
func (mod Moderator) End(ctx context.Context, which battles.Which) (db.Battle, error) {
	return work.Write(ctx, mod.core, mod.caller, func(w *work.Work) (db.Battle, error) {
		lb, err := locateToModerate(w.Scope, which)
		if damage, is := errors.AsType[*battles.Damage](err); is {
			return battles.WriteOff(w, damage.Battle), nil
		}
		if err != nil {
			return db.Battle{}, err
		}
		_, err = battles.Play(w, lb, 0, game.Action{Kind: game.DoHalt})
		return lb.Battle, err
	})
}
