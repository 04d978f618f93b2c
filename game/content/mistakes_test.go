package content

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"troubadour/game"
)

const monk = `[monk]
name = "Monk"
about = "Calm."
figure = "cleric"
base = { int = 50 }
kit = ["staff"]
`

const zap = `[zap]
name = "Zap"
element = "storm"
damage = [1, 2]
mana = 10
`

const cape = `[cape]
name = "Cape"
slot = "body"
favours = ["def"]
`

// wantOneProblem checks that a mistake is reported once, with no false alarms around it.
func wantOneProblem(t *testing.T, f files, want string) {
	t.Helper()
	if _, got := f.load(t); !strings.HasPrefix(got, want) || strings.Contains(got, "\n") {
		t.Errorf("\n got: %s\nwant: %s", got, want)
	}
}

func TestAMistakeInAStageIsReportedWithItsFileLineAndCause(t *testing.T) {
	const row1, row2, row4, goblin = "g . . . .", ". . # . .", "\n. . . . .", `"goblin"`
	const fountain = "[objects]\nF = { kind = 'fountain', health = 5 }\n"
	arena := "mode = 'arena'\n" + edit(yard, row1, ". . . . .", "[mobs]\n", "", `g = { kind = "goblin" }`, "")
	for _, c := range [][2]string{
		{edit(yard, "rounds", "ruonds"), `2: ruonds: unknown key; did you mean "rounds"?`},
		{edit(yard, "= 6", "= 31"), "2: rounds: must be a number from 1 to 30"},
		{edit(yard, `name = "The Yard"`, ""), "1: name: is missing; it must be 1 to 32 characters"},
		{edit(yard, "The Yard", "**Yard**"), `1: name: "*" cannot be in a name`},
		{edit(yard, "The Yard", "13"), "1: name: must be 1 to 32 characters"},
		{edit(yard, "The Yard", "Weekly"), "1: name: players type this word"},
		{edit(yard, "The Yard", strings.ToUpper(Builtin().Stage(1).Name)), "1: name: built-in/stages/01-"},
		{"intro = '" + strings.Repeat("x", 301) + "'\n" + yard, "1: intro: must be text of 1 to 300"},
		{"theme = 'snowy'\n" + yard, `1: theme: "snowy" is unknown; did you mean "snow"?`},
		{"goal = 'win'\n" + yard, `1: goal: "win" is unknown; choose from defeat, slay, protect, destroy`},
		{"goal = 'slay'\n" + yard, `1: goal: "slay" needs a mob with marked = true`},
		{"goal = 'protect'\n" + yard, `1: goal: "protect" needs an object of kind "shrine"`},
		{"goal = 'destroy'\n" + yard, `1: goal: "destroy" needs an object of kind "totem"`},
		{edit(yard, goblin, goblin+", marked = true"), `1: goal: the map has a mob with marked = true, so the goal must be "slay"`},
		{"number = 13\n" + yard, "1: number: must be a number from 1 to 12"},
		{"number = 3\ndepth = 4\n" + yard, "2: depth: a campaign stage's depth is its number"},
		{"lure = 5\n" + yard, "1: lure: mobs are lured only"},
		{"wounds = 5\n" + yard, "1: wounds: only tutorial.toml"},
		{"damage_percent = 0\n" + yard, "1: damage_percent: must be a number from 10 to 1000"},
		{"name = 'Bare'", "1: map: is missing"},
		{edit(yard, row2, ". . # ."), "5: map: row 2 has 4 cells, but row 1 has 5"},
		{edit(yard, row2, ". . █ . ."), "5: map: '█' at C2 means nothing"},
		{edit(yard, row2, ". . q q ."), "5: map: 'q' at C2 stands for nothing"},
		{edit(yard, row4, ""), "3: map: it is 5 cells wide and 4 high"},
		{edit(yard, row4, strings.Repeat(row4, 7)), "3: map: it is 5 cells wide and 11 high"},
		{edit(yard, "@", "."), "3: map: the heroes have nowhere to start"},
		{edit(yard, row1, "g # . . .", row2, "# . . . ."), "4: map: A1 is sealed off"},
		{edit(yard, row1, "g . . # .", row2, ". . . ~ F") + fountain, "4: map: E1 is sealed off"},
		{edit(yard, row1, "g . . # F", row2, ". . . . #") + fountain, "4: map: nobody can stand beside the object at E1"},
		{edit(yard, row1, "g g g g g", row4, strings.Repeat("\ng g g g g", 4)), "3: map: it has 25 mobs"},
		{edit(yard, row1, "g g g g g", row2, "g g g g g", row4, "\ng g g g g", ". . . . ~", "g g g g ~"), "3: map: it has 24 free floor cells, too few for 8 heroes and 19 mobs"},
		{edit(yard, row1, "g x x x .") + "x = { kind = 'rat', extra = true }", "3: map: it has 3 extra mobs"},
		{edit(yard, goblin, goblin+", round = 2"), "3: map: no mob is there in round 1"},
		{edit(yard, goblin, `"gobiln"`), `11: mobs.g.kind: "gobiln" is unknown; did you mean "goblin"?`},
		{edit(yard, goblin, goblin+", health = 0"), "11: mobs.g.health: must be a number from 1 to 99999"},
		{edit(yard, goblin, goblin+", round = 7"), "11: mobs.g.round: must be a number from 1 to 6"},
		{edit(yard, goblin, goblin+", damage = [9, 3]"), "11: mobs.g.damage: must be [least, most]"},
		{edit(yard, goblin, goblin+", extra = true, round = 2"), "11: mobs.g.round: an extra mob"},
		{edit(yard, row1, "g x . . .") + "x = { kind = 'rat', extra = true, marked = true }", "3: map: only an extra mob is marked"},
		{yard + "w = { kind = 'wolf' }", "12: mobs.w: this letter is not on the map"},
		{yard + "wolf = { kind = 'wolf' }", "12: mobs.wolf: the key must be one letter"},
		{yard + edit(fountain, "F =", "g ="), "13: objects.g: this letter stands for a mob too"},
		{edit(yard, row1, "g . . . F") + edit(fountain, "fountain", "potion"), `13: objects.F.kind: "potion" is unknown`},
		{"goal = 'defeat'\n" + arena, "1: goal: an arena has no use for this"},
		{edit(arena, row2, ". . F . .") + edit(fountain, "fountain", "totem"), "13: objects.F.kind: an arena has no goal"},
	} {
		wantOneProblem(t, files{yardFile: c[0]}, yardFile+":"+c[1])
	}
}

func TestAMistakeInATableIsReportedWithItsFileLineAndCause(t *testing.T) {
	for _, c := range [][3]string{
		{mobsFile, edit(blob, "health", "helth"), `7: blob.helth: unknown key; did you mean "health"?`},
		{mobsFile, edit(blob, "[blob]", "[Blob]"), `1: Blob: "Blob" cannot be an id`},
		{mobsFile, edit(blob, `"slime"`, `"slim"`), `3: blob.figure: "slim" is unknown; did you mean "slime"?`},
		{mobsFile, edit(blob, "melee", "magic"), "1: blob.element: is missing; it must be one of arcane"},
		{mobsFile, edit(blob, "Blob", "Blob of Unusual Length"), "2: blob.name: must be 1 to 20 characters"},
		{mobsFile, edit(blob, "health = 400", ""), "1: blob.health: is missing"},
		{mobsFile, blob + "haunts = ['crpyt']", `8: blob.haunts[0]: "crpyt" is unknown; did you mean "crypt"?`},
		{spellsFile, zap + "radius = 3", "6: zap.radius: must be a number from 0 to 2"},
		{spellsFile, zap + edit(zap, "[zap]", "[zip]"), "7: zip.name: spells.toml:2 has this name too"},
		{itemsFile, cape + "damage = [1, 2]", "5: cape.damage: only a weapon has this"},
		{itemsFile, edit(cape, "body", "weapon") + "damage = [1, 2]", "1: cape.reach: is missing"},
		{itemsFile, edit(cape, `"def"`, ""), "4: cape.favours: must be a list of stats"},
		{classesFile, edit(monk, "50", "39"), "5: monk.base.int: must be at least 40, the mana for one heal"},
		{classesFile, edit(monk, "staff", "staf"), `6: monk.kit[0]: "staf" is unknown; did you mean "staff"?`},
		{classesFile, edit(monk, `"staff"`, `"staff", "mace"`), "6: monk.kit[1]: the kit already has an item in the weapon slot"},
		{classesFile, monk + "spells = { sprak = 1 }", `7: monk.spells.sprak: "sprak" is unknown; did you mean "spark"?`},
		{classesFile, monk + "spells = { spark = 11 }", "7: monk.spells.spark: must be a number from 1 to 10"},
	} {
		wantOneProblem(t, files{c[0]: c[1]}, c[0]+":"+c[2])
	}
	wantOneProblem(t, files{spellsFile: zap, classesFile: monk + "spells = { zap = 1, spark = 2 }"},
		"classes.toml:7: monk.spells: a caster needs a free spell")
	wantOneProblem(t, files{spellsFile: edit(zap, "10", "51"), classesFile: monk + "spells = { zap = 1, spark = 1 }"},
		"classes.toml:7: monk.spells.zap: it costs 51 mana, but at level 1 the class has 50")
}

func TestAMistakeInTheFolderIsReported(t *testing.T) {
	classes := ""
	for i := range maxClasses {
		classes += edit(monk, "monk", fmt.Sprint("monk", i))
	}
	for want, f := range map[string]files{
		"yard.toml: nothing reads this":                      {"yard.toml": yard},
		"stage: nothing reads this":                          {"stage/yard.toml": yard},
		"stages/mine: nothing reads this":                    {"stages/mine/yard.toml": yard},
		"stages/yard.toml.txt: nothing reads this":           {yardFile + ".txt": yard},
		"stages: cannot read this as a folder":               {"stages": yard},
		"stages/yard.toml: the file is too large":            {yardFile: strings.Repeat("#", maxFileSize+1)},
		"stages/yard.toml: another file here has the same":   {yardFile: yard, "stages/1-yard.toml": yard},
		`stages/my yard.toml:1: "my yard" cannot be an id`:   {"stages/my yard.toml": yard},
		"stages/weekly.toml:1: the weekly stage is":          {"stages/weekly.toml": yard},
		"classes.toml:37: monk6: this is one too many":       {classesFile: classes},
		`stages/yard.toml:1: number: stage "a" has this`:     {yardFile: "number = 1\n" + yard, "stages/a.toml": "number = 1\n" + edit(yard, "The", "A")},
		"stages/mill-road.toml:1: number: this file has the": {"stages/mill-road.toml": yard},
	} {
		wantOneProblem(t, f, want)
	}
}

func TestOneRunReportsTheMistakesOfEveryFile(t *testing.T) {
	_, got := files{yardFile: edit(yard, "= 6", "= 0", "goblin", "gob"), mobsFile: edit(blob, "400", "0")}.load(t)
	if lines := strings.Split(got, "\n"); len(lines) != 3 {
		t.Errorf("got:\n%s", got)
	}
}

func TestAfterASlipContentIsRefusedByLineOrCanBePlayed(t *testing.T) {
	word, located := regexp.MustCompile(`\w+|\S`), regexp.MustCompile(`^\S+\.toml:\d+: `)
	rapid.Check(t, func(rt *rapid.T) {
		f := files{yardFile: edit(yard, "goblin", "blob"), mobsFile: blob, itemsFile: cape, classesFile: edit(monk, "staff", "cape")}
		name := rapid.SampledFrom([]string{yardFile, mobsFile, itemsFile, classesFile}).Draw(rt, "file")
		span := rapid.SampledFrom(word.FindAllStringIndex(f[name], -1)).Draw(rt, "word")
		slip := rapid.SampledFrom([]string{"", "0", "-1", "9223372036854775807", "g", "#", "@", "é", "\n"}).Draw(rt, "slip")
		f[name] = f[name][:span[0]] + slip + f[name][span[1]:]
		lib, problems := f.load(t)
		if lib == nil {
			if !located.MatchString(problems) {
				rt.Fatal(problems)
			}
			return
		}
		if _, _, err := game.NewRaid(lib.Setup(lastRaid(lib)), game.NewDice(1), lib.Veteran(1, lib.classes[4].ID, 9)); err != nil {
			rt.Fatal(err)
		}
	})
}
