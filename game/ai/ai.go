// Package ai chooses orders for companions and for players who are away.
//
// It weighs every legal order from every cell in one currency, points of a
// hero's health: what the order gains, less what the enemy is then expected to
// do. Where the engine can forecast the mobs' turn, that is what it goes by, and
// a [Search] can plan for a whole party.
//
// It sees only what the seat's player could, so it knows neither the dice
// nor a sealed order, and the same state always gives the same choice.
package ai

import (
	"fmt"
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
)

// choice is an option, the best cell to take it from, and what it is worth there.
type choice struct {
	option game.Option
	cell   grid.Cell
	worth  int
}

// consider moves the choice to the cell if it is worth more there.
func (c *choice) consider(cell grid.Cell, worth int) {
	if c.cell.IsZero() || worth > c.worth {
		c.cell, c.worth = cell, worth
	}
}

// Choose is the seat's standing order for this round. It is legal whenever the
// seat may act, and never spends a potion or a charge.
func Choose(s *game.State, seat game.Seat) game.Order {
	f := s.Hero(seat)
	if f == nil || f.Standing == game.StandIdle {
		return game.Order{Verb: game.Pass}
	}
	return bestOf(weigh(s, seat, false, func(o game.Order) bool {
		return o.Object.Kind != game.CarriedRef && (f.Standing != game.StandGuard || o.Verb == game.Defend)
	}))
}

// Lavish is the best order for a hero who may spend potions and charges. Where there
// is a forecast, they keep nothing for a later battle.
func Lavish(s *game.State, seat game.Seat) game.Order {
	if s = s.SeenBy(seat); !foreseeable(s) || len(s.Options(seat)) == 0 {
		return bestOf(weigh(s, seat, false, func(game.Order) bool { return true }))
	}
	t := newTactician(s, newGauge(s, nil), nil, seat)
	t.lavish = true
	return bestOf(t.weigh(s.Options(seat), false))
}

func bestOf(choices []choice) game.Order {
	if len(choices) == 0 {
		return game.Order{Verb: game.Pass}
	}
	best := slices.MaxFunc(choices, func(a, b choice) int { return a.worth - b.worth })
	best.option.Order.From = best.cell
	return best.option.Order
}

// Rank lists all of the seat's options, each from its best cell, best first.
func Rank(s *game.State, seat game.Seat) []game.Preview {
	choices := weigh(s, seat, true, func(game.Order) bool { return true })
	slices.SortStableFunc(choices, func(a, b choice) int { return b.worth - a.worth })
	previews := make([]game.Preview, len(choices))
	for i, c := range choices {
		previews[i] = c.option.From(c.cell)
	}
	return previews
}

// Attend plays every turn that no player is there to take, until the battle
// waits for a player or a deadline, or is over. It first resumes a battle that
// is held. It returns the actions that it applied and all that came of them.
func Attend(s *game.State) (*game.State, []game.Action, []game.Event, error) {
	var actions []game.Action
	var events []game.Event
	for seat := s.Unattended(); seat != 0 || s.Held(); seat = s.Unattended() {
		action := game.Action{Kind: game.DoResume}
		if seat != 0 {
			action = game.Action{Kind: game.DoOrder, Seat: seat, Order: Choose(s, seat), Auto: true}
		}
		next, happened, err := game.Apply(s, action)
		if err != nil {
			return nil, nil, nil, fmt.Errorf("play the turn of seat %d: %w", seat, err)
		}
		s, actions, events = next, append(actions, action), append(events, happened...)
	}
	return s, actions, events, nil
}

// weigh gives a choice for each wanted option, or unless all are asked for, for at least the best.
func weigh(s *game.State, seat game.Seat, all bool, wanted func(game.Order) bool) []choice {
	s = s.SeenBy(seat)
	options := s.Options(seat)
	if len(options) == 0 {
		return nil
	}
	if foreseeable(s) {
		return newTactician(s, newGauge(s, nil), nil, seat).weigh(slices.DeleteFunc(options, func(o game.Option) bool { return !wanted(o.Order) }), all)
	}
	var judge func(game.Option) choice
	if s.Traits().Sealed {
		judge = newGladiator(s, seat).judge
	} else {
		judge = newRaider(s, seat).judge
	}
	choices := make([]choice, 0, len(options))
	for _, option := range options {
		if wanted(option.Order) && (option.Order.Verb != game.Invoke || s.Traits().Sealed) {
			choices = append(choices, judge(option))
		}
	}
	return choices
}
