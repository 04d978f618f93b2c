package service

import (
	"troubadour/bot/internal/allegiance"
	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/factions"
	"troubadour/bot/internal/heroes"
	"troubadour/bot/internal/hub"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/items"
	"troubadour/bot/internal/moderation"
	"troubadour/bot/internal/orders"
	"troubadour/bot/internal/outbox"
	"troubadour/bot/internal/parse"
	"troubadour/bot/internal/party"
	"troubadour/bot/internal/privacy"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/internal/stages"
	"troubadour/bot/internal/work"
	"troubadour/game"
)

// The types that the use cases take and give, under their released names.
//
//nolint:revive // Each alias has the comment of the type that it names.
type (
	Choice         = answer.Choice
	Command        = answer.Command
	Player         = answer.Player
	Promise        = answer.Promise
	Reason         = answer.Reason
	Refusal        = answer.Refusal
	Table          = answer.Table
	Tagger         = answer.Tagger
	Thing          = answer.Thing
	Caller         = work.Caller
	Pack           = inventory.Pack
	Badge          = factions.Badge
	Charter        = factions.Charter
	Listing        = factions.Listing
	Palette        = factions.Palette
	Roll           = factions.Roll
	Offer          = stages.Offer
	Damage         = battles.Damage
	Which          = battles.Which
	Opening        = party.Opening
	Draft          = orders.Draft
	Inspection     = orders.Inspection
	Panel          = orders.Panel
	Allegiance     = allegiance.Allegiance
	Disposal       = items.Disposal
	Handled        = items.Handled
	NewHero        = heroes.NewHero
	Preferences    = heroes.Preferences
	Sheet          = heroes.Sheet
	Letter         = outbox.Letter
	Revival        = outbox.Revival
	Amendment      = moderation.Amendment
	Moderator      = moderation.Moderator
	Rules          = moderation.Rules
	BattleDossier  = privacy.BattleDossier
	Dossier        = privacy.Dossier
	FactionDossier = privacy.FactionDossier
	HeroDossier    = privacy.HeroDossier
	Battles        = hub.Battles
	FactionPlace   = hub.FactionPlace
	Hub            = hub.Hub
	Leaderboard    = hub.Leaderboard
	Ranking        = hub.Ranking
)

// Their values and limits.
const (
	Separator       = spelling.Separator
	ABattle         = answer.ABattle
	AClass          = answer.AClass
	AFaction        = answer.AFaction
	AHero           = answer.AHero
	ASpell          = answer.ASpell
	AStage          = answer.AStage
	ATarget         = answer.ATarget
	AgainstRules    = answer.AgainstRules
	AlliesOnly      = answer.AlliesOnly
	AlreadyFounded  = answer.AlreadyFounded
	AlreadyMember   = answer.AlreadyMember
	AlreadyPaused   = answer.AlreadyPaused
	AlreadyWorn     = answer.AlreadyWorn
	Ambiguous       = answer.Ambiguous
	AnItem          = answer.AnItem
	AnObject        = answer.AnObject
	BadCell         = answer.BadCell
	BadDuration     = answer.BadDuration
	BadLimit        = answer.BadLimit
	BadPace         = answer.BadPace
	BadWait         = answer.BadWait
	BadgeTaken      = answer.BadgeTaken
	Banned          = answer.Banned
	BelowZero       = answer.BelowZero
	CannotPost      = answer.CannotPost
	CannotWear      = answer.CannotWear
	ClassRemoved    = answer.ClassRemoved
	FoundInArena    = answer.FoundInArena
	Gone            = answer.Gone
	HasHero         = answer.HasHero
	KickRival       = answer.KickRival
	NameConfusing   = answer.NameConfusing
	NameEmpty       = answer.NameEmpty
	NameForbidden   = answer.NameForbidden
	NameHidden      = answer.NameHidden
	NameTaken       = answer.NameTaken
	NameTooLong     = answer.NameTooLong
	NeedsUnit       = answer.NeedsUnit
	NoAllies        = answer.NoAllies
	NoClock         = answer.NoClock
	NoDrop          = answer.NoDrop
	NoHero          = answer.NoHero
	NoOpenBattle    = answer.NoOpenBattle
	NoReplay        = answer.NoReplay
	NoneFinished    = answer.NoneFinished
	NotBanned       = answer.NotBanned
	NotFounder      = answer.NotFounder
	NotGear         = answer.NotGear
	NotHost         = answer.NotHost
	NotInBattle     = answer.NotInBattle
	NotInvited      = answer.NotInvited
	NotMember       = answer.NotMember
	NotOver         = answer.NotOver
	NotPaused       = answer.NotPaused
	NotSeated       = answer.NotSeated
	NotWorn         = answer.NotWorn
	NotYours        = answer.NotYours
	NothingWorse    = answer.NothingWorse
	OneArena        = answer.OneArena
	PackFull        = answer.PackFull
	Paused          = answer.Paused
	RequestLapsed   = answer.RequestLapsed
	ServerFull      = answer.ServerFull
	StageLocked     = answer.StageLocked
	TheyAreMember   = answer.TheyAreMember
	TheyAreNotIn    = answer.TheyAreNotIn
	TheyHaveNoHero  = answer.TheyHaveNoHero
	ToSelf          = answer.ToSelf
	TooManyBattles  = answer.TooManyBattles
	TooSoon         = answer.TooSoon
	Unknown         = answer.Unknown
	WasKicked       = answer.WasKicked
	WhichBattle     = answer.WhichBattle
	WrongChannel    = answer.WrongChannel
	MaxFactionWait  = parse.MaxFactionWait
	MaxName         = parse.MaxName
	MaxPace         = parse.MaxPace
	MinPace         = parse.MinPace
	PackSize        = inventory.PackSize
	TutorialStage   = stages.TutorialStage
	WeeklyStage     = stages.WeeklyStage
	MaxBattles      = party.MaxBattles
	AllWorse        = items.AllWorse
	LeaseTerm       = outbox.LeaseTerm
	PostLease       = outbox.PostLease
	PostsRefused    = outbox.PostsRefused
	StallLimit      = outbox.StallLimit
	MaxChannels     = moderation.MaxChannels
	LeaderboardPage = hub.LeaderboardPage
	OfArena         = hub.OfArena
	OfFactions      = hub.OfFactions
	OfHeroes        = hub.OfHeroes
	OfWeekly        = hub.OfWeekly
)

// Fits reports whether autocomplete should offer a label for what has been typed so far.
func Fits(label, typed string) bool { return spelling.Fits(label, typed) }

// Key is a way to type a unit or object that no name can be mistaken for.
func Key(ref game.Ref) string { return answer.Key(ref) }

// BelongingKey is a way to type one belonging that no name can be mistaken for.
func BelongingKey(id BelongingID) string { return answer.BelongingKey(id) }

// FactionKey is a way to type one faction that no name can be mistaken for.
func FactionKey(id game.FactionID) string { return factions.Key(id) }
