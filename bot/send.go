package bot

import (
	"context"
	"strconv"

	"troubadour/bot/discord"
	"troubadour/bot/service"
	"troubadour/bot/view"
)

func (b *Bot) send(ctx context.Context, letter *service.Letter) error {
	if parent := letter.Place.ThreadParent; parent != 0 {
		thread, err := b.client.StartThread(ctx, discord.ID(letter.Server), discord.ID(parent), view.ThreadName(letter.Table.Battle))
		if passing(discord.FaultOf(err)) {
			return err
		}
		// After any other fault there is no thread, and the battle stays in the channel.
		if err := b.service.Settle(ctx, letter, service.ChannelID(thread)); err != nil {
			return err
		}
	}
	ping := b.nudge(ctx, letter)
	channel, key := discord.ID(letter.Place.Channel), nonce(letter.Post, 0)
	err := b.post(ctx, channel, key, view.Post(letter, ping))
	if unexplained(discord.FaultOf(err)) {
		b.log.Error("Discord refused a post, so a plain notice goes in its place", "server", letter.Server, "battle", letter.Battle, "error", err)
		return b.post(ctx, channel, key, view.Notice(letter, ping))
	}
	return err
}

// nonce is the same for every try at one message, so that Discord drops a repeat.
func nonce(post service.Post, part int) string {
	return strconv.FormatInt(int64(post.Server), 36) + "-" + strconv.FormatInt(post.ID, 36) + "-" + strconv.FormatInt(int64(part), 36)
}

// nudge sends the direct messages that players have asked for, and lists who is left to be pinged.
func (b *Bot) nudge(ctx context.Context, letter *service.Letter) (ping []service.UserID) {
	for _, hero := range letter.Call {
		if hero.Pings != service.PingByDM || !b.message(ctx, discord.ID(hero.User), nonce(letter.Post, letter.SeatOf(hero)), view.Nudge(letter)) {
			ping = append(ping, hero.User)
		}
	}
	return ping
}

// message sends a direct message, and reports whether the user has it. Discord
// forgets a nonce in minutes, and a post can be retried for hours, so the bot remembers too.
func (b *Bot) message(ctx context.Context, user discord.ID, nonce string, screen view.Screen) bool {
	if !b.memory.nudged.get(nonce) {
		if b.memory.presumedLacking(user, b.service.Now()) != 0 {
			return false
		}
		message := compose(screen, nil, false)
		message.Silent, message.Nonce = false, nonce
		channel, err := b.client.OpenDM(ctx, user)
		if err == nil {
			_, err = b.client.CreateMessage(ctx, channel, message)
		}
		if discord.FaultOf(err) == discord.FaultCannotDM {
			b.memory.lacking.set(user, discord.SendMessages)
		}
		if err != nil {
			return false
		}
		b.memory.lacking.forget(user)
	}
	b.memory.nudged.set(nonce, true)
	return true
}

// post sends a screen, giving up whatever part of it Discord refuses. Each remedy is tried once.
func (b *Bot) post(ctx context.Context, channel discord.ID, nonce string, screen view.Screen) error {
	lacking := b.memory.presumedLacking(channel, b.service.Now())
	var files []discord.File
	if !lacking.Has(discord.AttachFiles) {
		screen, files = b.draw(ctx, screen, forPost)
	}
	for reopened, bared := false, false; ; {
		message := composeWithout(lacking, screen, files)
		message.Nonce = nonce
		_, err := b.client.CreateMessage(ctx, channel, message)
		switch fault := discord.FaultOf(err); {
		case err == nil:
			b.memory.learn(channel, lacking, message)
			return nil
		case fault == discord.FaultArchived && !reopened:
			if reopened, err = true, b.client.Unarchive(ctx, channel); err != nil {
				return err
			}
		// Discord does not say which permission is missing.
		case fault == discord.FaultNoPermission && len(message.Embeds) > 0:
			lacking |= discord.EmbedLinks
		case fault == discord.FaultNoPermission && len(message.Files) > 0:
			lacking = discord.AttachFiles
		case fault == discord.FaultTooLarge && len(message.Files) > 0:
			screen, files = screen.WithoutPicture(), nil
		case fault == discord.FaultAutoMod && !bared:
			screen, bared = screen.Bare(), true
		default:
			return err
		}
	}
}

// composeWithout does without some permissions, and names each where it is missed.
func composeWithout(lacking discord.Permissions, screen view.Screen, files []discord.File) discord.Message {
	if lacking.Has(discord.AttachFiles) {
		screen, files = screen.WithoutPicture(discord.AttachFiles.Names()...), nil
	}
	message := compose(screen, files, true)
	if len(message.Embeds) > 0 && lacking.Has(discord.EmbedLinks) {
		return compose(screen.Shortened(discord.EmbedLinks.Names()), files, false)
	}
	return message
}
