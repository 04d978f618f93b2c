package service

import (
	"context"

	"troubadour/bot/internal/factions"
)

// A large faction's roll is costly, so the bot asks for a page of it. These give it whole.

// Faction describes the typed faction, with all its members.
func (s *Service) Faction(ctx context.Context, c Caller, typed string) (*Roll, error) {
	return s.whole(ctx, c)(s.FactionRoll(ctx, c, typed, 0))
}

// Invite is [Service.SendInvitation], with all the faction's members.
func (s *Service) Invite(ctx context.Context, c Caller, typed string, user UserID) (*Roll, error) {
	return s.whole(ctx, c)(s.SendInvitation(ctx, c, typed, user))
}

// Manage is [Service.AmendCharter], with all the faction's members.
func (s *Service) Manage(ctx context.Context, c Caller, charter Charter, palette Palette) (*Roll, error) {
	return s.whole(ctx, c)(s.AmendCharter(ctx, c, charter, palette))
}

// SendInvitation lets another player join a faction. The roll has the first page of its members.
func (s *Service) SendInvitation(ctx context.Context, c Caller, typed string, user UserID) (*Roll, error) {
	return s.allegianceArea.Invite(ctx, c, typed, user)
}

func (s *Service) whole(ctx context.Context, c Caller) func(*Roll, error) (*Roll, error) {
	return func(roll *Roll, err error) (*Roll, error) {
		if err != nil {
			return roll, err
		}
		return roll, factions.Whole(ctx, s.factionsArea.Core, c.Server, roll)
	}
}
