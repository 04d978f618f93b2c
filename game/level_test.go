package game_test

import (
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
)

// afterBlow is a Mage's progress once a mob has dealt them the damage.
func afterBlow(t *testing.T, before game.Progress, damage int) game.Progress {
	t.Helper()
	b := raid(t, `M g`, retune("goblin", func(k *game.MobKind) { k.Damage = gametest.Exactly(damage) }))
	b.Fighter("M").Progress = before
	b.Fighter("M").Health = before.MaxHealth()
	b.FinishRound()
	return b.Fighter("M").Progress
}

func TestAHeroOfLevelLGainsALevelOnSurviving1000LMoreDamageAcrossBattles(t *testing.T) {
	p := game.NewProgress()
	for level := 1; level < game.MaxLevel; level++ {
		for range 2 * level {
			equal(t, "level", p.Level, level)
			p = afterBlow(t, p, 500)
		}
		equal(t, "progress", p, game.Progress{Level: level + 1})
	}
}

func TestTheLevelComesDirectlyAfterTheBlow(t *testing.T) {
	b := arena(t, `M M K`)
	b.Fighter("K").Progress = game.Progress{Level: 5, Survived: 4999}
	b.Order("M", cast(gametest.Bolt, b.Ref("K")))
	round(b, "M2", cast(gametest.Bolt, b.Ref("K")))
	equal(t, "events", kinds(b.Events)[:3], []game.EventKind{game.Struck, game.Levelled, game.Struck})
	// The first blow meets level 5, and the second is halved by level 6.
	expectHealth(t, b, healths{"K": 1000 - 80 - 40})
}

func TestAFatalBlowBringsNoLevelAndCountsForNothing(t *testing.T) {
	before := game.Progress{Level: 1, Survived: 999}
	equal(t, "progress", afterBlow(t, before, 1000), before)
}

func TestSurplusDamageCarriesOver(t *testing.T) {
	equal(t, "progress", afterBlow(t, game.Progress{Level: 1, Survived: 900}, 350), game.Progress{Level: 2, Survived: 250})
}

func TestOnlyHealthActuallyLostCountsAsSurvived(t *testing.T) {
	b := raid(t, `K g`)
	b.FinishRound()
	equal(t, "survived", b.Fighter("K").Survived, 150-50)
}

func TestAHeroGainsALevelForEvery3DistinctFactionsEverJoined(t *testing.T) {
	p := game.NewProgress()
	var levels []int
	for _, faction := range []game.FactionID{1, 2, 1, 2, 3, 3, 4, 5, 1, 6} {
		p.Join(faction)
		p.Leave(faction)
		levels = append(levels, p.Level)
	}
	equal(t, "levels", levels, []int{1, 1, 1, 1, 2, 2, 2, 2, 2, 3})
}

func TestAThirdFactionJoinedInAnArenaAnnouncesItsLevel(t *testing.T) {
	b := arena(t, `K R`)
	b.Ally(1, "K")
	b.Ally(2, "K")
	round(b, "K", joinFaction(3))
	equal(t, "levels", b.EventsOf(game.Levelled), []game.Event{{Kind: game.Levelled, Actor: b.Ref("K"), Level: 2}})
}

func TestDamageAndFactionsRaiseTheSameLevelAndNeitherResetsTheOther(t *testing.T) {
	p := game.Progress{Level: 1, Survived: 900}
	p.Join(1)
	p.Join(2)
	p = afterBlow(t, p, 150)
	p.Join(3)
	equal(t, "level and damage survived", []int{p.Level, p.Survived}, []int{3, 50})
}

func TestTheTopLevelIs10(t *testing.T) {
	p := game.Progress{Level: 9, Survived: 8999}
	for faction := range game.FactionID(30) {
		p = afterBlow(t, p, 1400)
		p.Join(faction)
		equal(t, "level", p.Level, 10)
	}
}

func TestNoLevelIsEverLost(t *testing.T) {
	p := game.NewProgress()
	for faction := range game.FactionID(3) {
		p.Join(faction)
	}
	for faction := range game.FactionID(3) {
		p.Leave(faction)
	}
	equal(t, "level after leaving and dying", afterBlow(t, p, 5000).Level, 2)

	b, outdated := raid(t, `K d`), gametest.Hero(1, "knight")
	b.Fighter("K").Level = 2
	b.Do(game.Action{Kind: game.DoRefresh, Seat: 1, Hero: &outdated})
	equal(t, "level after a refresh", b.Fighter("K").Level, 2)
}
