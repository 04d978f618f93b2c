package sandboxtest

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"troubadour/bot/sandbox"
)

const tinySpec = `{"paths": {"/channels/{channel_id}/messages": {"post": {
	"requestBody": {"content": {"application/json": {"schema": {"$ref": "#/components/schemas/Request"}}}},
	"responses": {"200": {"content": {"application/json": {"schema": {"required": ["id"]}}}}}}}},
	"components": {"schemas": {"Request": {"properties": {"tts": {"type": "boolean"}}}}}}`

func checkCanFail(t *testing.T, spec *Spec) {
	exchange := func(request, reply string) sandbox.Exchange {
		return sandbox.Exchange{Route: sandbox.CreateMessage, Request: []byte(request), Status: http.StatusOK, Reply: []byte(reply)}
	}
	if err := spec.Check(exchange(`{"tts":true}`, "")); err != nil {
		t.Errorf("a good request: %v", err)
	}
	for want, e := range map[string]sandbox.Exchange{
		"the request": exchange(`{"tts":"yes"}`, ""),
		"the reply":   exchange(`{}`, `{}`),
		"no schema":   {Route: "POST /nowhere", Request: []byte(`{}`)},
	} {
		if err := spec.Check(e); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Check = %v, want an error about %s", err, want)
		}
	}
}

func TestTheSpecCheckFailsBadRequestsAndReplies(t *testing.T) {
	path := filepath.Join(t.TempDir(), "spec.json")
	if err := os.WriteFile(path, []byte(tinySpec), 0o600); err != nil {
		t.Fatal(err)
	}
	spec, err := LoadSpec(path)
	if err != nil {
		t.Fatal(err)
	}
	checkCanFail(t, spec)
}

// spy stands in for a test that is meant to fail.
type spy struct {
	testing.TB
	cleanup func()
	errors  string
}

func (s *spy) Cleanup(f func())                  { s.cleanup = f }
func (s *spy) Error(args ...any)                 { s.errors += fmt.Sprint(args...) }
func (s *spy) Errorf(format string, args ...any) { s.errors += fmt.Sprintf(format, args...) }

func errorsAfterPosting(t *testing.T, body string) string {
	s := &spy{TB: t}
	url := New(s, sandbox.Options{}).APIURL() + "/channels/" + sandbox.GeneralID.String() + "/messages"
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, url, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	request.Header = http.Header{
		"Authorization": {"Bot " + sandbox.Token}, "User-Agent": {"DiscordBot (url, 1)"}, "Content-Type": {"application/json"},
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	response.Body.Close()
	s.cleanup()
	return s.errors
}

func TestAViolationFailsTheTest(t *testing.T) {
	if got := errorsAfterPosting(t, `{"content":"x"}`); got != "" {
		t.Errorf("a good post failed the test: %s", got)
	}
	if got := errorsAfterPosting(t, `{}`); !strings.Contains(got, "no content") {
		t.Errorf("an empty post gave %q", got)
	}
}

func TestADepartureFromDiscordsOwnSpecFailsTheTest(t *testing.T) {
	spec, err := environmentSpec()
	if err != nil {
		t.Fatal(err)
	}
	if spec == nil {
		t.Skip(specVariable + " is not set")
	}
	checkCanFail(t, spec)
	if got := errorsAfterPosting(t, `{"content":"x","tts":"yes"}`); !strings.Contains(got, "OpenAPI") {
		t.Errorf("a mistyped field gave %q", got)
	}
}
