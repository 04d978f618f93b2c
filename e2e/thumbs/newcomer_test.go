package thumbs_test

import (
	"slices"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/sandbox/script"
	"troubadour/game/content"
)

// thumb is a player who types /play once, and then only presses buttons on the newest reply.
type thumb struct {
	*bottest.Game
	t      *testing.T
	screen script.Output
	taps   int
}

func newThumb(t *testing.T, g *bottest.Game) *thumb {
	return &thumb{Game: g, t: t, screen: g.Do("ann: /play").Reply()}
}

func (p *thumb) tap(label string) bottest.Seen {
	p.t.Helper()
	if !slices.Contains(p.screen.Buttons, label) {
		p.t.Fatalf("no button %q among %q on:\n%s", label, p.screen.Buttons, p.screen.Text)
	}
	answer, err := p.Discord.Player("ann").Click(p.t.Context(), p.screen.Message, label)
	if err != nil {
		p.t.Fatal(err)
	}
	p.taps++
	seen := p.Do("wait 1s")
	if p.screen = seen.Reply(); p.screen.Message.ID != answer.Message.ID {
		p.t.Fatalf("%q was answered by another message", label)
	}
	return seen
}

// offer is the label of the confirm button, or empty.
func (p *thumb) offer() string {
	button, _ := confirmOn(p.screen.Message)
	return button.Label
}

func (p *thumb) playToTheEnd() {
	for p.offer() != "" {
		p.tap(p.offer())
	}
}

// winAStage takes every offered order, and tries again after a defeat.
func (p *thumb) winAStage() {
	p.t.Helper()
	for range 8 {
		if p.playToTheEnd(); !slices.Contains(p.screen.Buttons, "Try again") {
			return
		}
		p.tap("Try again")
	}
	p.t.Fatalf("the offered orders never won:\n%s", p.screen.Text)
}

func TestEveryClassGetsFromPlayToStageTwoByButtonsAlone(t *testing.T) {
	for i, class := range content.Builtin().Classes() {
		t.Run(class.Name, func(t *testing.T) {
			t.Parallel()
			p := newThumb(t, newGame(t))
			p.tap(class.Name)
			if p.tap(p.offer()).Says("Rat 1 dies"); p.taps > 5 {
				t.Errorf("the first attack took %d taps", p.taps)
			}
			p.playToTheEnd()
			p.tap([]string{"Start stage 1", "Stage 1 in private"}[i%2])
			p.winAStage()
			if !strings.Contains(p.screen.Text, "🎁") {
				t.Errorf("the player is not shown their drop:\n%s", p.screen.Text)
			}
			p.tap("Equip").Says("You put on")
			if p.tap("Next stage").Says(content.Builtin().Stage(2).Name, "round 1"); p.offer() == "" {
				t.Errorf("stage 2 offers no order:\n%s", p.screen.Text)
			}
		})
	}
}

func TestTheTutorialOffersWhatEachLessonTeaches(t *testing.T) {
	for _, class := range content.Builtin().Classes() {
		t.Run(class.Name, func(t *testing.T) {
			t.Parallel()
			p := newThumb(t, newGame(t))
			p.tap(class.Name).Says("the Rat")
			if class.ID == "mage" && !strings.HasPrefix(p.offer(), "Cast Spark") {
				t.Errorf("a Mage is offered %q", p.offer())
			}
			p.tap(p.offer()).Says("Rat 1 dies", "Trusty Troubadour clouts Ranger", "passed Knight", "quarry", "Wolf 3 would hit")
			ability := map[string]string{"knight": "Shield Bash", "ranger": "Pinning Shot", "mage": "Ice Wall", "cleric": "Dazzle"}[string(class.ID)]
			if text := p.screen.Text; !strings.HasPrefix(p.offer(), ability) || !strings.Contains(text, "now stunned") && !strings.Contains(text, "now reaches nobody") {
				t.Errorf("the lesson on abilities offers %q, which does not stop the Wolf:\n%s", p.offer(), text)
			}
			p.tap(p.offer()).Says("ann uses "+ability, "cover", ability+" is ready in 2 rounds")
			if !strings.HasPrefix(p.offer(), "Guard at") {
				t.Errorf("the lesson on cover offers %q", p.offer())
			}
			if text := p.tap(p.offer()).Says("Heal").Text(); strings.Contains(text, "🩸 Wisp") {
				t.Errorf("the Wisp saw the offered cell:\n%s", text)
			}
			if text := p.tap(p.offer()).Says("ann heals", "Victory").Text(); strings.Contains(text, "🎁") {
				t.Errorf("the tutorial, which can be repeated, drops loot:\n%s", text)
			}
		})
	}
}

func TestALessonIsBeneathThePictureWhereAPhoneShowsIt(t *testing.T) {
	t.Parallel()
	p := newThumb(t, bottest.New(t, local.Options{}))
	p.tap("Knight")
	if m := p.screen.Message; len(m.Layout[0].Items) != 1 || !strings.Contains(m.Layout[1].Content, "🎓") || m.Layout[2].Components[0].Label != p.offer() {
		t.Errorf("the panel is laid out as %+v", m.Layout)
	}
}

func TestAWholeBattleCanBePlayedAsText(t *testing.T) {
	t.Parallel()
	p := newThumb(t, bottest.New(t, local.Options{}))
	p.tap("Ranger")
	p.tap("As text").Says("Rat 1 at", "Cover:", "Safest for ann")
	p.screen = p.Do(`ann: select "Target" "Trusty"`).Says("Rat 1 at").Reply()
	for round := 1; round <= 3; round++ {
		if p.tap(p.offer()).Says("The board"); len(p.screen.Message.Files) > 0 || len(p.screen.Menus) != 3 {
			t.Fatalf("after round %d there are %d pictures and the menus %v", round, len(p.screen.Message.Files), p.screen.Menus)
		}
	}
	if p.tap("As picture"); !strings.Contains(p.screen.Alt, "ann the ranger at") {
		t.Errorf("the picture did not come back with its description: %q", p.screen.Alt)
	}
}
