package discord

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"path"

	"github.com/bwmarrin/discordgo"
)

// pressedMessage is the message that holds an interaction's component.
type pressedMessage struct {
	Flags discordgo.MessageFlags `json:"flags"`
	// Components are decoded only when needed, so that an unknown one cannot lose the interaction.
	Components json.RawMessage `json:"components"`
}

func (p pressedMessage) laidOut() bool { return p.Flags&flagLayout != 0 }

// resendPressed edits the component's message, which must be the original, to what it already is. That clears
// its menus. The edit names only the components, so the text and the files stay.
func (c *Client) resendPressed(ctx context.Context, in *Interaction) error {
	req := interactionRequest(http.MethodPatch, originalPath, in)
	var components []wireComponent
	if err := json.Unmarshal(in.pressed.Components, &components); err != nil || len(components) == 0 {
		return req.fail(FaultBug, "the interaction's message has no components that can be read")
	}
	referToUploads(components)
	req.body = struct {
		Components []wireComponent        `json:"components"`
		Mentions   wireMentions           `json:"allowed_mentions"`
		Flags      discordgo.MessageFlags `json:"flags,omitempty"`
	}{Components: components, Flags: in.pressed.Flags & flagLayout}
	if _, err := c.do(ctx, req); FaultOf(err) != FaultMessageGone { // the player may have dismissed it
		return err
	}
	return nil
}

// referToUploads turns the expiring addresses at which Discord serves uploads back into references to them.
func referToUploads(components []wireComponent) {
	for i := range components {
		components[i].File.nameAttachment()
		for j := range components[i].Items {
			components[i].Items[j].Media.nameAttachment()
		}
	}
}

func (m *wireMedia) nameAttachment() {
	if address, err := url.Parse(m.URL); err == nil && address.Path != "" {
		m.URL = attachmentScheme + path.Base(address.Path)
	}
}
