// Package herald tells a server's news in the channel that its moderators choose. News is kept as
// tidings, in the transaction that makes it, and a post in the server's own queue brings one or several.
package herald

import (
	"troubadour/bot/internal/work"
	"troubadour/db"
)

// Area is this package's part of the service.
type Area struct{ Core *work.Core }

// Post is the herald's kind of post.
const Post = db.HeraldPost

// Kind is what a tiding is about.
type Kind = db.TidingKind

// The kinds of tiding, with the fields that each uses.
const (
	Arrival Kind = "arrival" // a moderator has chosen the channel
	Dusk    Kind = "dusk"    // Season; Number, the day
	Puzzle  Kind = "puzzle"  // Number, the day
	Week    Kind = "week"    // Number
	Call    Kind = "call"    // Battle; Heroes, its host

	Slaying Kind = "slaying" // Battle, Heroes; Thing, the boss
	Mastery Kind = "mastery" // Battle, Heroes; three stars on Heroic
	Legend  Kind = "legend"  // Battle; Heroes, the finder; Thing, the item
	Upset   Kind = "upset"   // Battle; Heroes, the winner and then the favourite
)
