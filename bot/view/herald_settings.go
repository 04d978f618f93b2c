package view

import (
	"fmt"

	"troubadour/bot/internal/herald"
	"troubadour/bot/service"
	"troubadour/internal/phrase"
)

// The words of a Prefer control that turn the herald's pings on and off.
const (
	CallsOn  = "calls"
	CallsOff = "no_calls"
)

func (v Voice) callsButton(on bool) Button {
	if on {
		return Button{v.say("herald.button.calls_on"), Quiet, Control{Kind: Prefer, Word: CallsOn}}
	}
	return Button{v.say("herald.button.calls_off"), Quiet, Control{Kind: Prefer, Word: CallsOff}}
}

// PreferencesWith is Preferences with the choice of the herald's pings.
func (v Voice) PreferencesWith(hero service.Hero, calls herald.Calls) Screen {
	screen := v.Preferences(hero)
	screen.Text = joinLines(screen.Text, sentences(v.say(either(calls.Wanted, "herald.calls.on", "herald.calls.off")),
		when(calls.Wanted && hero.Pings == service.PingNever, v.say("herald.calls.muted")), when(calls.Wanted && !calls.Heard, v.say("herald.calls.unheard"))))
	last := &screen.Rows[len(screen.Rows)-1]
	last.Buttons = append(last.Buttons, v.callsButton(!calls.Wanted), v.languageButton())
	return screen
}

// Herald shows a moderator how it stands, and names the permissions that it is known to lack in its channel.
func (v Voice) Herald(s herald.Status, lacking []string) Screen {
	channel, on := with("channel", channelLink(s.Channel)), s.Channel != 0 && !s.Off && s.Fault != service.ChannelGone
	var state string
	switch {
	case s.Channel == 0:
		state = v.say("herald.status.none")
	case s.Off:
		state = v.say("herald.status.off", channel)
	case on:
		state = sentences(v.say("herald.status.on", channel, with("most", herald.MostPosts)), when(s.Asleep, v.say("herald.status.asleep")))
	}
	const minutesInHour = 60
	hour := s.Clock.Hour
	dusk := v.say("herald.status.dusk", with("hour", fmt.Sprintf("%02d:%02d", hour.Minute/minutesInHour, hour.Minute%minutesInHour)), with("zone", "`"+hour.Zone+"`"))
	return v.screen(v.say("herald.status.heading"), state, v.HeraldTrouble(s),
		when(on && len(lacking) > 0, v.say("herald.status.lacking", channel, with("permissions", v.permissions(lacking)))),
		sentences(dusk, when(!s.Clock.Next.IsZero(), v.say("herald.next_dusk", with("when", v.moment(s.Clock.Next))))), small(v.say("herald.status.how")))
}

// HeraldTrouble says why the herald's last post did not arrive, or nothing if it did.
func (v Voice) HeraldTrouble(s herald.Status) string {
	if s.Off || s.Fault == "" {
		return ""
	}
	return v.say("herald.fault."+phrase.Key(s.Fault), with("channel", channelLink(s.Channel)), with("when", relative(s.FaultedAt)))
}

// NoPlaceForHerald refuses a channel for the permissions that the bot lacks there or, with none, for its kind.
func (v Voice) NoPlaceForHerald(channel service.ChannelID, lacking []string) Screen {
	return v.screen(v.say(either(len(lacking) > 0, "herald.refused.permissions", "herald.refused.kind"),
		with("channel", channelLink(channel)), with("permissions", v.permissions(lacking))))
}
