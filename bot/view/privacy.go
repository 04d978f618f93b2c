package view

// CannotAttach names the permissions that a file needs.
func (v Voice) CannotAttach(missing []string) Screen {
	return v.screen("I cannot send a file here. Try another channel, or ask a moderator to give me " + v.and(missing) + ".")
}

// AskForget asks before a player's data is deleted.
func (v Voice) AskForget() Screen {
	return v.screen("Delete all that I store about you, **in every server**? Your heroes, levels and items go for good, and your battles go on without you. A faction that you named gets a plain name, or goes if you made it and it is empty.",
		"-# Posts already in Discord stay there, and a ban or a limit on play still holds. `/privacy export` gives you a copy first.").
		withButtons(Button{"Delete", Grave, Control{Kind: Forget}}, v.cancelButton())
}

// Forgotten confirms a deletion.
func (v Voice) Forgotten() Screen {
	return v.screen("Your data is deleted. The host's backups lose it as they age out. You are welcome back any time.").withButtons(v.playButton())
}
