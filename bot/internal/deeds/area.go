// Package deeds honours ways of playing with titles, and gathers what a hero's card shows.
package deeds

import "troubadour/bot/internal/work"

// Area is this package's part of the service.
type Area struct{ Core *work.Core }
