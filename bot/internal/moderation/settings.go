package moderation

import (
	"context"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/parse"
	"troubadour/bot/internal/party"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/internal/work"
	"troubadour/db"
)

// MaxChannels is the most channels that a server can limit battles to.
const MaxChannels = 25

// Rules are a server's settings as they apply.
type Rules struct {
	db.Settings
	BattleLimit int // the lower of the server's and the host's; 0 for none
}

// Amendment is a change of settings as typed. What is left empty stays as it is.
type Amendment struct {
	Pace, FactionWait string
	OpenBattles       *int64 // 0 for as many as the host allows
	Allow, Disallow   db.ChannelID
	AllowAll          bool
	Market            *bool
}

// Amend changes the server's settings.
func (mod Moderator) Amend(ctx context.Context, a Amendment) (Rules, error) {
	return work.Write(ctx, mod.core, mod.caller, func(w *work.Work) (Rules, error) {
		if err := a.applyTo(&w.Server.Settings); err != nil {
			return Rules{}, err
		}
		w.Tx.PutServer(w.Server)
		return Rules{w.Server.Settings, party.OpenBattleLimit(w.Scope)}, nil
	})
}

func (a Amendment) applyTo(s *db.Settings) (err error) {
	if spelling.Fold(a.Pace) != "" {
		if s.Pace, err = parse.Pace(a.Pace); err != nil {
			return err
		}
	}
	if spelling.Fold(a.FactionWait) != "" {
		if s.FactionWait, err = parse.Duration(a.FactionWait); err != nil {
			return err
		}
	}
	if a.OpenBattles != nil {
		s.OpenBattles = int(min(*a.OpenBattles, 1<<30))
	}
	if a.Market != nil {
		s.MarketOff = !*a.Market
	}
	s.Channels = sift.Keep(s.Channels, func(c db.ChannelID) bool { return !a.AllowAll && c != a.Disallow })
	if a.Allow != 0 && !slices.Contains(s.Channels, a.Allow) {
		s.Channels = append(s.Channels, a.Allow)
	}
	switch {
	case a.OpenBattles != nil && *a.OpenBattles < 0:
		return &answer.Refusal{Reason: answer.BelowZero}
	case s.FactionWait > parse.MaxFactionWait:
		return &answer.Refusal{Reason: answer.BadWait}
	case len(s.Channels) > MaxChannels:
		return &answer.Refusal{Reason: answer.BadLimit, Number: MaxChannels}
	}
	return nil
}
