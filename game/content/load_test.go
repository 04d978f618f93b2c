package content

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"troubadour/game"
	"troubadour/game/grid"
)

// files is a host's folder, by path.
type files map[string]string

func (f files) load(t *testing.T) (lib *Library, problems string) {
	t.Helper()
	dir := t.TempDir()
	for name, text := range f {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	lib, err := Load(dir)
	if err != nil {
		return nil, filepath.ToSlash(strings.ReplaceAll(err.Error(), dir+string(filepath.Separator), ""))
	}
	return lib, ""
}

func mustLoad(t *testing.T, f files) *Library {
	t.Helper()
	lib, problems := f.load(t)
	if problems != "" {
		t.Fatal(problems)
	}
	return lib
}

func lastRaid(lib *Library) game.Stage { return lib.Raids()[len(lib.Raids())-1] }

const yardFile = "stages/yard.toml"

const yard = `name = "The Yard"
rounds = 6
map = '''
g . . . .
. . # . .
. . . . ~
. . . . .
@ @ . . .
'''
[mobs]
g = { kind = "goblin" }
`

const blob = `[blob]
name = "Blob"
figure = "slime"
type = "melee"
verb = "bumps"
damage = [100, 200]
health = 400
`

func edit(text string, oldNew ...string) string { return strings.NewReplacer(oldNew...).Replace(text) }

func TestAStageFileBecomesWhatItDraws(t *testing.T) {
	lib := mustLoad(t, files{mobsFile: blob, yardFile: `
name = "The Yard"
intro = """Two
  lines."""
theme = "snow"
goal = "protect"
depth = 4
lure = 50
damage_percent = 50
health_percent = 150
map = '''
w . b . B
. . # . .
. . S . ~
. . . . x
@ @ . . .
'''
[mobs]
b = { kind = "blob" }
B = { kind = "blob", name = "Big Blob", health = 7, damage = [8, 9] }
w = { kind = "blob", round = 3 }
x = { kind = "blob", extra = true }
[objects]
S = { kind = "shrine", health = 900 }
`})
	board, _ := grid.Parse(".....\n..#..\n....~\n.....\n.....")
	at := func(col, row int) grid.Cell { return grid.Cell{Col: col, Row: row} }
	kind := func(name string, least, most int) game.MobKind {
		return game.MobKind{Type: game.Melee, Damage: game.Range{Min: least, Max: most}, Name: name, Figure: "slime", Verb: "bumps"}
	}
	want := game.Stage{
		ID: "yard", Depth: 4, Name: "The Yard", Intro: "Two lines.", Theme: game.Snow, Mode: game.Raid, Goal: game.Protect,
		Rounds: 10, Lure: 50, Board: board, Starts: []grid.Cell{at(1, 5), at(2, 5)},
		Fixtures: []game.Fixture{{Object: game.Object{Kind: game.Shrine, Name: "Shrine", Health: 900, MaxHealth: 900}, Cell: at(3, 3)}},
		Kinds:    map[game.MobKindID]game.MobKind{"blob": kind("Blob", 50, 100), "blob.B": kind("Big Blob", 8, 9)},
		Waves: []game.Wave{
			{Round: 1, Mobs: []game.Spawn{{Kind: "blob", Cell: at(3, 1), Health: 600}, {Kind: "blob.B", Cell: at(5, 1), Health: 7}}},
			{Round: 3, Mobs: []game.Spawn{{Kind: "blob", Cell: at(1, 1), Health: 600}}},
		},
		Extras: []game.Spawn{{Kind: "blob", Cell: at(5, 4), Health: 600}},
	}
	if diff := cmp.Diff(want, lastRaid(lib)); diff != "" {
		t.Error(diff)
	}
}

func TestANumberReplacesThatCampaignStage(t *testing.T) {
	lib := mustLoad(t, files{yardFile: "number = 2\n" + yard})
	if stage := lib.Stage(2); stage.ID != "yard" || stage.Depth != 2 || len(lib.Raids()) != CampaignLength {
		t.Errorf("stage 2 is %s at depth %d, among %d raids", stage.ID, stage.Depth, len(lib.Raids()))
	}
}

func TestAReplacedMobChangesTheBuiltInStagesButNotTheBuiltInLibrary(t *testing.T) {
	lib := mustLoad(t, files{mobsFile: edit(blob, "[blob]", "[troubadour]")})
	if got, kept := lib.Tutorial().Kinds["troubadour"].Name, Builtin().Tutorial().Kinds["troubadour"].Name; got != "Blob" || kept == "Blob" {
		t.Errorf("the host's tutorial has %q, and the built-in one %q", got, kept)
	}
}

func TestACopyOfTheBuiltInFilesChangesNothing(t *testing.T) {
	lib, err := Load("data")
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(Builtin(), lib, cmp.AllowUnexported(Library{}, mob{})); diff != "" {
		t.Error(diff)
	}
}

func TestAStageLoadsHoweverAnEditorSavesIt(t *testing.T) {
	want := lastRaid(mustLoad(t, files{yardFile: yard}))
	for title, f := range map[string]files{
		"byte-order mark and CRLF": {yardFile: "\ufeff" + edit(yard, "\n", "\r\n")},
		"UTF-16":                   {yardFile: "\xff\xfe" + strings.Join(strings.Split(yard, ""), "\x00") + "\x00"},
		"indented, without spaces": {yardFile: edit(yard, " .", ".", "\n", "\n\t")},
		"capitals and a number":    {"stages/07-Yard.TOML": yard},
		"among leftovers":          {yardFile: yard, yardFile + "~": "?", yardFile + ".bak": "?", "stages/._yard.toml": "?", "stages/notes.md": "?"},
	} {
		if diff := cmp.Diff(want, lastRaid(mustLoad(t, f))); diff != "" {
			t.Errorf("%s:\n%s", title, diff)
		}
	}
}

func TestTheExampleAddsAStageAndAClassThatCanBePlayed(t *testing.T) {
	lib, err := Load("../../examples/content")
	if err != nil {
		t.Fatal(err)
	}
	hero := lib.Veteran(1, "skald", 3)
	state, _, err := game.NewRaid(lib.Setup(lastRaid(lib)), game.NewDice(1), hero)
	if err != nil || state.Setup.Stage.ID != "grizzles-ford" {
		t.Fatalf("the last raid is %s: %v", lastRaid(lib).ID, err)
	}
	if !slices.ContainsFunc(state.Options(1), func(o game.Option) bool { return o.Order.Spell == "jeer" }) {
		t.Error("the Skald cannot jeer")
	}
}

func TestTheManualsFilesLoad(t *testing.T) {
	manual, err := os.ReadFile("../../docs/content.md")
	if err != nil {
		t.Fatal(err)
	}
	f := files{}
	for _, block := range regexp.MustCompile("(?s)```toml\r?\n# content/(\\S+)(.*?)```").FindAllStringSubmatch(string(manual), -1) {
		f[block[1]] = block[2]
	}
	if lib := mustLoad(t, f); lastRaid(lib).Number != 0 || len(lib.classes) == len(Builtin().classes) {
		t.Errorf("the manual's %d files add no stage, or no class", len(f))
	}
}

func TestAMissingFolderIsNamed(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "nowhere")
	if _, err := Load(dir); err == nil || !strings.Contains(err.Error(), dir) {
		t.Errorf("got %v", err)
	}
}

func TestAnAccentCountsAsNoCharacterOfAName(t *testing.T) {
	lib := mustLoad(t, files{yardFile: edit(yard, "The Yard", strings.Repeat("e\u0301", maxStageName))})
	if got := lastRaid(lib).Name; got != strings.Repeat("é", maxStageName) {
		t.Errorf("the name is %q", got)
	}
}
