package bot

import (
	"errors"

	"troubadour/bot/discord"
	"troubadour/bot/service"
	"troubadour/bot/view"
)

func (r *request) opening() service.Opening {
	opening := service.Opening{Stage: r.textOr("stage"), Pace: r.text("pace"), After: r.control.Battle}
	switch who := service.Who(r.text("who")); {
	case r.control.Kind == view.OpenSolo:
		opening.Who = service.Me
	case who == service.Me || who == service.Allies:
		opening.Who = who
	}
	return opening
}

func openRaid(r *request) (view.Screen, error) {
	return r.opened(r.service.OpenRaid(r.ctx, r.caller, r.opening()))
}

func openArena(r *request) (view.Screen, error) {
	return r.opened(r.service.OpenArena(r.ctx, r.caller, r.opening()))
}

func continueOn(r *request) (view.Screen, error) {
	t, err := r.service.Continue(r.ctx, r.caller, r.control.Battle)
	if err == nil && (t.Battle.Turn > 1 || !t.Hosting()) {
		return r.entered(t, view.Joined(t))
	}
	return r.opened(t, err)
}

func (r *request) opened(t *service.Table, err error) (view.Screen, error) {
	switch {
	case err != nil:
		return view.Screen{}, err
	case t.Battle.Private():
		return r.panel(t.Battle.ID)
	}
	return r.entered(t, view.Opened(t, view.Shortfall{ForThread: r.lacking(toOpenThread), ForPictures: r.lacking(discord.AttachFiles)}))
}

// entered takes a player who is tapping straight to their turn.
func (r *request) entered(t *service.Table, notice string) (view.Screen, error) {
	if !r.pressed() || !t.Awaits() {
		return view.Entered(t, notice), nil
	}
	screen, err := r.panel(t.Battle.ID)
	return screen.Under(notice), err
}

func join(r *request) (view.Screen, error) {
	t, err := r.service.Join(r.ctx, r.caller, r.which())
	if err != nil {
		return view.Screen{}, err
	}
	return r.entered(t, view.Joined(t))
}

func start(r *request) (view.Screen, error) {
	t, err := r.service.Start(r.ctx, r.caller, r.which())
	if err != nil {
		return view.Screen{}, err
	}
	return r.entered(t, view.Started)
}

func leave(r *request) (view.Screen, error) {
	return show(view.Left)(r.service.Leave(r.ctx, r.caller, r.which()))
}

func leaveLobby(r *request) (view.Screen, error) {
	return show(view.Left)(r.service.LeaveLobby(r.ctx, r.caller, r.control.Battle))
}

func writeOff(r *request) (view.Screen, error) {
	battle, err := r.service.WriteOff(r.ctx, r.caller, r.control.Battle)
	if errors.Is(err, service.ErrOutdated) {
		return r.panel(r.control.Battle)
	}
	return view.WrittenOff(battle), err
}

func kick(r *request) (view.Screen, error) {
	t, err := r.service.Kick(r.ctx, r.caller, r.which(), r.player())
	if refusedFor(err, service.WhichBattle) {
		return view.NameTheBattle(), nil
	}
	return show(func(t *service.Table) view.Screen { return view.Kicked(t, r.player()) })(t, err)
}

func away(r *request) (view.Screen, error) {
	isAway := !r.isSet("back") && r.control.Kind != view.Back
	tables, err := r.service.SetAway(r.ctx, r.caller, r.which(), isAway)
	return view.Absence(tables, isAway), err
}

func listBattles(r *request) (view.Screen, error) {
	battles, err := r.service.Battles(r.ctx, r.caller)
	return view.BattleList(battles, r.control.Page), err
}

func replay(r *request) (view.Screen, error) {
	return show(view.Replay)(r.service.Replay(r.ctx, r.caller, r.which()))
}
