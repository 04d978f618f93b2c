package web_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/internal/toybot"
	"troubadour/bot/sandbox/sandboxtest"
	"troubadour/bot/sandbox/web"
)

type demo struct {
	*sandbox.Discord
	t    *testing.T
	site http.Handler
}

func newDemo(t *testing.T, opts web.Options) demo {
	d := sandboxtest.New(t, sandbox.Options{NoRateLimits: true})
	bot := toybot.New(d)
	if err := bot.Start(t.Context()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = bot.Stop(context.Background()) })
	return demo{d, t, web.New(d, bot, opts)}
}

// ask sends a GET, or a POST if there is a body. Headers come as name and value.
func (d demo) ask(url, body string, headers ...string) *httptest.ResponseRecorder {
	method, content := http.MethodGet, io.Reader(nil)
	if body != "" {
		method, content = http.MethodPost, strings.NewReader(body)
	}
	if url[0] == '/' {
		url = "http://localhost:8080" + url
	}
	request := httptest.NewRequest(method, url, content)
	request.Header.Set("Content-Type", "application/json")
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	reply := httptest.NewRecorder()
	d.site.ServeHTTP(reply, request)
	return reply
}

func typing(player, line string) string {
	return fmt.Sprintf(`{"player":%q,"channel":"%v","line":%q}`, player, sandbox.GeneralID, line)
}

func contains(t *testing.T, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}

func TestASecondTapReachesTheBotAfterItsButtonHasGone(t *testing.T) {
	d := newDemo(t, web.Options{})
	d.ask("/api/command", typing("ann", "/play"))
	panel := d.Messages()[0]
	press := fmt.Sprintf(`{"player":"ann","message":"%v","custom_id":%q}`, panel.ID, panel.Buttons()[0].CustomID)
	for tap := range 2 {
		if reply := d.ask("/api/press", press); reply.Code != http.StatusNoContent {
			t.Errorf("tap %d: %s", tap+1, reply.Body)
		}
	}
}

func TestOtherSitesCannotDriveOrReadThePage(t *testing.T) {
	d := newDemo(t, web.Options{})
	play := typing("ann", "/play")
	for name, reply := range map[string]*httptest.ResponseRecorder{
		"another origin":   d.ask("/api/command", play, "Origin", "http://other.invalid"),
		"another port":     d.ask("/api/command", play, "Origin", "http://localhost:1", "Sec-Fetch-Site", "same-site"),
		"a hidden origin":  d.ask("/api/command", play, "Origin", "null"),
		"a form":           d.ask("/api/command", play, "Content-Type", "text/plain"),
		"a rebound name":   d.ask("http://other.invalid:8080/api/command", play, "Origin", "http://other.invalid:8080"),
		"a rebound read":   d.ask("http://localhost.other.invalid/api/state", ""),
		"an action by GET": d.ask("/api/command", ""),
	} {
		if reply.Code < 400 {
			t.Errorf("%s got status %d", name, reply.Code)
		}
	}
	if n := len(d.Messages()); n != 0 {
		t.Errorf("the bot sent %d messages", n)
	}
	if reply := d.ask("/api/command", play, "Origin", "http://localhost:8080"); reply.Code != http.StatusNoContent {
		t.Errorf("the page's own request got status %d", reply.Code)
	}
	contains(t, d.ask("/", "").Header().Get("Content-Security-Policy"), "default-src 'none'", "frame-ancestors 'none'")
}

func TestThePageAnswersToAddressesAndListedNames(t *testing.T) {
	d := newDemo(t, web.Options{Hosts: []string{"study.invalid"}})
	for _, host := range []string{"localhost", "127.0.0.1:8080", "[::1]:8080", "Study.invalid:8080"} {
		contains(t, d.ask("http://"+host+"/", "").Body.String(), "Start with /play")
	}
}

func TestStateHoldsOnlyWhatThePlayerCanSee(t *testing.T) {
	d := newDemo(t, web.Options{})
	d.ask("/api/command", typing("ann", "/say text:secret"))
	contains(t, d.ask("/api/state?player=ann", "").Body.String(), "secret", `"admin"`)
	if bobs := d.ask("/api/state?player=bob", "").Body.String(); strings.Contains(bobs, "secret") || strings.Contains(bobs, `"admin"`) {
		t.Errorf("bob sees %s", bobs)
	}
}

func TestBadRequestsGetASentence(t *testing.T) {
	d := newDemo(t, web.Options{})
	for _, c := range [][3]string{
		{"command", typing("ann", "hello"), "starts with /"},
		{"command", typing("zed", "/play"), `no player "zed"`},
		{"command", typing("ann", strings.Repeat("x", 70<<10)), "64 KiB"},
		{"press", `{"player":"ann","message":"1","custom_id":"x"}`, "has changed"},
		{"wait", `{"hours":-1}`, "1 to 720 hours"},
		{"join", `{"player":"ANN"}`, "taken"},
		{"join", `{"player":"<b>"}`, "one word"},
	} {
		contains(t, d.ask("/api/"+c[0], c[1]).Body.String(), c[2])
	}
}

func TestOnlyPicturesAreServedInline(t *testing.T) {
	d := newDemo(t, web.Options{})
	for line, want := range map[string]string{"/raid": "image/png inline", "/export": "application/octet-stream attachment; filename=you.json"} {
		d.ask("/api/command", typing("ann", line))
		messages := d.Messages()
		header := d.ask("/files/"+messages[len(messages)-1].Files[0].ID.String(), "").Header()
		contains(t, header.Get("Content-Type")+" "+header.Get("Content-Disposition"), want)
	}
}

func TestEachActionIsSavedForTheNextRun(t *testing.T) {
	path := filepath.Join(t.TempDir(), "demo.json")
	newDemo(t, web.Options{SaveTo: path}).ask("/api/command", typing("bob", "/raid"))
	next := newDemo(t, web.Options{})
	if err := next.Load(path); err != nil {
		t.Fatal(err)
	}
	contains(t, next.ask("/api/state", "").Body.String(), "Wolf Den", "Round 1")
}

func TestThePageUploadsOnlyWhatItSendsAndFillsOnlyTheOpenForm(t *testing.T) {
	d := newDemo(t, web.Options{})
	onDisk := filepath.Join(t.TempDir(), "a.toml")
	if err := os.WriteFile(onDisk, []byte("private"), 0o600); err != nil {
		t.Fatal(err)
	}
	contains(t, d.ask("/api/upload", typing("ann", "/import file:"+onDisk)).Body.String(), "Attach button")
	contains(t, d.ask("/api/locale", `{"player":"ann","locale":"xx"}`).Body.String(), "is not a locale")

	d.ask("/api/command", typing("ann", "/sell"))
	old, _ := d.Player("ann").Modal()
	d.ask("/api/command", typing("ann", "/sell"))
	stale := fmt.Sprintf(`{"player":"ann","modal":"%v","fields":{"price":"12"}}`, old.ID)
	contains(t, d.ask("/api/submit", stale).Body.String(), "has been closed")
	d.ask("/api/dismiss", stale)
	if _, open := d.Player("ann").Modal(); !open || len(d.Messages()) > 0 {
		t.Errorf("the newer form is open: %t; the bot sent %v", open, d.Messages())
	}
}
