package work

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"hash/fnv"
	"time"

	"troubadour/db"
	"troubadour/game"
	"troubadour/game/content"
)

// Options adjusts a Service.
type Options struct {
	// Now is the game's clock. By default it is the real one.
	Now func() time.Time
	// Seed, if set, makes every battle's dice follow from it.
	Seed *uint64
	// OpenBattles is the most public battles that a server may have at once. 0 is no limit.
	OpenBattles int
}

// Core is what all the areas share. It keeps no game state of its own, and
// is safe for concurrent use.
type Core struct {
	DB      *db.DB
	Content *content.Library
	Options Options
	posted  chan struct{}
}

// New makes a Core on an open database.
func New(database *db.DB, library *content.Library, options Options) *Core {
	if options.Now == nil {
		options.Now = time.Now
	}
	return &Core{DB: database, Content: library, Options: options, posted: make(chan struct{}, 1)}
}

// Now is the game's time, to the precision that is stored.
func (core *Core) Now() time.Time { return core.Options.Now().UTC().Truncate(time.Millisecond) }

// Classes lists the classes that a hero can have.
func (a Area) Classes() []game.Class { return a.Core.Content.Classes() }

// Posted signals after a commit that gives the publisher something to do.
func (a Area) Posted() <-chan struct{} { return a.Core.posted }

// Dice are a new battle's: secret, unless there is a seed.
func (core *Core) Dice(server db.ServerID, battle db.BattleID) game.Dice {
	if core.Options.Seed != nil {
		return game.NewDice(Mix(*core.Options.Seed, uint64(server), uint64(battle)))
	}
	var random [8]byte
	rand.Read(random[:])
	return game.NewDice(binary.BigEndian.Uint64(random[:]))
}

// Mix makes one seed of several numbers.
func Mix(numbers ...uint64) uint64 {
	hash := fnv.New64a()
	for _, n := range numbers {
		hash.Write(binary.BigEndian.AppendUint64(nil, n))
	}
	return hash.Sum64()
}

// Ping checks that the database can be read.
func (a Area) Ping(ctx context.Context) error { return a.Core.DB.Ping(ctx) }

// Receive reports whether an interaction has reached any replica for the first time.
func (a Area) Receive(ctx context.Context, id db.InteractionID) (bool, error) {
	return a.Core.DB.Receive(ctx, id, a.Core.Now())
}
