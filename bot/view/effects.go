package view

import (
	"slices"
	"strconv"
	"strings"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/game"
	"troubadour/internal/phrase"
)

// This file words effects. Each kind has a case in foretell for its forecast, a case
// in tell for its event, and its sentences in the catalogue's effect.toml.

// foretell words an order's effects of one kind: with exact ranges, and in few
// enough words for a closed menu on a phone. Names are as typed.
func (v Voice) foretell(t *answer.Table, o game.Order, effects []game.Effect) (long, short string) {
	switch e := effects[0]; e.Kind {
	case game.DamageEffect:
		if e.IfThere {
			return v.foretellGuess(t, effects)
		}
		return v.foretellDamage(t, o, effects)
	case game.PushEffect, game.PullEffect:
		return v.foretellShoves(t, o, effects)
	case game.StunEffect, game.RootEffect, game.ExposeEffect, game.TauntEffect, game.WardEffect:
		return v.foretellStatus(t, effects)
	case game.WallEffect:
		return v.say("effect.wall.forecast", with("cell", e.To.String())), v.say("effect.wall.short")
	case game.HealingEffect:
		if len(effects) > 1 {
			return v.list(each(effects, func(e game.Effect) string {
				return v.say("effect.healing.among", with("target", anchored(v.called(t, e.Target))), with("count", e.Amount.Min))
			})), v.counted("effect.healing.all", len(effects))
		}
		long = v.say("effect.healing.forecast", with("count", e.Amount.Min))
		return long, long
	case game.GuardEffect:
		if e.Target.IsZero() {
			return v.say("effect.guard.forecast", with("count", e.Amount.Min)), ""
		}
		return v.say("effect.guard.forecast_ally", with("count", e.Amount.Min)), v.say("effect.guard.short_ally")
	case game.JoinEffect, game.LeaveEffect: // the order's label says it all
	}
	return "", ""
}

// tell adds an event to the story.
func (n *narrator) tell(e game.Event) {
	switch e.Kind {
	case game.Struck:
		n.blow(e)
	case game.Healed:
		n.healing(e)
	case game.Guarded:
		n.add(n.deed(either(e.Target.IsZero(), "effect.guard.self.", "effect.guard.ally."), e, with("count", e.Amount)))
	case game.JoinedFaction:
		n.sides("effect.join.", e)
	case game.LeftFaction:
		n.sides("effect.leave.", e)
	case game.Shoved:
		n.shove(e)
	case game.Stunned, game.Rooted, game.Resisted, game.Warded, game.Walled:
		n.continueLine(n.status(e))
	case game.Taunted:
		n.taunt(e)
	case game.Exposed:
		n.exposure(e)

	// The rest are of no one effect.
	case game.Invoked:
		n.invocation(e)
	case game.Harmed:
		n.harm(e)
	case game.LostTurn:
		n.add(n.v.say("story.lost_turn", with("actor", n.name(e.Actor))))
	case game.Burst:
		n.add(n.v.say("story.burst", with("keg", n.name(e.Actor)), with("cell", e.To.String())))
	case game.Foretold:
		n.foretold(e)
	case game.OmenStruck:
		n.add(n.v.say("story.omen", with("omen", omenName(n.State, e.Omen))))
	case game.Grew:
		n.add(n.v.say("story.grew"))
	case game.RoundBegan:
		n.flush()
	case game.Moved:
		n.movedTo[e.Actor], n.walkers = e.To, append(n.walkers, e.Actor)
	case game.Charged:
		n.charge(e)
	case game.Blasted:
		n.add(n.deed("story.blast.", e, with("spell", n.spell(e)), with("centre", e.To.String())))
	case game.Passed:
		n.pass(e)
	case game.Fell:
		n.fall(e)
	case game.Levelled:
		n.level(e)
	case game.Arrived:
		n.arrival(e)
	case game.Seated:
		n.seating(e)
	case game.Departed:
		n.departure(e)
	case game.TimedOut:
		n.lateness(e)
	case game.WentAway:
		n.add(n.v.say("story.away", with("actor", n.name(e.Actor))))
	case game.CameBack:
		n.add(n.v.say("story.back", with("actor", n.name(e.Actor))))
	case game.Failed:
		n.failure(e)
	case game.Ended: // the verdict has a place of its own
	}
}

// foretellDamage tells of kegs apart, as all that matters about one is whether it bursts.
func (v Voice) foretellDamage(t *answer.Table, o game.Order, effects []game.Effect) (long, short string) {
	bursts := func(hit game.Effect) bool { return isKeg(t.State, hit.Target) && hit.Kills() }
	hits := byTarget(effects)
	kegs := targetsOf(hits, bursts)
	if hits = slices.DeleteFunc(hits, bursts); len(hits) > 0 {
		long, short = v.foretellHits(t, hits, len(kegs) > 0 || o.Verb == game.Invoke && o.Target != hits[0].Target)
	}
	burst := when(len(kegs) > 0, v.counted("effect.damage.bursts", len(kegs)))
	return v.clauses([]string{burst, long}), v.clauses([]string{burst, short})
}

// byTarget adds up the damage to each target.
func byTarget(effects []game.Effect) (hits []game.Effect) {
	for _, e := range effects {
		if i := slices.IndexFunc(hits, func(hit game.Effect) bool { return hit.Target == e.Target }); i >= 0 {
			hits[i].Amount = plus(hits[i].Amount, e.Amount)
		} else {
			hits = append(hits, e)
		}
	}
	return hits
}

func plus(a, b game.Range) game.Range { return game.Range{Min: a.Min + b.Min, Max: a.Max + b.Max} }

// foretellHits names even a lone target if the order does not.
func (v Voice) foretellHits(t *answer.Table, hits []game.Effect, named bool) (long, short string) {
	amount := hits[0].Amount
	if len(hits) == 1 && !named {
		long = v.say("effect.damage.alone."+lethality(hits[0]), with("damage", v.span(amount)))
		return long, long
	}
	long = v.clauses(each(hits, func(hit game.Effect) string {
		return v.say(either(t.State.Setup.Tactical(), "effect.damage.each.", "effect.damage.among.")+lethality(hit), with("target", anchored(v.called(t, hit.Target))), with("damage", v.span(hit.Amount)))
	}))
	if len(hits) == 1 {
		return long, long
	}
	for _, hit := range hits {
		if t.State.Setup.Tactical() {
			amount = game.Range{Min: min(amount.Min, hit.Amount.Min), Max: max(amount.Max, hit.Amount.Max)}
		}
	}
	damage := v.span(amount)
	if kills := len(slices.DeleteFunc(slices.Clone(hits), func(hit game.Effect) bool { return !hit.Kills() })); kills > 0 {
		return long, v.say("effect.damage.all_killing", with("count", len(hits)), with("damage", damage), with("kills", kills))
	}
	return long, v.say("effect.damage.all", with("count", len(hits)), with("damage", damage))
}

func lethality(hit game.Effect) phrase.Key {
	switch {
	case hit.Kills():
		return "kills"
	case hit.MayKill():
		return "may_kill"
	}
	return "hurts"
}

var reachIcons = map[game.Reach]string{game.Melee: "⚔️", game.Ranged: "🏹", game.Magic: "✨"}

func (n *narrator) blow(e game.Event) {
	b := e.Blow
	if b.Share > 0 {
		n.abilityBlow(e)
		return
	}
	icon, kind, how := reachIcons[b.Reach], phrase.Key("effect.damage.hit."), phrase.Fact{}
	switch mob := n.State.Mob(e.Actor); {
	case mob != nil:
		icon, kind, how = "🔻", "effect.damage.mob.", with("verb", plain(n.State.KindOf(mob).Verb))
	case b.Counter:
		icon, kind = "↩️", "effect.damage.counter."
	case e.Spell != "":
		kind, how = "effect.damage.hit_with.", with("means", n.spell(e))
	case e.Object.Name != "":
		kind, how = "effect.damage.hit_with.", with("means", plain(e.Object.Name))
	}
	if e.Target.Seat() != 0 && e.Target.Seat() == n.Seat() && b.Damage > 0 {
		icon = "🩸"
	}
	n.add(sentences(icon, n.deed(kind, e, how, with("damage", n.v.summed(b))), n.absorbed(e), n.aftermath(e), n.aside(b), n.v.wear(e.Object)))
	if n.weight != own { // the move has been told, so this form is without it
		n.lines[len(n.lines)-1].brief = sentences(icon, n.deed(kind, e, how, with("damage", b.Damage)))
	}
}

// summed is a blow's damage and how it came about, if there was more to it than a roll.
func (v Voice) summed(b game.Blow) string {
	terms := slices.DeleteFunc([]int{b.Attack, b.Skill, b.Roll, b.Plus}, func(term int) bool { return term == 0 })
	partial := b.Share > 0 && b.Share != 100
	if b.Armour <= 0 && b.Scale == 100 && !partial && b.Opening == 0 && (len(terms) == 0 || slices.Equal(terms, []int{b.Damage})) {
		return strconv.Itoa(b.Damage)
	}
	sum := strings.Join(each(terms, strconv.Itoa), " + ")
	if b.Armour > 0 {
		sum = v.say(either(b.Covered, "effect.damage.sum.cover", "effect.damage.sum.armour"), with("sum", sum), with("count", b.Armour))
	}
	if b.Scale != 100 {
		sum = v.say(either(b.Scale < 100, "effect.damage.sum.halved", "effect.damage.sum.raised"), with("sum", sum))
	}
	if partial {
		sum = v.say("effect.damage.sum.share", with("sum", sum), with("percent", b.Share))
	}
	if b.Opening > 0 {
		sum = v.say("effect.damage.sum.opening", with("sum", sum), with("percent", b.Opening))
	}
	return v.say("effect.damage.sum.shown", with("damage", b.Damage), with("sum", sum))
}

func (n *narrator) aftermath(e game.Event) string {
	if e.Health == 0 {
		return ""
	}
	left := n.v.counted("effect.damage.left", e.Health)
	if f := n.State.Hero(e.Target.Seat()); f != nil && !f.IsCompanion() && battles.ModeOf(n.Battle).Terms().OwnHeroes && e.Amount > 0 && e.Level < game.MaxLevel {
		return sentences(left, n.v.say("effect.damage.progress", with("survived", e.Survived), with("needed", game.DamageToLevel(e.Level)), with("level", e.Level+1)))
	}
	return left
}

// aside tells why a blow fell on one hero and not another.
func (n *narrator) aside(b game.Blow) string {
	switch {
	case b.Meant != 0:
		return n.v.say("effect.damage.meant", with("hero", n.name(b.Meant.Ref())))
	case b.Spurned != 0 && !n.toldOfImmunity:
		n.toldOfImmunity = true
		return n.v.say("effect.damage.spurned", with("hero", n.name(b.Spurned.Ref())))
	}
	return ""
}

func (v Voice) wear(o game.Object) string {
	switch {
	case o.Kind != game.MagicalWeapon:
		return ""
	case o.Health == 0:
		return v.say("effect.damage.last_use")
	}
	return v.counted("effect.damage.wear", o.Health)
}

func (n *narrator) healing(e game.Event) {
	amount, health := with("count", e.Amount), with("health", e.Health)
	if e.Object.Name == "" {
		n.add(n.deed(either(e.Actor == e.Target, "effect.healing.self.", "effect.healing.ally."), e, amount, health))
		return
	}
	n.add(sentences(n.deed("effect.healing.drawn.", e, amount, health, with("object", plain(e.Object.Name))),
		n.v.counted(either(e.Object.Health == 0, "effect.healing.empty", "effect.healing.left"), e.Object.Health)))
}

// sides tells of a faction that was joined or left.
func (n *narrator) sides(kind phrase.Key, e game.Event) {
	faction, exists := n.Factions[e.Faction]
	n.add(n.v.say(kind+either(exists, "named", "gone"), with("actor", n.name(e.Actor)), with("faction", plain(n.v.factionName(faction.Name)))))
}
