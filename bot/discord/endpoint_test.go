package discord

import (
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

var (
	signingKey = ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	publicKey  = PublicKey(signingKey.Public().(ed25519.PublicKey))
)

func signed(body string, age time.Duration) *http.Request {
	timestamp := fmt.Sprint(time.Now().Add(-age).Unix())
	r := httptest.NewRequest(http.MethodPost, "/", strings.NewReader(body))
	r.Header.Set("X-Signature-Timestamp", timestamp)
	r.Header.Set("X-Signature-Ed25519", hex.EncodeToString(ed25519.Sign(signingKey, []byte(timestamp+body))))
	return r
}

func deliver(endpoint *Endpoint, r *http.Request) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	endpoint.ServeHTTP(w, r)
	return w
}

func TestARefusedRequestNeverReachesTheHandler(t *testing.T) {
	tampered := func(change func(*http.Request)) *http.Request {
		r := signed(commandJSON, 0)
		change(r)
		return r
	}
	for name, tc := range map[string]struct {
		request *http.Request
		want    int
	}{
		"no signature":      {tampered(func(r *http.Request) { r.Header.Del("X-Signature-Ed25519") }), 401},
		"a short signature": {tampered(func(r *http.Request) { r.Header.Set("X-Signature-Ed25519", "abcd") }), 401},
		"no timestamp":      {tampered(func(r *http.Request) { r.Header.Del("X-Signature-Timestamp") }), 401},
		"another timestamp": {tampered(func(r *http.Request) { r.Header.Set("X-Signature-Timestamp", fmt.Sprint(time.Now().Unix()-9)) }), 401},
		"another body":      {tampered(func(r *http.Request) { r.Body = io.NopCloser(strings.NewReader(`{"type":1}`)) }), 401},
		"a GET":             {tampered(func(r *http.Request) { r.Method = http.MethodGet }), 405},
		"an old request":    {signed(commandJSON, 5*time.Minute), 401},
		"a future request":  {signed(commandJSON, -5*time.Minute), 401},
		"a huge body":       {signed(commandJSON+strings.Repeat(" ", maxRequestSize), 0), 413},
		"broken JSON":       {signed("{", 0), 400},
	} {
		t.Run(name, func(t *testing.T) {
			client, _ := newFake(t, Config{})
			endpoint := NewEndpoint(client, publicKey, func(context.Context, *Interaction, *Responder) { t.Error("handled") })
			defer endpoint.Close()
			equal(t, deliver(endpoint, tc.request).Code, tc.want)
		})
	}
}

func TestARequestIsHeldUntilItsAcknowledgementAndItsHandlerOutlivesIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, api := newFake(t, Config{})
		endpoint := NewEndpoint(client, publicKey, perform("slow reply", nil))
		defer endpoint.Close()
		ctx, hangUp := context.WithCancel(t.Context())
		w := deliver(endpoint, signed(commandJSON, 0).WithContext(ctx))
		hangUp()
		equal(t, []any{w.Code, w.Body.Len(), time.Since(api.started)}, []any{202, 0, time.Second})
		equal(t, api.answers(), "callback 5 private")
		time.Sleep(time.Minute)
		equal(t, api.answers(), "callback 5 private, edit")
	})
}

func TestAReplayedRequestIsHandledOnce(t *testing.T) {
	client, api := newFake(t, Config{})
	endpoint := NewEndpoint(client, publicKey, perform("reply", nil))
	equal(t, deliver(endpoint, signed(commandJSON, 0)).Code, 202)
	equal(t, deliver(endpoint, signed(commandJSON, 0)).Code, 409)
	endpoint.Close()
	equal(t, deliver(endpoint, signed(strings.Replace(commandJSON, `"5"`, `"50"`, 1), 0)).Code, 503)
	equal(t, api.answers(), "callback 4 private")
}

func TestRecentIDsAreRememberedInBoundedMemory(t *testing.T) {
	var recent recentIDs
	for id := range ID(3 * maxRecentIDs) {
		if !recent.add(id) || recent.add(max(id-maxRecentIDs, 0)) {
			t.Fatalf("wrong at id %d", id)
		}
	}
	equal(t, len(recent.newer)+len(recent.older), 2*maxRecentIDs)
}

func TestServeAnswersAPingAndStopsWhenCancelled(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	client, _ := newFake(t, Config{})
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error, 1)
	go func() { ended <- NewEndpoint(client, publicKey, nil).Serve(ctx, listener) }()

	const ping = `{"type":1}`
	request, err := http.NewRequest(http.MethodPost, "http://"+listener.Addr().String()+"/any", strings.NewReader(ping))
	must(t, err)
	request.Header = signed(ping, 0).Header
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	equal(t, []any{response.StatusCode, response.Header.Get("Content-Type"), string(body)}, []any{200, "application/json", ping})
	cancel()
	must(t, receive(t, ended))
}

func TestAPublicKeyMustBe32BytesOfHex(t *testing.T) {
	key, err := ParsePublicKey(` "` + hex.EncodeToString(publicKey[:]) + "\"\r\n")
	must(t, err)
	equal(t, key, publicKey)
	for _, text := range []string{"", "abcd", strings.Repeat("z", 64), strings.Repeat("a", 66)} {
		_, err := ParsePublicKey(text)
		contains(t, fmt.Sprint(err), "64 hex digits")
	}
}
