package gametest

import (
	"slices"
	"strconv"
	"strings"

	"troubadour/game"
	"troubadour/game/grid"
)

// TB is the part of a test that a battle reports to. Both testing and rapid provide it.
type TB interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Tweak changes a setup before its battle begins.
type Tweak func(*game.Setup)

// Companions gives the setup one companion of each class, to fill empty seats.
func Companions(setup *game.Setup) {
	for _, r := range roles() {
		setup.Companions = append(setup.Companions, Hero(0, r.class.ID))
	}
}

// Rounds sets the round limit, which is otherwise 20.
func Rounds(limit int) Tweak { return func(setup *game.Setup) { setup.Stage.Rounds = limit } }

// Cell reads a cell that is known to be good.
func Cell(text string) grid.Cell {
	c, err := grid.ParseCell(text)
	if err != nil {
		panic("gametest: " + text + " is not a cell")
	}
	return c
}

// Spawn places the mob that a letter stands for.
func Spawn(letter byte, at grid.Cell) game.Spawn {
	return game.Spawn{Kind: monsters[letter].id, Cell: at, Health: monsters[letter].health}
}

// token is a piece as written on a board.
type token struct {
	letter byte
	number int
	marked bool
	cell   grid.Cell
}

// Setup reads a board. It also gives the heroes drawn on it, in seat order.
func Setup(t TB, mode game.Mode, board string, tweaks ...Tweak) (*game.Setup, []game.Hero) {
	t.Helper()
	terrain, tokens := split(t, board)
	setup := &game.Setup{Stage: game.Stage{ID: "test", Name: "Test", Theme: game.Meadow, Mode: mode, Rounds: 20, Board: terrain}}
	classes := map[byte]game.ClassID{}
	for _, r := range roles() {
		setup.Classes, classes[r.letter] = append(setup.Classes, r.class), r.class.ID
	}
	var (
		stage  = &setup.Stage
		heroes []game.Hero
		spare  []grid.Cell
		mobs   []game.Spawn
	)
	for _, piece := range tokens {
		switch letter := piece.letter; {
		case classes[letter] != "":
			heroes = append(heroes, Hero(game.HeroID(len(heroes)+1), classes[letter]))
			stage.Starts = append(stage.Starts, piece.cell)
		case letter == '_':
			spare = append(spare, piece.cell)
		case monsters[letter].id != "":
			spawn := Spawn(letter, piece.cell)
			spawn.Marked = piece.marked
			mobs = append(mobs, spawn)
		case fixtures[letter].Kind != "":
			stage.Fixtures = append(stage.Fixtures, game.Fixture{Object: fixtures[letter], Cell: piece.cell})
		default:
			t.Fatalf("%c at %s stands for nothing", letter, piece.cell)
		}
	}
	stage.Starts = append(stage.Starts, spare...)
	if mode.Traits().Mobs {
		populate(stage, mobs)
	}
	for _, tweak := range tweaks {
		tweak(setup)
	}
	return setup, heroes
}

func populate(stage *game.Stage, mobs []game.Spawn) {
	stage.Waves, stage.Lure = []game.Wave{{Round: 1, Mobs: mobs}}, 100
	stage.Kinds = map[game.MobKindID]game.MobKind{}
	for _, m := range monsters {
		stage.Kinds[m.id] = m.kind
	}
	has := func(kind game.ObjectKind) bool {
		return slices.ContainsFunc(stage.Fixtures, func(x game.Fixture) bool { return x.Kind == kind })
	}
	switch {
	case has(game.Shrine):
		stage.Goal = game.Protect
	case has(game.Totem):
		stage.Goal = game.Destroy
	case slices.ContainsFunc(mobs, func(m game.Spawn) bool { return m.Marked }):
		stage.Goal = game.SlayMarked
	default:
		stage.Goal = game.DefeatAll
	}
}

// split parts a board into its terrain and the pieces that stand on it.
func split(t TB, board string) (*grid.Board, []token) {
	t.Helper()
	var terrain strings.Builder
	var tokens []token
	for row, words := range rows(board) {
		for col, word := range words {
			if len(word) == 1 && strings.ContainsAny(word, ".^#~") {
				terrain.WriteString(word)
				continue
			}
			digits, marked := strings.CutSuffix(word[1:], "*")
			number, err := strconv.Atoi("0" + digits)
			if err != nil {
				t.Fatalf("%q is not one cell: put spaces between cells", word)
			}
			tokens = append(tokens, token{word[0], number, marked, grid.Cell{Col: col + 1, Row: row + 1}})
			terrain.WriteByte(byte(grid.Floor))
		}
		terrain.WriteByte('\n')
	}
	parsed, err := grid.Parse(terrain.String())
	if err != nil {
		t.Fatalf("bad board: %v", err)
	}
	slices.SortStableFunc(tokens, func(a, b token) int { return a.number - b.number })
	return parsed, tokens
}

func rows(board string) (rows [][]string) {
	for line := range strings.Lines(board) {
		if words := strings.Fields(line); len(words) > 0 {
			rows = append(rows, words)
		}
	}
	return rows
}
