package view

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"troubadour/bot/service"
	"troubadour/game"
	"troubadour/game/gametest"
)

// declared reads a type's constants from a package's source, so that a new one cannot be missed.
func declared[T ~string](t *testing.T, folder, typeName string) (values []T) {
	paths, _ := filepath.Glob(filepath.Join(folder, "*.go"))
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			spec, isSpec := node.(*ast.ValueSpec)
			if !isSpec || len(spec.Values) != 1 {
				continue
			}
			name, _ := spec.Type.(*ast.Ident)
			if literal, isLiteral := spec.Values[0].(*ast.BasicLit); isLiteral && name != nil && name.Name == typeName {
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
	tell := func(reason service.Reason, code game.Code) {
		cell := gametest.Cell("C2")
		text := english.Refused(&service.Refusal{
			Reason: reason, Thing: service.AnItem, Text: "typed", Name: "Named", Names: []string{"One", "Two"}, Number: 2, Table: table, Seat: 1,
			Order: game.Order{Verb: game.Attack, Target: goblin}, Rule: &game.Refusal{Code: code, Target: goblin, Cell: cell, Blocker: cell},
		}, nil).Text
		if reason == service.CannotPost { // only the caller knows which permissions are missing
			text = english.CannotPost([]string{"Send Messages"}).Text
		}
		if other, taken := said[text]; taken || text == "" || strings.Contains(text, "%!") {
			t.Errorf("%s %s says %q, as does %s", reason, code, text, other)
		}
		said[text] = string(reason) + " " + string(code)
	}
	tell("unheard of", "")
	for _, reason := range declared[service.Reason](t, "../service", "Reason") {
		if reason != service.AgainstRules {
			tell(reason, "")
		}
	}
	for _, code := range declared[game.Code](t, "../../game", "Code") {
		if code != "" { // the engine's word for no refusal
			tell(service.AgainstRules, code)
		}
	}
}
