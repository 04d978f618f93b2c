package discord

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	userAgent     = "DiscordBot (https://github.com/bwmarrin/discordgo, v" + discordgo.VERSION + ")"
	maxAnswerSize = 8 << 20
	// everyRoute is the bucket that a global 429 empties, so that a long pause is reported and not slept through.
	everyRoute = "*"
)

// requestKey finds the *request in the context of its http.Request.
type requestKey struct{}

// transport sits under discordgo. It aims each request at API v10, keeps to the rate limits, and turns every
// failure into an *Error before the library can drop its code, log it or retry it.
type transport struct {
	base    *url.URL
	network *http.Transport
	// uploads has its own HTTP/2 connection, or an acknowledgement would queue behind a file on a slow link.
	uploads *http.Transport
	global  GlobalLimiter
	buckets *buckets
	guard   *banGuard
	observe func(Attempt)

	rejected   chan struct{}
	rejectOnce sync.Once
}

// RoundTrip implements http.RoundTripper.
func (t *transport) RoundTrip(out *http.Request) (*http.Response, error) {
	ctx := out.Context()
	req := ctx.Value(requestKey{}).(*request)
	if failure := t.admit(ctx, req); failure != nil {
		return nil, failure
	}
	started := time.Now()
	got, err := t.exchange(out, req)
	var failure *Error
	if err != nil {
		failure = req.fail(FaultTransient, err.Error())
	} else {
		failure = t.review(ctx, req, got)
	}
	attempt := Attempt{Route: req.route(), Status: got.status, Elapsed: time.Since(started)}
	if failure != nil {
		attempt.Fault = failure.Fault
		t.observe(attempt)
		return nil, failure
	}
	t.observe(attempt)
	return &http.Response{StatusCode: http.StatusOK, Header: http.Header{}, Body: io.NopCloser(bytes.NewReader(got.body))}, nil
}

// admit waits until the request may be sent, or says why it may not.
func (t *transport) admit(ctx context.Context, req *request) *Error {
	asBot := req.interaction == nil
	if asBot && isClosed(t.rejected) {
		return req.fail(FaultUnauthorized, "not sent")
	}
	if wait := t.guard.closedFor(time.Now(), asBot); wait > 0 {
		return req.heldBack("not sent, to keep this address from a ban for too many refused requests", wait)
	}
	if wait := t.awaitRoute(ctx, req); wait > 0 {
		return req.heldBack("the route's rate limit is used up", wait)
	}
	if !asBot { // answers to interactions are outside the global limit
		return nil
	}
	if wait := t.buckets.await(ctx, everyRoute, 0); wait > 0 {
		return req.heldBack("Discord has paused all the bot's requests", wait)
	}
	if err := t.global.Wait(ctx); err != nil {
		wait := time.Second
		if left, ok := errors.AsType[longPause](err); ok {
			wait = time.Duration(left)
		}
		return req.heldBack("waiting on the global rate limit: "+err.Error(), wait)
	}
	return nil
}

func (t *transport) awaitRoute(ctx context.Context, req *request) time.Duration {
	if req.impatient {
		return t.buckets.take(time.Now(), req.route(), req.resource)
	}
	return t.buckets.await(ctx, req.route(), req.resource)
}

func (r *request) heldBack(why string, wait time.Duration) *Error {
	failure := r.fail(FaultRateLimited, why)
	failure.RetryAfter = wait
	return failure
}

type answer struct {
	status int
	header http.Header
	body   []byte
}

func (t *transport) exchange(original *http.Request, req *request) (answer, error) {
	ctx, cancel := context.WithTimeout(original.Context(), req.timeout())
	defer cancel()
	out := original.Clone(ctx)
	out.URL = &url.URL{Scheme: t.base.Scheme, Host: t.base.Host, Path: t.base.Path + req.path, RawQuery: req.query.Encode()}
	out.Host = t.base.Host
	out.Header.Set("User-Agent", userAgent)
	network := t.network
	if len(req.files) > 0 && t.base.Scheme == "https" { // without TLS, requests share no connection
		network = t.uploads
	}
	response, err := network.RoundTrip(out)
	if err != nil {
		return answer{}, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxAnswerSize))
	return answer{response.StatusCode, response.Header, body}, err
}

// review learns what an answer says about the limits, and returns its failure if it is one.
func (t *transport) review(ctx context.Context, req *request, got answer) *Error {
	now := time.Now()
	if req.template != callbackPath { // a callback is made once, so its bucket is not worth keeping
		t.buckets.learn(now, req.route(), req.resource, got.header)
	}
	if got.status/100 == 2 {
		return nil
	}
	failure, global := readFailure(req, got)
	if countsTowardsBan(got) {
		t.guard.record(now)
	}
	switch {
	case failure.Fault == FaultUnauthorized:
		t.rejectOnce.Do(func() { close(t.rejected) })
	case global && req.interaction == nil:
		t.buckets.exhaust(now, everyRoute, 0, failure.RetryAfter)
		t.global.Pause(ctx, failure.RetryAfter)
	case failure.Fault == FaultRateLimited:
		t.buckets.exhaust(now, req.route(), req.resource, failure.RetryAfter)
	}
	return failure
}

func readFailure(req *request, got answer) (failure *Error, global bool) {
	var body struct {
		Code       int             `json:"code"`
		Message    string          `json:"message"`
		Errors     json.RawMessage `json:"errors"`
		RetryAfter json.Number     `json:"retry_after"`
		Global     bool            `json:"global"`
	}
	fromDiscord := json.Unmarshal(got.body, &body) == nil // a proxy in front of it answers in HTML
	failure = req.fail(classify(got.status, body.Code, req.interaction != nil), cmp.Or(body.Message, http.StatusText(got.status)))
	failure.Status, failure.Code = got.status, body.Code
	failure.RetryAfter = cmp.Or(seconds(body.RetryAfter.String()), seconds(got.header.Get("Retry-After")))
	if len(body.Errors) > 0 {
		failure.Detail += " " + string(body.Errors)
	}
	if got.status == http.StatusForbidden && !fromDiscord {
		failure.Fault = FaultBlocked
	}
	if failure.Fault != FaultRateLimited {
		return failure, false
	}
	failure.RetryAfter = cmp.Or(failure.RetryAfter, time.Second)
	return failure, body.Global || !fromDiscord || got.header.Get("X-RateLimit-Global") == "true"
}

// seconds reads a number of seconds, up to a day. Anything else is zero.
func seconds(text string) time.Duration {
	if n, err := strconv.ParseFloat(text, 64); err == nil && n > 0 {
		return time.Duration(min(n, day.Seconds()) * float64(time.Second))
	}
	return 0
}

func isClosed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}
