package group_test

import (
	"testing"

	"troubadour/bot/bottest"
	"troubadour/db"
	"troubadour/game/content"
)

func TestWhatCannotBeUndoneIsNotGuessedInAnotherBattlesThread(t *testing.T) {
	s := newServer(t, "ann", "bob")
	s.raid("drill", "ann", "bob")
	s.raid("drill", "ann")
	s.Do("ann: /battle leave").Says("You have left", "Battle 2")
	s.Do("ann: /battle leave").Refused("Do you mean this one?")
	s.Do("ann: /battle kick player:@bob").Refused("Which battle")
	s.Do("ann: /admin end").Refused("which battle")
	equal(t, "players", len(s.state(1).Players()), 2)
	s.Do(`ann: click "Battle 1"`).Says("You have left", "Battle 1")
}

func TestAKickGoesToTheOnlyHostedBattleThatThePlayerIsIn(t *testing.T) {
	s := newServer(t, "ann", "bob")
	s.raid("drill", "ann")
	s.raid("drill", "ann", "bob")
	s.Do("ann: go #general\nann: /battle kick player:@bob").Says("out of", "Battle 2")
}

func TestALeaverCannotRejoinAsANewHero(t *testing.T) {
	s := newServer(t, "ann", "bob")
	s.raid("drill", "ann", "bob")
	s.Do(`
		bob: /guard
		bob: /hero retire
		bob: click "Retire"
		bob: /hero create class:mage
		bob: /battle join`).Refused("cannot rejoin")
}

func TestASealedJoinKeepsItsFactionsName(t *testing.T) {
	s := newServer(t, "ann", "bob")
	s.arena("ann", "bob")
	s.Do("bob: /faction join faction:Emberguard\nbob: click \"Change order\"").Says("Join Emberguard")
}

func TestTheLabelOfAClearedGeneratedStageOpensIt(t *testing.T) {
	const stage = content.CampaignLength + 1
	s := newServer(t, "ann")
	s.InDB(func(tx *db.Tx) {
		hero := bottest.HeroOf(tx, "ann")
		for hero.Depth < stage {
			hero.Depth++
			hero.Cleared = append(hero.Cleared, hero.Depth)
		}
		tx.PutHero(&hero)
	})
	label := s.Do("ann: complete /battle raid stage:%d", stage).Outputs[0].Choices[0].Name
	s.Do("ann: /battle raid stage:%q", label).Says("is open")
	equal(t, "stage", s.state(1).Setup.Stage.Number, stage)
}

func TestRefusalsAroundAnArenaOfferOnlyWhatCanBeDone(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat").withoutPictures()
	s.arena("ann", "bob")
	equal(t, "buttons", s.Do(`cat: click "Take turn"`).Refused("not in this battle").Reply().Buttons, []string{"Play", "Watch"})
	s.Do("ann: /attack target:@cat").Refused("That player is not in this battle")

	players := []string{"ann", "bob"}
	first := s.state(1).Sequence()[0] - 1
	s.Do("%s: /heal", players[first]).Refused("full health")
	s.Do("%s: /heal", players[1-first]).Says("Sealed")
	s.Do("ann: /admin pause\nann: /admin pause").Refused("/admin resume")
}

func TestAllWhoMissOneDeadlineShareALine(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat").withoutPictures()
	s.arena("ann", "bob", "cat")
	s.Do("ann: /guard\nwait 25h").Says("bob and cat missed the deadline, and are away")
}
