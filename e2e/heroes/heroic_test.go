package heroes_test

import (
	"slices"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/db"
	"troubadour/game"
)

func isHeroic(g *bottest.Game, id db.BattleID) (heroic bool) {
	g.InDB(func(tx *db.Tx) {
		opening, _ := tx.Opening(id)
		heroic = opening.Setup.Difficulty == game.Heroic
	})
	return heroic
}

func offers(seen bottest.Seen, label string) bool {
	return slices.Contains(seen.Reply().Buttons, label)
}

func TestHeroicOpensOnlyOnAClearedStageOfTheTwelve(t *testing.T) {
	g := ratCampaign(t, "ann")
	g.Do("ann: /battle raid stage:5 difficulty:heroic").Refused("Stage 5 opens on Heroic once you have cleared it", "stage 1")
	g.Do("ann: /battle raid difficulty:heroic").Refused("Stage 1 opens on Heroic")
	g.Do(`ann: click "Start stage 1"`).Says("Rat Run 1")
	hasCleared(g, "ann", 13)
	for _, stage := range []string{"13", "weekly", "tutorial"} {
		g.Do("ann: /battle raid stage:%s difficulty:heroic", stage).Refused("cannot be played on Heroic")
	}
	if choices := g.Do("ann: complete /battle raid difficulty:heroic stage:").Reply().Choices; len(choices) != 12 {
		t.Errorf("Heroic suggests %v", choices)
	}
}

func TestHeroicIsReachedByButtonsIsNamedAndSuggestsNoOrder(t *testing.T) {
	g := ratCampaign(t, "ann", "bob", "cyd")
	hasCleared(g, "ann", 1)
	hasCleared(g, "cyd", 1)
	for _, player := range []string{"ann", "bob", "cyd"} {
		changeHero(g, player, func(h *db.Hero) { h.Tutored = true })
	}
	const name = "Rat Run 1 · Heroic"
	opened := g.Do(`
		ann: /play
		ann: click "Stages"
		ann: select "Choose a stage" "Stage 1"
		ann: click "Start on Heroic"`).Says("No order is suggested")
	if !strings.Contains(opened.Posts()[0].Text, name) || !isHeroic(g, 1) {
		t.Errorf("the battle opened as:\n%s", opened.Text())
	}
	g.Do("bob: /battle list").Says(name)
	g.Do("cyd: /play").Says("Open to you", name)
	lacks(t, g.Do("bob: /play"), "Open to you")
	g.Do("bob: /battle join\nbob: /pass")
	g.Do("ann: /play\nann: select \"Action\" \"Attack\"\nann: click \"Attack\"").Says("Victory", name)
	g.Do("bob: /hero sheet").Says("1 stage cleared", "★ 4 of 72")
}

func TestOnHeroicCompanionsWaitForTheHostUntilTheDeadline(t *testing.T) {
	g := ratCampaign(t, "ann", "bob")
	hasCleared(g, "ann", 1)
	g.Do("ann: /battle raid difficulty:heroic pace:1d\nbob: /battle join\nann: /pass\nbob: /pass").Says("on the orders of ann")
	g.Do("bob: /play").Says("waiting for ann")
	g.Do("ann: /play").Says("(companion) at")
	g.Do(`ann: click "Menu"`).Says("your turn")
	g.Do("wait 25h").Says("Victory")
}

func TestTryAgainAndNextStageKeepHeroicWhileItIsOpen(t *testing.T) {
	g := ratCampaign(t, "ann")
	hasCleared(g, "ann", 2)
	g.Do("ann: /battle raid difficulty:heroic who:me\n%s", strings.Repeat("ann: /pass\n", 7))
	g.Do("ann: /pass").Says("Defeat")
	g.Do(`ann: click "Try again"`).Says("Rat Run 1")
	g.Do("ann: /attack 1\nann: click \"Next stage\"").Says("Rat Run 2")
	g.Do("ann: /attack 1\nann: click \"Next stage on Normal\"")
	if got := []bool{isHeroic(g, 2), isHeroic(g, 3), isHeroic(g, 4)}; !slices.Equal(got, []bool{true, true, false}) {
		t.Errorf("the three sequels are Heroic: %v", got)
	}
}

func TestAskingForOneDifficultyDraftsNoPartyBoundForTheOther(t *testing.T) {
	g := ratCampaign(t, "ann", "bob")
	hasCleared(g, "ann", 2)
	g.Do("ann: /battle raid stage:1\nbob: /battle join\nbob: /pass\nann: /attack 1")
	lacks(t, g.Do("ann: /battle raid stage:2 difficulty:heroic"), "bob")
	if g.Do(`bob: click "Next stage"`); !isHeroic(g, 2) || isHeroic(g, 3) {
		t.Error("the two raids have the wrong difficulties")
	}
}

func TestPlayOffersNoWayIntoASequelThatWasLeft(t *testing.T) {
	g := ratCampaign(t, "ann", "bob")
	g.Do("ann: /battle raid stage:1\nbob: /battle join\nbob: /pass\nann: /attack 1\nann: click \"Next stage\"\nbob: /battle leave")
	if result := g.Do("bob: /play").Says("Victory"); offers(result, "Next stage") || !offers(result, "Menu") {
		t.Errorf("the result offers %v", result.Reply().Buttons)
	}
	g.Do("bob: /play\nbob: click \"Start stage 2\"").Says("Battle 3")
}

func TestTheMenuLeadsToThePuzzleAndSurvivesAnOpenOne(t *testing.T) {
	g := ratCampaign(t, "ann")
	g.Do("ann: /play\nann: click \"Skip\"").Says("puzzle is waiting")
	g.Do(`ann: click "Today's puzzle"`).Says("first try")
	g.Do("ann: /hero class mage\nann: /play").Says("You have begun today's puzzle")
	g.Do("ann: click \"Today's puzzle\"\nann: click \"Give up\"\nann: click \"Yes, give up\"\nann: /hero class cleric\nann: /puzzle").Says("did not solve")
	if arenas := g.Do("ann: /play\nann: click \"Arena\""); !slices.ContainsFunc(arenas.Reply().Buttons, func(b string) bool { return strings.HasPrefix(b, "Practi") }) {
		t.Errorf("the arenas offer %v", arenas.Reply().Buttons)
	}
}
