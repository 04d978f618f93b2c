package bot

import (
	"troubadour/bot/discord"
	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/realm"
	"troubadour/bot/view"
)

func showWar(r *request) (view.Screen, error) {
	return show(r.voice.War)(r.service.WarFront(r.ctx, r.caller))
}

func pledge(r *request) (view.Screen, error) {
	return show(r.voice.Pledged)(r.service.Pledge(r.ctx, r.caller, r.faction()))
}

// joinToPledge leads back to the war, unless the join has to wait for an arena's turn.
func joinToPledge(r *request) (view.Screen, error) {
	change, err := r.service.JoinFaction(r.ctx, r.caller, r.faction(), 0)
	if err != nil || change.Arena != nil {
		return show(r.voice.SidesChanged)(change, err)
	}
	screen, err := showWar(r)
	return screen.Under(r.voice.SidesChanged(change).Text), err
}

func march(r *request) (view.Screen, error) {
	front, setOut, err := r.service.March(r.ctx, r.caller, r.textOr("region"))
	if err != nil || front.UnderWay == 0 {
		return show(r.voice.MarchPicker)(front, err)
	}
	panel, err := r.panel(front.UnderWay)
	if setOut {
		return panel.Under(r.voice.SetOut(front)), err
	}
	return panel.Under(r.voice.StillMarching()), err
}

func (r *request) marchEnding(t *answer.Table) (view.Screen, error) {
	story, err := r.service.Replay(r.ctx, r.caller, battles.Which{ID: t.Battle.ID})
	if err != nil {
		return view.Screen{}, err
	}
	return show(func(result realm.Return) view.Screen { return r.voice.MarchEnding(t, story, result) })(r.service.MarchResult(r.ctx, r.caller, t.Battle.ID))
}

func warHistory(r *request) (view.Screen, error) {
	date := realm.Date{Season: r.control.Round, Day: r.control.Page}
	return show(func(h realm.History) view.Screen { return r.voice.WarHistory(h, r.control.Word) })(r.service.WarHistory(r.ctx, r.caller, date))
}

func hallOfFame(r *request) (view.Screen, error) {
	return show(r.voice.HallOfFame)(r.service.HallOfFame(r.ctx, r.caller, r.control.Page))
}

func fromFront(suggest func(view.Voice, *realm.Front) []view.Suggestion) suggester {
	return func(r *request) ([]view.Suggestion, error) {
		front, err := r.service.WarFront(r.ctx, r.caller)
		if err != nil {
			return nil, err
		}
		return suggest(r.voice, front), nil
	}
}

func warCommand() route {
	return route{name: "war", subcommands: []route{
		{name: "map", run: showWar, options: []option{typed(discord.BooleanOption, "text")}},
		{name: "pledge", run: pledge, options: []option{required(textOption("faction", fromFront(view.Voice.Banners)))}},
		{name: "march", run: march, options: []option{textOption("region", fromFront(view.Voice.Regions))}},
		{name: "history", run: warHistory},
	}}
}

var warControls = map[view.Kind]route{
	view.ShowWar: {run: showWar, looks: true}, view.Pledge: {run: pledge}, view.JoinToPledge: {run: joinToPledge, places: true}, view.March: {run: march},
	view.ShowDusk: {run: warHistory, looks: true}, view.ShowFame: {run: hallOfFame, looks: true},
}
