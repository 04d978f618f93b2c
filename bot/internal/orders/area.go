// Package orders is how a player looks at a battle and gives an order in it.
package orders

import "troubadour/bot/internal/work"

// Area is this package's part of the service.
type Area struct{ Core *work.Core }
