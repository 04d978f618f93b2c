// Package news turns a player's notices into what is still worth telling them.
package news

import "troubadour/bot/internal/work"

// Area is this package's part of the service.
type Area struct{ Core *work.Core }
