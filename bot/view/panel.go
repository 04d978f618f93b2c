package view

import (
	"cmp"
	"errors"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/orders"
	"troubadour/bot/internal/stages"
	"troubadour/game"
	"troubadour/game/grid"
)

// Outdated explains why a confirm button led to a panel and not to a turn.
func (v Voice) Outdated() string { return v.say("panel.outdated") }

// Panel is the private screen on which a turn is taken, as the given control asked for it.
// A player who is choosing from its menus has read what happened, and is not told again.
func (v Voice) Panel(p *orders.Panel, asked Control) Screen {
	if asked.Order.Verb != "" && p.Acting != 0 {
		return v.panel(p, nil, asked, false)
	}
	return v.panel(p, v.recap(p, p.Battle.Private() || p.State.Traits().Sealed || p.State.Phase == game.Over), asked, false)
}

// NextPanel answers an order with its result and the next turn.
func (v Voice) NextPanel(p *orders.Panel) Screen {
	screen := v.panel(p, v.recap(p, true), Control{}, true)
	for _, e := range p.Events {
		if e.Kind == game.Levelled && e.Actor.Seat() == p.Seat() { // too good to be left out of sight
			screen = screen.Captioned(v.say("panel.levelled", with("level", e.Level)))
		}
	}
	return screen
}

// panel reads from the top: the picture, what happened, and then the order beside its button. The menus that change it follow.
// After an order it is kept short, as the player is playing on and not catching up.
func (v Voice) panel(p *orders.Panel, told story, paging Control, afterOrder bool) Screen {
	switch {
	case p.State.Phase == game.Lobby:
		return v.lobby(p.Table, nil)
	case p.Acting == 0:
		return v.idlePanel(p, told)
	}
	d := v.newDrafting(p)
	d.choosing = paging.Order.Verb != "" && p.State.Setup.Tactical()
	screen := Screen{v: v, Footer: d.footer(), Picture: d.picture(), Caption: d.caption(), bare: d.choosing}
	title, room := v.placedTitle(p.Table), phoneLines
	playingOn := afterOrder && p.State.Setup.Tactical() && d.lesson == ""
	if playingOn {
		room = min(room, max(leastStory, panelLines-onPhone(joinLines(title, screen.Caption, screen.Footer))))
	}
	result, shortened := told.inLines(v, room)
	opens := (result == "" || p.Battle.Turn == 1) && paging.Order.Verb == "" && p.State.Round == 1 && p.Battle.Private()
	screen.hasGoal = d.lesson == "" && !d.choosing && !playingOn // the picture has it too
	screen.Text = joinLines(title, d.smallPrint(screen.hasGoal), result, when(opens, intro(p.Table)))
	if d.drafted() {
		screen = screen.withButtons(Button{v.orderLabel(d.Table, d.Acting, d.order), Go, confirm(d.Table, d.Acting, d.Draft)})
	}
	screen = screen.withMenu(v.say("panel.menu.action"), d.paged(d.actions(), actionMenu, paging))
	if amounts := d.amounts(); len(amounts) > 0 {
		screen = screen.withMenu(v.say("panel.menu.amount"), amounts)
	} else {
		screen = screen.withMenu(v.say("panel.menu.target"), d.paged(d.targets(), targetMenu, paging))
	}
	if screen = screen.withMenu(v.say("panel.menu.cell"), d.goodCells()); p.State.Setup.Tactical() {
		screen = screen.withButtons(d.partyButtons()...)
	}
	return screen.withButtons(d.otherButtons(shortened)...)
}

// recap tells the turns since the viewer last acted. Their own deed is left out if they have been told of it.
func (v Voice) recap(p *orders.Panel, withOwn bool) (lines story) {
	own := p.Seat().Ref()
	for i, turn := range p.Recap {
		events := slices.DeleteFunc(slices.Clone(turn.Events), func(e game.Event) bool { return e.Kind == game.Seated && e.Hero == p.Viewer })
		if i == 0 && !withOwn && len(events) > 0 && (events[0].Actor == own || isCommanded(turn, events[0])) && !events[0].Auto {
			events = events[ordered(events):]
		}
		lines = append(lines, v.narrate(turn, events)...)
	}
	return lines
}

// ordered is how many of a raid turn's events came of the player's order, before companions and mobs took theirs.
func ordered(events []game.Event) int {
	if end := slices.IndexFunc(events, func(e game.Event) bool { return e.Auto || e.Actor.Kind == game.MobRef || e.Kind == game.OmenStruck }); end >= 0 {
		return end
	}
	return len(events)
}

// idlePanel is for a player who has no order to give.
func (v Voice) idlePanel(p *orders.Panel, told story) Screen {
	f := p.State.Hero(p.Seat())
	result, shortened := told.onPhone(v)
	screen := Screen{v: v, Text: joinLines(v.placedTitle(p.Table), result), Footer: v.waiting(p.Table), Picture: v.picture(p.Table)}
	buttons := v.seatButtons(p.Table, p.Seat())
	switch {
	case p.State.Phase == game.Over:
		screen.Footer = joinLines(screen.Footer, v.ownReward(p.Table))
		return screen.withButtons(v.onwardButtons(p.Table)...).withButtons(v.afterButtons(p.Table)...)
	case f == nil: // the host of stand-ins
	case !f.Alive():
		screen.Footer = joinLines(v.say("panel.fallen"), screen.Footer)
	case f.Away:
		screen.Footer = joinLines(v.say("panel.away"), screen.Footer)
		buttons = append(buttons, v.backButton(p.Table, false))
	case f.Acted:
		screen.Footer = joinLines(v.say("panel.acted"), screen.Footer)
	}
	if shortened {
		buttons = append(buttons, v.logButton(p.Table))
	}
	return screen.withButtons(append(buttons, Button{v.say("panel.button.refresh"), Quiet, inBattle(TakeTurn, p.Table)}, v.hubButton())...)
}

// drafting is a panel on which an order can be given.
type drafting struct {
	*orders.Panel
	v       Voice
	who     cast
	hero    *game.Fighter
	order   game.Order
	lesson  string
	outlook *game.Outlook // after the draft; nil if the battle has no forecast
	danger  *game.Danger
	// choosing is set once a menu has been used, when the picture should be as near to the menus as it can.
	choosing bool
}

func (v Voice) newDrafting(p *orders.Panel) *drafting {
	d := &drafting{
		v: v, Panel: p, who: v.castOf(p.Table), hero: p.State.Hero(p.Acting), order: p.Draft.Order, lesson: p.Lesson(),
		danger: p.State.DangerAfter(p.Acting, p.Draft),
	}
	if hasForecast(p.State) {
		d.outlook = outlookAfter(p.State, p.Acting, d.order)
	}
	return d
}

// drafted is false until an unaided player has chosen an order.
func (d *drafting) drafted() bool { return d.order.Verb != "" }

func sameDeed(a, b game.Order) bool {
	return a.Verb == b.Verb && a.Spell == b.Spell && a.Ability == b.Ability && a.Object == b.Object
}

func sameAim(a, b game.Order) bool { return a.Target == b.Target && a.At == b.At }

func (d *drafting) picture() *Picture {
	p := d.v.picture(d.Table)
	if p.Scene.Focus, p.Scene.Outlook = d.Acting, d.outlook; d.outlook == nil {
		p.Scene.Danger = d.danger
	}
	if d.drafted() {
		p.Scene.Best = []grid.Cell{d.order.From}
	}
	if d.drafted() && d.State.Setup.Tactical() {
		p.Scene.Draft = &d.Draft
	}
	return p
}

func (d *drafting) footer() string {
	v, f := d.v, d.hero
	isCompanion := d.State.Setup.Tactical() && d.Acting != d.Seat() && d.Seat() != 0
	vitals := details(v.say(either(isCompanion, "panel.companion", "panel.hero"), with("hero", d.who.name(d.Acting)), with("cell", f.Cell.String())),
		v.say("panel.health", with("health", f.Health), with("most", f.MaxHealth())),
		v.say("panel.mana", with("mana", f.Mana), with("most", d.State.StatsOf(f).INT)))
	return joinLines(
		vitals, small(v.resting(d.State, d.Acting)), v.openings(d.Table, d.Acting),
		when(f.Acted, v.say("panel.sealed", with("order", plain(v.orderLabel(d.Table, d.Acting, f.Sealed))))),
		d.draft(), d.whyNotChosen(), d.forecast())
}

func (d *drafting) draft() string {
	v := d.v
	if !d.drafted() {
		return v.say("panel.choose")
	}
	return v.say("panel.draft", with("order", plain(v.orderLabel(d.Table, d.Acting, d.order))), with("effect", plain(v.effect(d.Table, d.Acting, d.Draft))))
}

// whyNotChosen explains an order that is not from the cell that the player chose.
func (d *drafting) whyNotChosen() string {
	there := d.order
	if there.From = d.Chosen; d.Chosen.IsZero() || d.Chosen == d.order.From || !d.drafted() {
		return ""
	}
	_, err := d.State.Preview(d.Acting, there)
	rule, refused := errors.AsType[*game.Refusal](err)
	if !refused {
		return ""
	}
	return d.v.say("panel.not_from", with("cell", d.Chosen.String()), with("reason", d.v.failure(d.Table, rule)))
}

// caption is what the player should read before they press: any advice, and one thing to learn at most.
func (d *drafting) caption() string {
	advice := d.advice()
	switch {
	case d.choosing, d.lesson != "":
		return advice
	case d.Idea != "":
		return joinLines(term(d.v, "tip.", d.Idea), advice)
	}
	return cmp.Or(advice, d.hint())
}

// advice is what bears on this very order.
func (d *drafting) advice() string {
	switch player := d.PlayerAt(d.Acting); {
	case player != nil && len(player.SpentGear) > 0:
		return d.v.spentGear(player)
	case d.lesson != "":
		return "🎓 " + plain(d.lesson)
	case d.Upgrade != nil:
		return d.v.say("panel.advice.upgrade", with("item", plain(d.v.gearName(d.Upgrade.Name()))))
	case d.hero.Away:
		return d.v.say("panel.advice.away")
	}
	return ""
}

// hint says how this kind of battle goes.
func (d *drafting) hint() string {
	switch first := d.State.Round == 1 && d.Acting == d.Seat(); {
	case first && d.State.Traits().Sealed && d.Battle.Private():
		return sentences(d.v.say("arena.practice_advice"), d.v.say("panel.advice.secret"))
	case first && d.State.Traits().Sealed:
		return d.v.say("panel.advice.secret")
	case d.State.Setup.Tactical(): // has a tip for the rest
	case d.Acting != d.Seat():
		return d.v.say("panel.advice.companion", with("companion", d.who.name(d.Acting)))
	case first && d.Battle.Stage == "1" && len(d.v.seatButtons(d.Table, d.Acting)) > 0:
		return d.v.say("panel.advice.companions")
	}
	return ""
}

func small(text string) string { return when(text != "", "-# "+text) }

func (v Voice) spentGear(p *answer.Player) string {
	return when(len(p.SpentGear) > 0, v.say("panel.advice.spent_gear", with("items", v.and(each(each(p.SpentGear, v.gearName), plain))), with("count", len(p.SpentGear))))
}

func (d *drafting) smallPrint(withGoal bool) string {
	if withGoal {
		return small(sentences(d.v.goal(d.Table), d.v.featInReach(d.Table), d.v.nextWave(d.Table), d.v.deadline(d.Table)))
	}
	return when(d.lesson == "" && !d.choosing, small(d.v.deadline(d.Table)))
}

func (d *drafting) control(kind Kind, o game.Order) Control {
	return Control{Kind: kind, Battle: d.Battle.ID, Seat: d.Acting, Order: o, Cell: d.Chosen}
}

func (d *drafting) otherButtons(withLog bool) []Button {
	buttons := []Button{d.v.wordsButton(d.control(TakeTurn, d.order))}
	if d.drafted() {
		buttons = slices.Insert(buttons, 0, Button{d.v.say("panel.button.other_cell"), Quiet, d.control(PickCell, d.order)})
	}
	if d.Upgrade != nil {
		buttons = slices.Insert(buttons, 0, Button{d.v.say("panel.button.equip"), Main, Control{Kind: Equip, Item: d.Upgrade.ID}})
	}
	if withLog {
		buttons = append(buttons, d.v.logButton(d.Table))
	}
	switch {
	case d.Battle.Stage == stages.TutorialStage:
		buttons = append(buttons, Button{d.v.say("panel.button.skip_tutorial"), Quiet, Control{Kind: SkipTutorial}})
	case d.State.Traits().Sides && len(d.Shared(d.Acting)) > 0:
		buttons = append(buttons, d.v.leaveSharedButton(d.Table))
	}
	if !d.State.Setup.Tactical() {
		buttons = append(buttons, d.foldedSeats()...)
	}
	buttons = append(buttons, d.leadButtons()...)
	if d.lesson == "" && (d.Acting == d.Seat() || d.State.Setup.Tactical()) {
		buttons = append(buttons, d.v.hubButton())
	}
	return buttons
}
