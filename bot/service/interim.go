package service

import (
	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/hub"
	"troubadour/bot/internal/items"
	"troubadour/bot/internal/news"
	"troubadour/bot/internal/orders"
	"troubadour/bot/internal/outbox"
	"troubadour/bot/internal/privacy"
	"troubadour/bot/internal/spelling"
)

// The types that the use cases take and give.
type (
	GiftID        = items.GiftID
	Notice        = news.Notice
	Subject       = outbox.Subject
	Inbox         = news.Inbox
	News          = news.News
	Housing       = outbox.Housing
	GiftDossier   = privacy.GiftDossier
	LimitDossier  = privacy.LimitDossier
	NoticeDossier = privacy.NoticeDossier
	ServerDossier = privacy.ServerDossier
	Replays       = hub.Replays
)

// Their values and limits.
const (
	ArchivePost       = outbox.ArchivePost
	DeadlinePost      = outbox.DeadlinePost
	DraftNotice       = news.DraftNotice
	EndNotice         = news.EndNotice
	FactionGoneNotice = news.FactionGoneNotice
	FounderLostNotice = news.FounderLostNotice
	FounderNotice     = news.FounderNotice
	GiftNotice        = news.GiftNotice
	HostLostNotice    = news.HostLostNotice
	HostNotice        = news.HostNotice
	InvitationNotice  = news.InvitationNotice
	KickNotice        = news.KickNotice
	Kicked            = battles.Kicked
	LastCallNotice    = news.LastCallNotice
	LeftOutNotice     = news.LeftOutNotice
	MemberPost        = outbox.MemberPost
	NoticePost        = outbox.NoticePost
	RenamedNotice     = news.RenamedNotice
	TakenBackNotice   = news.TakenBackNotice
	UnknownHero       = news.UnknownHero
	ArenaElsewhere    = answer.ArenaElsewhere
	FactionGone       = answer.FactionGone
	GiftIsBack        = answer.GiftIsBack
	GiftLapsed        = answer.GiftLapsed
	GiftNoRoom        = answer.GiftNoRoom
	GiftToBanned      = answer.GiftToBanned
	GiftTouched       = answer.GiftTouched
	GiftTraded        = answer.GiftTraded
	GiverReplaced     = answer.GiverReplaced
	LobbyWorn         = answer.LobbyWorn
	NoneOpen          = answer.NoneOpen
	NotOfParty        = answer.NotOfParty
	ReceiverGone      = answer.ReceiverGone
	TheyAreBanned     = answer.TheyAreBanned
	ThreadPatience    = battles.ThreadPatience
	GiftGrace         = items.GiftGrace
)

// Their helpers.
var (
	Excerpt  = spelling.Excerpt
	InBattle = orders.InBattle
)
