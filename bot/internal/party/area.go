// Package party is how heroes come into a battle and go out of it.
package party

import "troubadour/bot/internal/work"

// Area is this package's part of the service.
type Area struct{ Core *work.Core }
