package discord

import (
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	callbackPath = "/interactions/{id}/{token}/callback"
	originalPath = "/webhooks/{app}/{token}/messages/@original"
	// callbackWindow is how long Discord waits for an interaction's first answer.
	callbackWindow = 3 * time.Second
	maxChoices     = 25
)

// callback is an interaction's first answer.
type callback struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data any                               `json:"data,omitempty"`
}

func replyCallback(m Message) callback {
	return callback{discordgo.InteractionResponseChannelMessageWithSource, m.asNew()}
}

func updateCallback(m Message) callback {
	return callback{discordgo.InteractionResponseUpdateMessage, m.asAnswerEdit()}
}

func deferReplyCallback() callback {
	private := map[string]discordgo.MessageFlags{"flags": discordgo.MessageFlagsEphemeral}
	return callback{Type: discordgo.InteractionResponseDeferredChannelMessageWithSource, Data: private}
}

func deferUpdateCallback() callback {
	return callback{Type: discordgo.InteractionResponseDeferredMessageUpdate}
}

func suggestCallback(kind OptionType, choices []Choice) callback {
	data := map[string][]wireChoice{"choices": wireChoices(kind, choices[:min(len(choices), maxChoices)])}
	return callback{Type: discordgo.InteractionApplicationCommandAutocompleteResult, Data: data}
}

// concernsPanel reports whether the callback makes the component's message the original, which edits then change.
func (c callback) concernsPanel() bool {
	return c.Type == discordgo.InteractionResponseUpdateMessage || c.Type == discordgo.InteractionResponseDeferredMessageUpdate
}

func (c *Client) callback(ctx context.Context, in *Interaction, answer callback) error {
	req := interactionRequest(http.MethodPost, callbackPath, in)
	req.body, req.retryUntil = answer, in.Received.Add(callbackWindow)
	_, err := c.do(ctx, req)
	return err
}

// editOriginal replaces the first answer, or the component's message if that answer was an update.
func (c *Client) editOriginal(ctx context.Context, in *Interaction, m Message) error {
	req := interactionRequest(http.MethodPatch, originalPath, in)
	req.body, req.files = m.asAnswerEdit(), m.Files
	_, err := c.do(ctx, req)
	return err
}

func (c *Client) deleteOriginal(ctx context.Context, in *Interaction) error {
	if _, err := c.do(ctx, interactionRequest(http.MethodDelete, originalPath, in)); FaultOf(err) != FaultMessageGone {
		return err
	}
	return nil
}

// followUp adds a message after the first answer. Followups take no nonce, so a retry after a lost answer can
// repeat one; in private that is better than no answer.
func (c *Client) followUp(ctx context.Context, in *Interaction, m Message) error {
	req := interactionRequest(http.MethodPost, "/webhooks/{app}/{token}", in)
	req.body, req.files = m.asNew(), m.Files
	_, err := c.do(ctx, req)
	return err
}
