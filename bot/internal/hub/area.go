// Package hub shows a player where they stand: their battles, replays and the leaderboards.
package hub

import "troubadour/bot/internal/work"

// Area is this package's part of the service.
type Area struct{ Core *work.Core }
