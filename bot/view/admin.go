package view

import (
	"fmt"

	"troubadour/bot/service"
)

// ServerRules shows a server's settings to a moderator.
func (v Voice) ServerRules(r service.Rules) Screen {
	return v.screen("**This server's settings**",
		"- Battles open in: "+v.and(each(r.Channels, channelLink))+when(len(r.Channels) == 0, "any channel"),
		"- Most battles open at once: "+when(r.BattleLimit > 0, fmt.Sprint(r.BattleLimit))+when(r.BattleLimit == 0, "no limit"),
		"- Default pace: "+v.duration(r.Pace),
		"- Wait between new factions, after a hero's first three: "+when(r.FactionWait > 0, v.duration(r.FactionWait))+when(r.FactionWait == 0, "none"),
		"-# `/admin channels` keeps a list of the only channels where battles can open; an empty list allows all. `/admin settings` changes the rest.")
}

// Moderated confirms that a battle has been paused, resumed or ended.
func (v Voice) Moderated(b service.Battle) Screen {
	state := "goes on, with the time that it had left."
	switch {
	case b.Result != "":
		state = "has ended, and its heroes are free."
	case b.Paused:
		state = "is paused, and its clock is stopped. `/admin resume` lets it go on."
	case b.Stall != "":
		state = "is no longer paused, but has nowhere to post. It goes on where one of its players next types a command."
	}
	return v.screen("**" + plain(v.battleName(b)) + "** " + state).withButtons(Button{"Open battles", Quiet, Control{Kind: ListBattles}})
}

// Banned confirms a ban.
func (v Voice) Banned(user service.UserID) Screen {
	return v.screen(mention(user) + " is banned from the game here, and is out of their battles. A faction that they led passes to its longest-standing member who still plays. Any hero of theirs is kept, in case you `/admin unban` them.")
}

// Unbanned confirms that a ban is lifted.
func (v Voice) Unbanned(user service.UserID) Screen {
	return v.screen(mention(user) + " can play again.")
}

// FactionDeleted confirms that a faction is gone.
func (v Voice) FactionDeleted(f service.Faction) Screen {
	return v.screen("**" + plain(f.Name) + "** is deleted. Its members keep their levels.").withButtons(v.factionsButton())
}
