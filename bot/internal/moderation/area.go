// Package moderation is what a server's moderators can do.
package moderation

import "troubadour/bot/internal/work"

// Area is this package's part of the service.
type Area struct{ Core *work.Core }
