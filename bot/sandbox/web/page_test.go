package web_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"testing"

	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/web"
	"troubadour/bot/sandbox/web/webtest"
)

// TestInABrowser is one game in parts, because starting Chromium is slow.
func TestInABrowser(t *testing.T) {
	d := newDemo(t, web.Options{})
	server := httptest.NewServer(d.site)
	t.Cleanup(server.Close)
	b := webtest.Open(t, server.URL)

	playsByButtonsAndMenus(t, b)
	completesACommand(t, b)
	followsAThreadAsTimePasses(t, b)
	addsAPlayer(t, b)
	fillsAForm(t, b)
	uploadsInAnotherLanguage(t, b)
	drawsMarkdownAndNeverHTML(t, b)
	drawsEveryPartOfALayout(t, b)
	resistsAnotherSite(t, b, d, server.URL)
}

func playsByButtonsAndMenus(t *testing.T, b *webtest.Browser) {
	b.Tap("#start")
	contains(t, b.Text(".message"), "ann used /play", "Your turn", "Only you can see this")
	b.Select("Target", "Wolf 12")
	contains(t, b.Text(".message"), "You chose 12.", "(edited)")
	b.Click("Attack")
	contains(t, b.Text(".message"), "You pressed attack.")
}

func completesACommand(t *testing.T, b *webtest.Browser) {
	b.Keys("/att")
	b.Pick("/hero attack")
	b.Pick("Wolf 2")
	b.Pick("with")
	b.Pick("@bob")
	b.Tap("#send")
	contains(t, b.Text(".message"), "You hit 2 "+sandbox.UserID("bob").String())
	b.Type("/hero attack target:1 hat:red")
	contains(t, b.Text("#notice"), `no option "hat"`)
	contains(t, webtest.Eval[string](b, `(({value}) => (command.value = "", value))(command)`), "hat:red")
}

func followsAThreadAsTimePasses(t *testing.T, b *webtest.Browser) {
	b.Type("/raid")
	b.OpenThread()
	contains(t, b.Text(".pinged"), "@ann must act in 12 hours.", "Round 1", "Survive")
	if !webtest.Eval[bool](b, `document.querySelector(".embed img").naturalWidth === 800 && scroller.scrollWidth <= innerWidth`) {
		t.Error("the picture did not load, or does not fit a phone")
	}
	b.PlayAs("bob")
	b.Click("Join")
	b.Wait(6)
	contains(t, b.Text("#messages"), "in 6 hours", "You pressed join.")
	b.Speak("de")
	contains(t, b.Text("#messages"), "in 6 Stunden")
	b.Speak("en-US")
	b.Wait(6)
	contains(t, b.Text(".message"), "Time ran out")
}

func addsAPlayer(t *testing.T, b *webtest.Browser) {
	b.Tap("#add-player")
	webtest.Eval[string](b, `document.getElementById("new-player").value = "cat"`)
	b.Tap("#join")
	b.Type("/where")
	contains(t, b.Text(".message"), "cat used /where", "#Wolf Den")
}

func fillsAForm(t *testing.T, b *webtest.Browser) {
	const isOpen = `document.getElementById("modal").open`
	b.Type("/sell")
	contains(t, b.Text("#modal"), "Sell the sword", "Price *", "In coins")
	b.Tap("#modal-cancel")
	if b.Visit(webtest.Eval[string](b, `location.origin + "/?again" + location.hash`)); webtest.Eval[bool](b, isOpen) {
		t.Error("a form that was cancelled is open")
	}
	b.Type("/sell")
	if b.Fill("Price", "7"); !webtest.Eval[bool](b, isOpen) {
		t.Error("a price that is too short was sent")
	}
	if b.Fill("Price", "120"); webtest.Eval[bool](b, isOpen) {
		t.Error("a form that was sent is open")
	}
	contains(t, b.Text(".message"), "Sold for 120, as new.")
}

func uploadsInAnotherLanguage(t *testing.T, b *webtest.Browser) {
	b.Speak("de")
	b.Keys("/imp")
	contains(t, b.Text("#suggestions"), "Eine Datei lesen")
	b.Pick("/import")
	b.Attach("wrong.png", []byte("a"))
	b.Tap("#send")
	contains(t, b.Text("#notice"), "only these files: .toml, .json")
	b.Attach("my stage.toml", []byte("name = 1"))
	b.Tap("#send")
	contains(t, b.Text(".message"), `my stage.toml holds "name = 1", says de in en-US.`)

	b.Type("/export")
	if saved := webtest.Eval[string](b, `fetch(document.querySelector('a[download="you.json"]').href).then((reply) => reply.text())`); saved != "{}" {
		t.Errorf("the download holds %q", saved)
	}
}

func drawsMarkdownAndNeverHTML(t *testing.T, b *webtest.Browser) {
	for markdown, html := range map[string]string{
		`<img src=x onerror=alert(1)>`:   `<div>&lt;img src=x onerror=alert(1)&gt;</div>`,
		`[x](javascript:alert(1))`:       `<div>[x](javascript:alert(1))</div>`,
		`**a \*\* *b*** snake_case_name`: `<div><strong>a ** <em>b</em></strong> snake_case_name</div>`,
		"\\# a \\<@1> `**b**` 2 * 3 * 4": `<div># a &lt;@1&gt; <code>**b**</code> 2 * 3 * 4</div>`,
		"-# a\n- b\n```\n# <c>\n```":     `<div class="subtext">a</div><div class="item" data-marker="•">b</div><pre># &lt;c&gt;</pre>`,
	} {
		webtest.Eval[string](b, fmt.Sprintf(`command.value = %q`, "/say text:"+strconv.Quote(markdown)))
		b.Tap("#send")
		if got := webtest.Eval[string](b, `[...document.querySelectorAll(".markdown")].at(-1).innerHTML`); got != html {
			t.Errorf("%q is drawn as\n%s, want\n%s", markdown, got, html)
		}
	}
}

func drawsEveryPartOfALayout(t *testing.T, b *webtest.Browser) {
	upload := func(name string) sandbox.Media { return sandbox.Media{URL: "attachment://" + name} }
	message, err := json.Marshal(sandbox.Message{
		Files: []sandbox.File{{Name: "board.png", Size: 1}, {Name: "log.txt", Size: 1}, {Name: "unnamed.txt", Size: 1}},
		Layout: []sandbox.Component{
			{Kind: sandbox.Gallery, Items: []sandbox.GalleryItem{{Media: upload("board.png"), Description: "The board"}}},
			{Kind: sandbox.Container, Components: []sandbox.Component{
				{
					Kind: sandbox.Section, Components: []sandbox.Component{{Kind: sandbox.TextDisplay, Content: "**Won**"}},
					Accessory: &sandbox.Component{Kind: sandbox.Thumbnail, Media: upload("board.png"), Description: "Small"},
				},
				{Kind: sandbox.Separator},
				{Kind: sandbox.FileCard, File: upload("log.txt")},
				{Kind: sandbox.Row, Components: []sandbox.Component{{Kind: sandbox.Button, Label: "On"}}},
			}},
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	parts := webtest.Eval[[]string](b, fmt.Sprintf(`import("./message.js").then(({renderMessage}) =>
		[...renderMessage(%s, {}).querySelectorAll(".gallery img, .container :is(.section strong, .thumbnail img, hr, .row button), .file")]
			.map((node) => node.alt || node.textContent || node.tagName))`, message))
	if want := []string{"The board", "Won", "Small", "HR", "log.txt 1 KB", "On"}; !slices.Equal(parts, want) {
		t.Errorf("the layout is drawn as %q, want %q", parts, want)
	}
}

func resistsAnotherSite(t *testing.T, b *webtest.Browser, d demo, url string) {
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<p>Another site") }))
	t.Cleanup(other.Close)
	before := len(d.Messages())
	b.Visit(other.URL)
	read := webtest.Eval[string](b, fmt.Sprintf(`(async (url, body) => {
		await fetch(url + "/api/command", {method: "POST", body, mode: "no-cors"}).catch(() => {});
		await fetch(url + "/api/command", {method: "POST", body, headers: {"Content-Type": "application/json"}}).catch(() => {});
		return fetch(url + "/api/state").then((reply) => reply.text(), () => "");
	})(%q, %q)`, url, typing("ann", "/play")))
	if sent := len(d.Messages()) - before; sent != 0 || read != "" {
		t.Errorf("another site sent %d commands and read %q", sent, read)
	}
}
