// Package work is what every use case needs: the caller, one transaction, game time,
// timers, and the means to queue a post and to tell a player.
package work

import "time"

// Area is this package's part of the service.
type Area struct{ Core *Core }

// Now is the game's time, to the precision that is stored.
func (a Area) Now() time.Time { return a.Core.Now() }
