// Package audit checks what is stored against what could have been played.
package audit

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/market"
	"troubadour/bot/internal/stash"
	"troubadour/db"
	"troubadour/game"
)

// Audit is what Verify found.
type Audit struct {
	Battles, Turns int
	// OtherRules is always 0: a turn that cannot be replayed is a fault.
	OtherRules int
	Faults     []error
}

// Verify replays every stored turn from the one before, checks that each unfinished
// battle has a way forward and each hero a possible record, balances each ledger, recomputes each war and solves each puzzle. It changes nothing.
func Verify(ctx context.Context, database *db.DB) (*Audit, error) {
	const batch = 100
	audit := &Audit{}
	servers, err := database.Servers(ctx)
	for _, server := range servers {
		for after, more := db.BattleID(0), true; more; {
			var battles []db.Battle
			if err := database.Read(ctx, server, func(r *db.Reader) error {
				battles = r.BattlesAfter(after, batch)
				return nil
			}); err != nil {
				return nil, err
			}
			for _, battle := range battles {
				after = battle.ID
				audit.Battles++
				if fault := database.Read(ctx, server, func(r *db.Reader) error { return audit.check(r, battle.ID) }); fault != nil {
					audit.Faults = append(audit.Faults, fmt.Errorf("server %d, battle %d: %w", server, battle.ID, fault))
				}
			}
			more = len(battles) == batch
		}
		audit.checkHeroes(ctx, database, server)
		if err := database.Read(ctx, server, func(r *db.Reader) error {
			for _, fault := range slices.Concat(r.BalanceLedger(), market.Check(r), stash.Check(r)) {
				audit.Faults = append(audit.Faults, fmt.Errorf("server %d: %w", server, fault))
			}
			audit.checkWar(r, server)
			audit.checkHerald(r, server)
			audit.checkCounts(r, server)
			audit.checkOwnStages(r, server)
			return nil
		}); err != nil {
			return nil, err
		}
	}
	return audit, errors.Join(err, audit.checkPuzzles(ctx, database), ctx.Err())
}

func (a *Audit) check(r *db.Reader, id db.BattleID) error {
	b, exists := r.Battle(id)
	_, err := r.Position(id, b.Turn)
	if rule, unknown := errors.AsType[*game.Refusal](err); unknown {
		return fmt.Errorf("it is played by version %d of the rules, and this program knows up to %d; upgrade to play it on", rule.Need, rule.Have)
	}
	if exists && battles.ModeOf(b).Name() != b.Mode {
		return fmt.Errorf("its mode is %q, which this program does not know", b.Mode)
	}
	opening, logged := r.Opening(id)
	turns := r.Turns(id, 0)
	if !exists || !logged && b.Phase == game.Over && isEmpty(turns) {
		return nil // deleted or pruned
	}
	if !logged {
		return errors.New("its opening is missing")
	}
	state, err := a.replay(opening, turns, b.Turn)
	switch {
	case err != nil:
		return err
	case state.Phase != b.Phase || state.Round != b.Round || state.Outcome.Result != b.Result:
		return errors.New("its row disagrees with its last turn")
	case (b.Difficulty == game.Heroic) != (opening.Setup.Difficulty == game.Heroic) && opening.Setup.Puzzle == nil:
		return errors.New("its row and its opening name different difficulties")
	case b.Phase != game.Over && !b.Private() && !b.Paused && b.DueAt.IsZero() && len(r.Posts(id)) == 0:
		return errors.New("it is stuck: it has no deadline, and no post that would start one")
	}
	entries := r.Entries(id)
	for _, f := range state.Seats() {
		entered := slices.ContainsFunc(entries, func(e db.Entry) bool { return e.Hero == f.ID })
		// One who left or was erased while the rules were unknown keeps their seat until the next turn.
		if _, exists := r.Hero(f.ID); exists && b.Phase != game.Over && f.Alive() && !entered {
			return fmt.Errorf("hero %d fights in its last turn, and is not recorded as having entered", f.ID)
		}
	}
	for _, entry := range entries {
		f := state.Hero(state.SeatOf(entry.Hero))
		if fighting := b.Phase != game.Over && (f != nil && f.Alive() || state.Traits().StandIns); entry.Status != db.Left && fighting != (entry.Status == db.Alive) {
			return fmt.Errorf("hero %d is recorded as %s, which its last turn contradicts", entry.Hero, entry.Status)
		}
	}
	return checkMarch(r, b, state)
}

func (a *Audit) replay(opening db.Opening, turns iter.Seq2[db.Turn, error], last int) (state *game.State, err error) {
	// A damaged row can hold a state that no play could reach, and the engine may panic on one.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a turn cannot be replayed: %v", cause)
		}
	}()
	state, events, err := game.Begin(opening.Setup, opening.Dice, opening.Heroes...)
	count := 0
	for turn, unreadable := range turns {
		a.Turns++
		count++
		switch {
		case turn.Number != count:
			return nil, fmt.Errorf("turn %d is missing", count)
		case unreadable != nil:
			return nil, fmt.Errorf("turn %d: %w", count, unreadable)
		case turn.Rules != opening.Setup.Version():
			return nil, fmt.Errorf("turn %d names version %d of the rules, and its battle version %d", count, turn.Rules, opening.Setup.Version())
		case err != nil:
			return nil, fmt.Errorf("its opening is %w", err)
		default:
			if err := replayTurn(state, events, turn); err != nil {
				return nil, fmt.Errorf("turn %d: %w", turn.Number, err)
			}
		}
		state, events, err = turn.State, nil, nil
		state.Setup = opening.Setup
	}
	if count != last || last == 0 {
		return nil, fmt.Errorf("it should have %d turns, and has %d", max(last, 1), count)
	}
	return state, nil
}

func isEmpty(turns iter.Seq2[db.Turn, error]) bool {
	next, stop := iter.Pull2(turns)
	defer stop()
	_, err, found := next()
	return !found && err == nil
}

func replayTurn(state *game.State, events []game.Event, turn db.Turn) error {
	state, more, err := battles.ApplyAll(state, turn.Actions)
	switch events = append(events, more...); {
	case err != nil:
		return fmt.Errorf("its action is %w", err)
	case !battles.SameJSON(state, turn.State):
		return errors.New("its stored state is not what its actions lead to")
	case !battles.SameJSON(events, turn.Events):
		return errors.New("its stored events are not what its actions lead to")
	}
	return nil
}
