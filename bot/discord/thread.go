package discord

import (
	"context"
	"fmt"
	"net/http"
)

// StartThread returns a public thread of a channel that has this name and no messages, and opens one if there
// is none. Threads take no nonce, so this is how a lost answer or a crash leaves none behind. A name is cut to
// Discord's 100 characters.
func (c *Client) StartThread(ctx context.Context, guild, channel ID, name string) (thread ID, err error) {
	name = fmt.Sprintf("%.100s", name)
	for attempt := 1; ; attempt++ {
		if thread, err = c.emptyThread(ctx, guild, channel, name); thread != 0 || FaultOf(err).Temporary() {
			return thread, err
		}
		thread, err = c.createThread(ctx, channel, name)
		if FaultOf(err) != FaultTransient || attempt == maxAttempts || sleep(ctx, backoff(c.retryDelay, maxWait, attempt-1)) != nil {
			return thread, err
		}
	}
}

func (c *Client) emptyThread(ctx context.Context, guild, channel ID, name string) (ID, error) {
	active, err := fetch[struct {
		Threads []struct {
			ID     ID          `json:"id"`
			Parent ID          `json:"parent_id"`
			Name   string      `json:"name"`
			Type   ChannelType `json:"type"`
			Sent   int         `json:"total_message_sent"`
		} `json:"threads"`
	}](ctx, c, botRequest(http.MethodGet, "/guilds/{guild}/threads/active", guild))
	for _, t := range active.Threads {
		if t.Parent == channel && t.Name == name && t.Type == PublicThread && t.Sent == 0 {
			return t.ID, nil
		}
	}
	return 0, err
}

func (c *Client) createThread(ctx context.Context, channel ID, name string) (ID, error) {
	const weekInMinutes = 7 * 24 * 60
	req := botRequest(http.MethodPost, "/channels/{channel}/threads", channel)
	req.unrepeatable = true
	req.body = struct {
		Name        string      `json:"name"`
		Type        ChannelType `json:"type"`
		AutoArchive int         `json:"auto_archive_duration"`
	}{name, PublicThread, weekInMinutes}
	return c.create(ctx, req)
}

// Unarchive reopens a thread.
func (c *Client) Unarchive(ctx context.Context, thread ID) error {
	return c.setArchived(ctx, thread, false)
}

// Archive closes a thread that the bot opened. A message sent there reopens it.
func (c *Client) Archive(ctx context.Context, thread ID) error {
	if err := c.setArchived(ctx, thread, true); FaultOf(err) != FaultArchived {
		return err
	}
	return nil
}

func (c *Client) setArchived(ctx context.Context, thread ID, archived bool) error {
	req := botRequest(http.MethodPatch, "/channels/{channel}", thread)
	req.body = map[string]bool{"archived": archived}
	_, err := c.do(ctx, req)
	return err
}

// AddThreadMember puts a thread that is not archived in a user's list of channels. A repeat changes nothing.
func (c *Client) AddThreadMember(ctx context.Context, thread, user ID) error {
	_, err := c.do(ctx, botRequest(http.MethodPut, "/channels/{channel}/thread-members/{user}", thread, user))
	return err
}
