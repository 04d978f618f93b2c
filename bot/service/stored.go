package service

import (
	"context"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/audit"
	"troubadour/bot/internal/calendar"
	"troubadour/bot/internal/upkeep"
	"troubadour/bot/internal/work"
	"troubadour/db"
)

// What is stored, for callers that may not import db, and what a host sets or checks.
//
//nolint:revive // Each alias has the comment of the type that it names.
type (
	Battle        = db.Battle
	BattleID      = db.BattleID
	Belonging     = db.Belonging
	BelongingID   = db.BelongingID
	ChannelID     = db.ChannelID
	Colour        = db.Colour
	Emblem        = db.Emblem
	Faction       = db.Faction
	Hero          = db.Hero
	InteractionID = db.InteractionID
	Merit         = db.Merit
	Pings         = db.Pings
	Post          = db.Post
	ServerID      = db.ServerID
	Settings      = db.Settings
	Stall         = db.Stall
	UserID        = db.UserID
	Who           = db.Who
	Options       = work.Options
	Retention     = upkeep.Retention
	Audit         = audit.Audit
)

// Their values.
const (
	Allies         = db.Allies
	Anyone         = db.Anyone
	AsGood         = db.AsGood
	Better         = db.Better
	ChannelGone    = db.ChannelGone
	ConsentPost    = db.ConsentPost
	InvitationPost = db.InvitationPost
	Me             = db.Me
	NoPermission   = db.NoPermission
	PausePost      = db.PausePost
	PingByDM       = db.PingByDM
	PingInChannel  = db.PingInChannel
	PingNever      = db.PingNever
	ReminderPost   = db.ReminderPost
	ResumePost     = db.ResumePost
	RoundPost      = db.RoundPost
	SummaryPost    = db.SummaryPost
	ThreadLocked   = db.ThreadLocked
	TurnPost       = db.TurnPost
	Worse          = db.Worse
	Day            = calendar.Day
	LongGap        = work.LongGap
)

// What any use case may return.
var (
	ErrBusy        = db.ErrBusy
	ErrCorrupt     = db.ErrCorrupt
	ErrFull        = db.ErrFull
	ErrReadOnly    = db.ErrReadOnly
	ErrUnreachable = db.ErrUnreachable
	ErrOutdated    = answer.ErrOutdated
	ErrRepeated    = work.ErrRepeated
)

// Verify checks all that is stored against what could have been played. It changes nothing.
func Verify(ctx context.Context, database *db.DB) (*Audit, error) { return audit.Verify(ctx, database) }
