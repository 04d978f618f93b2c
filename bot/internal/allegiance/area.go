// Package allegiance is how a hero founds, joins or leaves a faction, which in an arena takes a turn.
package allegiance

import "troubadour/bot/internal/work"

// Area is this package's part of the service.
type Area struct{ Core *work.Core }
