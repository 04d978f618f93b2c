package bot

import "troubadour/bot/view"

func openArena(r *request) (view.Screen, error) {
	return r.opened(r.service.OpenArena(r.ctx, r.caller, r.opening()))
}

func arenaCommand() route {
	return route{name: "arena", run: openArena, options: []option{textOption("stage", suggestArenas), paceOption()}}
}

var arenaControls = map[view.Kind]route{
	view.OpenArena: {run: openArena, places: true}, view.Start: {run: start}, view.LeaveLobby: {run: leaveLobby},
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
