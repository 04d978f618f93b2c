package work

import (
	"crypto/sha256"
	"fmt"
	"time"

	"troubadour/db"
)

// ClockSkew is how far ahead a stored time can be and still be believed, as another replica's may be.
const ClockSkew = time.Minute

// Running reports whether a period that ends at a time is under way. One that
// has yet to begin was stored by a clock that was wrong, and holds nobody.
func (sc *Scope) Running(ends time.Time, length time.Duration) bool {
	return length > 0 && ends.After(sc.Now) && ends.Sub(sc.Now) <= length+ClockSkew
}

// BanHash lets a ban outlive the deletion of the player's id.
func (sc *Scope) BanHash(user db.UserID) db.BanHash { return SaltedHash(sc.Server.Salt, user) }

// SaltedHash stands for a player in the server whose salt it is.
func SaltedHash(salt string, user db.UserID) db.BanHash {
	return db.BanHash(fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%s:%d", salt, user))))
}
