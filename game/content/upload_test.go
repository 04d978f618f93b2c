package content_test

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	gocmp "github.com/google/go-cmp/cmp"
	"golang.org/x/text/unicode/norm"

	"troubadour/game"
	"troubadour/game/ai"
	"troubadour/game/content"
	"troubadour/game/grid"
	"troubadour/internal/tomlfile"
)

func exported(stage game.Stage) []byte {
	return content.WriteStage(stage, func(part string) string { return "About the " + part + ".\nIt's so." })
}

// essence is a stage without what a file cannot say: its place, the spelling of its ids and tags, and the order in which its things were put down.
func essence(s game.Stage) (facts []string) {
	tagged := map[game.Tag][]string{}
	mobs := func(when string, spawns []game.Spawn) {
		for _, m := range spawns {
			base, _, _ := strings.Cut(string(m.Kind), ".")
			facts = append(facts, fmt.Sprintln(when, base, s.Kinds[m.Kind], m.Cell, m.Health, m.Marked, m.Boss))
			tagged[m.Tag] = append(tagged[m.Tag], m.Cell.String())
		}
	}
	for _, wave := range s.Waves {
		mobs(fmt.Sprint(wave.Round), wave.Mobs)
	}
	for _, wave := range s.Heroic.Waves {
		mobs(fmt.Sprint("heroic", wave.Round), wave.Mobs)
	}
	mobs("extra", s.Extras)
	for _, x := range s.Fixtures {
		facts, tagged[x.Tag] = append(facts, fmt.Sprintln(x.Object, x.Cell)), append(tagged[x.Tag], x.Cell.String())
	}
	for i, omen := range slices.Concat(s.Omens, s.Heroic.Omens) {
		casters := slices.Sorted(slices.Values(tagged[omen.Tie]))
		omen.Tie = ""
		facts = append(facts, fmt.Sprintln("omen", i, i < len(s.Omens), omen, casters))
	}
	starts := slices.Clone(s.Starts)
	if s.Mode == game.Raid {
		s.Depth = max(1, s.Depth)
		slices.SortFunc(starts, func(a, b grid.Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	}
	board := s.Board.String()
	s.ID, s.Number, s.Board, s.Starts, s.Kinds, s.Waves, s.Extras, s.Fixtures, s.Omens, s.Heroic.Omens, s.Heroic.Waves = "", 0, nil, starts, nil, nil, nil, nil, nil, nil, nil
	return slices.Sorted(slices.Values(append(facts, board, fmt.Sprintf("%+v", s))))
}

func TestEveryStageIsExportedAsAFileThatLoadsToTheSameOnAHostWithoutItsMobs(t *testing.T) {
	host, err := content.Load("../../examples/content")
	if err != nil {
		t.Fatal(err)
	}
	plain := content.Builtin()
	stages := slices.Concat(host.Raids(), host.Arenas(), plain.Raids(), []game.Stage{plain.Tutorial(), plain.Stage(content.MaxStage), host.Stage(1234)})
	for _, slot := range content.FittedSlots() {
		if slot.Series == content.Weekly {
			stages = append(stages, plain.Weekly(uint64(slot.Number)))
		} else {
			stages = append(stages, plain.Stage(slot.Number))
		}
	}
	for _, stage := range stages {
		file := exported(stage)
		loaded, err := plain.ReadStage(file)
		if err != nil {
			t.Fatalf("%s: %v\n%s", stage.ID, err, file)
		}
		if diff := gocmp.Diff(essence(stage), essence(loaded)); diff != "" || loaded.Number != 0 {
			t.Fatalf("%s has number %d: %s\n%s", stage.ID, loaded.Number, diff, file)
		}
	}
}

const cafe = `name = "Zoë's Café"
intro = "He said 'run', and ran."

map = '''
w...#
.....
..@..
.....
....b
'''

[mobs] # who's there
w = { kind = "wolf", name = "Crème Wolf" }
b = { kind = 'barista', damage = [10, 20] }

[kinds.barista]
name = "Barista"
figure = "hexer"
type = "ranged"
verb = "scalds"
damage = [50, 60]
health = 100
`

func mustRead(t *testing.T, file string) game.Stage {
	t.Helper()
	stage, err := content.Builtin().ReadStage([]byte(file))
	if err != nil {
		t.Fatalf("%v\n%s", err, file)
	}
	return stage
}

func TestAFileAsNotepadOrAPhoneSavesItGivesTheSameStage(t *testing.T) {
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(strings.ReplaceAll(cafe, "\n", "\r\n"))) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for name, file := range map[string]string{
		"a byte-order mark":   "\ufeff" + cafe,
		"UTF-16 and CRLF":     string(wide),
		"decomposed accents":  norm.NFD.String(cafe),
		"no-break spaces":     strings.ReplaceAll(cafe, " ", "\u00a0"),
		"curly quotes":        strings.NewReplacer(` "`, " “", `"`, "”", " '", " ‘", "'", "’").Replace(cafe),
		"German quotes":       strings.NewReplacer(` "`, " „", `"`, "“").Replace(cafe),
		"French quotes":       strings.NewReplacer(` "Z`, " «\u00a0Z", `é"`, "é\u00a0»").Replace(cafe),
		"one retyped quote":   strings.Replace(cafe, `"wolf"`, `"wolf”`, 1),
		"a curly apostrophe":  strings.Replace(cafe, "ë's", "ë’s", 1),
		"a zero-width space":  strings.Replace(cafe, "..@", "..\u200b@", 1),
		"an ellipsis":         strings.ReplaceAll(cafe, "...", "…"),
		"invisible direction": strings.Replace(cafe, "He said", "\u202eHe said", 1),
	} {
		if diff := gocmp.Diff(essence(mustRead(t, cafe)), essence(mustRead(t, file))); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
	quoting := strings.Replace(cafe, `"He said 'run', and ran."`, `“He said “run”, and ran.”`, 1)
	if got := mustRead(t, quoting).Intro; got != `He said "run", and ran.` {
		t.Errorf("quotes inside quotes gave %q", got)
	}
}

func TestAStagesOwnKindsChangeNoOtherStage(t *testing.T) {
	dir := t.TempDir()
	own := strings.NewReplacer("barista", "rat").Replace(cafe)
	other, _, _ := strings.Cut(strings.Replace(own, "Zoë", "Ann", 1), "[kinds")
	if err := errors.Join(os.Mkdir(filepath.Join(dir, "stages"), 0o700), os.WriteFile(filepath.Join(dir, "stages", "a.toml"), []byte(own), 0o600),
		os.WriteFile(filepath.Join(dir, "stages", "b.toml"), []byte(other), 0o600)); err != nil {
		t.Fatal(err)
	}
	library, err := content.Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	named := library.Raids()[content.CampaignLength:]
	if a, b := named[0].Kinds["rat.b"], named[1].Kinds["rat.b"]; a.Name != "Barista" || b.Name != library.Tutorial().Kinds["rat.r"].Name {
		t.Errorf("the rats are %q and %q", a.Name, b.Name)
	}
}

func TestAnUploadPastALimitIsRefusedOnItsLine(t *testing.T) {
	var kinds strings.Builder
	for i := range 20 {
		fmt.Fprintf(&kinds, "[kinds.k%d]\n", i)
	}
	for want, file := range map[string]string{
		"0 too_large":       cafe + strings.Repeat("#", content.MaxUpload),
		"2 too_deep":        "\nx = " + strings.Repeat("[", 9) + strings.Repeat("]", 9),
		"3 too_deep":        "\n\nx = " + strings.Repeat("[", 60_000),
		"4 too_deep":        "\n\n\n[" + strings.Repeat("a.", 30_000) + "a]",
		"5 too_deep":        "a = “b”\n\n\n\nx = " + strings.Repeat("{a=", 9) + "1" + strings.Repeat("}", 9),
		"1 too_many_values": "x = [" + strings.Repeat("1,", 30_000) + "]",
		"1 key_long":        "[" + strings.Repeat("k", 65) + "]",
		"2 not_text":        "\n\x89PNG",
		"1 no_number":       "number = 1\n" + cafe,
		"1 range":           "rounds = 9223372036854775807\n" + cafe,
		"1 name_length":     strings.Replace(cafe, "Zoë's Café", "\u3164", 1),
		"1 name_sign":       strings.Replace(cafe, "Zoë's Café", "Hi @everyone", 1),
		"1 reserved":        strings.Replace(cafe, "Zoë's Café", "Weekly", 1),
		"16 kinds":          cafe + kinds.String(),
	} {
		if first, _, _ := strings.Cut(mistakesIn(file), ","); first != want {
			t.Errorf("wanted %s, and got %s", want, first)
		}
	}
}

func mistakesIn(file string) string {
	_, err := content.Builtin().ReadStage([]byte(file))
	problems, _ := errors.AsType[tomlfile.Problems](err)
	var found []string
	for _, p := range problems {
		found = append(found, fmt.Sprint(p.Line, " ", p.Gist.Kind))
	}
	return strings.Join(found, ", ")
}

func TestOneMistakeInAnUploadHidesNoOtherAndSetsOffNoFalseAlarm(t *testing.T) {
	const omen = "[[omen]]\nname = 'X'\nshape = 'blob'\ndamage = 1\n"
	edited := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cafe) }
	for want, file := range map[string]string{
		"2 key_near, 13 near, 25 unknown":               edited("intro", "intor", `"wolf"`, `"wolfe"`) + omen,
		"6 row_width, 8 row_width, 13 near, 25 unknown": edited(".....", "....", `"wolf"`, `"wolfe"`) + omen,
		"1 key_near":             edited(`name = "Zoë`, `namme = "Zoë`),
		"22 want_number":         edited("health = 100", "health = '100'"),
		"21 want_number":         edited("[50, 60]", "['50', 60]"),
		"14 key_near":            "goal = 'slay'\n" + edited(`"wolf"`, `"wolf", markd = true`),
		"27 key_near":            cafe + "[[omen]]\nname = 'X'\nshape = 'cone'\ndamage = 1\ntied_too = 'w'\n",
		"7 letter_unknown":       edited("..@", "K.@") + "[feat]\nkind = 'keg'\ncount = 9\n",
		"4 unclosed":             edited("b\n'''", "b"),
		"3 map_sign, 3 map_size": "# Why?\nname = 'X'\nmap = '?'",
	} {
		if got := mistakesIn(file); got != want {
			t.Errorf("got %s, and wanted %s in:\n%s", got, want, file)
		}
	}
}

// playedBy gives every event of a battle between companions.
func playedBy(t *testing.T, library *content.Library, stage game.Stage) (events []game.Event) {
	t.Helper()
	hero := library.Veteran(1, "mage", max(1, stage.Depth))
	hero.ID = 1
	s, _, err := game.Begin(library.Setup(stage), game.NewDice(1), hero)
	for err == nil && s.Phase == game.Playing {
		var happened []game.Event
		seat := s.Pending()[0]
		s, happened, err = game.Apply(s, game.Action{Kind: game.DoOrder, Seat: seat, Order: ai.Choose(s, seat)})
		events = append(events, happened...)
	}
	if err != nil || len(events) == 0 {
		t.Fatalf("%s: %v after %d events", stage.ID, err, len(events))
	}
	return events
}

func TestAnExportedRaidPlaysBlowForBlowAsItsOriginal(t *testing.T) {
	library := content.Builtin()
	for _, stage := range append(library.Raids(), library.Tutorial()) {
		if !reflect.DeepEqual(playedBy(t, library, stage), playedBy(t, library, mustRead(t, string(exported(stage))))) {
			t.Errorf("%s plays differently", stage.ID)
		}
	}
}

func TestOnlyAChangeOfRulesMakesAStagePlayDifferently(t *testing.T) {
	const omen = "[[omen]]\nname = 'Hail'\nshape = 'heroes'\ndamage = 1\ntied_to = 'w'\n"
	stage := mustRead(t, cafe+omen)
	edited := func(pairs ...string) game.Stage { return mustRead(t, strings.NewReplacer(pairs...).Replace(cafe+omen)) }
	for name, alike := range map[string]game.Stage{
		"its export": mustRead(t, string(exported(stage))),
		"words":      edited("Crème", "Cream", "scalds", "burns", "Hail", "Rain", "hexer", "ogre", "ran.", "fled."),
		"letters":    edited("w...", "q...", "w =", "q =", "'w'", "'q'", "barista", "waiter"),
	} {
		if !content.PlaysAlike(stage, alike) {
			t.Errorf("%s: it plays differently", name)
		}
	}
	for _, change := range [][]string{{"[10, 20]", "[10, 21]"}, {"ranged", "melee"}, {"100", "101"}, {"'w'", "'b'"}, {"#\n", "~\n"}, {"verb", "ac = 1\nverb"}, {"heroes", "safest"}} {
		if content.PlaysAlike(stage, edited(change...)) {
			t.Errorf("%q makes no difference", change)
		}
	}
}
