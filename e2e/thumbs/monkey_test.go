package thumbs_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/bot/view"
	"troubadour/db"
	"troubadour/game"
)

// monkey presses whatever the players have been shown.
type monkey struct {
	*bottest.Game
	t       *testing.T
	dice    *rand.Rand
	players []string
	presses int
	played  map[string]int // accepted orders, by verb and by kind of battle

	mu    sync.Mutex
	shown []sandbox.Message // every version of every message with controls
}

// errands lead to the screens that /play seldom does.
var errands = []string{
	"/play", "/play", "/play", "/play", "/battle arena", "/battle join", "/battle join", "/battle start", "/battle raid stage:yard", "/battle raid stage:pushover",
	"/battle leave", "/battle away", "/battle list", "/board", "/item list", "/faction list", "/settings", "/help", "/leaderboard", "/attack target:1 from:A4",
}

func TestRandomPressesAreAllAnsweredAndEveryCurrentOfferIsAccepted(t *testing.T) {
	t.Parallel()
	presses := 5000
	if testing.Short() {
		presses = 300
	}
	stages, err := library()
	if err != nil {
		t.Fatal(err)
	}
	// No other test sees so many screens, so this one also looks for words that bypass the catalogue.
	g := bottest.NewMarked(t, local.Options{Content: stages})
	m := &monkey{Game: g, t: t, dice: rand.New(rand.NewPCG(1, 2)), players: []string{"knight", "ranger", "mage", "cleric"}, played: map[string]int{}}
	defer m.Discord.Subscribe(m.remember)()
	for _, class := range m.players {
		m.Do("%[1]s: /hero create class:%[1]s name:\"%[1]s jr\"", class)
	}
	for spell := 0; m.presses < presses; spell++ {
		m.startSpell(spell)
		for end := m.presses + 50; m.presses < end; {
			m.step()
		}
	}
	t.Logf("%d presses played %v", m.presses, m.played)
	for _, kind := range []string{"attack", "cast", "heal", "guard", "pass", "use on a target", "use", "sealed"} {
		if m.played[kind] == 0 && !testing.Short() {
			t.Errorf("no order was of the kind %q", kind)
		}
	}
}

// startSpell lets time pass and restocks a pack. Pictures cost the most, so one spell in twenty has them.
func (m *monkey) startSpell(n int) {
	if m.Discord.Revoke(sandbox.GeneralID, sandbox.AttachFiles); n%20 == 1 {
		m.Discord.Grant(sandbox.GeneralID, sandbox.AttachFiles)
	}
	if player := m.players[n%len(m.players)]; m.carries(player) < 3 {
		m.Grant(player, bottest.Potion("Tonic", 150), bottest.Wand("Wand", 2))
	}
	if m.Do("wait %dh", 1+m.dice.IntN(20)); n%8 == 2 {
		m.startArena()
	}
}

func (m *monkey) carries(player string) (objects int) {
	m.InDB(func(tx *db.Tx) {
		objects = len(slices.DeleteFunc(tx.Pack(bottest.HeroOf(tx, player).ID), func(b db.Belonging) bool { return b.Object == nil }))
	})
	return objects
}

// startArena does what random presses hardly ever do: get everyone free and into one lobby.
func (m *monkey) startArena() {
	for _, player := range m.players {
		for _, battle := range m.Do("%s: complete /battle leave battle:", player).Outputs[0].Choices {
			m.Do("%s: /battle leave battle:%s", player, battle.Value)
		}
	}
	m.Do("knight: /battle arena\nranger: /battle join\nmage: /battle join\ncleric: /battle join\nknight: /battle start")
}

func (m *monkey) remember(e sandbox.Event) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if e.Message.Files = nil; len(e.Message.Rows) > 0 {
		m.shown = append(m.shown, e.Message)
	}
}

// step starts from a typed command or any earlier message, and follows the replies for a while.
func (m *monkey) step() {
	name := m.players[m.dice.IntN(len(m.players))]
	player := m.Discord.Player(name)
	screen, found := m.earlier(name)
	current := !found || m.dice.IntN(2) == 0
	if current {
		screen = m.settled(player.Run(m.t.Context(), errands[m.dice.IntN(len(errands))])).Message
	}
	for left := 1 + m.dice.IntN(8); left > 0 && len(screen.Rows) > 0; left-- {
		screen, current = m.press(player, screen, current), true
	}
}

// earlier is usually one of the last few messages that the player was shown, and sometimes any.
func (m *monkey) earlier(player string) (sandbox.Message, bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	from := len(m.shown) - 1 - m.dice.IntN(20)
	if m.dice.IntN(4) == 0 {
		from = m.dice.IntN(len(m.shown) + 1)
	}
	for _, message := range slices.Backward(m.shown[:max(0, from)]) {
		if !message.Private || message.To == player {
			return message, true
		}
	}
	return sandbox.Message{}, false
}

func (m *monkey) press(player sandbox.Player, screen sandbox.Message, current bool) sandbox.Message {
	components := slices.Concat(screen.Buttons(), screen.Menus(), screen.Menus())
	press := sandbox.Press{Message: screen, Component: components[m.dice.IntN(len(components))]}
	if button, offered := confirmOn(screen); offered && m.dice.IntN(3) == 0 {
		press.Component = button
	}
	control := controlOf(press.Component.CustomID)
	if options := press.Component.Options; len(options) > 0 {
		press.Values = []string{options[m.dice.IntN(len(options))].Value}
		control = controlOf(press.Values[0])
	}
	m.presses++
	answer := m.settled(player.Do(m.t.Context(), press))
	if answer.Message.Text() == view.Unrecognised().Text || !answer.Message.Private {
		m.t.Fatalf("press %d, %v, gives:\n%s", m.presses, control, answer.Message.Text())
	}
	if current {
		m.checkAccepted(control, answer)
	}
	return answer.Message
}

// checkAccepted wants a confirmed order played, and one picked from a menu offered just as it was.
func (m *monkey) checkAccepted(control view.Control, answer sandbox.Answer) {
	text := answer.Message.Text()
	button, _ := confirmOn(answer.Message)
	switch offered := controlOf(button.CustomID).Order; {
	case control.Kind == view.Confirm:
		if !answer.Updated || strings.Contains(text, view.Outdated) {
			m.t.Fatalf("press %d, %v, was not played:\n%s", m.presses, control, text)
		}
		kind := string(control.Order.Verb)
		if control.Order.Verb == game.Use && !control.Order.Target.IsZero() {
			kind += " on a target"
		}
		m.played[kind]++
		m.played["sealed"] += strings.Count(text, "🔒 Sealed:")
	case control.Kind == view.TakeTurn && control.Order.Verb != "" && !reflect.DeepEqual(offered, control.Order):
		m.t.Fatalf("press %d picks %+v, but the offer is %+v:\n%s", m.presses, control.Order, offered, text)
	}
}

func (m *monkey) settled(answer sandbox.Answer, err error) sandbox.Answer {
	m.t.Helper()
	if err == nil {
		err = m.Bot.Settle(m.t.Context())
	}
	if err != nil {
		m.t.Fatalf("press %d: %v", m.presses, err)
	}
	return answer
}
