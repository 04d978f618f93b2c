package view

import (
	"strings"

	"troubadour/bot/service"
)

// Notice stands in for a post that Discord will not take. It has nothing that could be refused.
func Notice(letter *service.Letter, ping []service.UserID) Screen {
	screen := say("There is news that Discord would not let me post. `/play` shows how things stand.")
	if letter.Kind == service.InvitationPost {
		screen = say("There is an invitation to a faction. `/faction join` accepts it.")
	}
	screen.Footer, screen.Ping = strings.Join(each(ping, mention), " "), ping
	return screen
}
