package content

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"troubadour/game"
)

const shove = `[shove]
name = "Shove"
about = "Pushes."
aim = "enemy"
reach = "melee"
rest = 2
effects = [
  { kind = "push", cells = 2 },
]
`

const quake = `[[omen]]
name = "Quake"
shape = "ring"
tied_to = "g"
damage = 200
`

const plainKnight = `[knight]
name = "Knight"
about = "Plain."
figure = "mage"
base = { int = 40 }
kit = ["longsword"]
`

func TestAMistakeInAnAbilityOrAnOmenIsNamedWithItsFileAndLine(t *testing.T) {
	ability := func(old, with string) files { return files{abilitiesFile: strings.Replace(shove, old, with, 1)} }
	omen := func(old, with string) files { return files{yardFile: yard + strings.Replace(quake, old, with, 1)} }
	for want, f := range map[string]files{
		"abilities.toml:4: shove.aim":                 ability(`"enemy"`, `"enemi"`),
		"abilities.toml:6: shove.rest":                ability("rest = 2", "rest = 99"),
		"abilities.toml:8: shove.effects[0].cells":    ability("cells = 2", "cells = 60"),
		"abilities.toml:8: shove.effects[0].kind":     ability(`"push"`, `"hurl"`),
		"abilities.toml:8: shove.effects[0].percent":  ability("cells = 2", "cells = 2, percent = 5"),
		"abilities.toml:8: shove.effects[0]: a wall":  ability(`"push", cells = 2`, `"wall"`),
		"abilities.toml:8: shove.effects[0]: no enem": ability(`"enemy"`, `"ally"`),
		"abilities.toml:6: shove.changes":             ability("rest = 2", `changes = "nothing"`),
		"classes.toml:7: knight.abilities[0]":         {classesFile: plainKnight + `abilities = ["net"]`},
		"classes.toml:7: knight.talents.4":            {classesFile: plainKnight + `talents.4 = ["volley", "execute"]`},
		"classes.toml:7: knight.talents.2[1]":         {classesFile: plainKnight + `talents.2 = ["volley", "net"]`},
		"stages/yard.toml:14: omen[0].shape":          omen(`"ring"`, `"star"`),
		"stages/yard.toml:15: omen[0].tied_to":        omen(`"g"`, `"z"`),
		"stages/yard.toml:15: omen[0].size":           omen(`tied_to = "g"`, "size = 9"),
		"stages/yard.toml:15: omen[0].at":             omen(`tied_to = "g"`, `at = "J9"`),
		"stages/yard.toml:16: omen[0].damage":         omen("200", "9000"),
		"stages/yard.toml:32: omen[4]":                {yardFile: yard + strings.Repeat(quake, 5)},
		"stages/yard.toml:13: feat.kind":              {yardFile: yard + "[feat]\nkind = \"keg\""},
		"stages/yard.toml:13: heroic.damage_percent":  {yardFile: yard + "[heroic]\ndamage_percent = 5"},
	} {
		if _, problems := f.load(t); !strings.HasPrefix(problems, want) || strings.Contains(problems, "\n") {
			t.Errorf("got %q, want one problem at %s", problems, want)
		}
	}
}

func TestAReplacedClassKeepsItsAbilitiesAndTalentsUnlessItListsItsOwn(t *testing.T) {
	builtin := Builtin().Class("knight")
	kept := mustLoad(t, files{classesFile: plainKnight}).Class("knight")
	if !cmp.Equal(kept.Abilities, builtin.Abilities) || !cmp.Equal(kept.Talents, builtin.Talents) || len(kept.Talents) != 6 {
		t.Errorf("it has %v and %v", kept.Abilities, kept.Talents)
	}
	own := mustLoad(t, files{abilitiesFile: shove, classesFile: plainKnight + "abilities = [\"shove\"]\ntalents = {}"}).Class("knight")
	if len(own.Abilities) != 1 || own.Abilities[0].Effects[0].Amount != usualCrash || len(own.Talents) != 0 {
		t.Errorf("it has %v and %v", own.Abilities, own.Talents)
	}
}

func TestHeroicHardensACopyOfTheStage(t *testing.T) {
	text := strings.Replace(yard, "g . . . .", "g . . . w", 1) + "w = { kind = \"wolf\", heroic = true }\n" + quake + "[heroic]\nhealth_percent = 200\n"
	lib := mustLoad(t, files{yardFile: text})
	hard, normal := lib.HeroicSetup(lastRaid(lib)).Stage, lib.Setup(lastRaid(lib)).Stage
	goblin := normal.Waves[0].Mobs[0]
	got := []int{len(normal.Waves[0].Mobs), len(hard.Waves[0].Mobs), hard.Waves[0].Mobs[0].Health, normal.Omens[0].Damage, hard.Omens[0].Damage}
	if want := []int{1, 2, 2 * goblin.Health, 200, 2 * heroicOmens}; !cmp.Equal(got, want) || goblin.Tag != game.Tag("g") {
		t.Errorf("got %v, want %v; the goblin is %+v", got, want, goblin)
	}
}
