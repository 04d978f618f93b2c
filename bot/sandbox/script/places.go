package script

import (
	"cmp"
	"slices"
	"strings"

	"troubadour/bot/sandbox"
)

// Player returns a player in the channel where they would type the next line.
func (r *Runner) Player(name string) sandbox.Player {
	p := r.server.Player(name)
	if _, exists := r.discord.Channel(r.pinned[p.ID()]); exists {
		return p.In(r.pinned[p.ID()])
	}
	c, _ := r.discord.Channel(r.commonChannel())
	if c.Kind == sandbox.PrivateThread && !slices.Contains(r.discord.ThreadMembers(c.ID), p.Name()) {
		return p.In(c.Parent)
	}
	return p.In(r.commonChannel())
}

// commonChannel is that of the newest public post or, where nobody can type
// there any more, the nearest one in which they can.
func (r *Runner) commonChannel() sandbox.ID {
	newest := r.newestPost[r.server.ID()]
	for _, id := range []sandbox.ID{newest.ID, newest.Parent} {
		if c, ok := r.discord.Channel(id); ok && !c.Archived && c.HasChat() {
			return id
		}
	}
	return r.server.General()
}

func (r *Runner) move(p sandbox.Player, place string) {
	switch place {
	case "back":
		delete(r.pinned, p.ID())
	case "dm":
		r.pinned[p.ID()] = p.InDM().Channel()
	default:
		for _, c := range slices.Backward(p.Channels()) {
			if c.IsThread() && c.Server == r.server.ID() && startsWith(c.Name, place[1:]) && place != "#general" {
				r.pinned[p.ID()] = c.ID
				return
			}
		}
		r.pinned[p.ID()] = r.server.Channel(place)
	}
}

func (r *Runner) addChannel(s step) (err error) {
	var category sandbox.ID
	if s.inside != "" {
		category, err = r.server.AddChannel(s.inside, sandbox.Category, 0)
	}
	if err == nil {
		_, err = r.server.AddChannel(s.words[0], s.kind, category)
	}
	if err != nil {
		return r.wrong("%w", err)
	}
	return nil
}

// openThread leaves the player typing in the new thread. From inside a thread it opens one beside it.
func (r *Runner) openThread(p sandbox.Player, s step) error {
	here, _ := r.discord.Channel(p.Channel())
	thread, err := p.In(r.channelOf(s, cmp.Or(here.Parent, here.ID))).OpenThread(s.words[0], s.kind == sandbox.PrivateThread)
	if err == nil {
		r.pinned[p.ID()] = thread
	}
	return r.noteRefusal(p, err)
}

// channelOf is the channel that the line names after "in", or else the usual one.
func (r *Runner) channelOf(s step, usual sandbox.ID) sandbox.ID {
	if s.inside == "" {
		return usual
	}
	return r.server.Channel(s.inside)
}

func (r *Runner) addToThread(p sandbox.Player, name string) error {
	r.meet("@" + strings.TrimPrefix(name, "@"))
	return r.noteRefusal(p, p.AddToThread(name))
}
