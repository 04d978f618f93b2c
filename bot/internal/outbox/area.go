// Package outbox hands queued posts to the publisher as letters, and records what came of each.
package outbox

import (
	"troubadour/bot/internal/work"
	"troubadour/db"
)

// Area is this package's part of the service.
type Area struct{ Core *work.Core }

// Lane is how urgent a post is.
type Lane = db.Lane

// PerLane has a value for each lane, the most urgent first.
type PerLane[T any] = db.PerLane[T]
