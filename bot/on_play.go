package bot

import (
	"errors"

	"troubadour/bot/service"
	"troubadour/bot/view"
)

func refusedFor(err error, reason service.Reason) bool {
	var refusal *service.Refusal
	return errors.As(err, &refusal) && refusal.Reason == reason
}

// play does the next sensible thing: a class, the tutorial, a turn, or else the menu.
func play(r *request) (view.Screen, error) {
	hub, err := r.service.Hub(r.ctx, r.caller)
	switch {
	case refusedFor(err, service.NoHero):
		return view.ClassPicker(r.service.Classes(), 0), nil
	case err != nil:
		return view.Screen{}, err
	case hub.Turn != 0:
		return r.panel(hub.Turn)
	case hub.Hero.Tutored:
		return view.Home(hub), nil
	}
	return r.opened(r.service.OpenRaid(r.ctx, r.caller, service.Opening{Stage: service.TutorialStage}))
}

func home(r *request) (view.Screen, error) { return show(view.Home)(r.service.Hub(r.ctx, r.caller)) }

func skipTutorial(r *request) (view.Screen, error) {
	return show(view.Home)(r.service.SkipTutorial(r.ctx, r.caller))
}

// pickClass makes a hero and goes straight on to what the player had set out to do.
func pickClass(r *request) (view.Screen, error) {
	sheet, err := r.service.CreateHero(r.ctx, r.caller, service.NewHero{Class: r.control.Word, DisplayName: r.in.User.Name})
	if err != nil {
		return view.Screen{}, err
	}
	r.notice, r.caller = view.Named(sheet), r.again()
	if r.control.Battle != 0 {
		return join(r)
	}
	return play(r)
}

func help(r *request) (view.Screen, error) { return view.HelpOn(r.textOr("topic")), nil }

func cancel(*request) (view.Screen, error) { return view.Cancelled(), nil }

func leaderboard(r *request) (view.Screen, error) {
	of := service.OfHeroes
	for _, ranking := range view.Rankings() {
		if string(ranking) == r.textOr("of") {
			of = ranking
		}
	}
	return show(view.Leaderboard)(r.service.Leaderboard(r.ctx, r.caller, of, r.control.Page))
}
