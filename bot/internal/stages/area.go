// Package stages says which stages there are, and which of them a hero has reached.
package stages

import "troubadour/bot/internal/work"

// Area is this package's part of the service.
type Area struct{ Core *work.Core }
