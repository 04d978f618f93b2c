package thumbs_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"troubadour/bot"
	"troubadour/bot/bottest"
	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/web/webtest"
	"troubadour/db"
	"troubadour/game"
)

var party = []string{"ann", "bob", "cat"}

func TestThreePlayersTapThroughThreeStagesOnPhones(t *testing.T) {
	t.Parallel()
	p := newPhone(t, bot.Glance, party...)
	p.takeTutorial("ann", "Knight")
	p.press("Start stage 1")
	p.takeTutorial("bob", "Mage")
	p.press("Menu")
	p.keep("home")
	p.press("Join battle")

	first := p.raidOn(1)
	p.playRound(first, "ann", "bob")
	p.handTo("cat") // who comes late, by the thread, and stays in it
	p.OpenThread()
	p.press("Join")
	p.press("Ranger")
	p.playOut(first)
	p.goOn()

	second := p.raidOn(2)
	p.playRound(second, "ann", "bob")
	p.Wait(24)
	if cat := p.fighter(second, "cat"); cat.Missed != 1 {
		t.Fatalf("cat has missed %d deadlines", cat.Missed)
	}
	p.handTo("bob")
	p.play()
	p.press("Menu")
	p.press("Play in private")
	aside := p.offered()
	p.doubleTapsPlayOneRound(aside)
	p.playOut(second)
	if p.battle(aside).Phase == game.Over {
		t.Error("bob's second battle did not last through the stage")
	}
	p.goOn()

	p.playOut(p.raidOn(3))
	for stage := 1; stage <= 3; stage++ {
		p.raidOn(stage)
	}
}

// A glance of an hour makes the second tap a quick one, however slow the machine.
func TestASecondTapOnTheNextRoundsButtonIsSentAndChangesNothing(t *testing.T) {
	t.Parallel()
	p := newPhone(t, time.Hour, "ann")
	p.game.Do("ann: /hero create class:knight")
	p.play()
	id := p.offered()
	p.watchTaps()
	p.Tap(green)
	shown := p.Text(newest)
	if !webtest.Eval[bool](p.Browser, `document.elementFromPoint(taps[0].x, taps[0].y).matches(".success")`) {
		t.Fatal("the next round's button is not under the finger")
	}
	p.Tap(green)
	if sent, round := webtest.Eval[int](p.Browser, pressesSent), p.battle(id).Round; sent != 2 || round != 2 {
		t.Errorf("%d presses led to round %d", sent, round)
	}
	if text, notice := p.Text(newest), p.Text("#notice"); text != shown || notice != "" {
		t.Errorf("the ignored tap left %q and:\n%s", notice, text)
	}
}

const pressesSent = `performance.getEntriesByName(location.origin + "/api/press").length`

func (p *phone) watchTaps() {
	webtest.Eval[bool](p.Browser, `window.taps = [], document.onclick = (tap) => taps.push(tap), performance.clearResourceTimings(), true`)
}

// doubleTapsPlayOneRound taps twice on one spot, 200 ms apart. A machine that takes longer than a glance
// to deliver both has made two taps of them, which may rightly play two rounds.
func (p *phone) doubleTapsPlayOneRound(id db.BattleID) {
	p.t.Helper()
	before := p.battle(id).Round
	p.read()
	p.watchTaps()
	began := time.Now()
	p.DoubleTap(green, 200*time.Millisecond)
	took := time.Since(began)
	p.tapped[p.holder] = time.Now()
	played, sent := p.battle(id).Round-before, webtest.Eval[int](p.Browser, pressesSent)
	p.t.Logf("a double tap sent %d presses and played %d rounds in %v", sent, played, took)
	if played == 0 || played > 1 && took < bot.Glance || p.Text("#notice") != "" {
		p.t.Errorf("a double tap played %d rounds in %v, and the page says %q", played, took, p.Text("#notice"))
	}
	p.expectInView()
}

func (p *phone) takeTutorial(player, class string) {
	p.t.Helper()
	p.handTo(player)
	p.play()
	p.press(class)
	for p.offered() != 0 {
		p.keep("tutorial")
		p.order()
	}
}

// offered is the battle in which the holder's screen offers an order, or 0.
func (p *phone) offered() db.BattleID {
	button, _ := confirmOn(p.reply())
	return controlOf(button.CustomID).Battle
}

func (p *phone) battle(id db.BattleID) (battle db.Battle) {
	p.game.InDB(func(tx *db.Tx) { battle, _ = tx.Battle(id) })
	return battle
}

func (p *phone) fighter(id db.BattleID, player string) (f *game.Fighter) {
	p.t.Helper()
	p.game.InDB(func(tx *db.Tx) {
		battle, _ := tx.Battle(id)
		position, _ := tx.Position(id, battle.Turn)
		f = position.State.Hero(position.State.SeatOf(bottest.HeroOf(tx, player).ID))
	})
	if f == nil {
		p.t.Fatalf("%s has no seat in battle %d", player, id)
	}
	return f
}

// raidOn is the one public battle on a stage.
func (p *phone) raidOn(stage int) db.BattleID {
	p.t.Helper()
	var found []db.BattleID
	for b := p.battle(1); b.ID != 0; b = p.battle(b.ID + 1) {
		if b.Stage == strconv.Itoa(stage) && !b.Private() {
			found = append(found, b.ID)
		}
	}
	if len(found) != 1 {
		p.t.Fatalf("stage %d has the battles %v", stage, found)
	}
	return found[0]
}

// playRound has each player whom the round awaits find their panel and take its advice.
func (p *phone) playRound(id db.BattleID, players ...string) {
	p.t.Helper()
	round := p.battle(id).Round
	for _, player := range players {
		b := p.battle(id)
		if f := p.fighter(id, player); !f.Alive() || f.Acted || b.Round != round || b.Phase == game.Over {
			continue
		}
		p.handTo(player)
		if p.has(labelled("Take turn")) {
			p.press("Take turn")
		} else {
			p.play()
		}
		if p.offered() != id {
			p.press("Menu")
			p.press(fmt.Sprint("Battle ", id))
		}
		if p.order(); p.battle(id).Turn == b.Turn {
			p.t.Fatalf("%s's order was not played:\n%s", player, p.Text(".message"))
		}
		if p.offered() == id && round == 3 {
			p.keep("order")
		}
	}
}

// playOut plays to a victory, of which everyone must be told without asking.
func (p *phone) playOut(id db.BattleID) {
	p.t.Helper()
	var before int
	for p.battle(id).Phase != game.Over {
		latest, _ := p.game.Discord.Player("ann").Newest(func(sandbox.Message) bool { return true })
		before = latest.Version
		turn := p.battle(id).Turn
		if p.playRound(id, party...); p.battle(id).Turn == turn {
			p.t.Fatalf("battle %d awaits nobody", id)
		}
	}
	if result := p.battle(id).Result; result != game.Won {
		p.t.Fatalf("battle %d was %s", id, result)
	}
	for _, player := range party {
		if _, told := p.game.Discord.Player(player).Newest(func(m sandbox.Message) bool {
			return m.Version > before && strings.Contains(m.Text(), "Victory") && (m.Private || slices.Contains(m.Pings, player) && !m.Silent)
		}); !told {
			p.t.Errorf("%s was not told that battle %d has ended", player, id)
		}
	}
}

// goOn has everyone look at the ending, and only then each press their own way forward.
func (p *phone) goOn() {
	p.t.Helper()
	for _, player := range party {
		if p.handTo(player); !p.has(labelled("Next stage")) {
			p.play()
		}
		p.keep("ending")
	}
	for _, player := range party {
		p.handTo(player)
		onward := newest + ` button:is([aria-label^="Next stage"], [aria-label^="Start stage"], [aria-label^="Follow the party"])`
		if !p.has(onward) { // their other battle came first
			p.press("Menu")
		}
		p.tap(onward)
	}
	p.Tap(newest + " button.mention") // cat follows the link to the new thread
	if title := p.Text("#title"); !strings.Contains(title, fmt.Sprint("Battle ", p.offered())) {
		p.t.Errorf("the link led to %q", title)
	}
}
