package publish

import (
	"context"
	"slices"
	"strconv"

	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/draw"
	"troubadour/bot/internal/outbox"

	"troubadour/bot/discord"
	"troubadour/bot/service"
	"troubadour/bot/view"
	"troubadour/game"
)

func (p *Publisher) send(ctx context.Context, letter *outbox.Letter) error {
	switch {
	case letter.Kind == outbox.MemberPost:
		return optional(p.client.AddThreadMember(ctx, discord.ID(letter.Place.Channel), discord.ID(letter.Call[0].User)))
	case letter.Kind == outbox.ArchivePost:
		return optional(p.client.Archive(ctx, discord.ID(letter.Place.Channel)))
	case letter.Player != 0:
		return p.call(ctx, letter)
	}
	return p.announce(ctx, letter)
}

// optional gives up on a courtesy that Discord refuses, and keeps only a fault that may pass.
func optional(err error) error {
	if passing(discord.FaultOf(err)) {
		return err
	}
	return nil
}

// announce sends a public post. Direct messages follow it, so that none can hold it up.
func (p *Publisher) announce(ctx context.Context, letter *outbox.Letter) error {
	// A battle that has been told in its channel to the end is not moved for its last words.
	if letter.Place.ThreadParent != 0 && (letter.Table.Battle.Phase != game.Over || letter.Turn == 1) {
		battle, err := p.House(ctx, letter.Server, letter.Table.Battle)
		if err != nil {
			return err
		}
		letter.Place = battle.Place
	}
	ping := slices.Clone(letter.Ping)
	for _, hero := range letter.Call {
		if p.takesMessages(hero) {
			letter.Direct = append(letter.Direct, hero)
		} else {
			ping = append(ping, hero.User)
		}
	}
	channel, key := discord.ID(letter.Place.Channel), nonce(letter.Post, 0)
	voice, worded := p.worded(ctx, letter, everyone)
	err := p.post(ctx, channel, key, voice.Post(worded, ping))
	if unexplained(discord.FaultOf(err)) {
		p.log.Error("Discord refused a post, so a plain notice goes in its place", "server", letter.Server, "battle", letter.Battle, "error", err)
		return p.post(ctx, channel, key, voice.Notice(worded, ping))
	}
	return err
}

// House opens a battle's thread if that can be done at once. If not, the battle stays in its channel.
func (p *Publisher) House(ctx context.Context, server service.ServerID, battle service.Battle) (service.Battle, error) {
	opening, cancel := context.WithTimeout(ctx, battles.ThreadPatience)
	defer cancel()
	thread, err := p.client.StartThread(opening, discord.ID(server), discord.ID(battle.Place.ThreadParent), view.In(p.language(ctx, server, everyone)).ThreadName(battle))
	return p.service.Housed(ctx, server, battle, outbox.Housing{Thread: service.ChannelID(thread), Later: passing(discord.FaultOf(err))})
}

// nonce is the same for every try at one message, so that Discord drops a repeat.
func nonce(post service.Post, part int) string {
	return strconv.FormatInt(int64(post.Server), 36) + "-" + strconv.FormatInt(post.ID, 36) + "-" + strconv.FormatInt(int64(part), 36)
}

// takesMessages reports whether a player has asked for direct messages, and is not known to have them closed.
func (p *Publisher) takesMessages(hero service.Hero) bool {
	return hero.Pings == service.PingByDM && p.memory.presumedLacking(discord.ID(hero.User), p.service.Now()) == 0
}

// messageTries is how often a direct message may fail for a passing reason before a ping takes its place.
const messageTries = 3

// call reaches one player: by direct message if they have asked for that, and otherwise, or if that fails, by a ping.
func (p *Publisher) call(ctx context.Context, letter *outbox.Letter) error {
	hero := letter.Call[0]
	// A copy of a public post was queued only after the same question.
	if hero.Pings == service.PingByDM && (letter.Kind != outbox.NoticePost || p.takesMessages(hero)) {
		voice, worded := p.worded(ctx, letter, hero.User)
		err := p.message(ctx, discord.ID(hero.User), nonce(letter.Post, 1), voice.Nudge(worded))
		if err == nil || passing(discord.FaultOf(err)) && letter.Failures < messageTries {
			return err
		}
	}
	if letter.Place.Channel == 0 {
		return &discord.Error{Fault: discord.FaultChannelGone, Route: "a ping", Detail: "there is no channel for one"}
	}
	voice, worded := p.worded(ctx, letter, everyone)
	return p.post(ctx, discord.ID(letter.Place.Channel), nonce(letter.Post, 0), voice.Call(worded))
}

func (p *Publisher) message(ctx context.Context, user discord.ID, nonce string, screen view.Screen) error {
	message := draw.Post(screen, nil)
	message.Silent, message.Nonce = false, nonce
	channel, err := p.client.OpenDM(ctx, user)
	if err == nil {
		_, err = p.client.CreateMessage(ctx, channel, message)
	}
	if discord.FaultOf(err) == discord.FaultCannotDM {
		p.memory.lacking.Set(user, discord.SendMessages)
	} else if err == nil {
		p.memory.lacking.Forget(user)
	}
	return err
}

// post sends a screen, giving up whatever part of it Discord refuses. Each remedy is tried once.
func (p *Publisher) post(ctx context.Context, channel discord.ID, nonce string, screen view.Screen) error {
	lacking := p.memory.presumedLacking(channel, p.service.Now())
	var files []discord.File
	if !lacking.Has(discord.AttachFiles) {
		screen, files = p.studio.Files(ctx, screen, draw.ForPost)
	}
	for reopened, bared := false, false; ; {
		message := composeWithout(lacking, screen, files)
		message.Nonce = nonce
		_, err := p.client.CreateMessage(ctx, channel, message)
		switch fault := discord.FaultOf(err); {
		case err == nil:
			p.memory.learn(channel, lacking, message)
			return nil
		case fault == discord.FaultArchived && !reopened:
			if reopened, err = true, p.client.Unarchive(ctx, channel); err != nil {
				return err
			}
		// Discord does not say which permission is missing.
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
	return draw.Post(screen, files)
}
