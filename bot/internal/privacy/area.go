// Package privacy exports and erases all that is stored about a player.
package privacy

import "troubadour/bot/internal/work"

// Area is this package's part of the service.
type Area struct{ Core *work.Core }
