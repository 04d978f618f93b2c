package view

import (
	"troubadour/bot/internal/moderation"
	"troubadour/bot/service"
	"troubadour/internal/phrase"
)

// ServerRules shows a server's settings to a moderator.
func (v Voice) ServerRules(r moderation.Rules) Screen {
	channels, limit, wait := v.say("admin.any_channel"), v.say("admin.no_limit"), v.say("admin.no_wait")
	if len(r.Channels) > 0 {
		channels = v.say("admin.channels", with("channels", v.and(each(r.Channels, channelLink))))
	}
	if r.BattleLimit > 0 {
		limit = v.say("admin.limit", with("most", r.BattleLimit))
	}
	if r.FactionWait > 0 {
		wait = v.say("admin.wait", with("time", v.duration(r.FactionWait)))
	}
	return v.screen(v.say("admin.settings"), "- "+channels, "- "+limit, "- "+v.say("admin.pace", with("time", v.duration(r.Pace))), "- "+wait, "- "+v.marketRule(r),
		"-# "+v.say("admin.how_to_change"))
}

// Moderated confirms that a battle has been paused, resumed or ended.
func (v Voice) Moderated(b service.Battle) Screen {
	state := phrase.Key("admin.resumed")
	switch {
	case b.Result != "":
		state = "admin.ended"
	case b.Paused:
		state = "admin.paused"
	case b.Stall != "":
		state = "admin.resumed_nowhere"
	}
	return v.screen(v.say(state, with("battle", plain(v.battleName(b))))).withButtons(Button{v.say("admin.open_battles"), Quiet, Control{Kind: ListBattles}})
}

// Banned confirms a ban.
func (v Voice) Banned(user service.UserID) Screen {
	return v.screen(v.say("admin.banned", with("player", mention(user))))
}

// Unbanned confirms that a ban is lifted.
func (v Voice) Unbanned(user service.UserID) Screen {
	return v.screen(v.say("admin.unbanned", with("player", mention(user))))
}

// FactionDeleted confirms that a faction is gone.
func (v Voice) FactionDeleted(f service.Faction) Screen {
	return v.screen(v.say("admin.faction_deleted", with("faction", plain(v.factionName(f.Name))))).withButtons(v.factionsButton())
}
