package news

import "troubadour/db"

// Notice is as it is stored.
type Notice = db.Notice

// The stored values that callers tell apart.
const (
	ChallengeNotice   = db.ChallengeNotice
	DraftNotice       = db.DraftNotice
	EndNotice         = db.EndNotice
	FactionGoneNotice = db.FactionGoneNotice
	FounderLostNotice = db.FounderLostNotice
	FounderNotice     = db.FounderNotice
	GiftNotice        = db.GiftNotice
	HostLostNotice    = db.HostLostNotice
	HostNotice        = db.HostNotice
	InvitationNotice  = db.InvitationNotice
	KickNotice        = db.KickNotice
	LastCallNotice    = db.LastCallNotice
	LeftOutNotice     = db.LeftOutNotice
	RenamedNotice     = db.RenamedNotice
	TakenBackNotice   = db.TakenBackNotice
	SoldNotice        = db.SoldNotice
	ExpiredNotice     = db.ExpiredNotice
	UnlistedNotice    = db.UnlistedNotice
	HandedOutNotice   = db.HandedOutNotice
	UnknownHero       = db.UnknownHero
)
