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
	req, err := postRequest(channel, m)
	if err != nil {
		return 0, err
	}
	id, err := c.create(ctx, req)
	if FaultOf(err) == FaultChannelGone {
		c.dms.forget(channel)
	}
	return id, err
}

func postRequest(channel ID, m Message) (request, error) {
	req := botRequest(http.MethodPost, "/channels/{channel}/messages", channel)
	if m.Ephemeral {
		return req, req.fail(FaultBug, "a private message cannot be posted in a channel")
	}
	wire := m.asNew()
	wire.Nonce, wire.EnforceNonce = m.Nonce, true
	if wire.Nonce == "" {
		wire.Nonce = rand.Text()[:25]
	}
	req.body, req.files = wire, m.Files
	return req, m.check(req.route())
}

// EditMessage replaces one of the bot's posts. A post that has a Layout can only be given another.
func (c *Client) EditMessage(ctx context.Context, channel, message ID, m Message) error {
	req, err := editRequest(channel, message, m)
	if err == nil {
		_, err = c.do(ctx, req)
	}
	return err
}

func editRequest(channel, message ID, m Message) (request, error) {
	req := botRequest(http.MethodPatch, messagePath, channel, message)
	req.body, req.files = m.asEdit(), m.Files
	return req, m.check(req.route())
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
