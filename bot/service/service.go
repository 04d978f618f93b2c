// Package service holds the use cases: all that a player or the clock can do,
// each as one transaction. It knows nothing of Discord and writes no English.
// What it will not do is a *Refusal, and then nothing has changed.
package service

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

// The stored types that callers see.
type (
	// ServerID is a Discord server's id.
	ServerID = db.ServerID
	// UserID is a Discord user's id.
	UserID = db.UserID
	// ChannelID is a Discord channel's or thread's id.
	ChannelID = db.ChannelID
	// InteractionID is a Discord interaction's id.
	InteractionID = db.InteractionID
	// Hero is a player's hero, outside any battle.
	Hero = db.Hero
	// Belonging is an item or an object in a pack.
	Belonging = db.Belonging
	// BelongingID names a belonging.
	BelongingID = db.BelongingID
	// Merit is how an item stands against what is worn.
	Merit = db.Merit
	// Faction is a group of allies.
	Faction = db.Faction
	// Colour is the colour of a faction's badge.
	Colour = db.Colour
	// Emblem is the shape of a faction's badge.
	Emblem = db.Emblem
	// Battle is all about a battle but its turns.
	Battle = db.Battle
	// BattleID is a battle's number in its server.
	BattleID = db.BattleID
	// Who is who may join a raid.
	Who = db.Who
	// Pings is how a player is told that it is their turn.
	Pings = db.Pings
	// Settings are what a server's moderators choose.
	Settings = db.Settings
	// Post is a public message waiting to be sent.
	Post = db.Post
	// Subject is whose queue a post stands in.
	Subject = db.Subject
	// Stall is why a battle's posts cannot be delivered.
	Stall = db.Stall
)

// The values of those types.
const (
	Anyone = db.Anyone
	Allies = db.Allies
	Me     = db.Me

	Better = db.Better
	AsGood = db.AsGood
	Worse  = db.Worse

	PingInChannel = db.PingInChannel
	PingByDM      = db.PingByDM
	PingNever     = db.PingNever

	ChannelGone  = db.ChannelGone
	ThreadLocked = db.ThreadLocked
	NoPermission = db.NoPermission

	TurnPost       = db.TurnPost
	RoundPost      = db.RoundPost
	SummaryPost    = db.SummaryPost
	ReminderPost   = db.ReminderPost
	PausePost      = db.PausePost
	ResumePost     = db.ResumePost
	ConsentPost    = db.ConsentPost
	InvitationPost = db.InvitationPost
	NoticePost     = db.NoticePost
	MemberPost     = db.MemberPost
	DeadlinePost   = db.DeadlinePost
	ArchivePost    = db.ArchivePost

	Kicked      = db.Kicked
	UnknownHero = db.UnknownHero

	EndNotice         = db.EndNotice
	LastCallNotice    = db.LastCallNotice
	KickNotice        = db.KickNotice
	HostNotice        = db.HostNotice
	HostLostNotice    = db.HostLostNotice
	DraftNotice       = db.DraftNotice
	LeftOutNotice     = db.LeftOutNotice
	GiftNotice        = db.GiftNotice
	TakenBackNotice   = db.TakenBackNotice
	InvitationNotice  = db.InvitationNotice
	FounderNotice     = db.FounderNotice
	FounderLostNotice = db.FounderLostNotice
	FactionGoneNotice = db.FactionGoneNotice
	RenamedNotice     = db.RenamedNotice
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

// Service is the game for every server. It keeps no game state of its own, and
// is safe for concurrent use.
type Service struct {
	db      *db.DB
	content *content.Library
	options Options
	posted  chan struct{}
}

// New makes a Service on an open database.
func New(database *db.DB, library *content.Library, options Options) *Service {
	if options.Now == nil {
		options.Now = time.Now
	}
	return &Service{db: database, content: library, options: options, posted: make(chan struct{}, 1)}
}

// Now is the game's time, to the precision that is stored.
func (s *Service) Now() time.Time { return s.options.Now().UTC().Truncate(time.Millisecond) }

// Classes lists the classes that a hero can have.
func (s *Service) Classes() []game.Class { return s.content.Classes() }

// Posted signals after a commit that gives the publisher something to do.
func (s *Service) Posted() <-chan struct{} { return s.posted }

// dice are a new battle's: secret, unless the Service has a seed.
func (s *Service) dice(server ServerID, battle BattleID) game.Dice {
	if s.options.Seed != nil {
		return game.NewDice(mix(*s.options.Seed, uint64(server), uint64(battle)))
	}
	var random [8]byte
	rand.Read(random[:])
	return game.NewDice(binary.BigEndian.Uint64(random[:]))
}

func mix(numbers ...uint64) uint64 {
	hash := fnv.New64a()
	for _, n := range numbers {
		hash.Write(binary.BigEndian.AppendUint64(nil, n))
	}
	return hash.Sum64()
}

// Ping checks that the database can be read.
func (s *Service) Ping(ctx context.Context) error { return s.db.Ping(ctx) }

// Receive reports whether an interaction has reached any replica for the first time.
func (s *Service) Receive(ctx context.Context, id InteractionID) (bool, error) {
	return s.db.Receive(ctx, id, s.Now())
}
