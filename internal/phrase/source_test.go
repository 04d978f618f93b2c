package phrase_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"troubadour/internal/phrase"
)

// use is a key as the source spells it. One that ends in a dot stands for all beneath it.
type use struct {
	key, place string
	facts      []string // nil if they cannot be read off the call
}

var (
	keyShape = regexp.MustCompile(`^([a-z_]+)\.[a-z0-9_.]*$`)
	braces   = regexp.MustCompile(`\{([^{}]*)\}`)
)

func literal(e ast.Expr) string {
	if lit, is := e.(*ast.BasicLit); is && lit.Kind == token.STRING {
		text, _ := strconv.Unquote(lit.Value)
		return text
	}
	return ""
}

func callee(call *ast.CallExpr) string {
	if selector, is := call.Fun.(*ast.SelectorExpr); is {
		return strings.ToLower(selector.Sel.Name)
	}
	return strings.ToLower(types.ExprString(call.Fun))
}

// factsOf reads the names in a call such as Say("a.b", With("name", x)).
func factsOf(call *ast.CallExpr) []string {
	facts := []string{}
	for _, arg := range call.Args[1:] {
		with, isCall := arg.(*ast.CallExpr)
		if !isCall || callee(with) != "with" || literal(with.Args[0]) == "" {
			return nil
		}
		facts = append(facts, literal(with.Args[0]))
	}
	return slices.Sorted(slices.Values(facts))
}

func usesIn(t *testing.T, name string, source any, files map[string]bool) (uses []use) {
	t.Helper()
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, name, source, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	said := map[ast.Node][]string{}
	for node := range ast.Preorder(file) {
		if call, is := node.(*ast.CallExpr); is && callee(call) == "say" && len(call.Args) > 0 {
			if said[call.Args[0]] = factsOf(call); len(call.Args) == 1 {
				said[call.Args[0]] = []string{}
			}
		}
		if lit, is := node.(*ast.BasicLit); is {
			_, isSaid := said[lit]
			if parts := keyShape.FindStringSubmatch(literal(lit)); parts != nil && (isSaid || files[parts[1]]) && !slices.Contains([]string{".png", ".gif"}, path.Ext(parts[0])) {
				uses = append(uses, use{parts[0], positions.Position(lit.Pos()).String(), said[lit]})
			}
		}
	}
	return uses
}

func factsIn(wording string) (facts []string) {
	for _, match := range braces.FindAllStringSubmatch(wording, -1) {
		facts = append(facts, match[1])
	}
	return facts
}

// mismatches compares the source with the catalogue, and gives the keys that it has come across.
func mismatches(uses []use) (problems []string, used map[phrase.Key]bool) {
	used = map[phrase.Key]bool{}
	sentences := maps.Collect(phrase.English().Sentences())
	for _, u := range uses {
		found := false
		for key, wordings := range sentences {
			if string(key) != u.key && (!strings.HasSuffix(u.key, ".") || !strings.HasPrefix(string(key), u.key)) {
				continue
			}
			found, used[key] = true, true
			facts := factsIn(strings.Join(wordings, ""))
			if len(wordings) > 1 {
				facts = append(facts, "count")
			}
			if facts = slices.Compact(slices.Sorted(slices.Values(facts))); u.facts != nil && !slices.Equal(facts, u.facts) {
				problems = append(problems, fmt.Sprintf("%s: %s takes %v, and is given %v", u.place, key, facts, u.facts))
			}
		}
		if !found {
			problems = append(problems, fmt.Sprintf("%s: there is no sentence %s", u.place, u.key))
		}
	}
	return problems, used
}

func TestTheSourceAndTheCatalogueAgree(t *testing.T) {
	files := map[string]bool{}
	for key := range phrase.English().Sentences() {
		file, _, _ := strings.Cut(string(key), ".")
		files[file] = true
	}
	var uses []use
	for _, root := range []string{"../../bot", "../../render", "../../internal"} {
		if err := filepath.WalkDir(root, func(name string, _ fs.DirEntry, err error) error {
			if strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") && !strings.Contains(name, "sandbox") {
				uses = append(uses, usesIn(t, name, nil, files)...)
			}
			return err
		}); err != nil {
			t.Fatal(err)
		}
	}
	problems, used := mismatches(uses)
	for _, problem := range problems {
		t.Error(problem)
	}
	for key := range phrase.English().Sentences() {
		if !used[key] {
			t.Errorf("nothing says %s", key)
		}
	}
}

func TestAWrongKeyOrFactIsNoticed(t *testing.T) {
	problems, _ := mismatches(usesIn(t, "wrong.go", `package p
		var _ = []string{
			l.Say("format.spam"), l.Say("format.span", With("least", 1)), l.Say("format.days"),
			l.Say("format.span", With("most", 1), With("least", 1)),
		}`, nil))
	if len(problems) != 3 {
		t.Errorf("noticed: %q", problems)
	}
}
