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
	crowded bool // a piece found no room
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
		c.occupy(c.Stage.Starts[i])
	}
}

// take draws a free cell, among those given if it can.
func (c *scene) take(cells grid.Set) grid.Cell {
	if cells = cells.Intersect(c.free); cells.Empty() {
		cells = c.free
	}
	if cells.Empty() {
		c.crowded, cells = true, c.Stage.Board.Floor()
	}
	cell := c.dice.Pick(cells)
	c.occupy(cell)
	return cell
}

// occupy keeps the cells above and below clear too, as a figure would hide part of one there.
func (c *scene) occupy(cell grid.Cell) {
	c.free = c.free.Minus(grid.SetOf(cell, cell.Step(grid.Heading{Row: -1}), cell.Step(grid.Heading{Row: 1})))
}

// nearHazards holds the cells from which a push could bring a mob into a keg's blast or an omen.
func (c *scene) nearHazards() grid.Set {
	var near, within grid.Set
	add := func(at grid.Cell) {
		near, within = near.Union(c.Stage.Board.Around(at, 3)), within.Union(c.Stage.Board.Around(at, 1))
	}
	for _, keg := range c.Stage.Fixtures {
		add(keg.Cell)
	}
	for _, omen := range c.Stage.Omens {
		add(omen.At)
	}
	return near.Minus(within)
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
func (c *scene) addMob(boss bool, among grid.Set) {
	kinds := c.library.Haunting(c.Stage.Theme, boss)
	ids := slices.Sorted(maps.Keys(kinds))
	if fresh := slices.DeleteFunc(slices.Clone(ids), func(id game.MobKindID) bool { return c.Stage.Kinds[id].Name != "" }); len(fresh) > 0 {
		ids = fresh
	}
	id := pick(c.dice, ids)
	c.Stage.Kinds[id] = kinds[id]
	c.Stage.Waves[0].Mobs = append(c.mobs(), game.Spawn{Kind: id, Cell: c.take(among), Health: dummyHealth, Boss: boss})
}

func (c *scene) addMobs(n int) {
	for range n {
		c.addMob(false, c.free)
	}
}

func (c *scene) mobs() []game.Spawn { return c.Stage.Waves[0].Mobs }

// pose opens the scene as it stands, with a task. It fails if a piece has no room or is shut in.
func (c *scene) pose(task game.Task) (*game.State, bool) {
	var blocked grid.Set
	for _, keg := range c.Stage.Fixtures {
		blocked = blocked.With(keg.Cell)
	}
	if c.crowded || !c.Stage.Board.Sealed(c.Stage.Starts[0], blocked).Empty() {
		return nil, false
	}
	s, _, err := game.Begin(&c.Setup, game.Dice{}, c.party...)
	if err != nil {
		return nil, false
	}
	task.Rounds = 1
	s, _, err = game.Begin(game.NewPuzzle(s, task), game.Dice{})
	return s, err == nil
}
