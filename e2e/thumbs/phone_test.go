package thumbs_test

import (
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"troubadour/bot"
	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/web"
	"troubadour/bot/sandbox/web/webtest"
)

const (
	newest = ".message:last-of-type"
	green  = newest + " .button.success"
)

// phone is the demo at 390x720, handed from player to player. It can send /play, and tap.
type phone struct {
	*webtest.Browser
	t      *testing.T
	game   *bottest.Game
	holder string
	tapped map[string]time.Time
	// channels is where each player was when they put it down.
	channels map[string]string
}

func newPhone(t *testing.T, glance time.Duration, players ...string) *phone {
	t.Helper()
	if testing.Short() {
		t.Skip("plays in a browser")
	}
	g := bottest.New(t, local.Options{Glance: glance, PostPatience: 20 * time.Second}) // however slow the machine
	for _, player := range players {
		g.Discord.Player(player)
	}
	server := httptest.NewServer(web.New(g.Discord, g.Bot, web.Options{}))
	t.Cleanup(server.Close)
	p := &phone{Browser: webtest.Open(t, server.URL), t: t, game: g, tapped: map[string]time.Time{}, channels: map[string]string{}}
	p.Resize(390, 720)
	p.handTo(players[0])
	return p
}

func (p *phone) handTo(player string) {
	p.t.Helper()
	if player == p.holder {
		return
	}
	const current = `document.querySelector("#channels [aria-current]").ariaLabel`
	here := webtest.Eval[string](p.Browser, current)
	p.channels[p.holder], p.holder = here, player
	p.PlayAs(player)
	there, known := p.channels[player]
	if !known {
		there = "general"
	}
	if there != here {
		p.goTo(there)
	}
}

func (p *phone) goTo(channel string) {
	p.t.Helper()
	p.Tap("#menu")
	p.Tap(fmt.Sprintf("#channels [aria-label^=%q]", channel))
}

func (p *phone) play() { p.t.Helper(); p.Tap("#send") }

// read takes as long over a screen as the bot expects of someone who means their next tap.
func (p *phone) read() { time.Sleep(time.Until(p.tapped[p.holder].Add(bot.Glance))) }

func (p *phone) tap(selector string) {
	p.t.Helper()
	p.read()
	p.Tap(selector)
	p.tapped[p.holder] = time.Now()
	if notice := p.Text("#notice"); notice != "" {
		p.t.Fatalf("%s taps %s: %s", p.holder, selector, notice)
	}
}

func labelled(label string) string { return fmt.Sprintf("%s button[aria-label^=%q]", newest, label) }

func (p *phone) press(label string) { p.t.Helper(); p.tap(labelled(label)) }

func (p *phone) has(selector string) bool {
	return webtest.Eval[bool](p.Browser, fmt.Sprintf("!!document.querySelector(%q)", selector))
}

// reply is the holder's private screen that changed last.
func (p *phone) reply() sandbox.Message {
	m, _ := p.game.Discord.Player(p.holder).Newest(func(m sandbox.Message) bool { return m.Private && !m.Direct })
	return m
}

// order taps the green button, and looks at what that leaves on the screen.
func (p *phone) order() {
	p.t.Helper()
	p.tap(green)
	p.expectInView()
}

// misfits lists what is wrong with the newest message. A reply that offers no order has no board
// of its own: the post above it has one. A panel's order and forecast must need no scrolling, and what
// it tells above them must fit on one screen with its button.
const misfits = `(() => {
	const message = document.querySelector(".message:last-of-type"), frame = scroller.getBoundingClientRect();
	const box = (node) => node.getBoundingClientRect();
	const hidden = (node) => Math.round(Math.max(frame.top - box(node).top, box(node).bottom - frame.bottom));
	const text = message.querySelector(".markdown"), board = message.querySelector(".picture img");
	const post = !message.matches(".private"), offers = !!message.querySelector("select");
	const button = message.querySelector(".button"), nodes = document.createTreeWalker(text, NodeFilter.SHOW_TEXT), needed = document.createRange();
	needed.selectNodeContents(text);
	while (offers && nodes.nextNode()) {
		const order = nodes.currentNode.data.indexOf("👉");
		if (order >= 0) needed.setStart(nodes.currentNode, order);
	}
	return [
		post && "the reply is not the newest message",
		hidden(needed) > 0 && hidden(needed) + " px of the text are out of view",
		box(button).bottom - box(text).top > frame.height && "the text and its button need more than one screen",
		hidden(button) > 0 && "the next button is out of view",
		parseFloat(getComputedStyle(text).fontSize) < 16 && "the text is under 16 px",
		[...message.querySelectorAll(".button, select")].some((node) => box(node).height < 40) && "a control is under 40 px",
		(offers || board) && !(board?.naturalWidth > 0 && box(board).width >= 300) && "there is no board 300 px wide",
		scroller.scrollWidth > innerWidth && "the page is wider than the phone",
	].filter(Boolean);
})()`

func (p *phone) expectInView() {
	p.t.Helper()
	if faults := webtest.Eval[[]string](p.Browser, misfits); len(faults) > 0 {
		p.t.Errorf("after %s's order, %s:\n%s", p.holder, strings.Join(faults, ", and "), p.Text(".message"))
		p.keep("misfit")
	}
}

// keep saves a screenshot among the test's artifacts, which go test -artifacts keeps.
func (p *phone) keep(name string) {
	p.t.Helper()
	path := filepath.Join(p.t.ArtifactDir(), fmt.Sprintf("%s-%s-%d.png", name, p.holder, p.reply().Version))
	if err := os.WriteFile(path, p.Screenshot(), 0o600); err != nil {
		p.t.Fatal(err)
	}
}
