package bot

import (
	"errors"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/heroes"
	"troubadour/bot/internal/hub"
	"troubadour/bot/internal/news"
	"troubadour/bot/internal/party"
	"troubadour/bot/internal/stages"
	"troubadour/bot/view"
)

func refusedFor(err error, reason answer.Reason) bool {
	var refusal *answer.Refusal
	return errors.As(err, &refusal) && refusal.Reason == reason
}

// play does the next sensible thing: a class, the tutorial, a turn, a result, or else the menu. Any news goes with it.
func play(r *request) (view.Screen, error) {
	hub, err := r.service.Hub(r.ctx, r.caller)
	if refusedFor(err, answer.NoHero) {
		return r.voice.ClassPicker(r.service.Classes(), 0), nil
	}
	if err == nil {
		r.inbox, err = r.service.Inbox(r.ctx, r.caller)
	}
	if err != nil {
		return view.Screen{}, err
	}
	var screen view.Screen
	unseen := slices.Clone(r.inbox.News)
	switch result := slices.IndexFunc(unseen, func(n news.News) bool { return n.Result != nil }); {
	case hub.Turn != 0:
		screen, err = r.panel(hub.Turn)
	case result >= 0:
		screen, err = r.result(unseen[result])
		unseen = slices.Delete(unseen, result, result+1)
	case hub.Hero.Tutored || hub.War.CanMarch():
		screen, err = r.home(hub, nil)
	default:
		screen, err = r.opened(r.service.OpenRaid(r.ctx, r.caller, party.Opening{Stage: stages.TutorialStage}))
	}
	return screen.WithNews(unseen, r.inbox.More), err
}

// result offers no way on that would be refused.
func (r *request) result(n news.News) (view.Screen, error) {
	shutOut, err := r.service.ShutOut(r.ctx, r.caller, n.Result.Battle)
	if shutOut {
		return r.voice.Result(n).WithoutSequel(), err
	}
	return r.voice.Result(n), err
}

func (r *request) home(h *hub.Hub, err error) (view.Screen, error) {
	if err != nil {
		return view.Screen{}, err
	}
	standing, err := r.service.PuzzleStanding(r.ctx, r.caller)
	return r.voice.HomeWith(h, standing), err
}

func home(r *request) (view.Screen, error) { return r.home(r.service.Hub(r.ctx, r.caller)) }

func skipTutorial(r *request) (view.Screen, error) {
	return r.home(r.service.SkipTutorial(r.ctx, r.caller))
}

// pickClass makes a hero and goes straight on to what the player had set out to do.
func pickClass(r *request) (view.Screen, error) {
	sheet, err := r.service.CreateHero(r.ctx, r.caller, heroes.NewHero{Class: r.control.Word, DisplayName: r.in.User.Name})
	if err != nil {
		return view.Screen{}, err
	}
	r.notice, r.caller = r.voice.Named(sheet), r.again()
	if r.control.Battle != 0 {
		return show(view.Screen.OrRename)(join(r))
	}
	return show(view.Screen.OrRename)(play(r))
}

func help(r *request) (view.Screen, error) { return r.voice.HelpOn(r.textOr("topic")), nil }

func cancel(r *request) (view.Screen, error) { return r.voice.Cancelled(), nil }

func leaderboard(r *request) (view.Screen, error) {
	of := hub.OfHeroes
	for _, ranking := range view.Rankings() {
		if string(ranking) == r.textOr("of") {
			of = ranking
		}
	}
	return show(r.voice.Leaderboard)(r.service.Leaderboard(r.ctx, r.caller, of, r.control.Page))
}

var playControls = map[view.Kind]route{
	view.Play: {run: play, places: true}, view.Hub: {run: home, looks: true}, view.Help: {run: help, outsidePlay: true, looks: true},
	view.PickClass: {run: pickClass}, view.SkipTutorial: {run: skipTutorial},
	view.Rank: {run: leaderboard, looks: true}, view.Cancel: {run: cancel, outsidePlay: true},
}
