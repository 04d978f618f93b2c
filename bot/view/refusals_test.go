package view

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"troubadour/bot/internal/answer"
	"troubadour/game"
	"troubadour/game/gametest"
	"troubadour/internal/phrase"
)

// declared reads a type's constants from the source beneath a folder, so that a new one cannot be missed.
func declared[T ~string](t *testing.T, folder, typeName string) (values []T) {
	var paths []string
	if err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
			paths = append(paths, path)
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			spec, isSpec := node.(*ast.ValueSpec)
			if !isSpec || len(spec.Values) != 1 || spec.Type == nil {
				continue
			}
			name := types.ExprString(spec.Type)
			if literal, isLiteral := spec.Values[0].(*ast.BasicLit); isLiteral && strings.HasSuffix("."+name, "."+typeName) {
				value, _ := strconv.Unquote(literal.Value)
				values = append(values, T(value))
			}
		}
	}
	if len(values) == 0 {
		t.Fatalf("%s declares no %s", folder, typeName)
	}
	return values
}

func TestEveryReasonAndEveryCodeHasWordsOfItsOwn(t *testing.T) {
	table := annAndBob(t)
	said := map[string]string{}
	tell := func(reason answer.Reason, code game.Code) {
		cell := gametest.Cell("C2")
		text := english.Refused(&answer.Refusal{
			Reason: reason, Thing: answer.AnItem, Text: "typed", Name: "Named", Names: []string{"One", "Two"}, Number: 2, Table: table, Seat: 1,
			Order: game.Order{Verb: game.Attack, Target: goblin}, Rule: &game.Refusal{Code: code, Target: goblin, Cell: cell, Blocker: cell},
		}, nil).Text
		if reason == answer.CannotPost { // only the caller knows which permissions are missing
			text = english.CannotPost([]string{"Send Messages"}).Text
		}
		if other, taken := said[text]; taken || text == "" || strings.Contains(text, "{") {
			t.Errorf("%s %s says %q, as does %s", reason, code, text, other)
		}
		said[text] = string(reason) + " " + string(code)
	}
	tell("unheard of", "")
	for _, reason := range declared[answer.Reason](t, "..", "Reason") {
		if reason != answer.AgainstRules {
			tell(reason, "")
		}
	}
	for _, code := range declared[game.Code](t, "../../game", "Code") {
		if code != "" { // the engine's word for no refusal
			tell(answer.AgainstRules, code)
		}
	}
}

func TestEveryThingAndEveryStallHasItsSentences(t *testing.T) {
	var keys []string
	for _, thing := range declared[string](t, "..", "Thing") {
		keys = append(keys, "refusal.ambiguous."+thing)
		if thing != "length of time" { // which is read, and never looked for
			keys = append(keys, "refusal.unknown."+thing, "refusal.say_which."+thing)
		}
	}
	for _, stall := range declared[string](t, "../..", "Stall") {
		keys = append(keys, "hub.stopped."+stall)
	}
	for _, key := range keys {
		if !phrase.Has(phrase.Key(key)) {
			t.Errorf("there is no sentence %s", key)
		}
	}
}

func TestASuggestionsBattleIsReadBackInAnyLanguage(t *testing.T) {
	v := In(phrase.English().Reworded(language.German, func(text string) string { return strings.ReplaceAll(text, "battle", "Kampf") }))
	table := annAndBob(t)
	table.Battle.ID = 12
	got := v.InBattle(table, []Suggestion{{Label: "Potion · heals 20", Value: "#3"}})[0]
	gametest.Same(t, got.Label, "Potion · Kampf 12 · heals 20")
	gametest.Same(t, got.Value, "#3 · battle 12")
	gametest.Same(t, v.ReadBack(got.Label), "Potion · battle 12 · heals 20")
	gametest.Same(t, v.ReadBack(got.Value), got.Value)
	gametest.Same(t, v.ReadBack("Kampf 12"), "Kampf 12")
}
