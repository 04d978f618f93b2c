// Package upkeep does what no player asks for: it fires timers, and deletes what has outlived its retention.
package upkeep

import "troubadour/bot/internal/work"

// Area is this package's part of the service.
type Area struct{ Core *work.Core }
