package view

// CannotAttach names the permissions that a file needs.
func (v Voice) CannotAttach(missing []string) Screen {
	return v.screen(v.say("privacy.cannot_attach", with("permissions", v.permissions(missing))))
}

// AskForget asks before a player's data is deleted.
func (v Voice) AskForget() Screen {
	return v.screen(v.say("privacy.ask_delete"), "-# "+v.say("privacy.what_stays")).
		withButtons(Button{v.say("privacy.delete"), Grave, Control{Kind: Forget}}, v.cancelButton())
}

// Forgotten confirms a deletion.
func (v Voice) Forgotten() Screen {
	return v.screen(v.say("privacy.deleted")).withButtons(v.playButton())
}
