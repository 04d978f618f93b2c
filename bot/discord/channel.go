package discord

import (
	"context"
	"crypto/rand"
	"net/http"
)

// CreateMessage posts in a channel or thread, and returns the message's id. A retry never doubles the post:
// a message without a Nonce is given a random one.
func (c *Client) CreateMessage(ctx context.Context, channel ID, m Message) (ID, error) {
	req := botRequest(http.MethodPost, "/channels/{channel}/messages", channel)
	if m.Ephemeral {
		return 0, req.fail(FaultBug, "a private message cannot be posted in a channel")
	}
	wire := m.asNew()
	wire.Nonce, wire.EnforceNonce = m.Nonce, true
	if wire.Nonce == "" {
		wire.Nonce = rand.Text()[:25]
	}
	req.body, req.files = wire, m.Files
	return c.create(ctx, req)
}

// OpenDM returns the channel of the bot's direct messages with a user.
func (c *Client) OpenDM(ctx context.Context, user ID) (ID, error) {
	req := botRequest(http.MethodPost, "/users/@me/channels")
	req.body = map[string]ID{"recipient_id": user}
	return c.create(ctx, req)
}

func (c *Client) create(ctx context.Context, req request) (ID, error) {
	created, err := fetch[struct {
		ID ID `json:"id"`
	}](ctx, c, req)
	if err == nil && created.ID == 0 {
		return 0, req.fail(FaultTransient, "the answer has no id")
	}
	return created.ID, err
}
