package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"troubadour/bot/discord"
	"troubadour/db"
)

// searchedServers is the most servers that are searched for commands of which the database knows nothing.
const searchedServers = 25

// register offers the commands in the configured server or in all, and then
// takes them away from anywhere else, so that none is listed twice.
func (s *server) register(ctx context.Context) {
	home := discord.ID(s.config.Discord.GuildID)
	const offer, withdraw = "register the commands", "clear commands that were registered earlier"
	err := s.persist(ctx, offer, func() error { return s.offerCommands(ctx, home) })
	if s.report(ctx, offer, err); err == nil {
		s.log.Info("registered the commands", "where", scopeName(home))
		s.report(ctx, withdraw, s.persist(ctx, withdraw, func() error { return s.withdrawCommands(ctx, home) }))
	}
}

func (s *server) offerCommands(ctx context.Context, home discord.ID) error {
	if home != 0 {
		if err := s.db.NoteCommandServer(ctx, db.ServerID(home), true); err != nil {
			return err
		}
	}
	err := s.bot.Register(ctx, s.application.ID, home)
	if home != 0 && notAMember(err) {
		return passing{fmt.Errorf("the bot is not in server %d; open the invite link, or correct discord.guild_id", home)}
	}
	return err
}

func (s *server) withdrawCommands(ctx context.Context, home discord.ID) error {
	scopes, err := otherScopes(ctx, s.client, s.db, home)
	for _, scope := range scopes {
		stale, fault := s.client.Commands(ctx, s.application.ID, scope)
		if len(stale) > 0 {
			fault = s.client.SetCommands(ctx, s.application.ID, scope, nil)
		}
		switch {
		case notAMember(fault): // It stays on the list, in case the bot is invited back.
		case fault != nil:
			err = errors.Join(err, fault)
		case scope != 0:
			err = errors.Join(err, s.db.NoteCommandServer(ctx, db.ServerID(scope), false))
		}
	}
	return err
}

// otherScopes lists where commands may be left from before they were moved to home. 0 is every server.
// The database may be nil.
func otherScopes(ctx context.Context, client *discord.Client, database *db.DB, home discord.ID) ([]discord.ID, error) {
	guilds, err := client.Guilds(ctx)
	scopes := append(idsOf(guilds[:min(len(guilds), searchedServers)]), 0)
	if database != nil {
		remembered, fault := database.CommandServers(ctx)
		err = errors.Join(err, fault)
		for _, server := range remembered {
			scopes = append(scopes, discord.ID(server))
		}
	}
	slices.Sort(scopes)
	return slices.DeleteFunc(slices.Compact(scopes), func(scope discord.ID) bool { return scope == home }), err
}

func notAMember(err error) bool {
	fault := discord.FaultOf(err)
	return fault == discord.FaultNoPermission || fault == discord.FaultChannelGone
}

func scopeName(scope discord.ID) string {
	if scope == 0 {
		return "every server"
	}
	return "server " + scope.String()
}
