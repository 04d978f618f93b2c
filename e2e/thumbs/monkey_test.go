package thumbs_test

import (
	"flag"
	"fmt"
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
	"troubadour/game/content"
	"troubadour/internal/phrase"
)

// monkey presses whatever the players have been shown.
type monkey struct {
	*bottest.Game
	t        *testing.T
	dice     *rand.Rand
	language *phrase.Language // what its players read
	players  []string
	presses  int
	played   map[string]int         // accepted orders, by verb and by kind of battle; and changes to a hero
	battles  map[db.BattleID]string // the kind of each

	mu    sync.Mutex
	shown []sandbox.Message // every version of every message with controls
}

var monkeyPresses = flag.Int("presses", 1200, "how many random presses to make")

// errands lead to the screens that /play seldom does.
var errands = []string{
	"/play", "/play", "/play", "/play", "/battle arena", "/battle join", "/battle join", "/battle start", "/battle raid stage:yard", "/battle raid stage:pushover",
	"/battle leave", "/battle away", "/battle list", "/board", "/item list", "/faction list", "/settings", "/help", "/leaderboard", "/attack target:1 from:A4",
	"/hero talents", "/hero sheet", "/puzzle", "/ability name:ward target:1",
}

func TestRandomPressesAreAllAnsweredAndEveryCurrentOfferIsAccepted(t *testing.T) {
	t.Parallel()
	presses := *monkeyPresses
	if testing.Short() {
		presses = 300
	}
	stages, err := library()
	if err != nil {
		t.Fatal(err)
	}
	// No other test sees so many screens, so this one also looks for words that bypass the catalogue.
	g := bottest.NewMarked(t, local.Options{Content: stages})
	m := &monkey{Game: g, t: t, dice: rand.New(rand.NewPCG(1, 2)), players: []string{"knight", "ranger", "mage", "cleric"}, played: map[string]int{}, battles: map[db.BattleID]string{}}
	defer m.Discord.Subscribe(m.remember)()
	for _, class := range m.players {
		m.Do("%[1]s: /hero create class:%[1]s name:\"%[1]s jr\"", class)
	}
	m.InDB(func(tx *db.Tx) { // the others meet the tutorial
		for _, player := range veterans {
			hero := bottest.HeroOf(tx, player)
			hero.Level, hero.Depth, hero.Cleared = 6, 1, []int{1}
			tx.PutHero(&hero)
		}
	})
	for spell := 0; m.presses < presses; spell++ {
		m.startSpell(spell)
		for end := m.presses + 50; m.presses < end; {
			m.step()
		}
	}
	t.Logf("%d presses played %v", m.presses, m.played)
	for _, kind := range []string{
		"attack", "cast", "ability", "heal", "guard", "pass", "use on a target", "use", "a talent's ability", "picked a talent",
		"sealed", "in a raid", "in a heroic raid", "in an arena", "in practice", "in a puzzle", "for a companion",
		"a form that was taken", "a form that was refused",
	} {
		if m.played[kind] == 0 && !testing.Short() {
			t.Errorf("the presses never met %q", kind)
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
	m.Do("wait %dh", 1+m.dice.IntN(20))
	if n%2 == 1 {
		m.fillForms()
	}
	if n%8 == 2 {
		m.startArena()
		return
	}
	veteran := veterans[m.dice.IntN(len(veterans))]
	m.free(veteran)
	player := m.Discord.Player(veteran)
	for end := m.presses + 15; m.presses < end; {
		m.follow(player, m.settled(player.Run(m.t.Context(), outings[n%len(outings)])).Message, true, end-m.presses)
		m.free(veteran)
		m.presses++
	}
}

// veterans have talents, and may play on Heroic.
var veterans = []string{"mage", "cleric"}

// outings are what random presses seldom get far into. A spell begins with one.
var outings = []string{"/hero talents", "/battle raid stage:1 who:me difficulty:heroic", "/battle arena practice:true", "/puzzle", "/battle raid stage:crowd who:me"}

func (m *monkey) free(player string) {
	for _, battle := range m.Do("%s: complete /battle leave battle:", player).Outputs[0].Choices {
		m.Do("%s: /battle leave battle:%s", player, battle.Value)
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
		m.free(player)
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
	m.follow(player, screen, current, 1+m.dice.IntN(8))
}

func (m *monkey) follow(player sandbox.Player, screen sandbox.Message, current bool, presses int) {
	for ; presses > 0 && len(screen.Rows) > 0; presses-- {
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
	if options := press.Component.Options; len(options) > 0 {
		press.Values = []string{options[m.dice.IntN(len(options))].Value}
	}
	if novel, found := m.novelty(screen); found && current {
		press = novel
	}
	control := controlOf(press.Component.CustomID)
	if len(press.Values) > 0 {
		control = controlOf(press.Values[0])
	}
	m.presses++
	answer := m.settled(player.Do(m.t.Context(), press))
	if answer.Modal != nil {
		answer = m.fill(player, screen, *answer.Modal)
	}
	if answer.Message.Text() == view.In(m.language).Unrecognised().Text || !answer.Message.Private {
		m.t.Fatalf("press %d, %v, gives:\n%s", m.presses, control, answer.Message.Text())
	}
	if control.Kind == view.ChooseLanguage && m.language != nil { // it is to stay in the one that is being tested
		return m.settled(player.Run(m.t.Context(), "/settings language:"+string(m.language.Locale()))).Message
	}
	if current {
		m.checkAccepted(screen, control, answer)
	}
	return answer.Message
}

// typings are good and bad as names and as prices.
var typings = []string{
	"Gwen", "The Owls", "Ёжик 🦔", "Twenty-four wide letters", "120", "1k", "1,000", "40", "knight jr",
	"0", "-5", "1,5", "99999999999", " ", "B4", "@everyone", "**a**|=b", "\u202ea", strings.Repeat("W", 4000), strings.Repeat("🦉", 4000),
}

// fill types as much of something as each field takes. A form that is refused must come back holding it.
func (m *monkey) fill(player sandbox.Player, screen sandbox.Message, form sandbox.Modal) sandbox.Answer {
	typed := sandbox.Submission{}
	for _, field := range form.Fields {
		m.checkUncut(form.Title, field.Label, field.Description, field.Placeholder)
		typed[field.CustomID] = fmt.Sprintf("%.*s", field.MaxLength, typings[m.dice.IntN(len(typings))])
	}
	answer := m.settled(player.Do(m.t.Context(), typed))
	tryAgain := m.language.Say("form.again")
	if _, refused := answer.Message.Button(tryAgain); !refused {
		if m.played["a form that was taken"]++; answer.Updated != screen.Private {
			m.t.Fatalf("press %d: %q did not replace its screen:\n%s", m.presses, typed, answer.Message.Text())
		}
		return answer
	}
	m.played["a form that was refused"]++
	again := m.settled(player.Click(m.t.Context(), answer.Message, tryAgain)).Modal.Fields[0]
	if again.Value == "" || !strings.HasPrefix(typed[again.CustomID], again.Value) {
		m.t.Fatalf("press %d: %q comes back as %q", m.presses, typed, again.Value)
	}
	return answer
}

// fillForms does what random presses seldom do: open a form, and press on from its answer.
func (m *monkey) fillForms() {
	for _, way := range [][2]string{{"/hero sheet", m.language.Say("form.hero.button")}, {"/faction list", m.language.Say("form.found.button")}} {
		player := m.Discord.Player(m.players[m.dice.IntN(len(m.players))])
		screen := m.settled(player.Run(m.t.Context(), way[0])).Message
		form := m.settled(player.Click(m.t.Context(), screen, way[1])).Modal
		m.follow(player, m.fill(player, screen, *form).Message, true, 1)
	}
}

// novelty is a press toward a kind of order that has not been played, so that the rare ones need no luck.
func (m *monkey) novelty(screen sandbox.Message) (sandbox.Press, bool) {
	isNew := func(id string) bool {
		control := controlOf(id)
		return control.Order.Verb != "" && slices.ContainsFunc(m.kindsOf(control), func(kind string) bool { return m.played[kind] == 0 })
	}
	if button, offered := confirmOn(screen); offered && isNew(button.CustomID) {
		return sandbox.Press{Message: screen, Component: button}, true
	}
	for _, menu := range screen.Menus() {
		for _, option := range menu.Options {
			if controlOf(option.Value).Kind == view.TakeTurn && !option.Default && isNew(option.Value) {
				return sandbox.Press{Message: screen, Component: menu, Values: []string{option.Value}}, true
			}
		}
	}
	return sandbox.Press{}, false
}

// kindsOf names an order's verb and its kind of battle.
func (m *monkey) kindsOf(c view.Control) []string {
	if m.battles[c.Battle] == "" {
		m.InDB(func(tx *db.Tx) {
			b, _ := tx.Battle(c.Battle)
			m.battles[c.Battle] = kindOfBattle(b)
		})
	}
	kinds := []string{string(c.Order.Verb), m.battles[c.Battle]}
	if c.Order.Verb == game.Use && !c.Order.Target.IsZero() {
		kinds[0] += " on a target"
	}
	for _, class := range content.Builtin().Classes() {
		isIt := func(a *game.Ability) bool { return a.ID == c.Order.Ability }
		if slices.ContainsFunc(class.AbilitiesAt(game.MaxLevel, nil), isIt) && !slices.ContainsFunc(class.AbilitiesAt(1, nil), isIt) {
			kinds = append(kinds, "a talent's ability")
		}
	}
	return kinds
}

func kindOfBattle(b db.Battle) string {
	switch {
	case b.Difficulty == game.Heroic:
		return "in a heroic raid"
	case b.Mode.Traits().Sides && !b.Private():
		return "in an arena"
	case b.Mode == game.Raid:
		return "in a raid"
	case b.Mode == "puzzle":
		return "in a puzzle"
	}
	return "in practice"
}

// checkAccepted wants a confirmed order played, and one picked from a menu offered just as it was.
func (m *monkey) checkAccepted(screen sandbox.Message, control view.Control, answer sandbox.Answer) {
	text := answer.Message.Text()
	button, _ := confirmOn(answer.Message)
	switch offered := controlOf(button.CustomID).Order; {
	case control.Kind == view.Confirm:
		if !answer.Updated || strings.Contains(text, view.In(m.language).Outdated()) {
			m.t.Fatalf("press %d, %v, was not played:\n%s", m.presses, control, text)
		}
		for _, kind := range m.kindsOf(control) {
			m.played[kind]++
		}
		m.played["for a companion"] += strings.Count(screen.Text(), "(companion) at")
		m.played["sealed"] += strings.Count(text, "🔒 Sealed:")
	case control.Kind == view.PickTalent:
		m.played["picked a talent"]++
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
