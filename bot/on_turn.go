package bot

import (
	"errors"
	"slices"

	"troubadour/bot/discord"
	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/orders"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/service"
	"troubadour/bot/view"
	"troubadour/game"
)

func (r *request) command(verb game.Verb) answer.Command {
	return answer.Command{
		Verb: verb, Target: r.aimed("target") + r.aimed("ally"), From: r.aimed("from"), Quarter: r.voice.ReadQuarter(r.text("target")),
		Spell: r.aimed("spell"), Ability: r.aimed("name"), Object: r.aimed("object"), Amount: r.integer("amount"), Tags: view.Tags,
	}
}

// aimed is an option whose suggestion may name a battle, in the player's language.
func (r *request) aimed(option string) string { return r.voice.ReadBack(r.text(option)) }

func order(verb game.Verb) handler {
	return func(r *request) (view.Screen, error) {
		return r.played(r.service.Order(r.ctx, r.caller, r.command(verb)))
	}
}

func confirm(r *request) (view.Screen, error) {
	return r.tapped(r.service.Confirm(r.ctx, r.caller, r.control.Promise()))
}

func goFirst(r *request) (view.Screen, error) {
	return r.tapped(r.service.LetGoFirst(r.ctx, r.caller, r.control.Battle, r.control.Round, r.control.Seat))
}

// commandCompanions leads to the seat that the button names, unless letting the companions go has played a turn.
func commandCompanions(r *request) (view.Screen, error) {
	table, err := r.service.CommandCompanions(r.ctx, r.caller, r.control.Battle, r.control.Kind == view.TakeCommand)
	if err == nil && len(table.Events) == 0 {
		return r.showPanel(r.control)
	}
	return r.tapped(table, err)
}

// tapped answers a button that plays a turn.
func (r *request) tapped(table *answer.Table, err error) (view.Screen, error) {
	if errors.Is(err, answer.ErrOutdated) {
		screen, err := r.panel(r.control.Battle)
		return screen.Captioned(r.voice.Outdated()), err
	}
	if err == nil && table.Here && !table.Battle.Private() && slices.ContainsFunc(table.Events, func(e game.Event) bool { return e.Kind != game.CameBack }) {
		r.posted = &table.Battle
	}
	return r.played(table, err)
}

// played answers an order. A private battle has no posts, so its replies carry
// the whole game, and a player who is tapping goes straight on to their next turn.
func (r *request) played(t *answer.Table, err error) (view.Screen, error) {
	switch {
	case err != nil:
		return view.Screen{}, err
	case battles.IsPuzzle(t.Battle) && t.State.Phase == game.Over:
		return r.puzzleEnding(t)
	case battles.IsMarch(t.Battle) && t.State.Phase == game.Over:
		return r.marchEnding(t)
	case t.Battle.Private() && t.State.Phase == game.Over:
		story, err := r.service.Replay(r.ctx, r.caller, battles.Which{ID: t.Battle.ID})
		return r.voice.Ending(t, story), err
	case t.Battle.Private() || r.pressed() && t.Awaits() || len(t.Led()) > 0:
		next := orders.Draft{Battle: t.Battle.ID}
		if t.State.Round == r.control.Round {
			next.Seat = t.ActorAfter(r.control.Seat)
		}
		return r.drafted(next, r.voice.NextPanel)
	}
	return r.voice.Played(t), nil
}

func move(r *request) (view.Screen, error) {
	return show(r.voice.Moved)(r.service.Move(r.ctx, r.caller, r.orChosen("to", r.control.Cell.String())))
}

// panel is a fresh one, offering the best order.
func (r *request) panel(battle service.BattleID) (view.Screen, error) {
	return r.showPanel(view.Control{Battle: battle})
}

func takeTurn(r *request) (view.Screen, error) { return r.showPanel(r.control) }

func (r *request) showPanel(c view.Control) (view.Screen, error) {
	return r.drafted(c.Draft(), func(p *orders.Panel) view.Screen { return r.voice.Panel(p, c) })
}

func pickCell(r *request) (view.Screen, error) {
	return show(func(p *orders.Panel) view.Screen { return r.voice.CellPicker(p, r.control.Page) })(r.service.Panel(r.ctx, r.caller, r.control.Draft()))
}

func pickAim(r *request) (view.Screen, error) {
	return show(func(p *orders.Panel) view.Screen { return r.voice.AimPicker(p, r.control.Page) })(r.service.Panel(r.ctx, r.caller, r.control.Draft()))
}

func board(r *request) (view.Screen, error) {
	return show(r.voice.Board)(r.service.Look(r.ctx, r.caller, r.which()))
}

func inspect(r *request) (view.Screen, error) {
	chosen := r.control.Cell.String()
	if target := r.control.Order.Target; !target.IsZero() {
		chosen = answer.Key(target)
	}
	return show(r.voice.Inspection)(r.service.Inspect(r.ctx, r.caller, r.orChosen("target", chosen), view.Tags))
}

// orChosen is a command's option or, for the button that chose its battle, the same thing as it could be typed.
func (r *request) orChosen(option, chosen string) string {
	if r.pressed() {
		return chosen + spelling.Separator + orders.InBattle(r.control.Battle)
	}
	return r.aimed(option)
}

func orderCommands() []route {
	target := func(verb game.Verb) option { return textOption("target", suggestTargets(verb)) }
	from := func(verb game.Verb) option {
		return textOption("from", suggestCells(verb))
	}
	return []route{
		{name: "move", run: move, options: []option{required(textOption("to", suggestCells(game.Pass)))}},
		{name: "attack", run: order(game.Attack), options: []option{
			required(target(game.Attack)), from(game.Attack),
		}},
		{name: "cast", run: order(game.Cast), options: []option{
			required(textOption("spell", suggestSpells)), required(target(game.Cast)), from(game.Cast),
		}},
		{name: "ability", run: order(game.Invoke), options: []option{
			required(textOption("name", suggestAbilities)), target(game.Invoke), from(game.Invoke),
		}},
		{name: "heal", run: order(game.Heal), options: []option{target(game.Heal), from(game.Heal)}},
		{name: "guard", run: order(game.Defend), options: []option{
			textOption("ally", suggestTargets(game.Defend)), from(game.Defend),
		}},
		{name: "use", run: order(game.Use), options: []option{
			required(textOption("object", suggestObjects)), target(game.Use),
			typed(discord.IntegerOption, "amount"), from(game.Use),
		}},
		{name: "pass", run: order(game.Pass)},
	}
}

var turnControls = map[view.Kind]route{
	view.Confirm: {run: confirm}, view.Move: {run: move},
	view.GoFirst: {run: goFirst}, view.TakeCommand: {run: commandCompanions}, view.GiveUpCommand: {run: commandCompanions},
	view.TakeTurn: {run: takeTurn, looks: true}, view.PickCell: {run: pickCell, looks: true}, view.PickAim: {run: pickAim, looks: true},
	view.ShowBoard: {run: board, looks: true}, view.Inspect: {run: inspect, looks: true},
}
