package cli

import (
	"troubadour/bot/discord"
	"troubadour/db"
)

// limiter keeps the bot under Discord's global rate limit.
func (a *app) limiter(_ *db.DB) discord.GlobalLimiter {
	return discord.NewLimiter(a.config.Discord.RequestsPerSecond)
}
