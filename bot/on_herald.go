package bot

import (
	"slices"

	"troubadour/bot/discord"
	"troubadour/bot/internal/herald"
	"troubadour/bot/service"
	"troubadour/bot/view"
)

func heraldCommand() route {
	return route{name: "herald", run: instructHerald, options: []option{
		typed(discord.ChannelOption, "channel"), textOption("dusk", nil), typed(discord.BooleanOption, "off"),
	}}
}

// chatless are the kinds of channel that take no message of their own.
var chatless = []discord.ChannelType{discord.CategoryChannel, discord.ForumChannel, discord.MediaChannel}

// instructHerald changes nothing if the chosen channel would not take a post.
func instructHerald(r *request) (view.Screen, error) {
	chosen := r.id("channel")
	channel, id := r.in.Channels[chosen], service.ChannelID(chosen)
	allowed, known := r.in.AppPermissionsIn[chosen]
	switch lacking := allowed.Missing(toPostIn(channel)); {
	case slices.Contains(chatless, channel.Type), channel.Private, channel.Locked:
		return view.Screen{}, stop{Refused, r.voice.NoPlaceForHerald(id, nil)}
	case known && lacking != 0:
		return view.Screen{}, stop{Refused, r.voice.NoPlaceForHerald(id, allowed.Missing(lacking|discord.AttachFiles).Names())}
	}
	status, err := r.service.InstructHerald(r.ctx, r.caller, herald.Instructions{Channel: id, Dusk: r.text("dusk"), Off: r.boolean("off")})
	if discord.ID(status.Channel) == r.in.Channel.ID {
		channel, allowed, known = r.in.Channel, r.in.AppPermissions, true
	}
	var lacking []string
	if known {
		lacking = allowed.Missing(toPostIn(channel) | discord.AttachFiles).Names()
	}
	return r.voice.Herald(status, lacking), err
}

// withCalls makes any choice of the herald's pings, and shows all of a player's settings.
func (r *request) withCalls(hero service.Hero, err error) (view.Screen, error) {
	if err != nil {
		return view.Screen{}, err
	}
	wanted := r.boolean("calls")
	if word := r.control.Word; word == view.CallsOn || word == view.CallsOff {
		wanted = new(word == view.CallsOn)
	}
	calls, err := r.service.Listen(r.ctx, r.again(), wanted)
	return r.voice.PreferencesWith(hero, calls), err
}
