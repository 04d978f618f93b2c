package view

import (
	"strings"

	"troubadour/bot/internal/outbox"
	"troubadour/bot/service"
)

// Notice stands in for a post that Discord will not take. It has nothing that could be refused.
func (v Voice) Notice(letter *outbox.Letter, ping []service.UserID) Screen {
	screen := v.screen(v.say("post.refused"))
	if letter.Kind == service.InvitationPost {
		screen = v.screen(v.say("post.refused_invitation"))
	}
	screen.Footer, screen.Ping = strings.Join(each(ping, mention), " "), ping
	return screen
}
