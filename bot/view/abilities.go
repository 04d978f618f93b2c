package view

import (
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/game"
	"troubadour/game/grid"
	"troubadour/internal/phrase"
)

// This file words abilities, and the effects that only they have.

// abilityOf looks through every class, as the seat may have changed hands since.
func abilityOf(s *game.State, seat game.Seat, id game.AbilityID) *game.Ability {
	for _, a := range s.Abilities(seat) {
		if a.ID == id {
			return a
		}
	}
	for _, class := range s.Setup.Classes {
		if i := slices.IndexFunc(class.Abilities, func(a game.Ability) bool { return a.ID == id }); i >= 0 {
			return &class.Abilities[i]
		}
		if i := slices.IndexFunc(class.Talents, func(t game.Talent) bool { return t.Ability.ID == id }); i >= 0 {
			return &class.Talents[i].Ability
		}
	}
	return &game.Ability{ID: id, Name: string(id)}
}

// readiness says whether a hero can use an ability now, and if not, when.
func (v Voice) readiness(s *game.State, seat game.Seat, a *game.Ability) string {
	switch wait := s.ReadyIn(seat, a.ID) - s.Round; {
	case wait > 0:
		return v.counted("effect.ability.resting", wait)
	case a.Mana > s.Hero(seat).Mana:
		return v.say("suggest.no_mana")
	}
	return v.say("effect.ability.ready")
}

// resting tells of the abilities that a hero must wait for.
func (v Voice) resting(s *game.State, seat game.Seat) string {
	return sentences(each(s.Abilities(seat), func(a *game.Ability) string {
		wait := s.ReadyIn(seat, a.ID) - s.Round
		return when(wait > 0, v.say("effect.ability.rests", with("ability", plain(a.Name)), with("count", wait)))
	})...)
}

// targetsOf lists, once each, the targets of the effects that pass a test.
func targetsOf(effects []game.Effect, test func(game.Effect) bool) (targets []game.Ref) {
	for _, e := range effects {
		if test(e) && !slices.Contains(targets, e.Target) {
			targets = append(targets, e.Target)
		}
	}
	return targets
}

func (v Voice) foretellShoves(t *answer.Table, o game.Order, shoves []game.Effect) (long, short string) {
	shoves = slices.DeleteFunc(shoves, func(e game.Effect) bool { return e.To == e.From && e.Stop == "" })
	long = v.clauses(each(shoves, func(e game.Effect) string {
		return v.shoved("effect.shove."+phrase.Key(e.Kind)+".", e, with("target", anchored(v.called(t, e.Target))), with("obstacle", anchored(v.called(t, e.Obstacle))))
	}))
	switch len(shoves) {
	case 0:
		return "", ""
	case 1:
		if moved := shoves[0].Target; moved != o.Target { // beside the target's name, where it goes would read as where the target does
			return long, v.say("effect.shove.bystander", with("target", anchored(v.called(t, moved))))
		}
		return long, v.shoved("effect.shove.short.", shoves[0], with("obstacle", anchored(v.called(t, shoves[0].Obstacle))))
	}
	return long, v.counted("effect.shove.all", len(shoves))
}

// shoved words a push or a pull by what stopped it, and by whether it moved at all.
func (v Voice) shoved(kind phrase.Key, e game.Effect, facts ...phrase.Fact) string {
	stop, to := phrase.Key(e.Stop), e.To
	if e.Stop == "" || e.Stop == game.ByOther {
		stop = "free"
	}
	if to == e.From {
		to = grid.Cell{}
	}
	return v.sayFrom(kind+stop+".", to, append(facts, with("start", e.From.String()))...)
}

func (v Voice) foretellStatus(t *answer.Table, effects []game.Effect) (long, short string) {
	e, targets := effects[0], targetsOf(effects, func(game.Effect) bool { return true })
	kind := "effect.status." + phrase.Key(e.Kind) + either(e.Sting > 0, "_stinging", "")
	facts := []phrase.Fact{
		with("targets", v.together(t, targets)), with("count", len(targets)),
		with("amount", e.Amount.Min), with("sting", e.Sting), with("quarry", anchored(v.called(t, e.Quarry))),
	}
	return v.say(kind+".forecast", facts...), v.say(kind+".short", facts...)
}

func (n *narrator) invocation(e game.Event) {
	if n.State.IsGuess(e.Ability) {
		n.guess(e)
		return
	}
	a, aim := abilityOf(n.State, e.Actor.Seat(), e.Ability), phrase.Key("cell.")
	switch {
	case a.Aim == game.AtSelf, e.Target == e.Actor:
		aim = "bare."
	case !e.Target.IsZero():
		aim = "target."
	}
	head := n.deed("story.ability."+aim, e, with("ability", plain(a.Name)), with("centre", e.To.String()))
	n.lines = append(n.lines, line{full: head, brief: head, head: head, weight: n.weight})
}

// abilityBlow goes on the line that tells of the ability.
func (n *narrator) abilityBlow(e game.Event) {
	target := with("target", n.name(e.Target))
	n.continueWith(
		sentences(n.v.say("effect.damage.takes", target, with("damage", n.v.summed(e.Blow))), n.absorbed(e), n.aftermath(e), n.aside(e.Blow)),
		n.v.say("effect.damage.takes", target, with("damage", e.Blow.Damage)))
}

// harm goes on the line that tells of its source.
func (n *narrator) harm(e game.Event) {
	if isKeg(n.State, e.Target) && e.Health == 0 { // its burst follows
		return
	}
	brief := n.v.say("effect.harm."+phrase.Key(e.Source), with("target", n.name(e.Target)), with("damage", e.Amount+e.Absorbed))
	n.continueWith(sentences(brief, n.absorbed(e), n.aftermath(e)), brief)
}

func (n *narrator) absorbed(e game.Event) string {
	return when(e.Absorbed > 0, n.v.counted("effect.damage.absorbed", e.Absorbed))
}

func (n *narrator) shove(e game.Event) {
	n.continueLine(n.v.shoved("effect.shove.told.", game.Effect{From: e.From, To: e.To, Stop: e.Stop}, with("target", n.name(e.Target))))
}

func (n *narrator) status(e game.Event) string {
	return n.v.say("effect.told."+phrase.Key(e.Kind),
		with("actor", n.name(e.Actor)), with("target", n.name(e.Target)), with("amount", e.Amount), with("cell", e.To.String()))
}

func omenName(s *game.State, index int) string { return plain(s.Setup.Stage.Omens[index].Name) }

// isOpening reports whether a hero's blows on the target gain by its being exposed.
func isOpening(s *game.State, seat game.Seat, target game.Ref) bool {
	status := s.StatusOf(target)
	return status.Exposed > 0 && status.ExposedBy != seat
}
