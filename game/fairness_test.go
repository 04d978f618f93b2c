package game_test

import (
	"testing"

	"pgregory.net/rapid"

	"troubadour/game"
	"troubadour/game/gametest"
	"troubadour/game/grid"
)

var arenas, raids = []game.Mode{game.Arena}, []game.Mode{game.Raid}

func TestTheOrderOfSubmittingSealedOrdersDoesNotChangeTheResult(t *testing.T) {
	afterEachAction(t, arenas, func(t *rapid.T, s step) bool {
		if s.after.Round == s.before.Round {
			return false
		}
		var actions []game.Action
		for _, seat := range s.after.Pending() {
			actions = append(actions, game.Action{Kind: game.DoOrder, Seat: seat, Order: legalOrder(t, s.after, seat)})
		}
		submit := func(actions []game.Action) string {
			b := gametest.Play(t, s.after)
			for _, a := range actions {
				b.Do(a)
			}
			if b.Events[0].Kind == game.CameBack {
				b.Events = b.Events[1:]
			}
			return saved(t, b.State) + saved(t, b.Events)
		}
		equal(t, "result", submit(rapid.Permutation(actions).Draw(t, "order")), submit(actions))
		return true
	})
}

// visibleTo is all that a seat can learn of a battle, with what it is told about an order.
func visibleTo(t *rapid.T, s *game.State, seat game.Seat, o game.Order) string {
	preview, refusal := s.Preview(seat, o)
	_, _, moveRefusal := game.Apply(s, game.Action{Kind: game.DoMove, Seat: seat, Order: o})
	var cells [][]grid.Cell
	options := s.Options(seat)
	for _, option := range options {
		cells = append(cells, option.Cells.Cells())
	}
	return saved(t, s.SeenBy(seat)) + saved(t, s.SeenBy(0)) + saved(t, preview) + saved(t, refusal) + saved(t, moveRefusal) +
		saved(t, options) + saved(t, cells) + saved(t, s.Threats(seat)) + saved(t, s.Safest(seat, s.Moves(seat)))
}

func TestNothingThatAPlayerCanSeeDependsOnAnothersSealedOrder(t *testing.T) {
	afterEachAction(t, arenas, func(t *rapid.T, s step) bool {
		a := s.action
		if a.Kind != game.DoOrder || len(s.after.Pending()) == 0 || s.after.Round != s.before.Round {
			return false
		}
		a.Order = legalOrder(t, s.before, a.Seat)
		otherwise, viewer := apply(s.before, a), pick(t, s.after.Pending()...)
		equal(t, "events", otherwise.events, s.events)
		o := pick(t, legalOrder(t, s.after, viewer), junkOrder(t, s.after))
		equal(t, "view", visibleTo(t, otherwise.after, viewer, o), visibleTo(t, s.after, viewer, o))
		return true
	})
}

func TestSwappingSeatsNeverGainsHealthManaOrASecondAction(t *testing.T) {
	afterEachAction(t, raids, func(t *rapid.T, s step) (swapped bool) {
		for seat, was := range s.before.Seats() {
			is := s.after.Hero(seat)
			if is.ID == was.ID {
				continue
			}
			swapped = true
			// A share too small to keep still leaves the living 1 health.
			gainsHealth := is.Health > 1 && is.Health*was.MaxHealth() > was.Health*is.MaxHealth()
			gainsMana := is.Mana*s.before.StatsOf(was).INT > was.Mana*s.after.StatsOf(is).INT
			if gainsHealth || gainsMana || is.Alive() != was.Alive() || is.Acted != was.Acted || is.Cell != was.Cell {
				t.Fatalf("%+v became %+v", was, is)
			}
		}
		return swapped
	})
}

func TestEveryChargeThatACarriedObjectLosesIsSpentOnce(t *testing.T) {
	afterEachAction(t, bothModes, func(t *rapid.T, s step) bool {
		if s.action.Kind == game.DoRefresh {
			return false
		}
		spent := map[game.ObjectID]int{}
		for _, e := range s.events {
			switch e.Object.Kind {
			case game.MagicalWeapon:
				spent[e.Object.ID]++
			case game.Potion:
				spent[e.Object.ID] += e.Amount
			default:
			}
		}
		s.staying(func(_ game.Seat, was, is *game.Fighter) {
			for i, object := range was.Objects {
				object.Health -= spent[object.ID]
				if object.Health < 0 || is.Objects[i] != object {
					t.Fatalf("%+v should be %+v", is.Objects[i], object)
				}
			}
		})
		return len(spent) > 0
	})
}
