package cli

import (
	"fmt"
	"slices"

	"troubadour/bot"
	"troubadour/bot/discord"
)

const (
	reportIt = "report this output as a bug"
	tryLater = "run this again in a few minutes"
)

var remedies = map[discord.Fault]string{
	discord.FaultTransient:    "check the network and discord.api_url, or " + tryLater,
	discord.FaultRateLimited:  "stop any other program that uses the token, and " + tryLater,
	discord.FaultBlocked:      "Cloudflare blocks this address; stop whatever else on it calls Discord, and wait an hour",
	discord.FaultNoPermission: "check the bot's permissions in the channel, and that it is not timed out",
	discord.FaultChannelGone:  "the channel has been deleted; give another",
	discord.FaultMessageGone:  "something deleted the message; exempt the bot from any moderation bot",
	discord.FaultWrongChannel: "give a text channel",
	discord.FaultArchived:     "reopen the thread",
	discord.FaultLocked:       "unlock the thread",
	discord.FaultThreadCap:    "the server has too many active threads; archive some",
	discord.FaultAutoMod:      "exempt the bot's role in Server Settings > AutoMod",
	discord.FaultTooLarge:     "raise the upload limit of any proxy between the bot and Discord",
}

// refused reports a failed request, if it is one, with the permission that it lacked, if that is known.
func (v *visit) refused(task string, err error, lacks discord.Permissions) bool {
	remedy, known := remedies[discord.FaultOf(err)]
	switch {
	case err == nil:
		return false
	case v.interrupted() && discord.FaultOf(err).Temporary():
		v.note("gave up waiting to %s", task)
	case discord.FaultOf(err) == discord.FaultUnauthorized:
		v.failed("token", errTokenRejected)
	case lacks != 0 && !discord.FaultOf(err).Temporary():
		v.lacking |= lacks
		v.found(fault{fmt.Sprintf("could not %s, as the bot lacks %s: %v", task, lacks, err), v.grant(lacks)})
	case known:
		v.found(fault{fmt.Sprintf("could not %s: %v", task, err), remedy})
	default:
		v.found(fault{fmt.Sprintf("could not %s: %v", task, err), reportIt})
	}
	return true
}

func (v *visit) grant(lacks discord.Permissions) string {
	what, where := lacks.String(), "the channel"
	if voiced := v.parent.Type == discord.VoiceChannel || v.parent.Type == discord.StageChannel; voiced && lacks.Has(discord.SendMessages) {
		what += " and Connect"
	}
	if v.channel.Thread {
		where = "the thread's channel"
	}
	return fmt.Sprintf("allow the bot %s under Edit Channel > Permissions of %s", what, where)
}

// needed is the part of the invite's permissions that battles use in the channel.
func (v *visit) needed() discord.Permissions {
	needed := bot.Permissions
	if !v.opensThreads() {
		needed &^= discord.CreatePublicThreads
	}
	if v.channel.Thread {
		return needed &^ discord.SendMessages
	}
	if !v.opensThreads() {
		needed &^= discord.SendMessagesInThreads
	}
	return needed
}

// examinePermissions reads the server's settings once a permission has proved to be missing,
// since that keeps the requests from showing some others.
func (v *visit) examinePermissions() {
	if v.lacking == 0 || v.interrupted() {
		return
	}
	guilds, err := v.client.Guilds(v.ctx)
	i := slices.IndexFunc(guilds, func(g discord.Guild) bool { return g.ID == v.channel.Guild })
	var has discord.Permissions
	if i >= 0 {
		has, err = v.client.PermissionsIn(v.ctx, guilds[i], v.parent.ID, v.application.Bot.ID)
	}
	if i < 0 || err != nil {
		v.note("the server's settings could not be read, so more may be missing; run this again once the above is mended")
		return
	}
	if more := has.Missing(v.needed()) &^ v.lacking; more != 0 {
		v.found(fault{fmt.Sprintf("the bot also lacks %s", more), v.grant(more)})
	}
	if everywhere := guilds[i].Permissions.Missing(has.Missing(v.needed())); everywhere != 0 {
		v.note("the bot's role lacks %s throughout the server; to restore it, open %s", everywhere, v.invite())
	}
}
