package discord

import (
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"troubadour/internal/outputtest"

	"github.com/google/go-cmp/cmp"
)

const (
	botSecret         = "bot.secret-value"
	interactionSecret = "interaction-secret-value"
)

// fakeAPI answers a client's requests from a script, in memory, so that tests can run on a fake clock.
// When the script runs out, it succeeds.
type fakeAPI struct {
	started time.Time

	mu     sync.Mutex
	script []reply
	calls  []call
	logs   outputtest.Buffer
}

type reply struct {
	status int // zero drops the connection
	body   string
	header map[string]string
	delay  time.Duration
}

type call struct {
	*http.Request
	body []byte
	at   time.Duration
}

var (
	succeeded = reply{status: 200, body: `{"id":"77"}`}
	dropped   = reply{}
)

func refusal(status, code int) reply {
	return reply{status: status, body: fmt.Sprintf(`{"code":%d,"message":"refused"}`, code)}
}

func slowDown(after float64, global bool) reply {
	return reply{status: 429, body: fmt.Sprintf(`{"message":"slow down","retry_after":%g,"global":%t}`, after, global)}
}

func newFake(t testing.TB, cfg Config, script ...reply) (*Client, *fakeAPI) {
	t.Helper()
	api := &fakeAPI{started: time.Now(), script: script}
	cfg.Token, cfg.APIURL = Token{new(botSecret)}, "http://127.0.0.1"
	cfg.Logger = slog.New(slog.NewTextHandler(&api.logs, &slog.HandlerOptions{Level: slog.LevelDebug}))
	client, err := NewClient(cfg)
	must(t, err)
	client.transport.network.RegisterProtocol("http", api)
	return client, api
}

func (f *fakeAPI) RoundTrip(r *http.Request) (*http.Response, error) {
	body, _ := io.ReadAll(r.Body)
	f.mu.Lock()
	f.calls = append(f.calls, call{r, body, time.Since(f.started)})
	next := succeeded
	if len(f.script) > 0 {
		next, f.script = f.script[0], f.script[1:]
	}
	f.mu.Unlock()
	if err := sleep(r.Context(), next.delay); err != nil {
		return nil, err
	}
	if next.status == 0 {
		return nil, fmt.Errorf("lost %s sent with %s", r.URL, r.Header.Get("Authorization"))
	}
	w := httptest.NewRecorder()
	for name, value := range next.header {
		w.Header().Set(name, value)
	}
	w.WriteHeader(next.status)
	_, _ = w.WriteString(next.body)
	return w.Result(), nil
}

func (f *fakeAPI) logged() string { return f.logs.String() }

func (f *fakeAPI) seen() []call {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.calls
}

func (f *fakeAPI) times() []time.Duration {
	return convert(f.seen(), func(c call) time.Duration { return c.at })
}

// answers sums up the calls on an interaction, such as "callback 5 private, edit".
func (f *fakeAPI) answers() string {
	return strings.Join(convert(f.seen(), func(c call) string {
		var body struct {
			Type, Flags int
			Data        struct{ Flags int }
		}
		_ = json.Unmarshal(c.body, &body)
		summary := "followup"
		switch {
		case c.Method == http.MethodPatch:
			summary = "edit"
		case c.Method == http.MethodDelete:
			summary = "delete"
		case strings.HasSuffix(c.URL.Path, "/callback"):
			summary = fmt.Sprint("callback ", body.Type)
		}
		if (body.Flags|body.Data.Flags)&64 != 0 {
			summary += " private"
		}
		return summary
	}), ", ")
}

func newInteraction(kind Kind) *Interaction {
	return &Interaction{ID: 5, App: 6, Token: Token{new(interactionSecret)}, Kind: kind, Received: time.Now()}
}

func onFakeClock(t *testing.T, name string, test func(*testing.T)) {
	t.Run(name, func(t *testing.T) { synctest.Test(t, test) })
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t testing.TB, got, want T, options ...cmp.Option) {
	t.Helper()
	if diff := cmp.Diff(want, got, options...); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func equalJSON(t *testing.T, got []byte, want string) {
	t.Helper()
	var gotValue, wantValue any
	must(t, json.Unmarshal(got, &gotValue))
	must(t, json.Unmarshal([]byte(want), &wantValue))
	equal(t, gotValue, wantValue)
}

func contains(t *testing.T, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Errorf("%q lacks %q", text, part)
	}
}

func holdsNoSecret(t *testing.T, text string) {
	t.Helper()
	if strings.Contains(text, "secret-value") {
		t.Errorf("a token leaked: %s", text)
	}
}
