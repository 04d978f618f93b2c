package discord

import (
	"context"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// CreateMessageChecked is CreateMessage, and compares the message that Discord returns with m. If they differ,
// it returns the id together with FaultAltered.
func (c *Client) CreateMessageChecked(ctx context.Context, channel ID, m Message) (ID, error) {
	req, err := postRequest(channel, m)
	if err != nil {
		return 0, err
	}
	return c.sendChecked(ctx, req, m)
}

// EditMessageChecked is EditMessage with the comparison of CreateMessageChecked.
func (c *Client) EditMessageChecked(ctx context.Context, channel, message ID, m Message) error {
	req, err := editRequest(channel, message, m)
	if err == nil {
		_, err = c.sendChecked(ctx, req, m)
	}
	return err
}

func (c *Client) sendChecked(ctx context.Context, req request, m Message) (ID, error) {
	kept, err := fetch[keptMessage](ctx, c, req)
	if err != nil {
		return kept.ID, err
	}
	if kept.ID == 0 {
		return 0, req.fail(FaultTransient, "the answer has no id")
	}
	if parts := kept.differences(m); len(parts) > 0 {
		return kept.ID, req.fail(FaultAltered, "the message came back with a change to its "+strings.Join(parts, ", "))
	}
	return kept.ID, nil
}

// keptMessage is a message as Discord returns it.
type keptMessage struct {
	ID          ID                     `json:"id"`
	Content     string                 `json:"content"`
	Flags       discordgo.MessageFlags `json:"flags"`
	Embeds      []struct{}             `json:"embeds"`
	Components  []wireComponent        `json:"components"`
	Attachments []keptFile             `json:"attachments"`
}

type keptFile struct {
	Name string `json:"filename"`
	Size int    `json:"size"`
}

func (k keptMessage) differences(m Message) (parts []string) {
	expect := func(same bool, part string) {
		if !same {
			parts = append(parts, part)
		}
	}
	expect(k.Content == strings.TrimSpace(m.Content), "text")
	expect(len(k.Embeds) >= len(m.Embeds), "embeds") // a link adds one
	expect(k.Flags&flagLayout != 0 == m.laidOut(), "Components V2 flag")
	referToUploads(k.Components)
	expect(slices.EqualFunc(k.Components, m.asEdit().Components, sameComponent), "components")
	// A layout's files are among its components, and need not be listed again. Discord may re-encode a picture.
	expect(m.laidOut() || slices.EqualFunc(k.Attachments, m.Files, func(a keptFile, b File) bool { return a.Name == b.Name && a.Size > 0 }), "attachments")
	return parts
}

func sameComponent(a, b wireComponent) bool {
	return a.Type == b.Type && a.CustomID == b.CustomID && a.Content == b.Content && a.File == b.File &&
		len(a.Options) == len(b.Options) && slices.EqualFunc(a.Components, b.Components, sameComponent) &&
		slices.EqualFunc(a.Items, b.Items, func(a, b wireGalleryItem) bool { return a.Media == b.Media })
}
