package discord

import (
	"cmp"
	"context"
	"encoding/json"
)

// noticeBacklog exceeds the 2,500 servers of a shard, so slow On functions do not hold up the socket.
const noticeBacklog = 4096

type wireGuild struct {
	ID          ID   `json:"id"`
	Unavailable bool `json:"unavailable"`
}

func (g *Gateway) handleEvent(ctx context.Context, event string, data []byte) error {
	switch event {
	case "READY":
		return g.ready(ctx, data)
	case "INTERACTION_CREATE":
		in, err := DecodeInteraction(data)
		if err == nil && in.Kind != kindPing {
			g.workers.start(func(ctx context.Context) { g.client.Handle(ctx, in, g.cfg.Handler) })
		}
		return err
	case "GUILD_CREATE", "GUILD_DELETE":
		var guild wireGuild
		if err := json.Unmarshal(data, &guild); err != nil {
			return err
		}
		g.guildChanged(ctx, guild, event == "GUILD_CREATE")
	}
	return nil
}

func (g *Gateway) ready(ctx context.Context, data []byte) error {
	var ready struct {
		Session   string      `json:"session_id"`
		ResumeURL string      `json:"resume_gateway_url"`
		Guilds    []wireGuild `json:"guilds"`
	}
	if err := json.Unmarshal(data, &ready); err != nil {
		return err
	}
	g.session.id, g.session.url = ready.Session, cmp.Or(ready.ResumeURL, g.session.url)
	guilds := convert(ready.Guilds, func(guild wireGuild) ID { return guild.ID })
	clear(g.guilds)
	for _, id := range guilds {
		g.guilds[id] = true
	}
	notify(ctx, g.notices, g.cfg.OnReady, guilds)
	return nil
}

// guildChanged reports only real joins and removals. Discord sends the same events when a known server
// loads after a login, and when one suffers or recovers from an outage.
func (g *Gateway) guildChanged(ctx context.Context, guild wireGuild, created bool) {
	switch {
	case created && !g.guilds[guild.ID]:
		g.guilds[guild.ID] = true
		notify(ctx, g.notices, g.cfg.OnGuildJoined, guild.ID)
	case !created && !guild.Unavailable:
		delete(g.guilds, guild.ID)
		notify(ctx, g.notices, g.cfg.OnGuildRemoved, guild.ID)
	}
}

// startNotices starts the goroutine that calls the On functions. It ends after stop, once it has caught up.
func (g *Gateway) startNotices() (stop func()) {
	g.notices = make(chan func(context.Context), noticeBacklog)
	g.workers.start(func(ctx context.Context) {
		for notice := range g.notices {
			survive(g.log, func() { notice(ctx) })
		}
	})
	return func() { close(g.notices) }
}

func notify[T any](ctx context.Context, notices chan<- func(context.Context), listener func(context.Context, T), news T) {
	if listener == nil {
		return
	}
	select {
	case notices <- func(ctx context.Context) { listener(ctx, news) }:
	case <-ctx.Done():
	}
}
