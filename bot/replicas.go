package bot

import (
	"context"
	"time"

	"troubadour/bot/discord"
	"troubadour/bot/service"
)

// claimPatience leaves most of Discord's three seconds to the handler.
const claimPatience = 500 * time.Millisecond

// Claim reports whether an interaction is new to every replica. When the database
// cannot say, it counts as new: the player needs an answer, and a change is made
// only once for an interaction in any case.
func (b *Bot) Claim(ctx context.Context, id discord.ID) bool {
	ctx, cancel := context.WithTimeout(ctx, claimPatience)
	defer cancel()
	fresh, err := b.service.Receive(ctx, service.InteractionID(id))
	return fresh || err != nil
}
