// Package puzzle composes positions in which a plan succeeds and the companions' own play fails.
//
// It lays out a scene, finds a strong line of play in it, and fits the mobs' health to that line.
// It keeps the result only if simpler play fails.
package puzzle

import (
	"errors"
	"fmt"
	"slices"

	"troubadour/game"
	"troubadour/game/ai"
	"troubadour/game/content"
)

// Level is what is wanted of one day's puzzle.
type Level struct {
	Heroes, Mobs int
	HeroLevel    int
	// Abilities is how many the answer uses. A search that may use fewer finds none.
	Abilities int
	side      int // of the board
	// patience is how many scenes are tried for the day's kind of goal. Larger scenes take longer.
	patience int
}

// LevelOn is the level for a day of the week, from 0 for Monday.
func LevelOn(weekday int) Level {
	return [...]Level{
		{Heroes: 2, Mobs: 3, HeroLevel: 1, Abilities: 1, side: 5, patience: 80},
		{Heroes: 2, Mobs: 4, HeroLevel: 2, Abilities: 1, side: 6, patience: 30},
		{Heroes: 3, Mobs: 4, HeroLevel: 2, Abilities: 1, side: 6, patience: 10},
		{Heroes: 3, Mobs: 4, HeroLevel: 2, Abilities: 2, side: 6, patience: 10},
		{Heroes: 3, Mobs: 5, HeroLevel: 3, Abilities: 2, side: 6, patience: 8},
		{Heroes: 4, Mobs: 5, HeroLevel: 3, Abilities: 2, side: 6, patience: 6},
		{Heroes: 4, Mobs: 5, HeroLevel: 3, Abilities: 3, side: 6, patience: 5},
	}[weekday]
}

// Puzzle is a position, and orders that meet its task.
type Puzzle struct {
	Setup    *game.Setup
	Solution []game.Action
}

// ErrNone reports that no scene made a puzzle.
var ErrNone = errors.New("no scene made a puzzle")

const mostScenes = 2000

// Make composes the puzzle of a seed. It uses the built-in classes and mobs, so no host's content can spoil it.
func Make(seed uint64, level Level) (Puzzle, error) {
	dice, library := game.NewDice(seed), content.Builtin()
	goal := pick(&dice, []func(*scene) (Puzzle, bool){rout, deed, deed, giant, unscathed})
	for n := range mostScenes {
		if n == level.patience {
			goal = rout // which most scenes can bear
		}
		if p, found := goal(newScene(library, level, &dice)); found {
			return p, nil
		}
	}
	return Puzzle{}, ErrNone
}

// Turn is a position, and what led to it.
type Turn struct {
	State  *game.State
	Events []game.Event
}

// Play lists a puzzle's opening and then each action's turn, until the actions or the puzzle end.
func Play(setup *game.Setup, actions []game.Action) ([]Turn, error) {
	s, events, err := game.Begin(setup, game.Dice{})
	turns := []Turn{{s, events}}
	for i := 0; err == nil && i < len(actions) && s.Phase == game.Playing; i++ {
		s, events, err = game.Apply(s, actions[i])
		turns = append(turns, Turn{s, events})
	}
	if err != nil {
		return nil, fmt.Errorf("play a puzzle: %w", err)
	}
	return turns, nil
}

// won gives the end of a puzzle, if the actions win it and none is left over.
func won(setup *game.Setup, actions []game.Action) (*game.State, bool) {
	turns, err := Play(setup, actions)
	if err != nil || len(turns) <= len(actions) {
		return nil, false
	}
	end := turns[len(actions)].State
	return end, end.Outcome.Result == game.Won
}

// movesAPiece reports whether the actions push or pull anything to another cell.
func movesAPiece(setup *game.Setup, actions []game.Action) bool {
	turns, _ := Play(setup, actions)
	return slices.ContainsFunc(turns, func(t Turn) bool {
		return slices.ContainsFunc(t.Events, func(e game.Event) bool { return e.Kind == game.Shoved && e.To != e.From })
	})
}

func defeatsCompanions(s *game.State) bool {
	var err error
	for err == nil && s.Phase == game.Playing {
		seat := s.Pending()[0]
		s, _, err = game.Apply(s, game.Action{Kind: game.DoOrder, Seat: seat, Order: ai.Choose(s, seat)})
	}
	return err == nil && s.Outcome.Result == game.Lost
}

func abilitiesIn(actions []game.Action) (n int) {
	for _, a := range actions {
		if a.Order.Verb == game.Invoke {
			n++
		}
	}
	return n
}
