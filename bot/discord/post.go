package discord

import (
	"context"
	"crypto/rand"
	"net/http"
)

const messagePath = "/channels/{channel}/messages/{message}"

// CreateMessage posts in a channel or thread, and returns the message's id. A retry never doubles the post:
// a message without a Nonce is given a random one.
func (c *Client) CreateMessage(ctx context.Context, channel ID, m Message) (ID, error) {
	req := botRequest(http.MethodPost, "/channels/{channel}/messages", channel)
	if m.Ephemeral {
		return 0, req.fail(FaultBug, "a private message cannot be posted in a channel")
	}
	if err := m.check(req.route()); err != nil {
		return 0, err
	}
	wire := m.asNew()
	wire.Nonce, wire.EnforceNonce = m.Nonce, true
	if wire.Nonce == "" {
		wire.Nonce = rand.Text()[:25]
	}
	req.body, req.files = wire, m.Files
	id, err := c.create(ctx, req)
	if FaultOf(err) == FaultChannelGone {
		c.dms.forget(channel)
	}
	return id, err
}

// EditMessage replaces one of the bot's posts. A post that has a Layout can only be given another.
func (c *Client) EditMessage(ctx context.Context, channel, message ID, m Message) error {
	req := botRequest(http.MethodPatch, messagePath, channel, message)
	if err := m.check(req.route()); err != nil {
		return err
	}
	req.body, req.files = m.asEdit(), m.Files
	_, err := c.do(ctx, req)
	return err
}

// DeleteMessage removes one of the bot's posts. It succeeds if the post is already gone.
func (c *Client) DeleteMessage(ctx context.Context, channel, message ID) error {
	if _, err := c.do(ctx, botRequest(http.MethodDelete, messagePath, channel, message)); FaultOf(err) != FaultMessageGone {
		return err
	}
	return nil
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
