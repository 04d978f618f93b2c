package thumbs_test

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/sandbox"
	"troubadour/bot/view"
	"troubadour/db"
	"troubadour/game"
)

func TestTheRecapTellsWhatOthersDidAndNotWhatThePlayerWasTold(t *testing.T) {
	t.Parallel()
	g := inYard(t, "ann", "bob")
	g.Do("ann: /cast spell:spark target:1\nbob: /cast spell:spark target:3")
	if text := g.Do(`ann: click "Take turn"`).Says("bob hits Hexer 3").Reply().Text; strings.Contains(text, "ann hits") {
		t.Errorf("ann is told her own deed again:\n%s", text)
	}
}

func TestTargetsKeepTheirPlacesAndSayWhatWouldBeDoneToThem(t *testing.T) {
	t.Parallel()
	g := inYard(t, "ann")
	g.Do("ann: /pass\nann: /play")
	for _, action := range []string{"Attack", "Cast Spark", "Pass"} {
		targets := g.Do(`ann: select "Action" %q`, action).Reply().Menus["Target"]
		for i, mob := range []string{"Wolf 1 · ", "Wisp 2 · ", "Hexer 3 · "} {
			if !strings.HasPrefix(targets[i], mob) || !strings.Contains(targets[i], "damage") && !strings.Contains(targets[i], "hits") {
				t.Errorf("for %s, target %d is %q", action, i, targets[i])
			}
		}
		for _, ally := range targets[3:] {
			if !strings.Contains(ally, "Heal: +") {
				t.Errorf("for %s, %q does not say that it heals", action, ally)
			}
		}
	}
}

func TestAMobThatIsSureToDieIsNoRisk(t *testing.T) {
	t.Parallel()
	g := newGame(t, "ann")
	g.Do("ann: /battle raid stage:pushover who:me")
	if cells := g.Do(`ann: select "Action" "Attack"`).Says("kills").Reply().Menus["Cell"]; !strings.HasSuffix(cells[0], "safe") {
		t.Errorf("beside the dying Rat: %q", cells)
	}
}

func TestAnyCellCanBeReachedByColumnAndRow(t *testing.T) {
	t.Parallel()
	inYard(t, "ann", "bob").Do(`
		ann: /play
		ann: select "Action" "Pass"
		ann: click "Other cell"
		ann: select "Column" "D"
		ann: select "Row" "2"
		ann: click "Pass at D2"`).Says("ann passes at D2")
}

func TestThePanelKeepsToACellThatThePlayerHasMovedTo(t *testing.T) {
	t.Parallel()
	g := inYard(t, "ann")
	for _, cell := range []string{"A4", "E5", "B2"} {
		if button, _ := confirmOn(g.Do("ann: /move %s\nann: /play", cell).Reply().Message); !strings.HasSuffix(button.Label, cell) {
			t.Errorf("after a move to %s the offer is %q", cell, button.Label)
		}
	}
}

func TestAHostCanOrderEachCompanionAndThenThemself(t *testing.T) {
	t.Parallel()
	g := inYard(t, "ann")
	seen := g.Do("ann: /play\nann: click \"Lead all\"")
	for range 3 {
		seen.Says("(companion) at")
		g.Do(`ann: select "Action" "Pass"`)
		seen = g.Do(`ann: click "Pass"`).Says("passes", "round 1")
	}
	seen.Says("**ann** at")
	g.Do(`ann: /pass`).Says("round 2")
}

func TestPlayTellsAPlayerWhoIsAwayHowToComeBack(t *testing.T) {
	t.Parallel()
	g := inYard(t, "ann", "bob")
	g.Do("ann: /battle away\nann: /play").Says("You are away", "Any order brings you back")
	g.Do(`ann: click "Menu"`).Says("you are away")
	g.Do(`ann: click "I am back"`).Says("You are back")
}

func TestTheSameButtonTwiceAtOnceUsesTheLastPotionOnce(t *testing.T) {
	t.Parallel()
	g := inYard(t, "ann")
	g.Grant("ann", bottest.Potion("Last Drop", 1))
	wound(t, g)
	g.Do("ann: /play")
	panel, before := g.Do(`ann: select "Action" "Use Last Drop"`).Reply().Message, turns(g)
	button, _ := confirmOn(panel)
	var presses sync.WaitGroup
	var answers [2]sandbox.Answer
	for i := range answers {
		in, err := g.Discord.Player("ann").Send(sandbox.Press{Message: panel, Component: button})
		if err != nil {
			t.Fatal(err)
		}
		presses.Go(func() { answers[i], _ = in.Wait(t.Context()) })
	}
	presses.Wait()
	seen := g.Do("wait 1s").Says(view.Outdated)
	if uses := strings.Count(seen.Posts()[0].Text, "Last Drop"); uses != 1 || turns(g) != before+1 || !answers[0].Message.Private || !answers[1].Message.Private {
		t.Errorf("%d uses in %d turns:\n%s", uses, turns(g)-before, seen.Text())
	}
}

func TestAnOldConfirmButtonRefreshesThePanelAndPlaysNothing(t *testing.T) {
	for name, meanwhile := range map[string]string{
		"the round has ended": "ann: /pass\nbob: /pass",
		"she has acted":       "ann: /pass",
		"the cell is taken":   "bob: /move D2",
		"time ran out":        "wait 25h",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := inYard(t, "ann", "bob")
			panel := g.Do("ann: /play\nann: select \"Action\" \"Pass\"\nann: click \"Other cell\"\nann: select \"Column\" \"D\"\nann: select \"Row\" \"2\"").Reply().Message
			g.Do("%s", meanwhile)
			before := turns(g)
			if answer := pressConfirm(t, g, "ann", panel); !answer.Updated || !strings.Contains(answer.Message.Text(), view.Outdated) || turns(g) != before {
				t.Errorf("%d turns were played, and the answer is:\n%s", turns(g)-before, answer.Message.Text())
			}
		})
	}
}

func TestAnotherPlayersButtonIsRefusedInPrivate(t *testing.T) {
	t.Parallel()
	g := inYard(t, "ann", "bob")
	g.Do("cat: /hero create class:knight")
	anns := g.Do("ann: /play").Reply().Message
	companions := g.Do(`ann: click "Lead all"`).Reply().Message
	post, _ := g.Discord.Player("bob").Newest(func(m sandbox.Message) bool { return !m.Private })
	before := turns(g)
	for _, stolen := range []sandbox.Message{anns, companions} {
		for _, player := range []string{"bob", "cat"} {
			post.Rows = stolen.Rows // no client shows it to them, but an id is all that the bot sees
			if answer := pressConfirm(t, g, player, post); !answer.Message.Private || answer.Updated || turns(g) != before {
				t.Errorf("%s played %d turns, and got:\n%s", player, turns(g)-before, answer.Message.Text())
			}
		}
	}
	g.Do("ann: /faction create name:Owls\nann: /faction invite faction:owls player:@bob")
	g.Do(`cat: click "Accept"`).Refused("another player")
}

func TestAnItemGivenAwayCannotThenBeDiscarded(t *testing.T) {
	t.Parallel()
	g := newGame(t, "ann", "bob")
	g.Grant("ann", gear("Heirloom"))
	g.Do("ann: /item discard item:heirloom\nann: /item give item:heirloom player:@bob")
	g.Do(`ann: click "Discard"`).Refused("nothing was done")
	g.InDB(func(tx *db.Tx) {
		things := slices.Concat(tx.Pack(bottest.HeroOf(tx, "ann").ID), tx.Pack(bottest.HeroOf(tx, "bob").ID))
		if left := slices.DeleteFunc(things, func(b db.Belonging) bool { return b.Name() != "Heirloom" }); len(left) != 1 {
			t.Errorf("it exists %d times", len(left))
		}
	})
}

func TestANewLevelIsToldBesideTheButtons(t *testing.T) {
	t.Parallel()
	g := drawnGame(t)
	g.Do("ann: /hero create class:mage")
	g.InDB(func(tx *db.Tx) {
		ann := bottest.HeroOf(tx, "ann")
		ann.Survived = game.DamageToLevel(1) - 1
		tx.PutHero(&ann)
	})
	panel := g.Do("ann: /battle raid stage:crowd who:me\nann: /pass").Says("reaches level 2").Reply().Message
	if !strings.Contains(panel.Layout[1].Content, "now level 2") {
		t.Errorf("beneath the picture is %+v", panel.Layout[1])
	}
}
