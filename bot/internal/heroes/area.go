// Package heroes makes, names and retires heroes.
package heroes

import "troubadour/bot/internal/work"

// Area is this package's part of the service.
type Area struct{ Core *work.Core }
