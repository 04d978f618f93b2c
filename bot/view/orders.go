package view

import (
	"fmt"
	"slices"
	"strings"

	"troubadour/bot/service"
	"troubadour/game"
)

// These describe an order before it is played. They give names as typed, for
// labels; pass the result through plain to put it in a message.

// deed is an order without its target or cell: "Attack", "Cast Fireball".
func (v Voice) deed(t *service.Table, seat game.Seat, o game.Order) string {
	switch o.Verb {
	case game.Cast:
		return "Cast " + spellOf(t.State, seat, o.Spell).Name
	case game.Use:
		return "Use " + capital(v.objectOf(t.State, seat, o.Object).Name)
	case game.JoinFaction, game.LeaveFactions:
		return capital(o.Verb) + " " + v.and(v.atMost(3, each(o.Factions, func(id game.FactionID) string { return anchored(t.Factions[id].Name) })))
	default:
		return capital(o.Verb)
	}
}

func (v Voice) objectOf(s *game.State, seat game.Seat, ref game.Ref) game.Object {
	if fixture := s.Fixture(ref); fixture != nil {
		return fixture.Object
	}
	if object := s.Hero(seat).Carried(game.ObjectID(ref.N)); object != nil {
		return *object
	}
	return game.Object{Name: "an object that is gone"}
}

// orderLabel is a whole order: "Attack Wolf 2 from F4".
func (v Voice) orderLabel(t *service.Table, seat game.Seat, o game.Order) string {
	label, place := v.deed(t, seat, o), " from "
	link := " "
	if o.Verb == game.Cast || o.Verb == game.Use {
		link = " on "
	}
	switch {
	case !o.At.IsZero():
		label += " around " + o.At.String()
	case o.Target == seat.Ref():
		label, place = label+when(seat == t.Seat(), " yourself"), " at "
	case !o.Target.IsZero():
		label += link + anchored(v.called(t, o.Target))
	case o.Object.Kind != game.FixtureRef: // "at" would seem to be where the fountain is
		place = " at "
	}
	return label + when(!o.From.IsZero(), place+o.From.String())
}

// effect is what a previewed order would do, with exact ranges.
func (v Voice) effect(t *service.Table, seat game.Seat, p game.Preview) string {
	var parts []string
	for _, hit := range p.Hits {
		text := v.span(hit.Damage) + " damage"
		if len(p.Hits) > 1 {
			text = anchored(v.called(t, hit.Target)) + " " + v.span(hit.Damage)
		}
		parts = append(parts, text+when(hit.Damage.Min >= hit.Health, ", kills")+when(hit.Damage.Min < hit.Health && hit.Damage.Max >= hit.Health, ", may kill"))
	}
	o := p.Order
	switch drinks := o.Verb == game.Use && v.objectOf(t.State, seat, o.Object).Kind != game.MagicalWeapon; {
	case o.Verb == game.Heal || drinks:
		parts = append(parts, fmt.Sprintf("+%d health", p.Healing))
	case o.Verb == game.Defend:
		parts = append(parts, fmt.Sprintf("+%d armour, strikes back in melee%s", t.State.StatsOf(t.State.Hero(seat)).DEF, when(!o.Target.IsZero(), ", takes their blows")))
	case o.Verb == game.Pass:
		parts = append(parts, "only move")
	case o.Verb == game.Use:
		parts = append(parts, v.counted("count.uses", v.objectOf(t.State, seat, o.Object).Health)+" left")
	}
	return details(strings.Join(parts, "; "), when(p.Mana > 0, fmt.Sprintf("%d mana", p.Mana)))
}

// gist is the effect in few enough words for a closed menu on a phone.
func (v Voice) gist(t *service.Table, seat game.Seat, p game.Preview) string {
	kills := 0
	for _, hit := range p.Hits {
		if hit.Damage.Min >= hit.Health {
			kills++
		}
	}
	switch {
	case len(p.Hits) > 1:
		return fmt.Sprintf("hits %d for %s", len(p.Hits), v.span(p.Hits[0].Damage)) + when(kills > 0, fmt.Sprintf(", kills %d", kills))
	case p.Order.Verb == game.Defend:
		return when(!p.Order.Target.IsZero(), "you take their blows")
	}
	first, _, _ := strings.Cut(v.effect(t, seat, p), dot)
	return strings.Split(first, "; ")[0]
}

func (v Voice) foe(s *game.State) string {
	if s.Mode() == game.Arena {
		return "rival"
	}
	return "mob"
}

func (v Voice) risk(s *game.State, r game.Risk) string {
	switch {
	case r.Attackers == 0 && s.Mode() == game.Arena:
		return "no rival is in reach now, though any can move or charge first"
	case r.Attackers == 0:
		return "no mob can reach you"
	}
	return fmt.Sprintf("%s can reach you, for about %d damage%s", count(r.Attackers, v.foe(s)), r.Damage, when(r.Attackers > 1, " if all pick you"))
}

// briefRisk is for a label. No cell of an arena is safe, as rivals move too.
func (v Voice) briefRisk(s *game.State, r game.Risk) string {
	switch {
	case r.Attackers > 0:
		return fmt.Sprintf("%s, risk %d", count(r.Attackers, v.foe(s)), r.Damage)
	case s.Mode() == game.Arena:
		return "no rival in reach yet"
	}
	return "safe"
}

// Played answers an order in a public battle, and says which. The whole turn follows in its post.
func (v Voice) Played(t *service.Table) Screen {
	result, shortened := v.ownPart(t).onPhone(v)
	if t.State.Phase == game.Over {
		return v.screen(v.placedTitle(t), result, v.verdict(t), v.ownReward(t)).withButtons(v.onwardButtons(t)...).withButtons(v.afterButtons(t)...)
	}
	if f := t.State.Hero(t.Seat()); t.State.Mode() == game.Arena && f.Acted {
		return v.screen(v.placedTitle(t), "🔒 Sealed: "+plain(v.orderLabel(t, t.Seat(), f.Sealed))+". You can change it until everyone's is in.", v.waiting(t)).
			withButtons(Button{"Change order", Quiet, inBattle(TakeTurn, t)})
	}
	status, buttons := v.waiting(t), v.ownButtons(t)
	if t.Awaits() && slices.ContainsFunc(t.Events, isRoundStart) {
		status = fmt.Sprintf("Round %d has begun. %s", t.State.Round, status)
	}
	if shortened {
		buttons = append(buttons, v.logButton(t))
	}
	if !t.CanOrder(t.Seat()) {
		buttons = append(buttons, Button{"Refresh", Quiet, inBattle(TakeTurn, t)}, v.hubButton())
	}
	return v.screen(v.placedTitle(t), result, status).withButtons(buttons...)
}

// ownPart tells the start of a raid's turn, before companions and mobs take theirs. An arena's round
// is told whole, and so is a turn that ends the battle or the viewer, which would make no sense otherwise.
func (v Voice) ownPart(t *service.Table) story {
	if t.State.Mode() == game.Arena || t.State.Phase == game.Over || !t.State.Hero(t.Seat()).Alive() {
		return v.narrate(t, t.Events)
	}
	return v.narrate(t, t.Events[:ordered(t.Events)])
}

// Moved answers a move with the danger around the new cell.
func (v Voice) Moved(t *service.Table) Screen {
	seat := t.Seat()
	if !t.CanOrder(seat) {
		return v.Played(t)
	}
	cell, verb := t.State.Standpoint(seat), "You move to"
	if t.State.Mode() == game.Arena {
		verb = "In secret, you will move to"
	}
	screen := v.screen(v.placedTitle(t), fmt.Sprintf("👣 %s %s, where %s.", verb, cell, v.risk(t.State, t.State.Danger(seat).At(cell))),
		when(!t.State.Hero(seat).Acted, "Now act, or move again."))
	screen.Picture = v.dangerPicture(t, seat)
	return screen.withButtons(v.takeTurnButton(t))
}
