package content

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"troubadour/game"
	"troubadour/game/grid"
	"troubadour/internal/tomlfile"
)

func TestGeneratedOmensAndFeatsPassTheChecksOnWrittenOnes(t *testing.T) {
	var problems tomlfile.Problems
	file, _ := tomlfile.Decode("generated", nil, &struct{}{})
	at := place{file: file, problems: &problems}
	for _, stage := range generated() {
		names := map[string]bool{}
		for _, o := range stage.Omens {
			names[at.name(o.Name, maxName)] = true
			at.number(o.Size, omenSizes[o.Shape][0], omenSizes[o.Shape][2])
			at.number(o.Damage, 1, maxDamage)
			if o.Tie == "" && (o.Shape == game.ConeShape || o.Focus == game.OnOrigin) {
				t.Errorf("%s: %s has no origin", stage.ID, o.Name)
			}
		}
		if n := len(stage.Omens); n == 0 || n > maxOmens || len(names) != n || len(problems) > 0 {
			t.Fatalf("%s has %+v: %v", stage.ID, stage.Omens, problems)
		}
		possible := map[game.FeatKind]bool{
			game.ByRound: stage.Feat.Count < stage.Rounds, game.KegKills: hasFixture(&stage, game.Keg), game.ShrineKept: hasFixture(&stage, game.Shrine),
			game.Dunks: !brinks(stage.Board, grid.Water).Empty(), game.OmenKills: true, game.CrashKills: true, game.OrderKills: true,
		}
		if !possible[stage.Feat.Kind] || stage.Feat.Count < 1 {
			t.Fatalf("%s asks for %+v on\n%v", stage.ID, stage.Feat, stage.Board)
		}
	}
}

func TestEachTiedOmenHasOneCasterAndALeaderIsABossWithAPattern(t *testing.T) {
	for _, stage := range generated() {
		bearers, cast := map[game.Tag]int{}, map[game.Tag]int{}
		for _, m := range stage.Waves[0].Mobs {
			bearers[m.Tag]++
		}
		for _, x := range stage.Fixtures {
			bearers[x.Tag]++
		}
		for _, o := range stage.Omens {
			if cast[o.Tie]++; o.Tie != "" && bearers[o.Tie] != 1 {
				t.Fatalf("%s: %d cast %s", stage.ID, bearers[o.Tie], o.Name)
			}
		}
		if leader := stage.Waves[0].Mobs[0]; stage.Goal == game.SlayMarked && (!leader.Boss || leader.Tag == "" || cast[leader.Tag] < 2) {
			t.Fatalf("%s is led by %+v, with %+v", stage.ID, leader, stage.Omens)
		}
	}
}

func TestAGeneratedKegIsAPullAwayFromAMob(t *testing.T) {
	for _, stage := range generated() {
		for _, x := range stage.Fixtures {
			near := func(m game.Spawn) bool { return grid.Distance(m.Cell, x.Cell) <= 2 }
			if x.Kind == game.Keg && (x.Damage < 1 || !slices.ContainsFunc(stage.Waves[0].Mobs, near)) {
				t.Fatalf("%s has %+v, and the mobs %+v", stage.ID, x, stage.Waves[0].Mobs)
			}
		}
	}
}

func TestAnIntroSpeaksOnlyOfWhatIsThere(t *testing.T) {
	for _, stage := range generated() {
		says := func(word string) bool { return strings.Contains(stage.Intro, word) }
		if !says(stage.Omens[0].Name) || says(" keg") && !hasFixture(&stage, game.Keg) || says(" water") && stage.Board.Of(grid.Water).Empty() {
			t.Fatalf("%s says %q of\n%v%+v", stage.ID, stage.Intro, stage.Board, stage.Fixtures)
		}
	}
}

func TestFortyDeepStagesHaveEveryShapeOfOmenAndFewAreAlike(t *testing.T) {
	shapes, feats, kinds := map[game.Shape]bool{}, map[game.FeatKind]bool{}, map[string]bool{}
	for n := 100; n < 140; n++ {
		stage := Builtin().Stage(n)
		kind := fmt.Sprint(stage.Goal, stage.Feat.Kind)
		for _, o := range stage.Omens {
			shapes[o.Shape], kind = true, kind+fmt.Sprint(o.Shape, o.Every)
		}
		feats[stage.Feat.Kind], kinds[kind] = true, true
	}
	if len(shapes) != len(game.Shapes()) || len(feats) < 5 || len(kinds) < 35 {
		t.Errorf("%d sorts of stage, with the shapes %v and the feats %v", len(kinds), shapes, feats)
	}
}

func TestNoGeneratedMobFellsAnUnhurtHeroWithOneBlow(t *testing.T) {
	for _, stage := range generated() {
		health := game.Progress{Level: levelAt(stage.Depth)}.MaxHealth()
		for _, kind := range stage.Kinds {
			if kind.Damage.Max >= health {
				t.Fatalf("%s: the %s deals up to %d of %d", stage.ID, kind.Name, kind.Damage.Max, health)
			}
		}
	}
}
