package db

import (
	"encoding/json"
	"errors"
	"testing"

	"troubadour/db/dbtest"
	"troubadour/game"
	"troubadour/game/grid"
)

// logged stores a raid of as many turns, in each of which its hero steps aside, and in every fifth passes.
func logged(t *testing.T, tx *Tx, battle BattleID, turns int) {
	board, err := grid.Parse("....\n....")
	succeeds(t, err)
	setup := &game.Setup{Rules: game.RulesVersion, Classes: []game.Class{{ID: "knight"}}, Stage: game.Stage{
		Mode: game.Raid, Goal: game.Destroy, Rounds: 99, Board: board, Starts: []grid.Cell{{Col: 1, Row: 1}},
		Fixtures: []game.Fixture{{Object: game.Object{Kind: game.Totem, Health: 9, MaxHealth: 9}, Cell: grid.Cell{Col: 4, Row: 2}}},
	}}
	opening := Opening{Battle: battle, Setup: setup, Dice: game.NewDice(1), Heroes: []game.Hero{{ID: 1, Class: "knight", Progress: game.Progress{Level: 1}}}}
	tx.PutBattle(&Battle{ID: battle})
	tx.PutOpening(&opening)
	state, events, err := game.Begin(setup, opening.Dice, opening.Heroes...)
	succeeds(t, err)
	for n := 1; n <= turns; n++ {
		action := game.Action{Kind: game.DoMove, Seat: 1, Order: game.Order{From: grid.Cell{Col: 1 + n%4, Row: 1}}}
		if n%5 == 0 {
			action.Kind, action.Order.Verb = game.DoOrder, game.Pass
		}
		next, more, err := game.Apply(state, action)
		succeeds(t, err)
		tx.AddTurn(&Turn{Battle: battle, Number: n, Actions: []game.Action{action}, Events: append(events, more...), State: next, At: noon})
		state, events = next, nil
	}
}

func wholeTurns(r *Reader, battle BattleID) (numbers []int) {
	for row := range r.storedTurns(battle, 0) {
		if !row.folded() {
			numbers = append(numbers, row.Number)
		}
	}
	return numbers
}

func TestAFoldedLogReadsAsItDidFromAnyTurn(t *testing.T) {
	in(t, openGames(t), 1, func(tx *Tx) {
		const last = turnBatch + 3
		logged(t, tx, 1, last)
		read := func() (all []string) {
			for _, n := range []int{1, 2, wholeEvery - 1, wholeEvery, wholeEvery + 1, last} {
				position, err := tx.Position(1, n)
				succeeds(t, err)
				text, err := json.Marshal([]any{position, position.State.Setup, tx.TurnsAfter(1, n-1)})
				succeeds(t, err)
				all = append(all, string(text))
			}
			return all
		}
		before := read()
		for range 2 {
			tx.FoldLog(1)
			same(t, wholeTurns(tx.Reader, 1), []int{16, 32, 48, 64})
			same(t, read(), before)
		}
	})
}

func TestALogThatDoesNotReplayIsNotFolded(t *testing.T) {
	d := openGames(t)
	for i, damage := range []string{
		`UPDATE turns SET events = '[]' WHERE server_id = $1 AND number = 5`,
		`UPDATE turns SET actions = '{' WHERE server_id = $1 AND number = 5`,
		`UPDATE turns SET number = 9 WHERE server_id = $1 AND number = 6`,
		`UPDATE openings SET setup = '{}' WHERE server_id = $1`,
		`DELETE FROM openings WHERE server_id = $1`,
	} {
		in(t, d, ServerID(i+1), func(tx *Tx) {
			logged(t, tx, 1, 6)
			tx.change(damage)
			tx.FoldLog(1)
			same(t, len(wholeTurns(tx.Reader, 1)), 6)
		})
	}
}

func TestADamagedFoldedTurnLosesOnlyThoseUpToTheNextWholeOne(t *testing.T) {
	in(t, openGames(t), 1, func(tx *Tx) {
		for battle := range BattleID(2) {
			logged(t, tx, battle+1, wholeEvery+2)
			tx.FoldLog(battle + 1)
		}
		tx.change(`UPDATE turns SET actions = '[{"kind":"order","seat":7}]' WHERE server_id = $1 AND battle_id = 1 AND number = 14`)
		var lost []int
		for turn, err := range tx.Turns(1, 0) {
			if err != nil {
				lost = append(lost, turn.Number)
			}
		}
		same(t, lost, []int{14, 15})
		_, err := tx.Position(1, 15)
		failsWith(t, err, ErrUnreadable)
		if _, refused := errors.AsType[*game.Refusal](err); refused {
			t.Error("it would be taken for a battle of unknown rules")
		}
		same(t, len(tx.TurnsAfter(2, 0)), wholeEvery+2)
	})
}

func TestAWrittenSetupIsInNoFileOnceItsServerIsScrubbed(t *testing.T) {
	t.Parallel()
	d := openAs(t, dbtest.SQLite(t), Sandbox)
	in(t, d, 2, func(*Tx) {})
	var texts []string // compressed, so only these very bytes can be searched for
	churn(t, d, 1, 1, func(tx *Tx, id int, padding string) {
		scoped := *tx.Reader
		scoped.server = ServerID(1 + id%2)
		tx = &Tx{&scoped}
		tx.PutBattle(&Battle{ID: BattleID(id)})
		tx.PutWrittenOpening(&Opening{Battle: BattleID(id), Setup: &game.Setup{Stage: game.Stage{Name: padding}}})
		if opening, _ := tx.Opening(BattleID(id)); opening.Setup.Stage.Name != padding {
			t.Fatalf("%q was read as %+v", padding, opening)
		}
	})
	in(t, d, 2, func(tx *Tx) {
		texts = column[string](tx.Reader, `SELECT setup FROM written_setups WHERE server_id = 2`)
		same(t, column[string](tx.Reader, `SELECT DISTINCT setup FROM openings`), []string{"null"})
		tx.DeleteServer()
		tx.RequestScrub()
	})
	scrubsClean(t, d, texts...)
}
