package view

import (
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/sift"
	"troubadour/game"
	"troubadour/game/grid"
	"troubadour/internal/phrase"
)

// These describe an order before it is played. They give names as typed, for
// labels; pass the result through plain to put it in a message.

// deed is an order without its target or cell: "Attack", "Cast Fireball".
func (v Voice) deed(t *answer.Table, seat game.Seat, o game.Order) string {
	o.Target, o.At, o.From = game.Ref{}, grid.Cell{}, grid.Cell{}
	return v.orderLabel(t, seat, o)
}

// shortDeed calls a spell by its name alone.
func (v Voice) shortDeed(t *answer.Table, seat game.Seat, o game.Order) string {
	if o.Verb == game.Cast {
		return spellOf(t.State, seat, o.Spell).Name
	}
	return v.deed(t, seat, o)
}

// objectOf is zero for an object that is gone.
func objectOf(s *game.State, seat game.Seat, ref game.Ref) game.Object {
	if fixture := s.Fixture(ref); fixture != nil {
		return fixture.Object
	}
	if object := s.Hero(seat).Carried(game.ObjectID(ref.N)); object != nil {
		return *object
	}
	return game.Object{}
}

// orderLabel is a whole order: "Attack Wolf 2 from F4". An aim that its verb cannot have is left out.
func (v Voice) orderLabel(t *answer.Table, seat game.Seat, o game.Order) string {
	if aimsAtQuarter(t.State, o) {
		return v.guessLabel(t.State, o)
	}
	var what, aimedAt phrase.Fact
	aim := phrase.Key("bare")
	switch {
	case !o.At.IsZero():
		aim, aimedAt = "area", with("centre", o.At.String())
	case o.Target == seat.Ref():
		aim = either(seat == t.Seat(), "yourself", "bare")
	case !o.Target.IsZero():
		aim, aimedAt = "target", with("target", anchored(v.singledOut(t, o.Target)))
	case o.Object.Kind == game.FixtureRef:
		aim = "fixture"
	}
	switch o.Verb {
	case game.Cast:
		what = with("spell", spellOf(t.State, seat, o.Spell).Name)
	case game.Invoke:
		a := abilityOf(t.State, seat, o.Ability)
		what, aim = with("ability", a.Name), either(a.Aim == game.AtFloor && aim == "area", "floor", aim)
	case game.Use:
		object := objectOf(t.State, seat, o.Object)
		what, aim = with("object", capital(object.Name)), either(object == game.Object{}, "gone", aim)
		if t.State.Fixture(o.Object) != nil {
			what = with("object", v.singledOut(t, o.Object))
		}
	case game.JoinFaction, game.LeaveFactions:
		what = with("factions", v.and(v.atMost(3, each(o.Factions, func(id game.FactionID) string { return anchored(v.factionName(t.Factions[id].Name)) }))))
	case game.Attack, game.Heal, game.Defend, game.Pass:
	}
	verb := "order.label." + phrase.Key(o.Verb) + "."
	return v.sayFrom(verb+either(phrase.Has(verb+aim+".still"), aim, "bare")+".", o.From, what, aimedAt)
}

// forecasts words a previewed order's effects, a kind at a time.
func (v Voice) forecasts(t *answer.Table, p game.Preview) (long, short []string) {
	if p.Order.Verb == game.Pass {
		return []string{v.say("effect.none")}, []string{v.say("effect.none")}
	}
	var told []game.EffectKind
	resisted := targetsOf(p.Effects, func(e game.Effect) bool { return e.Void == game.HeldLastRound })
	p.Effects = slices.DeleteFunc(slices.Clone(p.Effects), func(e game.Effect) bool { return e.Void != "" })
	for _, e := range p.Effects {
		if !slices.Contains(told, e.Kind) {
			l, s := v.foretell(t, p.Order, p.Only(e.Kind))
			told, long, short = append(told, e.Kind), append(long, l), append(short, s)
		}
	}
	if len(resisted) > 0 {
		long = append(long, v.say("effect.hold.wary", with("targets", v.together(t, resisted)), with("count", len(resisted))))
	}
	if p.Order.Verb == game.Invoke && v.clauses(long) == "" {
		return []string{v.say("effect.idle")}, []string{v.say("effect.idle")}
	}
	if p.Order.Verb == game.Invoke && v.clauses(short) == "" {
		return long, long
	}
	return long, short
}

// clauses joins phrases that may have commas of their own.
func (v Voice) clauses(parts []string) string {
	return v.language.Clauses(sift.Keep(parts, func(part string) bool { return part != "" }))
}

// effect is what a previewed order would do and cost, with exact ranges.
func (v Voice) effect(t *answer.Table, seat game.Seat, p game.Preview) string {
	parts, _ := v.forecasts(t, p)
	if object := objectOf(t.State, seat, p.Order.Object); p.Order.Verb == game.Use && object.Kind == game.MagicalWeapon {
		parts = append(parts, v.counted("effect.uses_left", object.Health))
	}
	return details(v.clauses(parts), v.cost(p))
}

func (v Voice) cost(p game.Preview) string { return when(p.Mana > 0, v.counted("effect.mana", p.Mana)) }

// gist is the effect in few enough words for a closed menu on a phone.
func (v Voice) gist(t *answer.Table, p game.Preview) string {
	_, parts := v.forecasts(t, p)
	return v.clauses(parts)
}

// risk words the danger on a cell, in one of the settings of the catalogue's risk.toml.
func (v Voice) risk(setting phrase.Key, s *game.State, r game.Risk, facts ...phrase.Fact) string {
	key := setting + phrase.Key(s.Mode()) + either(r.Attackers > 0, ".reached", ".clear")
	return v.say(key, append(facts, with("count", r.Attackers), with("damage", r.Damage))...)
}

// briefRisk is for a label. No cell of an arena is safe, as rivals move too.
func (v Voice) briefRisk(s *game.State, r game.Risk) string { return v.risk("risk.brief.", s, r) }

// Played answers an order in a public battle, and says which. The whole turn follows in its post.
func (v Voice) Played(t *answer.Table) Screen {
	result, shortened := v.ownPart(t).onPhone(v)
	if t.State.Phase == game.Over {
		return v.screen(v.placedTitle(t), result, v.verdict(t), v.ownReward(t)).withButtons(v.onwardButtons(t)...).withButtons(v.afterButtons(t)...)
	}
	if f := t.State.Hero(t.Seat()); t.State.Traits().Sealed && f.Acted {
		return v.screen(v.placedTitle(t), v.say("order.sealed", with("order", plain(v.orderLabel(t, t.Seat(), f.Sealed)))), v.waiting(t)).
			withButtons(Button{v.say("order.change"), Quiet, inBattle(TakeTurn, t)})
	}
	status, buttons := v.waiting(t), v.ownButtons(t)
	if t.Awaits() && slices.ContainsFunc(t.Events, isRoundStart) {
		status = sentences(v.say("order.round_begun", with("round", t.State.Round)), status)
	}
	if shortened {
		buttons = append(buttons, v.logButton(t))
	}
	if !t.CanOrder(t.Actor()) {
		buttons = append(buttons, Button{v.say("panel.button.refresh"), Quiet, inBattle(TakeTurn, t)}, v.hubButton())
	}
	return v.screen(v.placedTitle(t), result, status).withButtons(buttons...)
}

// ownPart tells the start of a raid's turn, before companions and mobs take theirs. An arena's round
// is told whole, and so is a turn that ends the battle or the viewer, which would make no sense otherwise.
func (v Voice) ownPart(t *answer.Table) story {
	if t.State.Traits().Sealed || t.State.Phase == game.Over || t.Seat() == 0 || !t.State.Hero(t.Seat()).Alive() {
		return v.narrate(t, t.Events)
	}
	return v.narrate(t, t.Events[:ordered(t.Events)])
}

// Moved answers a move with the danger around the new cell.
func (v Voice) Moved(t *answer.Table) Screen {
	seat := t.Actor()
	if !t.CanOrder(seat) {
		return v.Played(t)
	}
	cell := t.State.Standpoint(seat)
	if hasForecast(t.State) {
		f := v.standingOn(t, seat, cell)
		screen := v.screen(v.placedTitle(t), v.say("forecast.moved", with("cell", cell.String())), f.brief(&game.Course{}), small(f.pending()), v.say("order.act_or_move"))
		screen.Picture = v.picture(t)
		screen.Picture.Scene.Focus, screen.Picture.Scene.Outlook = seat, f.Outlook
		return screen.withButtons(v.takeTurnButton(t))
	}
	screen := v.screen(v.placedTitle(t), v.risk("risk.moved.", t.State, t.State.Danger(seat).At(cell), with("cell", cell.String())),
		when(!t.State.Hero(seat).Acted, v.say("order.act_or_move")))
	screen.Picture = v.dangerPicture(t, seat)
	return screen.withButtons(v.takeTurnButton(t))
}
