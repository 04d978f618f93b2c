package puzzle

import (
	"maps"
	"slices"
	"strings"

	"troubadour/game"
	"troubadour/game/content"
	"troubadour/game/grid"
)

// What hazards deal: more than a hero's blow, so that they are worth setting up.
const (
	kegDamage  = 250
	omenDamage = 300
)

// scene is a small board with a party and mobs on it, whose health and task are yet to be set.
type scene struct {
	game.Setup
	level   Level
	library *content.Library
	dice    *game.Dice
	party   []game.Hero
	free    grid.Set
}

func pick[T any](dice *game.Dice, from []T) T { return from[dice.Below(len(from))] }

func newScene(library *content.Library, level Level, dice *game.Dice) *scene {
	c := &scene{level: level, library: library, dice: dice}
	c.Setup = game.Setup{Rules: game.RulesVersion, NoDice: true, Stage: game.Stage{
		ID: "puzzle", Name: "Daily puzzle", Mode: game.Raid, Goal: game.DefeatAll, Rounds: 1, Theme: pick(dice, game.Themes()),
		Kinds: map[game.MobKindID]game.MobKind{}, Waves: []game.Wave{{Round: 1}},
	}}
	c.layGround()
	c.callParty()
	return c
}

// layGround scatters cover, and leaves the nearest row to the party.
func (c *scene) layGround() {
	side := c.level.side
	for c.Stage.Board == nil {
		text := []byte(strings.Repeat(strings.Repeat(string(grid.Floor), side)+"\n", side))
		for range side - 3 {
			text[c.dice.Below(side-1)*(side+1)+c.dice.Below(side)] = byte(pick(c.dice, []grid.Terrain{grid.Cover, grid.Cover, grid.Water}))
		}
		if board, err := grid.Parse(string(text)); err == nil && board.Sealed(grid.Cell{Col: 1, Row: side}, grid.Set{}).Empty() {
			c.Stage.Board = board
		}
	}
	c.free = c.Stage.Board.Floor().Minus(c.Stage.Board.Cells().Least(func(cell grid.Cell) int { return -cell.Row }))
}

func (c *scene) callParty() {
	c.Classes = c.library.Classes()
	for len(c.Classes) > c.level.Heroes {
		i := c.dice.Below(len(c.Classes))
		c.Classes = slices.Delete(c.Classes, i, i+1)
	}
	for i, class := range c.Classes {
		hero := game.Hero{Class: class.ID, Progress: game.Progress{Level: c.level.HeroLevel}, Outfit: game.OutfitOf(class.Kit)}
		for j := range class.Talents {
			if talent := &class.Talents[j]; talent.Level <= hero.Level && c.dice.Below(2) == 0 {
				hero.Talents = class.Pick(hero.Talents, talent)
			}
		}
		c.party = append(c.party, hero)
		c.Stage.Starts = append(c.Stage.Starts, grid.Cell{Col: (c.level.side-c.level.Heroes)/2 + 1 + i, Row: c.level.side})
	}
}

func (c *scene) take(cells grid.Set) grid.Cell {
	if cells = cells.Intersect(c.free); cells.Empty() {
		cells = c.free
	}
	cell := c.dice.Pick(cells)
	c.free = c.free.Without(cell)
	return cell
}

// addHazards places kegs, an omen or both, apart from each other.
func (c *scene) addHazards() {
	board := c.Stage.Board
	omen := c.level.HeroLevel > 1 && c.dice.Below(3) == 0
	if omen {
		at := c.take(c.free)
		c.Stage.Omens = []game.Omen{{Name: "Falling Star", Element: game.Fire, Shape: game.SquareShape, Size: 1, Focus: game.OnOrigin, At: at, Damage: omenDamage}}
		c.free = c.free.Minus(board.Around(at, 1))
	}
	kegs := c.dice.Below(min(3, c.level.Heroes))
	if !omen {
		kegs = max(1, kegs)
	}
	for range kegs {
		keg := game.Object{Kind: game.Keg, Name: "Keg", Health: 1, MaxHealth: 1, Damage: kegDamage}
		c.Stage.Fixtures = append(c.Stage.Fixtures, game.Fixture{Object: keg, Cell: c.take(c.free)})
	}
}

// addMob places one of the theme's mobs, of a kind that is not there yet if any is left.
func (c *scene) addMob(boss bool) {
	kinds := c.library.Haunting(c.Stage.Theme, boss)
	ids := slices.Sorted(maps.Keys(kinds))
	if fresh := slices.DeleteFunc(slices.Clone(ids), func(id game.MobKindID) bool { return c.Stage.Kinds[id].Name != "" }); len(fresh) > 0 {
		ids = fresh
	}
	id := pick(c.dice, ids)
	c.Stage.Kinds[id] = kinds[id]
	c.Stage.Waves[0].Mobs = append(c.mobs(), game.Spawn{Kind: id, Cell: c.take(c.free), Health: dummyHealth, Boss: boss})
}

func (c *scene) addMobs(n int) {
	for range n {
		c.addMob(false)
	}
}

func (c *scene) mobs() []game.Spawn { return c.Stage.Waves[0].Mobs }

// pose opens the scene as it stands, with a task. It fails if a piece is shut in.
func (c *scene) pose(task game.Task) (*game.State, bool) {
	var blocked grid.Set
	for _, keg := range c.Stage.Fixtures {
		blocked = blocked.With(keg.Cell)
	}
	s, _, err := game.Begin(&c.Setup, game.Dice{}, c.party...)
	if err != nil || !c.Stage.Board.Sealed(c.Stage.Starts[0], blocked).Empty() {
		return nil, false
	}
	task.Rounds = 1
	s, _, err = game.Begin(game.NewPuzzle(s, task), game.Dice{})
	return s, err == nil
}
