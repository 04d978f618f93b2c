// Package items is what a player does with their belongings and coins: choose, wear, give, temper, salvage and buy.
package items

import "troubadour/bot/internal/work"

// Area is this package's part of the service.
type Area struct{ Core *work.Core }
