package view

import (
	"fmt"
	"strings"

	"troubadour/bot/service"
	"troubadour/game"
)

// Post is a public message. It mentions those given, who are to be pinged.
func Post(letter *service.Letter, ping []service.UserID) Screen {
	var screen Screen
	switch t := letter.Table; letter.Kind {
	case service.InvitationPost:
		screen = say(fmt.Sprintf("🤝 %s invites %s to join **%s**.", plain(letter.From.Name), plain(letter.Guest.Name), plain(letter.About.Name))).
			withButtons(Button{"Accept", Go, Control{Kind: JoinFaction, Faction: letter.About.ID, Hero: letter.Guest.ID}})
	case service.ConsentPost:
		screen = say(fmt.Sprintf("🤝 %s asks to join **%s**. Each of its living members here must agree.", plain(letter.Guest.Name), plain(letter.About.Name))).
			withButtons(Button{"Agree", Go, Control{Kind: Consent, Battle: t.Battle.ID, Hero: letter.Guest.ID, Faction: letter.About.ID}})
	case service.ReminderPost:
		screen = say(fmt.Sprintf("⏰ Round %d closes %s. After that, your standing order plays for you.", t.State.Round, relative(t.Deadline))).
			withButtons(takeTurnButton(t))
	case service.PausePost:
		screen = say(title(t), "⏸️ A moderator has paused the battle. Its clock is stopped.")
	case service.ResumePost:
		screen = turnPost(t, []string{"▶️ The battle goes on."})
	case service.SummaryPost:
		screen = summary(t, letter.Story)
	default:
		screen = turnPost(t, narrate(t, t.Events))
	}
	screen.Ping = ping
	if len(ping) > 0 {
		screen.Footer = joinLines(screen.Footer, strings.Join(each(ping, mention), " "))
	}
	return screen
}

func turnPost(t *service.Table, story []string) Screen {
	if t.State.Phase == game.Lobby {
		return lobby(t, story)
	}
	screen := Screen{Text: joinLines(title(t), opening(t), joinLines(story...)), Footer: joinLines(order(t), waiting(t)), Picture: picture(t)}
	if t.State.Phase == game.Over {
		return screen
	}
	buttons := []Button{takeTurnButton(t)}
	if hasSeat(t) {
		buttons = append(buttons, joinButton(t.Battle.ID))
	}
	return screen.withButtons(buttons...)
}

// opening sets the scene, on the turn that begins the first round.
func opening(t *service.Table) string {
	for _, e := range t.Events {
		if e.Kind == game.RoundBegan && e.Round == 1 {
			return joinLines(intro(t), sentences(goal(t), nextWave(t)), "-# "+terms(t))
		}
	}
	return ""
}

func intro(t *service.Table) string {
	return when(t.State.Setup.Stage.Intro != "", "> "+plain(t.State.Setup.Stage.Intro))
}

func terms(t *service.Table) string {
	b := t.Battle
	return details("Hosted by "+plain(t.HeroName(b.Host)), duration(b.Pace)+" a round", when(b.Who == service.Allies, "for the host's allies"))
}

// order is the sequence of an arena's round.
func order(t *service.Table) string {
	if t.State.Mode() != game.Arena || t.State.Phase != game.Playing {
		return ""
	}
	return "-# Orders are secret until all are in. They will be played in this order: " + strings.Join(atMost(6, names(t, t.State.Sequence())), ", ") + "."
}

// Nudge is the direct message that stands in for a ping.
func Nudge(letter *service.Letter) Screen {
	place := channelLink(letter.Place.Channel)
	switch t := letter.Table; letter.Kind {
	case service.InvitationPost:
		return say("You are invited to a faction in " + place + ".")
	case service.ConsentPost:
		return say("A hero asks to join your faction in " + place + ".")
	default:
		return say(sentences(fmt.Sprintf("It is your turn in %s: %s.", place, title(t)), when(!t.Deadline.IsZero(), "Deadline "+relative(t.Deadline)+".")),
			"-# `/settings` in the server changes how you are told.")
	}
}
