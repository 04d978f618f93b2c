// Package outbox hands queued posts to the publisher as letters, and records what came of each.
package outbox

import "troubadour/bot/internal/work"

// Area is this package's part of the service.
type Area struct{ Core *work.Core }
