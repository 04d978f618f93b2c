package discord

import (
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"
)

const (
	maxRequestSize = 256 << 10
	// maxClockSkew is how far a signed timestamp may be from our clock, either way.
	maxClockSkew = time.Minute
)

// PublicKey verifies that a request comes from Discord.
type PublicKey [ed25519.PublicKeySize]byte

// ParsePublicKey reads an application's public key from hex.
func ParsePublicKey(text string) (PublicKey, error) {
	key, err := hex.DecodeString(strings.TrimFunc(text, isPadding))
	if err != nil || len(key) != ed25519.PublicKeySize {
		return PublicKey{}, errors.New("the public key must be 64 hex digits; copy it from General Information in the developer portal")
	}
	return PublicKey(key), nil
}

// Endpoint receives interactions as HTTP requests from Discord. Any number of replicas can run one.
type Endpoint struct {
	// Claim, if set, reports whether an interaction that is new here is new to every other process too.
	Claim func(context.Context, ID) bool

	client  *Client
	key     PublicKey
	handler Handler
	recent  recentIDs
	workers *workers
}

// NewEndpoint returns an endpoint. Call Serve, or mount it as an http.Handler and call Close at shutdown.
func NewEndpoint(client *Client, key PublicKey, handler Handler) *Endpoint {
	return &Endpoint{client: client, key: key, handler: handler, workers: newWorkers(context.Background())}
}

// Serve answers requests at any path until ctx ends, and then returns nil once the handlers have finished.
func (e *Endpoint) Serve(ctx context.Context, listener net.Listener) error {
	defer e.Close()
	server := &http.Server{
		Handler:           e,
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       10 * time.Second,
		WriteTimeout:      15 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    16 << 10,
		ErrorLog:          slog.NewLogLogger(e.client.log.Handler(), slog.LevelDebug),
	}
	defer server.Close()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	drain, cancel := context.WithTimeout(context.WithoutCancel(ctx), callbackWindow)
	defer cancel()
	_ = server.Shutdown(drain) // a request still open after that is past answering, and Close cuts it
	if err := <-failed; !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// Close refuses new interactions, and waits for the running handlers.
func (e *Endpoint) Close() { e.workers.stop() }

// ServeHTTP answers through the callback route, as the gateway does, and sends 202 once that is done.
func (e *Endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodPost {
		w.Header().Set("Allow", http.MethodPost)
		http.Error(w, "this address takes interactions from Discord, by POST", http.StatusMethodNotAllowed)
		return
	}
	body, ok := e.readSigned(w, r)
	if !ok {
		return
	}
	in, err := DecodeInteraction(body)
	switch {
	case err != nil:
		e.client.log.Warn("skipped an unreadable interaction", "error", err)
		http.Error(w, "this is not an interaction that the bot knows", http.StatusBadRequest)
	case in.Kind == kindPing:
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, `{"type":1}`)
	case !e.recent.add(in.ID), e.Claim != nil && !e.Claim(r.Context(), in.ID):
		http.Error(w, "this interaction was already received", http.StatusConflict)
	default:
		w.WriteHeader(e.handle(r.Context(), in))
	}
}

// readSigned returns the body if Discord signed it just now, and otherwise refuses the request.
func (e *Endpoint) readSigned(w http.ResponseWriter, r *http.Request) (body []byte, ok bool) {
	timestamp := r.Header.Get("X-Signature-Timestamp")
	signature, err := hex.DecodeString(r.Header.Get("X-Signature-Ed25519"))
	if err != nil || len(signature) != ed25519.SignatureSize || timestamp == "" {
		http.Error(w, "the signature is missing or malformed", http.StatusUnauthorized)
		return nil, false
	}
	body, err = io.ReadAll(http.MaxBytesReader(w, r.Body, maxRequestSize))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		http.Error(w, "the body is too large", http.StatusRequestEntityTooLarge)
		return nil, false
	}
	// Anyone can forge a signature for the zero key, so an unset key accepts nothing.
	if err != nil || e.key == (PublicKey{}) || !ed25519.Verify(e.key[:], append([]byte(timestamp), body...), signature) {
		http.Error(w, "the signature is wrong", http.StatusUnauthorized)
		return nil, false
	}
	signedAt, err := strconv.ParseInt(timestamp, 10, 64)
	if err != nil || time.Since(time.Unix(signedAt, 0)).Abs() > maxClockSkew {
		e.client.log.Warn("refused a stale interaction; if this repeats, check this machine's clock", "signed_at", timestamp)
		http.Error(w, "the timestamp is stale", http.StatusUnauthorized)
		return nil, false
	}
	return body, true
}

// handle starts the handler, and returns the status to send once the interaction is acknowledged or cannot be.
func (e *Endpoint) handle(ctx context.Context, in *Interaction) int {
	responder := e.client.newResponder(in)
	if !e.workers.start(func(ctx context.Context) { responder.run(ctx, e.handler) }) {
		return http.StatusServiceUnavailable
	}
	select {
	case <-responder.acknowledged:
	case <-time.After(callbackWindow):
	case <-ctx.Done():
	}
	return http.StatusAccepted
}
