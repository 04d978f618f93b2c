package service

import (
	"context"
	"slices"

	"troubadour/db"
	"troubadour/game"
)

// storeTurn adds the match's turn to its log. Changes of mind cost no turn and can be
// made without end, so a run of them shares one row, which keeps only those that still count.
func (w *work) storeTurn(m *match) {
	turn := db.Turn{Battle: m.ID, Number: m.Turn, Rules: game.RulesVersion, Actions: m.actions, Events: m.events, State: m.state, At: w.now}
	if m.Turn > 1 && !isNews(m.events) && !isNews(m.last.Events) && w.absorbLast(m, &turn) {
		w.tx.ReplaceTurn(&turn)
		return
	}
	m.Turn++
	turn.Number = m.Turn
	w.tx.AddTurn(&turn)
}

// isNews is false for a move, a sealed order and a word about absence.
func isNews(events []game.Event) bool {
	return slices.ContainsFunc(events, func(e game.Event) bool { return e.Kind != game.WentAway && e.Kind != game.CameBack })
}

// absorbLast makes a turn stand for the last one too, and reports whether it could.
func (sc *scope) absorbLast(m *match, turn *db.Turn) bool {
	before, err := sc.Position(m.ID, m.Turn-1)
	if err != nil {
		return false
	}
	var actions []game.Action
	for last := range sc.Turns(m.ID, m.Turn-1) {
		actions = slices.Concat(last.Actions, turn.Actions)
	}
	leadsThere := func(actions []game.Action) bool {
		state, events, err := applyAll(before.State, actions)
		if same := err == nil && sameJSON(state, turn.State); !same {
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

func applyAll(state *game.State, actions []game.Action) (_ *game.State, events []game.Event, err error) {
	for _, action := range actions {
		var more []game.Event
		if state, more, err = game.Apply(state, action); err != nil {
			return nil, nil, err
		}
		events = append(events, more...)
	}
	return state, events, nil
}

// story lists the turns after the given one that brought news, none of them longer than a
// round. It skips what cannot be read, which is for `verify` to report.
func (sc *scope) story(m *match, after int, viewer game.HeroID) (tables []*Table) {
	var before *game.State
	for turn, err := range sc.Turns(m.ID, after-1) {
		if err != nil || turn.State.Phase == "" {
			before = nil
			continue
		}
		turn.State.Setup = m.state.Setup
		if turn.Number > after && isNews(turn.Events) && turn.State.Round > 0 {
			for _, part := range byRound(before, turn) {
				tables = append(tables, m.tableAt(part, viewer))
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

// Log lists all that has happened in a battle that the caller can see.
func (s *Service) Log(ctx context.Context, c Caller, which Which) (now *Table, story []*Table, err error) {
	story, err = read(ctx, s, c, func(sc *scope) ([]*Table, error) {
		hero, _ := sc.HeroOf(c.User)
		m, err := sc.locateToLook(hero, which)
		if err != nil {
			return nil, err
		}
		now = m.table(hero.ID)
		return sc.story(m, 0, hero.ID), nil
	})
	return now, story, err
}
