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
func deed(t *service.Table, seat game.Seat, o game.Order) string {
	switch o.Verb {
	case game.Cast:
		return "Cast " + spellOf(t.State, seat, o.Spell).Name
	case game.Use:
		return "Use " + capital(objectOf(t.State, seat, o.Object).Name)
	case game.JoinFaction, game.LeaveFactions:
		return capital(o.Verb) + " " + and(atMost(3, each(o.Factions, func(id game.FactionID) string { return anchored(t.Factions[id].Name) })))
	default:
		return capital(o.Verb)
	}
}

func objectOf(s *game.State, seat game.Seat, ref game.Ref) game.Object {
	if fixture := s.Fixture(ref); fixture != nil {
		return fixture.Object
	}
	if object := s.Hero(seat).Carried(game.ObjectID(ref.N)); object != nil {
		return *object
	}
	return game.Object{Name: "an object that is gone"}
}

// orderLabel is a whole order: "Attack Wolf 2 from F4".
func orderLabel(t *service.Table, seat game.Seat, o game.Order) string {
	label, place := deed(t, seat, o), " from "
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
		label += link + anchored(called(t, o.Target))
	case o.Object.Kind != game.FixtureRef: // "at" would seem to be where the fountain is
		place = " at "
	}
	return label + when(!o.From.IsZero(), place+o.From.String())
}

// effect is what a previewed order would do, with exact ranges.
func effect(t *service.Table, seat game.Seat, p game.Preview) string {
	var parts []string
	for _, hit := range p.Hits {
		text := span(hit.Damage) + " damage"
		if len(p.Hits) > 1 {
			text = anchored(called(t, hit.Target)) + " " + span(hit.Damage)
		}
		parts = append(parts, text+when(hit.Damage.Min >= hit.Health, ", kills")+when(hit.Damage.Min < hit.Health && hit.Damage.Max >= hit.Health, ", may kill"))
	}
	o := p.Order
	switch drinks := o.Verb == game.Use && objectOf(t.State, seat, o.Object).Kind != game.MagicalWeapon; {
	case o.Verb == game.Heal || drinks:
		parts = append(parts, fmt.Sprintf("+%d health", p.Healing))
	case o.Verb == game.Defend:
		parts = append(parts, fmt.Sprintf("+%d armour, strikes back in melee%s", t.State.StatsOf(t.State.Hero(seat)).DEF, when(!o.Target.IsZero(), ", takes their blows")))
	case o.Verb == game.Pass:
		parts = append(parts, "only move")
	case o.Verb == game.Use:
		parts = append(parts, count(objectOf(t.State, seat, o.Object).Health, "use")+" left")
	}
	return details(strings.Join(parts, "; "), when(p.Mana > 0, fmt.Sprintf("%d mana", p.Mana)))
}

// gist is the effect in few enough words for a closed menu on a phone.
func gist(t *service.Table, seat game.Seat, p game.Preview) string {
	kills := 0
	for _, hit := range p.Hits {
		if hit.Damage.Min >= hit.Health {
			kills++
		}
	}
	switch {
	case len(p.Hits) > 1:
		return fmt.Sprintf("hits %d for %s", len(p.Hits), span(p.Hits[0].Damage)) + when(kills > 0, fmt.Sprintf(", kills %d", kills))
	case p.Order.Verb == game.Defend:
		return when(!p.Order.Target.IsZero(), "you take their blows")
	}
	first, _, _ := strings.Cut(effect(t, seat, p), dot)
	return strings.Split(first, "; ")[0]
}

func foe(s *game.State) string {
	if s.Mode() == game.Arena {
		return "rival"
	}
	return "mob"
}

func risk(s *game.State, r game.Risk) string {
	switch {
	case r.Attackers == 0 && s.Mode() == game.Arena:
		return "no rival is in reach now, though any can move or charge first"
	case r.Attackers == 0:
		return "no mob can reach you"
	}
	return fmt.Sprintf("%s can reach you, for about %d damage%s", count(r.Attackers, foe(s)), r.Damage, when(r.Attackers > 1, " if all pick you"))
}

// briefRisk is for a label. No cell of an arena is safe, as rivals move too.
func briefRisk(s *game.State, r game.Risk) string {
	switch {
	case r.Attackers > 0:
		return fmt.Sprintf("%s, risk %d", count(r.Attackers, foe(s)), r.Damage)
	case s.Mode() == game.Arena:
		return "no rival in reach yet"
	}
	return "safe"
}

// Played answers an order in a public battle, and says which. The whole turn follows in its post.
func Played(t *service.Table) Screen {
	result, shortened := ownPart(t).onPhone()
	if t.State.Phase == game.Over {
		return say(placedTitle(t), result, verdict(t), ownReward(t)).withButtons(onwardButtons(t)...).withButtons(afterButtons(t)...)
	}
	if f := t.State.Hero(t.Seat()); t.State.Mode() == game.Arena && f.Acted {
		return say(placedTitle(t), "🔒 Sealed: "+plain(orderLabel(t, t.Seat(), f.Sealed))+". You can change it until everyone's is in.", waiting(t)).
			withButtons(Button{"Change order", Quiet, inBattle(TakeTurn, t)})
	}
	status, buttons := waiting(t), ownButtons(t)
	if t.Awaits() && slices.ContainsFunc(t.Events, isRoundStart) {
		status = fmt.Sprintf("Round %d has begun. %s", t.State.Round, status)
	}
	if shortened {
		buttons = append(buttons, logButton(t))
	}
	if !t.CanOrder(t.Seat()) {
		buttons = append(buttons, playButton())
	}
	return say(placedTitle(t), result, status).withButtons(buttons...)
}

// ownPart tells the start of a raid's turn, before companions and mobs take theirs. An arena's round
// is told whole, and so is a turn that ends the battle or the viewer, which would make no sense otherwise.
func ownPart(t *service.Table) story {
	if t.State.Mode() == game.Arena || t.State.Phase == game.Over || !t.State.Hero(t.Seat()).Alive() {
		return narrate(t, t.Events)
	}
	return narrate(t, t.Events[:ordered(t.Events)])
}

// Moved answers a move with the danger around the new cell.
func Moved(t *service.Table) Screen {
	seat := t.Seat()
	if !t.CanOrder(seat) {
		return Played(t)
	}
	cell, verb := t.State.Standpoint(seat), "You move to"
	if t.State.Mode() == game.Arena {
		verb = "In secret, you will move to"
	}
	screen := say(placedTitle(t), fmt.Sprintf("👣 %s %s, where %s.", verb, cell, risk(t.State, t.State.Danger(seat).At(cell))),
		when(!t.State.Hero(seat).Acted, "Now act, or move again."))
	screen.Picture = dangerPicture(t, seat)
	return screen.withButtons(takeTurnButton(t))
}
