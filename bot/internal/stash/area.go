// Package stash keeps the things that a faction's members share.
package stash

import (
	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// Area is this package's part of the service.
type Area struct{ Core *work.Core }

// Size is the most things that a stash holds.
const Size = 50

// The causes in the ledger. They are stored.
const (
	stashed   db.Cause = "stashed"
	unstashed db.Cause = "unstashed"
	handedOut db.Cause = "handed_out"
	unclaimed db.Cause = "unclaimed"
)

// The reasons for a refusal. Name is the faction's.
const (
	Full       answer.Reason = "stash_full"
	Taken      answer.Reason = "stash_taken"
	MayNotTake answer.Reason = "may_not_take" // User and Text, the founder's id and their hero's name
	NoFounder  answer.Reason = "stash_no_founder"
	IsFounder  answer.Reason = "stash_is_founder"
)

// AStashedThing is what a player names to take it.
const AStashedThing answer.Thing = "stashed"

func holdingOf(faction game.FactionID) db.Holding {
	return db.Holding{Kind: db.InStash, ID: int64(faction)}
}
