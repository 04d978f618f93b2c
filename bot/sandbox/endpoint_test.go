package sandbox_test

import (
	"crypto/ed25519"
	"encoding/hex"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"troubadour/bot/sandbox"
)

// endpoint serves a bot that answers inline with its name, and tells seen.
func endpoint(t *testing.T, name string, verifies bool, seen chan<- string) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		key, _ := hex.DecodeString(sandbox.PublicKey())
		signature, _ := hex.DecodeString(r.Header.Get("X-Signature-Ed25519"))
		w.Header().Set("Content-Type", "application/json")
		switch {
		case verifies && !ed25519.Verify(key, append([]byte(r.Header.Get("X-Signature-Timestamp")), body...), signature):
			w.WriteHeader(http.StatusUnauthorized)
		case !strings.Contains(string(body), `"data"`):
			_, _ = io.WriteString(w, `{"type":1}`)
		default:
			seen <- string(body)
			_, _ = io.WriteString(w, `{"type":4,"data":{"content":"`+name+`"}}`)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestSignedInteractionsSpreadOverTheEndpointsThatAreUp(t *testing.T) {
	r := online(t, unlimited)
	seen := make(chan string, 20)
	draining := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusServiceUnavailable)
	}))
	defer draining.Close()
	must(t, r.SetEndpoints(draining.URL, endpoint(t, "a", true, seen), endpoint(t, "b", true, seen)))
	answered := map[string]bool{}
	for range cap(seen) {
		answer, err := r.ann.Run(t.Context(), "/play")
		must(t, err)
		answered[answer.Message.Content] = true
	}
	equal(t, answered, map[string]bool{"a": true, "b": true})
	equal(t, strings.Contains(string(r.ok("GET", "/applications/@me", "").body), draining.URL), true)
}

func TestARedeliveredInteractionArrivesTwiceAndIsAnsweredOnce(t *testing.T) {
	r := online(t, unlimited)
	seen := make(chan string, 2)
	must(t, r.SetEndpoints(endpoint(t, "a", true, seen)))
	r.SetRedelivery(1)
	_, err := r.ann.Run(t.Context(), "/play")
	must(t, err)
	first, second := <-seen, <-seen
	equal(t, first, second)
	equal(t, len(r.Messages()), 1)
}

func TestTheProbeFailsAnEndpointThatAcceptsABadSignature(t *testing.T) {
	r := newRig(t, unlimited)
	must(t, r.Probe(t.Context(), endpoint(t, "a", true, nil)))
	if err := r.Probe(t.Context(), endpoint(t, "a", false, nil)); err == nil || !strings.Contains(err.Error(), "not 401") {
		t.Errorf("Probe = %v", err)
	}
}

func TestEndpointsMustBeOnLoopback(t *testing.T) {
	if err := newRig(t, unlimited).SetEndpoints("http://bot.invalid/"); err == nil {
		t.Error("an outside endpoint was accepted")
	}
}
