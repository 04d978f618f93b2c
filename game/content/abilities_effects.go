package content

import (
	"slices"

	"troubadour/game"
)

type effectEntry struct {
	Kind                   game.EffectKind
	On                     game.Scope
	Weapon, Spell          int
	Damage                 [2]int
	Cells, Crash           int
	Amount, Percent, Sting int
}

// effectKeys are the keys that each kind of effect reads.
var effectKeys = map[game.EffectKind][]string{
	game.DamageEffect:  {"on", "weapon", "spell", "damage"},
	game.PushEffect:    {"on", "cells", "crash"},
	game.PullEffect:    {"on", "cells", "crash"},
	game.StunEffect:    {"on"},
	game.RootEffect:    {"on"},
	game.TauntEffect:   {"on"},
	game.ExposeEffect:  {"on", "percent"},
	game.WardEffect:    {"on", "amount", "percent", "sting", "spell"},
	game.HealingEffect: {"on", "amount", "percent"},
}

func (e effectEntry) build(at place) game.AbilityEffect {
	effect := game.AbilityEffect{Kind: e.Kind, On: e.On}
	if !oneOf(at.key("kind"), e.Kind, game.AbilityEffectKinds()...) {
		return effect
	}
	for _, key := range []string{"on", "weapon", "spell", "damage", "cells", "crash", "amount", "percent", "sting"} {
		if !slices.Contains(effectKeys[e.Kind], key) {
			at.forbid("this kind of effect has no use for it", key)
		}
	}
	scopes := []game.Scope{game.OnTarget, game.OnHeld}
	switch e.Kind {
	case game.DamageEffect:
		e.readDamage(&effect, at)
	case game.PushEffect, game.PullEffect:
		effect.Cells, effect.Amount = at.key("cells").number(e.Cells, 1, maxShove), usualCrash
		override(at.key("crash"), &effect.Amount, at.key("crash").number(e.Crash, 0, maxDamage))
	case game.ExposeEffect:
		effect.Percent = at.key("percent").number(e.Percent, 1, maxShare)
	case game.WardEffect, game.HealingEffect:
		scopes = []game.Scope{game.OnTarget, game.OnSelf}
		effect.Amount, effect.Percent = at.key("amount").number(e.Amount, 0, maxDamage), at.key("percent").number(e.Percent, 0, maxShare)
		effect.Sting, effect.Spell = at.key("sting").number(e.Sting, 0, maxDamage), at.key("spell").number(e.Spell, 0, maxShare)
		if e.Amount == 0 && e.Percent == 0 {
			at.failf("it needs an amount, a percent of the hero's INT, or both")
		}
	case game.StunEffect, game.RootEffect, game.TauntEffect, game.WallEffect, game.GuardEffect, game.JoinEffect, game.LeaveEffect:
	}
	if at.key("on").written() && effectKeys[e.Kind] != nil {
		oneOf(at.key("on"), e.On, scopes...)
	}
	return effect
}

func (e effectEntry) readDamage(effect *game.AbilityEffect, at place) {
	const why = "damage has one source"
	switch {
	case at.key("weapon").written():
		at.forbid(why, "spell", "damage")
		effect.Weapon = at.key("weapon").number(e.Weapon, 1, maxShare)
	case at.key("spell").written():
		at.forbid(why, "damage")
		effect.Spell = at.key("spell").number(e.Spell, 1, maxShare)
	case at.key("damage").written():
		effect.Damage = at.key("damage").damage(e.Damage)
	default:
		at.failf("it needs a percentage of the hero's attack, as weapon = 50 or spell = 50, or its own roll, as damage = [40, 60]")
	}
}
