package bot

import (
	"context"
	"errors"

	"troubadour/bot/service"
)

// sweep deletes what has outlived its retention. A server goes only if Discord has
// just said that the bot is not in it: it may have been invited back while it was down.
func (b *Bot) sweep(ctx context.Context) error {
	keep := b.retention
	expiring, err := b.service.AnyServerExpired(ctx, keep)
	if expiring {
		err = b.recountServers(ctx)
	}
	if !expiring || err != nil {
		keep.RemovedServers = 0
	}
	return errors.Join(err, b.service.Tidy(ctx, keep))
}

func (b *Bot) recountServers(ctx context.Context) error {
	guilds, err := b.client.Guilds(ctx)
	if err != nil {
		return err
	}
	servers := make([]service.ServerID, len(guilds))
	for i, guild := range guilds {
		servers[i] = service.ServerID(guild.ID)
	}
	return b.service.NoteServers(ctx, servers)
}
