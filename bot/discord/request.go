package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	maxAttempts    = 6
	attemptTimeout = 15 * time.Second
	// slowestLink, in bytes a second, gives an attempt more time for its files.
	slowestLink = 16_000
	// maxWait is the longest that a call sleeps on a rate limit. Past it, the caller is told when to come back.
	maxWait = 10 * time.Second
)

// request is one REST call, before any retries.
type request struct {
	method   string
	template string // the path with its placeholders, safe to log
	path     string
	query    url.Values
	body     any
	files    []File

	resource    ID           // whose rate-limit bucket it draws on
	interaction *Interaction // set when its token, not the bot's, authorises the call
	retryUntil  time.Time    // if set, no retry starts later
	// unrepeatable is set if a second try would repeat the work, should the first have landed unseen.
	unrepeatable bool
	// impatient is set if the caller is to hear of any limit on the route, however short.
	impatient bool
}

var placeholder = regexp.MustCompile(`\{\w+\}`)

// botRequest fills the template's placeholders with ids. The last that is no message or user names the rate-limit bucket.
func botRequest(method, template string, ids ...ID) request {
	req := request{method: method, template: template}
	req.path = placeholder.ReplaceAllStringFunc(template, func(name string) string {
		id := ids[0]
		if ids = ids[1:]; name != "{message}" && name != "{user}" {
			req.resource = id
		}
		return id.String()
	})
	return req
}

func interactionRequest(method, template string, in *Interaction) request {
	path := strings.NewReplacer("{app}", in.App.String(), "{id}", in.ID.String(), "{token}", in.Token.reveal()).Replace(template)
	return request{method: method, template: template, path: path, resource: in.ID, interaction: in}
}

func (r *request) route() string { return r.method + " " + r.template }

func (r *request) fail(fault Fault, detail string) *Error {
	return &Error{Fault: fault, Route: r.route(), Detail: detail}
}

func (r *request) timeout() time.Duration {
	timeout := attemptTimeout
	for _, file := range r.files {
		timeout += time.Duration(len(file.Data)) * time.Second / slowestLink
	}
	return timeout
}

func (r *request) encode() (contentType string, body []byte, err error) {
	if r.body == nil {
		return "", nil, nil
	}
	if len(r.files) == 0 {
		body, err = json.Marshal(r.body)
		return "application/json", body, err
	}
	return discordgo.MultipartBodyWithJSON(r.body, convert(r.files, func(f File) *discordgo.File {
		return &discordgo.File{Name: f.Name, ContentType: f.ContentType, Reader: bytes.NewReader(f.Data)}
	}))
}

// fetch makes a call and decodes its answer.
func fetch[T any](ctx context.Context, c *Client, req request) (T, error) {
	var result T
	answer, err := c.do(ctx, req)
	if err != nil {
		return result, err
	}
	if err := json.Unmarshal(answer, &result); err != nil {
		return result, req.fail(FaultTransient, fmt.Sprintf("the answer is not Discord's JSON: %v", err))
	}
	return result, nil
}

// do makes a call, and retries it a few times while the failure may pass.
func (c *Client) do(ctx context.Context, req request) ([]byte, error) {
	contentType, body, err := req.encode()
	if err != nil {
		return nil, req.fail(FaultBug, err.Error())
	}
	mayHaveLanded := false
	for attempt := 1; ; attempt++ {
		answer, failure := c.send(ctx, &req, contentType, body)
		if failure == nil {
			return answer, nil
		}
		if failure.Fault == FaultAcknowledged && mayHaveLanded {
			return nil, nil // by our own earlier attempt, whose answer was lost
		}
		mayHaveLanded = mayHaveLanded || failure.Fault == FaultTransient
		wait := max(failure.RetryAfter, backoff(c.retryDelay, maxWait, attempt-1))
		if attempt == maxAttempts || !req.worthRetrying(ctx, failure, wait) {
			return nil, failure
		}
		c.log.Debug("retrying a Discord call", "error", failure, "wait", wait)
		if failure.cause = sleep(ctx, wait); failure.cause != nil {
			return nil, failure
		}
	}
}

func (r *request) worthRetrying(ctx context.Context, failure *Error, wait time.Duration) bool {
	mayPass := failure.Fault == FaultRateLimited && !r.impatient || failure.Fault == FaultTransient && !r.unrepeatable
	return mayPass && canWait(ctx, wait) && (r.retryUntil.IsZero() || wait < time.Until(r.retryUntil))
}

// send makes one attempt. Its Session is thrown away, because a kept one never frees a token's bucket
// and makes all edits queue on one lock.
func (c *Client) send(ctx context.Context, req *request, contentType string, body []byte) ([]byte, *Error) {
	session := &discordgo.Session{Client: c.http, Ratelimiter: discordgo.NewRatelimiter()}
	token := c.token
	if req.interaction != nil {
		token = req.interaction.Token
	} else {
		session.Token = "Bot " + token.reveal()
	}
	answer, err := session.RequestWithLockedBucket(req.method, discordgo.EndpointAPI, contentType, body,
		session.Ratelimiter.LockBucket(""), 0, discordgo.WithContext(context.WithValue(ctx, requestKey{}, req)))
	if err == nil {
		return answer, nil
	}
	failure, ok := errors.AsType[*Error](err)
	if !ok {
		failure = req.fail(FaultBug, err.Error())
	}
	failure.Detail = fmt.Sprintf("%.500s", token.scrub(failure.Detail))
	failure.cause = ctx.Err()
	return nil, failure
}
