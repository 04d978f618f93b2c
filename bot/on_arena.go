package bot

import (
	"troubadour/bot/discord"
	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/party"
	"troubadour/bot/service"
	"troubadour/bot/view"
)

// enterArena does whichever of its three things the options ask for.
func enterArena(r *request) (view.Screen, error) {
	switch opponent := r.id("opponent"); {
	case opponent != 0 && r.isSet("practice"):
		return view.Screen{}, &answer.Refusal{Reason: answer.RivalInPractice}
	case opponent != 0:
		return challenge(r)
	case r.isSet("practice"):
		return practise(r)
	}
	return openArena(r)
}

func challenge(r *request) (view.Screen, error) {
	return r.opened(r.service.Challenge(r.ctx, r.caller, r.opening(), party.Opponent{User: service.UserID(r.id("opponent")), Hero: r.control.Hero}))
}

func decline(r *request) (view.Screen, error) {
	return show(r.voice.Declined)(r.service.Decline(r.ctx, r.caller, r.control.Battle))
}

func practise(r *request) (view.Screen, error) {
	return r.opened(r.service.Practise(r.ctx, r.caller, r.opening()))
}

func showArenas(r *request) (view.Screen, error) {
	return show(r.voice.Arenas)(r.service.Rivals(r.ctx, r.caller))
}

func openArena(r *request) (view.Screen, error) {
	return r.opened(r.service.OpenArena(r.ctx, r.caller, r.opening()))
}

func arenaCommand() route {
	return route{name: "arena", run: enterArena, options: []option{
		textOption("stage", suggestAllArenas), paceOption(), typed(discord.UserOption, "opponent"), typed(discord.BooleanOption, "practice"),
	}}
}

var arenaControls = map[view.Kind]route{
	view.OpenArena: {run: openArena, places: true}, view.Start: {run: start}, view.LeaveLobby: {run: leaveLobby},
	view.ShowArenas: {run: showArenas, looks: true}, view.Challenge: {run: challenge, places: true}, view.Decline: {run: decline}, view.Practise: {run: practise},
}

func start(r *request) (view.Screen, error) {
	t, err := r.service.Start(r.ctx, r.caller, r.which())
	if err != nil {
		return view.Screen{}, err
	}
	return r.entered(t, r.voice.Started())
}

func leaveLobby(r *request) (view.Screen, error) {
	return show(r.voice.Left)(r.service.LeaveLobby(r.ctx, r.caller, r.control.Battle))
}
