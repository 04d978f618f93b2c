package view

import "troubadour/bot/service"

// CannotPost names the permissions without which no public battle can open.
func (v Voice) CannotPost(missing []string) Screen {
	return v.screen(v.say("trouble.cannot_post", with("permissions", v.permissions(missing)))).withButtons(v.soloButton(""))
}

// ShutOut answers a wish for a battle in a private thread that the bot has not been let into.
func (v Voice) ShutOut() Screen {
	return v.screen(v.say("trouble.shut_out")).withButtons(v.soloButton(""))
}

// OutsideServer answers anything in a direct message.
func (v Voice) OutsideServer() Screen { return v.screen(v.say("trouble.outside_server")) }

// SlowDown answers a player, or a whole server, that is past its limit of commands.
func (v Voice) SlowDown(wholeServer bool) Screen {
	if wholeServer {
		return v.screen(v.say("trouble.server_too_fast"))
	}
	return v.screen(v.say("trouble.too_fast"))
}

// Overloaded turns a command away when too many are waiting.
func (v Voice) Overloaded() Screen { return v.screen(v.say("trouble.overloaded")) }

// Unrecognised answers a command or button from another version of the bot.
func (v Voice) Unrecognised() Screen {
	return v.screen(v.say("trouble.unrecognised")).withButtons(v.playButton())
}

// Repeated answers an interaction that Discord delivered twice.
func (v Voice) Repeated() Screen {
	return v.screen(v.say("trouble.repeated")).withButtons(v.playButton())
}

// Cancelled replaces a question that was declined.
func (v Voice) Cancelled() Screen {
	return v.screen(v.say("trouble.cancelled")).withButtons(v.playButton())
}

// NotAPlayer answers a command that names a bot where a player belongs.
func (v Voice) NotAPlayer(user service.UserID) Screen {
	return v.screen(v.say("trouble.not_a_player", with("user", mention(user))))
}
