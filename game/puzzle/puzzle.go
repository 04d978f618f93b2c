// Package puzzle finds positions in which a plan succeeds and the companions' own play fails.
package puzzle

import (
	"errors"
	"fmt"
	"slices"

	"troubadour/game"
	"troubadour/game/ai"
)

// Grade is how much thought a puzzle takes. Each defeats one more way of playing without a plan.
type Grade int

// The grades.
const (
	Aim      Grade = iota // going for the goal, hero by hero, is enough
	Sequence              // that works only if the heroes act in another order
	Plan                  // it works in no order: someone must pass up their best blow
	Combo                 // and the search finds no way without an ability
)

// Level is what is wanted of one day's puzzle.
type Level struct {
	Grade  Grade
	Heroes int
	Mobs   int  // at most
	Exact  bool // the solution may need one cell out of many
}

// LevelOn is the level for a day of the week, from 0 for Monday.
func LevelOn(weekday int) Level {
	return [...]Level{
		{Aim, 3, 5, false}, {Aim, 4, 6, false}, {Sequence, 3, 6, false}, {Sequence, 4, 7, false},
		{Plan, 3, 7, false}, {Plan, 4, 8, false}, {Combo, 4, 8, true},
	}[weekday]
}

// Puzzle is a position, and orders that meet its task.
type Puzzle struct {
	Setup    *game.Setup
	Solution []game.Action
	Grade    Grade
}

// ErrNone reports stages on which no puzzle was found.
var ErrNone = errors.New("no position on these stages makes a puzzle")

// Make settles for the nearest grade after patience raids, and for none after mostRaids.
const (
	patience  = 4
	mostRaids = 200
	// lastRound bounds how far a raid is played in search of positions.
	lastRound = 5
)

// Make plays raids on the setups, with their companions for a party, until a round begins that makes a puzzle.
func Make(seed uint64, level Level, raids []*game.Setup) (Puzzle, error) {
	dice := game.NewDice(seed)
	var best Puzzle
	miss := func(p Puzzle) Grade { return max(p.Grade-level.Grade, level.Grade-p.Grade) }
	for n := 0; len(raids) > 0 && n < mostRaids && (best.Setup == nil || n < patience); n++ {
		for _, position := range positions(*raids[dice.Below(len(raids))], level, &dice) {
			p, found := pose(position, level, &dice)
			if found && (best.Setup == nil || miss(p) < miss(best)) {
				if best = p; miss(p) == 0 {
					return p, nil
				}
			}
		}
	}
	if best.Setup == nil {
		return best, ErrNone
	}
	return best, nil
}

// positions lists the starts of a raid's rounds that have the whole party and few enough mobs.
// The first is left out, as it is the same each time.
func positions(setup game.Setup, level Level, dice *game.Dice) (found []*game.State) {
	party := slices.Clone(setup.Companions)
	for len(party) > level.Heroes {
		i := dice.Below(len(party))
		party = slices.Delete(party, i, i+1)
	}
	for i := range party {
		party[i].ID = game.HeroID(i + 1)
	}
	if len(party) == 0 || len(setup.Stage.Escort) > 0 {
		return nil
	}
	setup.Companions, setup.Stage.Intro = nil, ""
	s, _, err := game.Begin(&setup, game.NewDice(dice.Uint64()), party...)
	for round := 1; err == nil && s.Phase == game.Playing && round < lastRound && len(s.Living()) == len(party); {
		if s.Round > round {
			round = s.Round
			if mobs := len(livingMobs(s)); mobs >= 2 && mobs <= level.Mobs {
				found = append(found, s)
			}
		}
		s, err = step(s)
	}
	return found
}

// step plays the next hero as a companion would.
func step(s *game.State) (*game.State, error) {
	seat := s.Pending()[0]
	next, _, err := game.Apply(s, game.Action{Kind: game.DoOrder, Seat: seat, Order: ai.Choose(s, seat)})
	return next, err
}

func livingMobs(s *game.State) (mobs []game.Ref) {
	for piece := range s.Pieces() {
		if m := s.Mob(piece.Ref); m != nil && m.Health > 0 {
			mobs = append(mobs, piece.Ref)
		}
	}
	return mobs
}

// pose sets a position the hardest task of one kind that the search can meet, and grades it.
func pose(position *game.State, level Level, dice *game.Dice) (Puzzle, bool) {
	mobs := livingMobs(position)
	task := game.Task{Kind: game.SlayCount, Count: len(mobs), Rounds: 1}
	if dice.Below(3) == 0 {
		toughest := slices.MaxFunc(mobs, func(a, b game.Ref) int { return position.Mob(a).Health - position.Mob(b).Health })
		task = game.Task{Kind: game.SlayTarget, Target: toughest, Rounds: 1}
	}
	opening, _, err := game.Begin(game.NewPuzzle(position, task), game.Dice{})
	if err != nil {
		return Puzzle{}, false
	}
	solver := solver{task: task, exact: level.Exact, abilities: true}
	best := solver.search(opening)
	if task.Kind == game.SlayCount {
		solver.task.Count = max(2, best.Deeds.Kills)
	}
	if !solver.met(best.State) {
		return Puzzle{}, false
	}
	p := Puzzle{Setup: game.NewPuzzle(position, solver.task), Solution: best.orders}
	turns, err := Play(p.Setup, p.Solution)
	if err != nil || turns[len(turns)-1].State.Outcome.Result != game.Won || !defeatsCompanions(turns[0].State) {
		return Puzzle{}, false
	}
	p.Solution, p.Grade = p.Solution[:len(turns)-1], solver.grade(opening)
	return p, true
}

func defeatsCompanions(s *game.State) bool {
	var err error
	for err == nil && s.Phase == game.Playing {
		s, err = step(s)
	}
	return err == nil && s.Outcome.Result == game.Lost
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
