// Package battles loads a battle, plays a turn of it and stores all that follows. It keeps the battles' clocks.
package battles

import "troubadour/bot/internal/work"

// Area is this package's part of the service.
type Area struct{ Core *work.Core }
