package content

import (
	"slices"

	"troubadour/game"
)

// abilityEntry is an ability, or with Changes a talent that makes another one over.
type abilityEntry struct {
	Name, About        string
	Changes            game.AbilityID
	Element            game.Element
	Aim                game.Aim
	Reach              game.Reach
	Radius, Rest, Mana int
	Line, Renews       bool
	Effects            []effectEntry
}

// repertoire holds every entry of the abilities' files, as the talent that it would be.
type repertoire map[game.TalentID]game.Talent

func buildRepertoire(entries []draft[abilityEntry]) repertoire {
	r := repertoire{}
	var originals []game.AbilityID
	for _, d := range entries {
		if d.value.Changes == "" {
			r[game.TalentID(d.id)] = d.value.build(d.id, d.place, game.Ability{ID: game.AbilityID(d.id)})
			originals = append(originals, game.AbilityID(d.id))
		}
	}
	for _, d := range entries {
		switch changes := d.value.Changes; {
		case changes == "":
		case oneOf(d.place.key("changes"), changes, originals...):
			r[game.TalentID(d.id)] = d.value.build(d.id, d.place, r[game.TalentID(changes)].Ability)
		default:
			r[game.TalentID(d.id)] = game.Talent{Ability: game.Ability{ID: changes}}
		}
	}
	return r
}

// build lays the keys that are written over an ability, which is blank but for a change.
func (e abilityEntry) build(id string, at place, a game.Ability) game.Talent {
	talent := game.Talent{ID: game.TalentID(id), Name: at.key("name").name(e.Name, maxName)}
	a.About = at.key("about").prose(e.About, maxAbout)
	if e.Changes == "" {
		a.Name = talent.Name
	}
	override(at.key("aim"), &a.Aim, e.Aim)
	override(at.key("reach"), &a.Reach, e.Reach)
	override(at.key("element"), &a.Element, e.Element)
	override(at.key("line"), &a.Line, e.Line)
	override(at.key("renews"), &a.Renews, e.Renews)
	override(at.key("radius"), &a.Radius, at.key("radius").number(e.Radius, 0, maxAbilityRadius))
	override(at.key("rest"), &a.Rest, at.key("rest").number(e.Rest, 0, maxRest))
	override(at.key("mana"), &a.Mana, at.key("mana").number(e.Mana, 0, maxStat))
	if at.key("element").written() {
		oneOf(at.key("element"), a.Element, game.Elements()...)
	}
	if a.Rest == 0 && a.Mana == 0 && e.Rest == 0 && e.Mana == 0 {
		at.key("rest").wantf("a number from 1 to %d, unless the ability costs mana", maxRest)
	}
	aimed := checkAim(&a, at)
	if effects := at.key("effects"); effects.written() || e.Changes == "" {
		if len(e.Effects) == 0 || len(e.Effects) > maxEffects {
			effects.wantf(`a list of 1 to %d effects, such as [{ kind = "stun" }]`, maxEffects)
		}
		a.Effects = nil
		for i, effect := range e.Effects {
			a.Effects = append(a.Effects, effect.build(effects.item(i)))
		}
	}
	for i := 0; aimed && i < len(a.Effects); i++ {
		checkFit(&a, a.Effects[i], at.key("effects").item(i))
	}
	talent.Ability = a
	return talent
}

func override[T comparable](at place, field *T, value T) {
	if at.written() {
		*field = value
	}
}

// checkAim reports whether the aim is a known one.
func checkAim(a *game.Ability, at place) bool {
	if !oneOf(at.key("aim"), a.Aim, game.AtEnemy, game.AtAlly, game.AtSelf, game.AtArea, game.AtFloor) {
		return false
	}
	if a.Aim == game.AtSelf {
		at.forbid("it is centred on the hero, so it has no reach", "reach")
		a.Reach = ""
	} else {
		oneOf(at.key("reach"), a.Reach, game.Melee, game.Ranged, game.Magic)
	}
	switch {
	case a.Line && (a.Aim != game.AtEnemy || a.Radius > 0):
		at.key("line").failf(`a line needs aim = "enemy" and no radius`)
	case a.Aim == game.AtArea && a.Radius == 0:
		at.key("radius").wantf("a number from 1 to %d for an area", maxAbilityRadius)
	}
	return true
}

// checkFit refuses an effect that could never happen with the ability's aim.
func checkFit(a *game.Ability, e game.AbilityEffect, at place) {
	friendly := e.Kind == game.WardEffect || e.Kind == game.HealingEffect
	alone := a.Radius == 0 || e.On == game.OnTarget
	switch {
	case !slices.Contains(game.AbilityEffectKinds(), e.Kind), e.Kind == game.GuardEffect, e.On == game.OnSelf:
	case e.Kind == game.WallEffect:
		if a.Aim != game.AtFloor {
			at.failf(`a wall needs aim = "floor"`)
		}
	case friendly && alone && a.Aim != game.AtAlly && a.Aim != game.AtSelf:
		at.failf(`no ally would get this; aim at one, give the ability a radius, or write on = "self"`)
	case !friendly && alone && a.Aim != game.AtEnemy && a.Aim != game.AtArea:
		at.failf(`no enemy would get this; aim at one, or give the ability a radius`)
	case e.Kind == game.DamageEffect && e.Weapon == 0 && a.Reach == game.Ranged:
		at.failf(`magic needs a clear line; write reach = "magic", or deal a share of the weapon`)
	}
}
