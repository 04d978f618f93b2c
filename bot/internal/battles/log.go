package battles

import (
	"bytes"
	"slices"

	json "github.com/go-json-experiment/json/v1"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// storeTurn adds the match's turn to its log. Changes of mind cost no turn and can be
// made without end, so a run of them shares one row, which keeps only those that still count.
func storeTurn(w *work.Work, lb *Loaded) {
	turn := db.Turn{Battle: lb.ID, Number: lb.Turn, Rules: lb.State.Setup.Version(), Actions: lb.actions, Events: lb.events, State: lb.State, At: w.Now}
	if lb.Turn > 1 && !isNews(lb.events) && !isNews(lb.Last.Events) && absorbLast(w.Scope, lb, &turn) {
		w.Tx.ReplaceTurn(&turn)
		return
	}
	lb.Turn++
	turn.Number = lb.Turn
	w.Tx.AddTurn(&turn)
}

// isNews is false for a move, a sealed order and a word about absence.
func isNews(events []game.Event) bool {
	return slices.ContainsFunc(events, func(e game.Event) bool { return e.Kind != game.WentAway && e.Kind != game.CameBack })
}

// absorbLast makes a turn stand for the last one too, and reports whether it could.
func absorbLast(sc *work.Scope, lb *Loaded, turn *db.Turn) bool {
	before, err := sc.Position(lb.ID, lb.Turn-1)
	if err != nil {
		return false
	}
	var actions []game.Action
	for last, err := range sc.Turns(lb.ID, lb.Turn-1) {
		if err != nil {
			return false
		}
		actions = slices.Concat(last.Actions, turn.Actions)
	}
	leadsThere := func(actions []game.Action) bool {
		state, events, err := ApplyAll(before.State, actions)
		if same := err == nil && SameJSON(state, turn.State); !same {
			return false
		}
		turn.Actions, turn.Events = actions, events
		return true
	}
	if !leadsThere(actions) {
		return false
	}
	for i := 0; i < len(turn.Actions); {
		if !leadsThere(slices.Concat(turn.Actions[:i], turn.Actions[i+1:])) {
			i++
		}
	}
	return true
}

// ApplyAll plays actions in turn, and gathers their events.
func ApplyAll(state *game.State, actions []game.Action) (_ *game.State, events []game.Event, err error) {
	for _, action := range actions {
		var more []game.Event
		if state, more, err = game.Apply(state, action); err != nil {
			return nil, nil, err
		}
		events = append(events, more...)
	}
	return state, events, nil
}

// Story lists the turns after the given one that brought news, none of them longer than a
// round. It skips what cannot be read, which is for `verify` to report.
func Story(sc *work.Scope, lb *Loaded, after int, viewer game.HeroID) (tables []*answer.Table) {
	var before *game.State
	for turn, err := range sc.Turns(lb.ID, after-1) {
		if err != nil || turn.State.Phase == "" {
			before = nil
			continue
		}
		turn.State.Setup = lb.State.Setup
		if turn.Number > after && isNews(turn.Events) && turn.State.Round > 0 {
			for _, part := range byRound(before, turn) {
				tables = append(tables, lb.TurnSeenBy(part, viewer))
			}
		}
		before = turn.State
	}
	return tables
}

// byRound splits a turn that ran on through several rounds, as when companions fight on alone.
// The states between were never stored, so it plays the turn again.
func byRound(state *game.State, turn db.Turn) (parts []db.Position) {
	whole := []db.Position{{State: turn.State, Events: turn.Events}}
	if state == nil || turn.State.Round <= state.Round || turn.State.Round == state.Round+1 && turn.State.Phase != game.Over {
		return whole
	}
	var events []game.Event
	for i, action := range turn.Actions {
		next, more, err := game.Apply(state, action)
		if err != nil {
			return whole
		}
		if events = append(events, more...); next.Round != state.Round || i == len(turn.Actions)-1 {
			parts, events = append(parts, db.Position{State: next, Events: events}), nil
		}
		state = next
	}
	return parts
}

// SameJSON reports whether two values would be stored alike.
func SameJSON[T *game.State | []game.Event](a, b T) bool {
	left, leftErr := json.Marshal(a)
	right, rightErr := json.Marshal(b)
	return leftErr == nil && rightErr == nil && bytes.Equal(left, right)
}
