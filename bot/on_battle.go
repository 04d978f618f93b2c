package bot

import (
	"errors"

	"troubadour/bot/discord"
	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/orders"
	"troubadour/bot/internal/party"
	"troubadour/bot/internal/stages"
	"troubadour/bot/service"
	"troubadour/bot/view"
	"troubadour/game"
)

func (r *request) opening() party.Opening {
	opening := party.Opening{Stage: r.textOr("stage"), Pace: r.text("pace"), After: r.control.Battle, Offered: r.pressed()}
	kind := r.control.Kind
	opening.Heroic = kind == view.OpenHeroic || kind == view.OpenHeroicSolo || game.Difficulty(r.text("difficulty")) == game.Heroic
	switch who := service.Who(r.text("who")); {
	case kind == view.OpenSolo || kind == view.OpenHeroicSolo:
		opening.Who = service.Me
	case who == service.Me || who == service.Allies:
		opening.Who = who
	}
	return opening
}

func openRaid(r *request) (view.Screen, error) {
	return r.opened(r.service.OpenRaid(r.ctx, r.caller, r.opening()))
}

func chart(r *request) (view.Screen, error) {
	return show(func(c *stages.Chart) view.Screen { return r.voice.Chart(c, r.control.Page) })(r.service.Chart(r.ctx, r.caller))
}

func prospect(r *request) (view.Screen, error) {
	return show(r.voice.Prospect)(r.service.Prospect(r.ctx, r.caller, r.control.Word))
}

func continueOn(r *request) (view.Screen, error) {
	return r.opened(r.service.Continue(r.ctx, r.caller, r.control.Battle))
}

// opened answers a wish for a new battle, which may have led into the one that the caller's party has opened.
// A new one's thread is opened first, so that the answer can link to it.
func (r *request) opened(t *answer.Table, err error) (view.Screen, error) {
	switch {
	case err != nil:
		return view.Screen{}, err
	case t.Battle.Private():
		return r.panel(t.Battle.ID)
	case !t.Fresh:
		return r.entered(t, r.voice.Joined(t))
	case t.Battle.Place.ThreadParent != 0:
		t.Battle, err = r.bot.publisher.House(r.ctx, r.caller.Server, t.Battle)
		r.bot.log.Report(r.ctx, "record a battle's thread", err) // the publisher finds it again
	}
	lacking := view.Shortfall{ForPictures: r.lacking(discord.AttachFiles)}
	if r.takesThreads {
		lacking.ForThread = r.lacking(toOpenThread)
	}
	return r.entered(t, r.voice.Opened(t, lacking))
}

// entered takes a player who is tapping straight to their turn.
func (r *request) entered(t *answer.Table, notice string) (view.Screen, error) {
	if !r.pressed() || !t.Wanted() {
		return r.voice.Entered(t, notice), nil
	}
	p, err := r.service.Panel(r.ctx, r.caller, orders.Draft{Battle: t.Battle.ID})
	if err != nil {
		return view.Screen{}, err
	}
	p.Here = true // the notice has the link
	return r.voice.Panel(p, view.Control{}).Under(notice), nil
}

func join(r *request) (view.Screen, error) {
	t, err := r.service.Join(r.ctx, r.caller, r.which())
	if err != nil {
		return view.Screen{}, err
	}
	return r.entered(t, r.voice.Joined(t))
}

func leave(r *request) (view.Screen, error) {
	return show(r.voice.Left)(r.service.Leave(r.ctx, r.caller, r.which()))
}

func writeOff(r *request) (view.Screen, error) {
	battle, err := r.service.WriteOff(r.ctx, r.caller, r.control.Battle)
	if errors.Is(err, answer.ErrOutdated) {
		return r.panel(r.control.Battle)
	}
	return r.voice.WrittenOff(battle), err
}

func kick(r *request) (view.Screen, error) {
	t, err := r.service.Kick(r.ctx, r.caller, r.which(), r.player())
	if refusedFor(err, answer.WhichBattle) {
		return r.voice.NameTheBattle(), nil
	}
	return show(func(t *answer.Table) view.Screen { return r.voice.Kicked(t, r.player()) })(t, err)
}

func away(r *request) (view.Screen, error) {
	isAway := !r.isSet("back") && r.control.Kind != view.Back
	tables, err := r.service.SetAway(r.ctx, r.caller, r.which(), isAway)
	return r.voice.Absence(tables, isAway), err
}

func listBattles(r *request) (view.Screen, error) {
	return show(r.voice.BattlePage)(r.service.BattlePage(r.ctx, r.caller, r.control.Page))
}

func replay(r *request) (view.Screen, error) {
	return show(r.voice.Replay)(r.service.Replay(r.ctx, r.caller, r.which()))
}

func listReplays(r *request) (view.Screen, error) {
	return show(r.voice.ReplayList)(r.service.Replays(r.ctx, r.caller, r.control.Battle))
}

func showLog(r *request) (view.Screen, error) {
	now, turns, err := r.service.Log(r.ctx, r.caller, r.which())
	if err != nil {
		return view.Screen{}, err
	}
	return r.voice.Log(now, turns, r.control), nil
}

func battleCommand() route {
	own := battleOption(suggestOwnBattles)
	return route{name: "battle", places: true, subcommands: []route{
		{name: "raid", run: openRaid, options: []option{
			worded(textOption("stage", suggestRaids), view.Voice.StageWords), paceOption(),
			oneOf("who", service.Anyone, service.Allies, service.Me), oneOf("difficulty", game.Normal, game.Heroic),
		}},
		arenaCommand(),
		{name: "join", run: join, then: view.Join, options: []option{battleOption(suggestOpenBattles)}},
		{name: "start", run: start, then: view.Start},
		{name: "away", run: away, then: view.Away, options: []option{
			typed(discord.BooleanOption, "back"), own,
		}},
		{name: "leave", run: leave, then: view.Leave, options: []option{own}},
		{name: "kick", run: kick, options: []option{required(playerOption()), own}},
		{name: "list", run: listBattles},
		{name: "log", run: showLog, then: view.ShowLog, options: []option{battleOption(suggestVisibleBattles)}},
		{name: "replay", run: replay, options: []option{battleOption(suggestFinishedBattles)}},
	}}
}

func battleOption(suggest suggester) option { return textOption("battle", suggest) }

func paceOption() option { return worded(textOption("pace", suggestPaces), view.Voice.Paces) }

var battleControls = map[view.Kind]route{
	view.OpenRaid: {run: openRaid, places: true}, view.OpenSolo: {run: openRaid}, view.Continue: {run: continueOn, places: true},
	view.OpenHeroic: {run: openRaid, places: true}, view.OpenHeroicSolo: {run: openRaid},
	view.ShowChart: {run: chart, looks: true}, view.ShowStage: {run: prospect, looks: true},
	view.Join: {run: join}, view.Leave: {run: leave}, view.Away: {run: away}, view.Back: {run: away}, view.WriteOff: {run: writeOff},
	view.ListBattles: {run: listBattles, looks: true}, view.ShowLog: {run: showLog, looks: true},
	view.ListReplays: {run: listReplays, looks: true}, view.ShowReplay: {run: replay},
}
