package group_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/script"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/content"
)

func (s server) turns(id db.BattleID) int { return s.battle(id).Turn }

func TestAnOrderInAnotherBattlesThreadAsksFirst(t *testing.T) {
	for name, elsewhere := range map[string]string{
		"finished":       "ann: /battle raid stage:1\nann: /attack 1",
		"someone else's": "bob: /battle raid stage:drill",
	} {
		t.Run(name, func(t *testing.T) {
			s := newServer(t, "ann", "bob").withoutPictures()
			s.Do("%s\nann: go #general\nann: /battle raid stage:drill\nann: go #Battle 1", elsewhere)
			for _, order := range []string{"/attack 1", "/guard", "/pass", "/move C3"} {
				s.Do("ann: %s", order).Refused("belongs to another battle", "Battle 2")
			}
			equal(t, "turns", s.turns(2), 1)
			s.Do(`ann: /guard
				ann: click "Battle 2"`).Says("Battle 2", "ann guards")
			s.expectRound(2, 2)
		})
	}
}

func TestAChangeOfSidesInAnotherBattlesThreadTakesNoArenaTurn(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.arena("ann", "bob")
	s.Do("ann: /battle raid stage:drill\nann: /faction join Emberguard").Refused("Battle 1", "another battle")
	equal(t, "acted", s.fighter(1, "ann").Acted, false)
}

// twoWaiting leaves ann in #general with two raids that await her.
func twoWaiting(t *testing.T) server {
	s := newServer(t, "ann").withoutPictures()
	s.Do("ann: go #general\nann: /battle raid stage:drill\nann: /battle raid stage:doom")
	return s
}

func TestAReplyNamesTheBattleThatAnOrderWentTo(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.Do("ann: go #general\nann: /battle raid stage:drill\nbob: /battle join\nann: /guard\nann: /battle raid stage:drill")
	for _, order := range []string{"/move C3", "/heal 1", "/guard"} {
		if reply := s.Do("ann: %s", order).Reply().Text; !strings.Contains(reply, "Battle 2") {
			t.Errorf("%s is answered with %q", order, reply)
		}
	}
}

func TestChoosingTheBattleCarriesOutWhatWasTyped(t *testing.T) {
	s := twoWaiting(t)
	s.Do("ann: /move to:C3").Refused("Which battle")
	s.Do(`ann: click "Battle 2"`).Says("You move to C3")
	equal(t, "cell", s.fighter(2, "ann").Cell.String(), "C3")
	equal(t, "turns of the other", s.turns(1), 1)
	s.Do(`ann: /inspect target:1
		ann: click "Battle 2"`).Says("Hexer 1", "5000 damage")
}

func TestSuggestionsNameTheirBattleAndGoThere(t *testing.T) {
	s := twoWaiting(t)
	choices := s.Do("ann: complete /attack target:").Outputs[0].Choices
	equal(t, "suggestions", len(choices), 2)
	for i, typed := range []string{choices[0].Value, choices[1].Name} {
		id := db.BattleID(i + 1)
		if !strings.Contains(choices[i].Name, fmt.Sprint("battle ", id)) {
			t.Errorf("%q does not name battle %d", choices[i].Name, id)
		}
		s.Do("ann: /attack target:%q", typed).Says(fmt.Sprint("Battle ", id), "ann hits Hexer 1")
		s.expectRound(id, 2)
	}
}

func TestAChosenCellOutlastsAChoiceOfTargetOrSaysWhyNot(t *testing.T) {
	s := newServer(t, "ann:ranger", "bob").withoutPictures()
	s.Do(`ann: /battle raid stage:ambush
		ann: click "Take turn"
		ann: click "Other cell"
		ann: select "Column" "E"
		ann: select "Row" "4"`).Says("from E4")
	s.Do(`ann: select "Target" "Hexer 9"`).Says("Attack Hexer 9 from E4")
	s.Do(`ann: select "Action" "Guard"`).Says("Guard at E4")

	s.Do(`bob: click "Join"
		bob: select "Action" "Guard"
		bob: click "Other cell"
		bob: select "Column" "F"
		bob: select "Row" "5"
		bob: select "Target" "Hexer 7"`).Says("Not from F5", "out of reach")
	s.Do(`bob: select "Action" "Pass"`).Says("Pass at F5")
}

func TestASecondTapPlaysNothing(t *testing.T) {
	t.Parallel()
	stages, _ := library()
	s := serverOf(t, bottest.New(t, local.Options{Content: stages, Glance: time.Hour}))
	s.Do("ann: /hero create class:knight\nann: /battle raid stage:drill who:me")
	ann := s.Discord.Player("ann")
	panel := func() sandbox.Message {
		m, _ := ann.Newest(func(sandbox.Message) bool { return true })
		return m
	}
	first := panel()
	label := first.Buttons()[0].Label
	s.Do("ann: click %q", label)
	s.expectRound(1, 2)
	next := panel()
	equal(t, "what the tap on the next button brought", s.Do("ann: click %q", next.Buttons()[0].Label).Outputs, []script.Output(nil))
	s.expectRound(1, 2)
	s.Do(`ann: click "Other cell"`).Says("Pick a column")
}

func TestNothingPlaysInAPausedArena(t *testing.T) {
	for _, exit := range []string{"cat: /battle leave", "ann: /admin ban player:@cat", "cat: /hero retire\ncat: click \"Retire\""} {
		t.Run(exit, func(t *testing.T) {
			s := newServer(t, "ann", "bob", "cat").withoutPictures()
			s.arena("ann", "bob", "cat")
			s.Do("ann: /attack bob\nbob: /attack ann\nann: /admin pause\n%s", exit)
			equal(t, "blows", len(s.events(game.Struck)), 0)
			s.Do("bob: /battle leave")
			equal(t, "phase", s.battle(1).Phase, game.Playing)
			equal(t, "rated arenas", s.hero("ann").Arenas, 0)
			s.Do("ann: /admin resume").Says("ann wins")
		})
	}
}

func TestLeavingSaysWhatWasLost(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.raid("1", "ann", "bob")
	s.Do("bob: /battle leave").Says("your seat and any drop", "cannot rejoin")
	s.lobby("ann", "bob")
	s.Do("bob: /battle leave").Says("nothing is lost")
	s.Do("bob: /battle join\nann: /battle start\nbob: /battle leave").Says("defeat", "-16")
}

func TestEquipIsGreenOnlyForAnUpgrade(t *testing.T) {
	const green = 3
	s := newServer(t, "ann").withoutPictures()
	const win = "ann: /battle raid stage:1 who:me\nann: /attack 1"
	equip, _ := s.Do(win).Says("an upgrade").Reply().Message.Button("Equip")
	equal(t, "green for an upgrade", equip.Style == green, true)

	for _, slot := range game.Slots() {
		best := game.Item{Name: "Best", Type: game.ItemType{ID: content.Builtin().Class("knight").Wears[0], Slot: slot, Reach: game.Melee}, Bonus: game.Stats{DEF: 9999}}
		s.Grant("ann", db.Belonging{Item: &best})
		pack := s.Pack("ann")
		s.Do("ann: /item equip item:#%d", pack[len(pack)-1].ID)
	}
	equal(t, "the first button with no upgrade", s.Do(win).Reply().Buttons[0], "Choose drop")
	equip, _ = s.Do("ann: click \"Choose drop\"\nann: click \"Take 1\"").Reply().Message.Button("Equip")
	equal(t, "a button that is not green for worse gear", equip.Label == "Equip" && equip.Style != green, true)
}

func TestAnyoneChangesGearUntilTheirFirstOrder(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.raid("drill", "ann")
	armed := func(player string) bool {
		return !strings.Contains(s.Do("%s: /inspect target:me", player).Text(), "113–123")
	}
	s.Do("ann: /item unequip item:longsword")
	equal(t, "the host is armed", armed("ann"), false)
	s.Do("ann: /guard\nann: /item equip item:longsword\nbob: /battle join\nbob: /item unequip item:longsword")
	equal(t, "the host is armed after her order", armed("ann"), false)
	equal(t, "a late joiner is armed", armed("bob"), false)
	if reply := s.Do("bob: /play").Reply(); !slices.Contains(reply.Buttons, "Equip") {
		t.Errorf("the panel offers only %v", reply.Buttons)
	}
}

func TestAnItemCountsOnceInABattle(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.Do(`bob: /item discard item:longsword
		bob: click "Discard"
		ann: /battle raid stage:drill
		ann: /attack 1
		ann: /item give item:longsword player:@bob
		bob: /item equip item:longsword`)
	s.Do("bob: /battle join").Says("Longsword has already fought")
	s.Do("bob: /attack 1")
	if ann, bob := s.fighter(1, "ann").Outfit.Damage, s.fighter(1, "bob").Outfit.Damage; bob.Max >= ann.Max {
		t.Errorf("ann hits for %v and bob for %v", ann, bob)
	}
	s.Do("bob: /battle raid stage:drill")
	equal(t, "the sword in another battle", s.fighter(2, "bob").Outfit.Damage, s.fighter(1, "ann").Outfit.Damage)
}
