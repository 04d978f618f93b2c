// Package factions keeps factions, their members, founders and badges.
package factions

import "troubadour/bot/internal/work"

// Area is this package's part of the service.
type Area struct{ Core *work.Core }
