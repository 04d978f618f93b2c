package view

import (
	"encoding/json"

	"troubadour/bot/service"
)

// Export hands a player their data.
func Export(d *service.Dossier) (Screen, error) {
	data, err := json.MarshalIndent(d, "", "  ")
	screen := say("This file has all that I store about you, in every server. Nobody else can see this message.")
	screen.File = &File{Name: "troubadour-export.json", ContentType: "application/json", Data: data}
	return screen, err
}

// CannotAttach names the permissions that a file needs.
func CannotAttach(missing []string) Screen {
	return say("I cannot send a file here. Try another channel, or ask a moderator to give me " + and(missing) + ".")
}

// AskForget asks before a player's data is deleted.
func AskForget() Screen {
	return say("Delete all that I store about you, **in every server**? Your heroes, levels and items go for good, and your battles go on without you.",
		"-# Posts already in Discord stay there. `/privacy export` gives you a copy first.").
		withButtons(Button{"Delete", Grave, Control{Kind: Forget}}, cancelButton())
}

// Forgotten confirms a deletion.
func Forgotten() Screen {
	return say("Your data is deleted. The host's backups lose it as they age out. You are welcome back any time.")
}
