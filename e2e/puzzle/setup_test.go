// Package puzzle_test plays the daily puzzle.
package puzzle_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/bot/view"
	"troubadour/db"
	"troubadour/db/dbtest"
	"troubadour/game"
	"troubadour/game/grid"
	"troubadour/internal/puzzle"
)

// host is a game that starts on a Monday at noon.
type host struct {
	*bottest.Game
	t *testing.T
}

// newHost makes the test parallel, and gives each player a Knight.
func newHost(t *testing.T, players ...string) host {
	t.Helper()
	t.Parallel()
	h := host{bottest.New(t, local.Options{}), t}
	for _, player := range players {
		h.Do("%s: /hero create class:knight", player)
	}
	return h
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (h host) today() (p db.Puzzle) {
	h.t.Helper()
	h.InDB(func(tx *db.Tx) { p, _ = tx.Puzzle(db.DayOf(h.Bot.Now())) })
	if p.Setup == nil {
		h.t.Fatal("today has no puzzle")
	}
	return p
}

func (h host) openBattles(player string) (battles []db.Battle) {
	h.InDB(func(tx *db.Tx) { battles = tx.BattlesOf(bottest.HeroOf(tx, player).ID) })
	return battles
}

func (h host) lacks(seen bottest.Seen, buttons ...string) {
	h.t.Helper()
	for _, label := range buttons {
		if slices.Contains(seen.Reply().Buttons, label) {
			h.t.Errorf("%q is offered:\n%s", label, seen.Text())
		}
	}
}

// choose picks the line of a menu whose control passes the test, and reports whether there is one.
func (h host) choose(player string, seen *bottest.Seen, placeholder string, wanted func(view.Control) bool) bool {
	h.t.Helper()
	menu, _ := seen.Reply().Message.Menu(placeholder)
	i := slices.IndexFunc(menu.Options, func(o sandbox.MenuOption) bool {
		c, err := view.ParseControl(o.Value)
		return err == nil && c.Word == "" && wanted(c)
	})
	if i >= 0 && !menu.Options[i].Default {
		*seen = h.Do("%s: select %q %q", player, placeholder, menu.Options[i].Label)
	}
	return i >= 0
}

// tap gives an order by a panel's buttons and menus alone.
func (h host) tap(player string, seen bottest.Seen, s *game.State, a game.Action) bottest.Seen {
	h.t.Helper()
	if other := s.ClassOf(s.Hero(a.Seat)).Name; slices.Contains(seen.Reply().Buttons, other) {
		seen = h.Do("%s: click %q", player, other)
	}
	o := a.Order
	deed := func(c view.Control) bool {
		return c.Order.Verb == o.Verb && c.Order.Spell == o.Spell && c.Order.Ability == o.Ability
	}
	aim := func(c view.Control) bool { return deed(c) && c.Order.Target == o.Target && c.Order.At == o.At }
	found := h.choose(player, &seen, "Action", deed)
	if found && (!o.Target.IsZero() || !o.At.IsZero()) && !h.choose(player, &seen, "Target", aim) {
		seen = h.Do(`%s: select Target More`, player)
		found = h.choose(player, &seen, "Target", aim)
	}
	if !found {
		h.t.Fatalf("%+v is not on the panel: %+v", o, seen.Reply().Menus)
	}
	seen = h.Do(`%s: click "Other cell"`, player)
	h.choose(player, &seen, "Column", func(c view.Control) bool { return c.Page == o.From.Col })
	if !h.choose(player, &seen, "Row", func(c view.Control) bool { return c.Order.From == o.From }) {
		h.t.Fatalf("%+v has no cell on the panel: %+v", o, seen.Reply().Menus)
	}
	return h.Do("%s: click %q", player, seen.Reply().Buttons[0])
}

// typed is an order as a command, if one would reach its hero.
func typed(s *game.State, a game.Action) (string, bool) {
	o, at := a.Order, a.Order.At
	if target, aimed := s.Piece(o.Target); aimed {
		at = target.Cell
	}
	aim := " from:" + o.From.String()
	if at != (grid.Cell{}) {
		aim += " target:" + at.String()
	}
	switch o.Verb {
	case game.Invoke:
		return fmt.Sprintf("/ability name:%s%s", o.Ability, aim), true
	case game.Cast:
		return fmt.Sprintf("/cast spell:%s%s", o.Spell, aim), true
	default:
		return "/attack" + aim, o.Verb == game.Attack && (a.Seat == s.Pending()[0] || o.From == s.Hero(a.Seat).Cell)
	}
}

// play gives a puzzle's orders from the first to before the last. It types those that it can, if asked to.
func (h host) play(player string, seen bottest.Seen, p db.Puzzle, first, last int, typing bool) bottest.Seen {
	h.t.Helper()
	turns, err := puzzle.Play(p.Setup, p.Solution)
	must(h.t, err)
	for i := first; i < last; i++ {
		if command, can := typed(turns[i].State, p.Solution[i]); can && typing {
			seen = h.Do("%s: %s", player, command)
		} else {
			seen = h.tap(player, seen, turns[i].State, p.Solution[i])
		}
	}
	return seen
}

// solve plays the whole solution on the panel that a line opens.
func (h host) solve(player, opening string) bottest.Seen {
	h.t.Helper()
	seen, p := h.Do("%s: %s", player, opening), h.today()
	return h.play(player, seen, p, 0, len(p.Solution), true).Says("Solved!")
}

// fail spends a Monday's try on a wait in the open, which no puzzle rewards.
func (h host) fail(player string) bottest.Seen {
	h.t.Helper()
	return h.Do("%s: /puzzle\n%[1]s: /pass\n%[1]s: /pass", player).Says("Not solved")
}

// board is a screen's description of its picture.
func board(seen bottest.Seen) string { return strings.TrimSpace(seen.Reply().Alt) }

// open is a new database with no bot on it.
func open(t *testing.T) *db.DB {
	t.Helper()
	database, err := db.Open(t.Context(), dbtest.Location(t), db.Options{Kind: db.Sandbox})
	must(t, err)
	t.Cleanup(func() { must(t, database.Close()) })
	return database
}
