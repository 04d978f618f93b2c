package view

import (
	"strings"

	"troubadour/bot/service"
)

// Notice stands in for a post that Discord will not take. It has nothing that could be refused.
func (v Voice) Notice(letter *service.Letter, ping []service.UserID) Screen {
	screen := v.screen("There is news that Discord would not let me post. `/play` shows how things stand.")
	if letter.Kind == service.InvitationPost {
		screen = v.screen("There is an invitation to a faction. `/faction join` accepts it.")
	}
	screen.Footer, screen.Ping = strings.Join(each(ping, mention), " "), ping
	return screen
}
