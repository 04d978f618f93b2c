package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const module = "troubadour/"

// arrows says which of our packages each may import. A pattern that ends in
// "/..." takes in a whole tree.
var arrows = map[string][]string{
	".":               {"cli"},
	"cli/...":         {"cli/...", "bot/...", "db", "game/...", "render", "internal/..."},
	"bot":             {"bot/discord", "bot/service", "bot/view", "bot/internal/...", "game", "game/grid", "render"},
	"bot/view":        {"bot/service", anyArea, "game", "game/grid", "render", "internal/war", "internal/poster", "internal/economy"},
	"bot/service":     {anyArea, "db", "game", "game/content"},
	"bot/discord":     {},
	"bot/local":       {"bot", "bot/discord", "bot/sandbox", "bot/service", "db", "game/content", "render"},
	"db":              {"game", "internal/squeeze", "internal/war"},
	"render/...":      {"game", "game/grid", "render/...", "internal/phrase", "internal/nametag", "internal/typeface", "internal/poster", "internal/war"},
	"game":            {"game/grid"},
	"game/grid":       {},
	"game/ai":         {"game", "game/grid"},
	"internal/puzzle": {"game", "game/grid", "game/ai", "game/content"},
	"game/loot":       {"game"},
	"game/content":    {"game", "game/grid", "game/loot", "internal/..."},
	"game/sim/...":    {"game", "game/grid", "game/ai", "game/content", "game/loot", "game/sim", "internal/economy"},
	"internal/...":    {"internal/..."},

	"bot/internal/publish": {"bot/internal/draw", "bot/service", anyArea, "bot/view", "bot/discord", "game", "game/grid", "render"},
	"bot/internal/draw":    {"bot/service", anyArea, "bot/view", "bot/discord", "game", "game/grid", "render"},
	"bot/sandbox/...":      {"bot/sandbox/...", "internal/..."},

	"bot/...":          {"internal/phrase", "internal/nametag", "internal/chore", "internal/memo"},
	"internal/nametag": {"game", "game/grid"},
	"internal/poster":  {"game"},
	"internal/economy": {"game", "game/loot"},

	"internal/war":        {"game"},
	"internal/war/warsim": {"game"},
	"internal/war/march":  {"game", "game/grid", "game/ai", "game/content"},
}

// areas are the packages of the use cases, under bot/internal, from the bottom up. One may
// import those on earlier lines, and belowAreas.
var areas = [][]string{
	{"sift", "calendar"},
	{"spelling"},
	{"answer"},
	{"parse", "work"},
	{"inventory", "factions", "stages"},
	{"battles"},
	{"market"},
	{"stash"},
	{"party", "orders", "allegiance", "items", "heroes", "news", "realm"},
	{"deeds", "workshop"},
	{"outbox", "moderation", "privacy", "hub", "upkeep", "audit"},
	{"puzzles", "herald"},
}

var belowAreas = []string{"internal/tomlfile", "db", "game", "game/grid", "game/ai", "game/content", "game/loot", "internal/puzzle", "internal/nametag", "internal/war", "internal/war/march", "internal/economy"}

// anyArea is a pattern for all of the areas.
const anyArea = "an area"

// floorOf is an area's line in areas, or -1 for any other package.
func floorOf(pkg string) int {
	name, isInternal := strings.CutPrefix(pkg, "bot/internal/")
	return slices.IndexFunc(areas, func(floor []string) bool { return isInternal && slices.Contains(floor, name) })
}

// pure are the packages that give the same result for the same input, always.
var pure = []string{"game", "game/grid", "game/ai", "game/loot", "internal/puzzle", "internal/war", "internal/economy"}

// pureImports is all of the standard library that they may use: no clock, I/O, locks or random source.
var pureImports = []string{"cmp", "errors", "fmt", "iter", "maps", "math", "math/bits", "slices", "strconv", "strings", "unicode", "unicode/utf8"}

// confined says which packages alone may import a library.
var confined = map[string]string{
	"github.com/bwmarrin/discordgo": "bot/discord",
	"github.com/fogleman/gg":        "render/...",
	"database/sql":                  "db/...",
}

func matches(pattern, pkg string) bool {
	root, isTree := strings.CutSuffix(pattern, "/...")
	return pkg == root || isTree && strings.HasPrefix(pkg, root+"/") || pattern == anyArea && floorOf(pkg) >= 0
}

// supportsTests reports whether a package exists only for tests, which may import anything.
func supportsTests(pkg string) bool { return strings.HasSuffix(pkg, "test") || matches("e2e/...", pkg) }

// breach says why a package may not import another, or nothing if it may.
func breach(pkg, imported string) string {
	ours, isOurs := strings.CutPrefix(imported, module)
	if home, isConfined := confined[imported]; isConfined && !matches(home, pkg) {
		return "only " + home + " may"
	}
	if !isOurs {
		if slices.Contains(pure, pkg) && !slices.Contains(pureImports, imported) {
			return "it must stay pure"
		}
		return ""
	}
	if supportsTests(ours) {
		return "that is for tests"
	}
	if floorOf(pkg) >= 0 && (slices.Contains(belowAreas, ours) || floorOf(ours) >= 0 && floorOf(ours) < floorOf(pkg)) {
		return ""
	}
	for from, allowed := range arrows {
		if matches(from, pkg) && slices.ContainsFunc(allowed, func(to string) bool { return matches(to, ours) }) {
			return ""
		}
	}
	return "no arrow allows it"
}

func eachSourceFile(t *testing.T, visit func(pkg, name string, file *ast.File)) {
	t.Helper()
	err := filepath.WalkDir(".", func(name string, _ fs.DirEntry, err error) error {
		pkg := path.Dir(filepath.ToSlash(name))
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") || supportsTests(pkg) {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err == nil {
			visit(pkg, name, file)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestEveryImportFollowsAnArrow(t *testing.T) {
	eachSourceFile(t, func(pkg, name string, file *ast.File) {
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if why := breach(pkg, imported); why != "" {
				t.Errorf("%s imports %s: %s", name, imported, why)
			}
		}
	})
}

func TestTheRulesStartNoGoroutine(t *testing.T) {
	eachSourceFile(t, func(pkg, name string, file *ast.File) {
		for node := range ast.Preorder(file) {
			if _, starts := node.(*ast.GoStmt); starts && slices.Contains(pure, pkg) {
				t.Errorf("%s starts a goroutine", name)
			}
		}
	})
}

// belongingWriters are the methods of db.Tx that make, move or destroy a belonging or a coin.
var belongingWriters = []string{"StoreBelonging", "DestroyBelonging", "PutBelonging", "DeleteBelonging", "HoldBelonging", "MoveCoins"}

func TestOnlyTheInventoryChangesABelonging(t *testing.T) {
	uses := map[string]int{}
	eachSourceFile(t, func(pkg, _ string, file *ast.File) {
		for node := range ast.Preorder(file) {
			if method, selects := node.(*ast.SelectorExpr); selects && pkg != "db" && slices.Contains(belongingWriters, method.Sel.Name) {
				uses[pkg]++
			}
		}
	})
	if len(uses) != 1 || uses["bot/internal/inventory"] == 0 {
		t.Errorf("belongings are changed in %v", uses)
	}
}

func TestAWrongArrowIsNoticed(t *testing.T) {
	for _, wrong := range [][2]string{
		{"game", "time"}, {"game", "math/rand/v2"}, {"game", module + "db"}, {"db", module + "bot/service"},
		{"render", module + "bot/view"}, {"bot/service", module + "bot/view"}, {"bot/service", module + "bot/discord"},
		{"bot", module + "db"}, {"bot/sandbox", "github.com/bwmarrin/discordgo"}, {"cli", module + "bot/bottest"},
		{"bot/internal/work", module + "bot/internal/battles"}, {"bot/internal/inventory", module + "bot/internal/items"},
		{"bot/internal/heroes", module + "bot/internal/party"}, {"bot/internal/hub", module + "bot/service"},
		{"bot/internal/outbox", module + "bot/internal/publish"}, {"bot/internal/battles", module + "render"},
		{"bot/internal/unlisted", module + "bot/internal/work"}, {"bot/view", module + "bot/internal/publish"},
		{"bot/internal/publish", module + "db"}, {"render", module + "bot/internal/answer"},
	} {
		if breach(wrong[0], wrong[1]) == "" {
			t.Errorf("%s may import %s", wrong[0], wrong[1])
		}
	}
}
