package sandbox

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// signingKey is fixed, like the token, so that a config can name its public half.
var signingKey = sync.OnceValue(func() ed25519.PrivateKey {
	seed := sha256.Sum256([]byte(Token))
	return ed25519.NewKeyFromSeed(seed[:])
})

// PublicKey is the application's verify_key, in hex.
func PublicKey() string { return hex.EncodeToString(signingKey()[ed25519.SeedSize:]) }

// Sign sets the headers with which Discord would send body at that time.
func Sign(header http.Header, at time.Time, body []byte) {
	timestamp := strconv.FormatInt(at.Unix(), 10)
	header.Set("Content-Type", "application/json")
	header.Set("X-Signature-Timestamp", timestamp)
	header.Set("X-Signature-Ed25519", hex.EncodeToString(ed25519.Sign(signingKey(), append([]byte(timestamp), body...))))
}

// Payload returns the interaction's JSON as the bot received it.
func (in *Interaction) Payload() []byte { return in.payload }

type endpoints struct {
	urls      []string
	redeliver float64
}

// SetEndpoints sends interactions to a random one of these loopback URLs, and
// none to the gateway. Like a load balancer it passes over one that is down or
// answers 503. With no URLs, the gateway gets them again.
func (d *Discord) SetEndpoints(urls ...string) error {
	for _, address := range urls {
		if err := checkLoopback(address); err != nil {
			return err
		}
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.endpoints.urls = slices.Clone(urls)
	return nil
}

// SetRedelivery sends this share of HTTP interactions twice at once.
func (d *Discord) SetRedelivery(share float64) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.endpoints.redeliver = share
}

func checkLoopback(address string) error {
	u, err := url.Parse(address)
	if err != nil || u.Hostname() != "localhost" && !net.ParseIP(u.Hostname()).IsLoopback() {
		return fmt.Errorf("the sandbox delivers only to loopback, not to %q", address)
	}
	return nil
}

func refuseRedirect(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }

func (d *Discord) deliverByHTTP(in *Interaction) {
	copies := 1
	if d.endpoints.redeliver > 0 && d.dice.Float64() < d.endpoints.redeliver {
		copies, in.disturbed = 2, true
	}
	for range copies {
		urls := d.endpoints.urls
		first := d.dice.IntN(len(urls))
		d.workers.Go(func() { d.tryEndpoints(in, slices.Concat(urls[first:], urls[:first])) })
	}
}

func (d *Discord) tryEndpoints(in *Interaction, urls []string) {
	for _, address := range urls {
		reply, err := d.postSigned(d.life, address, in.payload, in.payload)
		d.mu.Lock()
		delivered := err == nil && reply.status != http.StatusServiceUnavailable
		if delivered {
			d.judgeEndpoint(in, reply)
		} else {
			in.disturbed = true // A dying replica may have answered already.
		}
		d.mu.Unlock()
		if delivered {
			d.flush()
			return
		}
	}
}

func (d *Discord) judgeEndpoint(in *Interaction, reply endpointReply) {
	var fail *failure
	switch {
	case reply.status == http.StatusAccepted && len(reply.body) == 0:
	case reply.status == http.StatusOK && reply.isJSON:
		fail = d.acknowledge(in, time.Now(), reply.body, nil)
	default:
		fail = d.blame(in, breach(0, "status %d; a signed interaction needs 200 with JSON, or 202 with no body", reply.status))
	}
	if fail != nil && fail.reason != "" {
		d.violate("endpoint", "%s", fail.reason)
	}
}

type endpointReply struct {
	status int
	isJSON bool
	body   []byte
}

// postSigned sends body with the signature of signed.
func (d *Discord) postSigned(ctx context.Context, address string, body, signed []byte) (endpointReply, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body))
	if err != nil {
		return endpointReply{}, err
	}
	Sign(request.Header, time.Now(), signed)
	reply, err := d.client.Do(request)
	if err != nil {
		return endpointReply{}, err
	}
	defer reply.Body.Close()
	data, err := io.ReadAll(io.LimitReader(reply.Body, maxRequestSize))
	return endpointReply{reply.StatusCode, strings.HasPrefix(reply.Header.Get("Content-Type"), "application/json"), data}, err
}

// Probe tests a loopback endpoint as Discord's portal does: it must answer a
// ping, and refuse a bad signature with 401.
func (d *Discord) Probe(ctx context.Context, address string) error {
	if err := checkLoopback(address); err != nil {
		return err
	}
	ping := func() []byte {
		return mustJSON(wireInteraction{ID: newID(), ApplicationID: BotID, Kind: pingInteraction, Version: 1, Token: InteractionTokenPrefix})
	}
	body := ping()
	reply, err := d.postSigned(ctx, address, body, body)
	if err != nil {
		return err
	}
	var pong struct {
		Type int `json:"type"`
	}
	if reply.status != http.StatusOK || !reply.isJSON || json.Unmarshal(reply.body, &pong) != nil || pong.Type != 1 {
		return fmt.Errorf("a ping got status %d and %q, not a pong in JSON", reply.status, reply.body)
	}
	if reply, err = d.postSigned(ctx, address, ping(), body); err != nil {
		return err
	}
	if reply.status != http.StatusUnauthorized {
		return fmt.Errorf("a bad signature got status %d, not 401", reply.status)
	}
	return nil
}
