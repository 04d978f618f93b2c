package bot

import (
	"cmp"

	"troubadour/bot/internal/heroes"
	"troubadour/bot/service"
	"troubadour/bot/view"
	"troubadour/game"
)

var heroControls = map[view.Kind]route{
	view.ShowSheet: {run: sheet}, view.Retire: {run: retire}, view.Prefer: {run: settings}, view.Forget: {run: forget, outsidePlay: true},
	view.ShowTalents: {run: talents, looks: true}, view.PickTalent: {run: pickTalent},
	view.ShowClasses: {run: otherClasses, looks: true}, view.ChangeClass: {run: changeClass},
	view.ShowExport: {run: export, outsidePlay: true},
	view.NameHero:   {run: renameHero}, view.FoundFaction: {run: found, places: true}, view.RenameFaction: {run: manage},
}

func createHero(r *request) (view.Screen, error) {
	typed := heroes.NewHero{Class: r.text("class"), Name: r.text("name"), DisplayName: r.in.User.Name}
	return show(r.voice.Created)(r.service.CreateHero(r.ctx, r.caller, typed))
}

func sheet(r *request) (view.Screen, error) {
	user := cmp.Or(r.player(), r.caller.User)
	return show(func(s *heroes.Sheet) view.Screen { return r.voice.Sheet(s, user == r.caller.User) })(r.service.Sheet(r.ctx, r.caller, user))
}

func talents(r *request) (view.Screen, error) {
	return show(r.voice.Talents)(r.service.Sheet(r.ctx, r.caller, r.caller.User))
}

func pickTalent(r *request) (view.Screen, error) {
	return show(r.voice.Talents)(r.service.PickTalent(r.ctx, r.caller, game.TalentID(r.control.Word)))
}

func otherClasses(r *request) (view.Screen, error) {
	return show(func(s *heroes.Sheet) view.Screen { return r.voice.OtherClasses(s, r.service.Classes()) })(r.service.Sheet(r.ctx, r.caller, r.caller.User))
}

func changeClass(r *request) (view.Screen, error) {
	return show(r.voice.Retrained)(r.service.ChangeClass(r.ctx, r.caller, r.textOr("class")))
}

func renameHero(r *request) (view.Screen, error) {
	hero, err := r.service.RenameHero(r.ctx, r.caller, r.text("name"))
	return r.voice.Renamed(hero.Name), err
}

func askRetire(r *request) (view.Screen, error) {
	return show(r.voice.AskRetire)(r.service.Sheet(r.ctx, r.caller, r.caller.User))
}

func retire(r *request) (view.Screen, error) {
	return show(r.voice.Retired)(r.service.RetireHero(r.ctx, r.caller, r.control.Hero))
}

func prefer(r *request) (view.Screen, error) {
	var p heroes.Preferences
	switch pings := service.Pings(r.textOr("pings")); pings {
	case service.PingInChannel, service.PingByDM, service.PingNever:
		p.Pings = pings
	}
	if standing := game.Standing(r.textOr("standing")); standing == game.StandFight || standing == game.StandGuard {
		p.Standing = standing
	}
	return r.withCalls(r.service.Prefer(r.ctx, r.caller, p))
}

func export(r *request) (view.Screen, error) {
	dossier, err := r.service.Export(r.ctx, r.caller.User)
	if err != nil {
		return view.Screen{}, err
	}
	return r.voice.ExportPart(dossier, r.control.Page)
}

func askForget(r *request) (view.Screen, error) { return r.voice.AskForget(), nil }

func forget(r *request) (view.Screen, error) {
	return r.voice.Forgotten(), r.service.Forget(r.ctx, r.caller.User)
}

func heroCommand() route {
	return route{name: "hero", subcommands: []route{
		{name: "create", run: createHero, options: []option{
			required(textOption("class", suggestClasses)), nameOption(),
		}},
		{name: "sheet", run: sheet, options: []option{playerOption()}},
		cardCommand(), deedsCommand(),
		{name: "rename", run: renameHero, options: []option{required(nameOption())}},
		{name: "talents", run: talents},
		{name: "class", run: changeClass, options: []option{required(textOption("class", suggestClasses))}},
		{name: "retire", run: askRetire},
	}}
}
