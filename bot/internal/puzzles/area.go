// Package puzzles makes the host's daily puzzle, and keeps each user's first try at it.
package puzzles

import "troubadour/bot/internal/work"

// Area is this package's part of the service.
type Area struct{ Core *work.Core }
