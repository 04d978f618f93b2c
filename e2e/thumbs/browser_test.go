package thumbs_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/web"
	"troubadour/bot/sandbox/web/webtest"
)

// TestTheRealBotInABrowser is one game in parts, because starting Chromium is slow.
func TestTheRealBotInABrowser(t *testing.T) {
	t.Parallel()
	g := drawnGame(t)
	server := httptest.NewServer(web.New(g.Discord, g.Bot, web.Options{}))
	t.Cleanup(server.Close)
	b := webtest.Open(t, server.URL)

	twoPlayersTakeTurns(t, b)
	hostileNamesStayText(t, b)
	namesAHeroInAForm(t, b)
	anotherSiteCannotPlay(t, b, g, server.URL)
}

func newestShows(t *testing.T, b *webtest.Browser, phrases ...string) {
	t.Helper()
	text := b.Text(".message")
	for _, phrase := range phrases {
		if !strings.Contains(strings.ReplaceAll(text, "\u200b", ""), phrase) {
			t.Fatalf("%q is not in:\n%s", phrase, text)
		}
	}
}

func twoPlayersTakeTurns(t *testing.T, b *webtest.Browser) {
	b.Type("/hero create class:ranger")
	b.Type("/battle raid stage:yard")
	b.OpenThread()

	b.PlayAs("bob")
	b.Click("Join")
	b.Click("Mage")
	b.Select("Action", "Cast Spark")
	b.Select("Target", "Hexer 3")
	b.Click("Cast Spark on Hexer 3")
	newestShows(t, b, "bob hits Hexer 3 with Spark", "Still to act: ann")

	b.PlayAs("ann")
	b.Keys("/attack target:wo")
	b.Pick("Wolf 1")
	b.Tap("#send")
	newestShows(t, b, "ann hits Wolf 1", "round 2")
	if !webtest.Eval[bool](b, `[...document.querySelectorAll(".picture img")].at(-1).naturalWidth > 0 && scroller.scrollWidth <= innerWidth`) {
		t.Error("the board did not load, or does not fit a phone")
	}
}

func hostileNamesStayText(t *testing.T, b *webtest.Browser) {
	b.Type(`/hero rename name:"<img src=x onerror=a()>"`)
	newestShows(t, b, "A name cannot")
	b.Type(`/inspect target:"<img src=x onerror=a()>"`)
	newestShows(t, b, "<img src=x onerror=a()>")
	for _, name := range []string{"||a||_b_*c*[d](e)", `&lt;b&gt;"'`, "- a**"} {
		b.Type(fmt.Sprintf("/hero rename name:%q", name))
		b.Click("Take turn")
		newestShows(t, b, name+" at ")
	}
	if n := webtest.Eval[int](b, `document.querySelectorAll(".markdown :is(img, a, em, .spoiler)").length`); n > 0 {
		t.Errorf("names made %d elements", n)
	}
}

func anotherSiteCannotPlay(t *testing.T, b *webtest.Browser, g *bottest.Game, url string) {
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<p>Another site") }))
	t.Cleanup(other.Close)
	attempt := fmt.Sprintf(`(async (url, body) => {
		await fetch(url + "/api/command", {method: "POST", body, mode: "no-cors"}).catch(() => {});
		await fetch(url + "/api/command", {method: "POST", body, headers: {"Content-Type": "application/json"}}).catch(() => {});
		return fetch(url + "/api/state").then((reply) => reply.ok, () => false);
	})(%q, JSON.stringify({player: "ann", channel: "%s", line: "/pass"}))`, url, sandbox.GeneralID)
	// The page itself comes last, to show that the attempt is one that could work.
	for _, site := range []string{other.URL, url} {
		before := turns(g)
		b.Visit(site)
		read, played := webtest.Eval[bool](b, attempt), turns(g) > before
		if own := site == url; read != own || played != own {
			t.Errorf("from the page's own site: %t; read: %t; played: %t", own, read, played)
		}
	}
}
