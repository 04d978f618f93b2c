// Package upkeep deletes what has outlived its retention.
package upkeep

import "troubadour/bot/internal/work"

// Area is this package's part of the service.
type Area struct{ Core *work.Core }
