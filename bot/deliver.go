package bot

import (
	"context"
	"strconv"

	"troubadour/bot/discord"
	"troubadour/bot/service"
	"troubadour/bot/view"
)

// stalls are the faults that no retry will mend.
var stalls = map[discord.Fault]service.Stall{
	discord.FaultChannelGone:  service.ChannelGone,
	discord.FaultWrongChannel: service.ChannelGone,
	discord.FaultLocked:       service.ThreadLocked,
	discord.FaultArchived:     service.ThreadLocked, // and it could not be reopened
	discord.FaultNoPermission: service.NoPermission,
}

// deliver sends one post and records what came of it. Its error means that
// nothing could be recorded, so the post will be tried again.
func (b *Bot) deliver(ctx context.Context, post service.Post) error {
	var letter *service.Letter
	err := safely(func() (err error) {
		if letter, err = b.service.Prepare(ctx, &post); letter == nil || err != nil {
			return err
		}
		sending, cancel := context.WithTimeout(ctx, service.PostLease*3/4)
		defer cancel()
		return b.send(sending, letter)
	})
	stall, permanent := stalls[discord.FaultOf(err)]
	switch {
	case err == nil && letter == nil:
		return nil
	case err == nil:
		return b.service.Delivered(ctx, letter)
	case ctx.Err() != nil:
		return err
	case permanent:
		b.log.Warn("a battle has nowhere to post", "server", post.Server, "battle", post.Battle, "error", err)
		return b.service.Undeliverable(ctx, letter, stall)
	}
	b.log.Warn("a post failed, and will be tried again", "server", post.Server, "battle", post.Battle, "error", err)
	return b.service.Retry(ctx, post)
}

func (b *Bot) send(ctx context.Context, letter *service.Letter) error {
	if parent := letter.Place.ThreadParent; parent != 0 {
		thread, err := b.client.StartThread(ctx, discord.ID(parent), view.ThreadName(letter.Table.Battle))
		if fault := discord.FaultOf(err); fault.Temporary() || fault == discord.FaultUnauthorized {
			return err
		}
		// After any other fault there is no thread, and the battle stays in the channel.
		if err := b.service.Settle(ctx, letter, service.ChannelID(thread)); err != nil {
			return err
		}
	}
	screen, files := b.draw(ctx, view.Post(letter, b.nudge(ctx, letter)), forPost)
	return b.post(ctx, discord.ID(letter.Place.Channel), nonce(letter.Post, 0), screen, files)
}

// nonce is the same for every try at one message, so that Discord drops a repeat.
func nonce(post service.Post, part int) string {
	return strconv.FormatInt(int64(post.Server), 36) + "-" + strconv.FormatInt(post.ID, 36) + "-" + strconv.FormatInt(int64(part), 36)
}

// nudge sends the direct messages that players have asked for, and lists who is left to be pinged.
func (b *Bot) nudge(ctx context.Context, letter *service.Letter) (ping []service.UserID) {
	for _, hero := range letter.Call {
		if hero.Pings == service.PingByDM {
			message := compose(view.Nudge(letter), nil, false)
			message.Silent, message.Nonce = false, nonce(letter.Post, letter.SeatOf(hero))
			channel, err := b.client.OpenDM(ctx, discord.ID(hero.User))
			if err == nil {
				_, err = b.client.CreateMessage(ctx, channel, message)
			}
			if err == nil {
				continue
			}
		}
		ping = append(ping, hero.User)
	}
	return ping
}

// post sends a screen, giving up whatever part of it Discord refuses. Each remedy is tried once.
func (b *Bot) post(ctx context.Context, channel discord.ID, nonce string, screen view.Screen, files []discord.File) error {
	mayEmbed, reopened, bared := true, false, false
	for {
		message := compose(screen, files, mayEmbed)
		message.Nonce = nonce
		_, err := b.client.CreateMessage(ctx, channel, message)
		switch fault := discord.FaultOf(err); {
		case fault == discord.FaultArchived && !reopened:
			if reopened, err = true, b.client.Unarchive(ctx, channel); err != nil {
				return err
			}
		case fault == discord.FaultNoPermission && len(message.Embeds) > 0 && len(files) > 0:
			mayEmbed = false
		case fault == discord.FaultNoPermission && len(files) > 0:
			screen, files, mayEmbed = screen.WithoutPicture(discord.AttachFiles.Names()...), nil, true
		case fault == discord.FaultNoPermission && len(message.Embeds) > 0:
			screen, mayEmbed = screen.Shortened(discord.EmbedLinks.Names()), false
		case fault == discord.FaultTooLarge && len(files) > 0:
			screen, files = screen.WithoutPicture(), nil
		case fault == discord.FaultAutoMod && !bared:
			screen, bared = screen.Bare(), true
		default:
			return err
		}
	}
}
