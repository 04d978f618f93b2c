package bot

import (
	"context"
	"errors"
	"slices"
	"time"

	"troubadour/bot/discord"
	"troubadour/bot/internal/answer"
	"troubadour/bot/service"
)

// lookupPatience leaves most of Discord's three seconds to the handler.
const lookupPatience = time.Second

// locate fills in what the caller's place allows. What the interaction leaves out
// is asked of Discord only where it may decide something.
func (b *Bot) locate(r *request) {
	here := r.in.Channel
	room := b.roomOf(r)
	// In a channel that is unknown a thread is worth a try, as the battle stays where it is if that fails.
	r.takesThreads = !here.Private && (room.ID == 0 || room.Type.TakesThreads())
	r.caller.Category, r.caller.Secluded = service.ChannelID(room.Category), here.Private
	r.caller.CanOpenThread = r.takesThreads && r.in.AppPermissions.Has(toOpenThread)
	if here.Private { // which shuts the bot out, whatever its permissions, until it is made a member
		r.caller.CanPost = r.caller.CanPost && r.route.places && b.lookUp(r, here.ID).ID != 0
	}
}

// roomOf is the caller's channel, or the one whose thread they are in. It is zero if that is not known.
func (b *Bot) roomOf(r *request) discord.Channel {
	room := r.in.Channel
	if room.Thread {
		if known := b.rooms.Get(room.Parent); known.ID != 0 || !r.route.places {
			return known
		}
		room = b.lookUp(r, room.Parent)
	}
	if room.ID != 0 && r.route.places {
		b.rooms.Set(room.ID, room)
	}
	return room
}

func (b *Bot) lookUp(r *request, id discord.ID) discord.Channel {
	asking, cancel := context.WithTimeout(r.ctx, lookupPatience)
	defer cancel()
	channel, _ := b.client.Channel(asking, id)
	return channel
}

// passesRole checks whether the holder of a role that stood in the caller's way has left the
// server, which Discord tells no bot that lacks a privileged intent. If so, the role passes on.
func (b *Bot) passesRole(r *request, err error) bool {
	refusal, refused := errors.AsType[*answer.Refusal](err)
	if !refused || refusal.User == 0 || !slices.Contains([]answer.Reason{answer.NotHost, answer.NotFounder, answer.NotInvited}, refusal.Reason) {
		return false
	}
	asking, cancel := context.WithTimeout(r.ctx, lookupPatience)
	defer cancel()
	member, err := b.client.IsMember(asking, r.in.Guild, discord.ID(refusal.User))
	return err == nil && !member && b.service.NoteGone(r.ctx, r.caller, refusal.User) == nil
}
