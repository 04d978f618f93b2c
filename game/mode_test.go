package game_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
)

func TestEachModePlaysAsItsTraitsSay(t *testing.T) {
	for _, mode := range game.Modes() {
		traits := mode.Traits()
		setup, heroes := gametest.Setup(t, mode, "K R _ _ ^ d", gametest.Companions)
		s, _, err := game.Begin(setup, game.NewDice(1), heroes...)
		equal(t, "error", err, nil)
		b := gametest.Play(t, s)
		equal(t, "players", b.Players(), []game.Seat{1, 2})
		equal(t, "capacity", b.Capacity(), traits.MaxHeroes)
		if equal(t, "lobby", b.Phase == game.Lobby, traits.Lobby); traits.Lobby {
			b.Do(game.Action{Kind: game.DoStart})
		}
		equal(t, "mobs", b.MobsLeft() > 0, traits.Mobs)
		equal(t, "companions", len(b.Heroes) > 2, traits.Companions)
		equal(t, "sides", b.HasRivals(), traits.Sides)
		b.Order("K", from("E1", pass))
		equal(t, "sealed", len(b.Events) == 0, traits.Sealed)
		b.FinishRound()
		equal(t, "hills", b.Fighter("K").HillRounds > 0, traits.Hills)
	}
}

func TestOnlyTheModesOwnFilesNameAMode(t *testing.T) {
	for _, pattern := range []string{"*.go", "ai/*.go"} {
		names, _ := filepath.Glob(pattern)
		for _, name := range slices.DeleteFunc(names, func(n string) bool { return strings.HasSuffix(n, "_test.go") || strings.HasPrefix(n, "mode") }) {
			file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
			equal(t, "error", err, nil)
			for node := range ast.Preorder(file) {
				if id, isName := node.(*ast.Ident); isName && slices.Contains(game.Modes(), game.Mode(strings.ToLower(id.Name))) {
					t.Errorf("%s names %s; ask for one of its traits instead", name, id.Name)
				}
			}
		}
	}
}
