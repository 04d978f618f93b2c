package ai

import "troubadour/game"

// This file says what each kind of effect is worth to a raider.

// appraisal is what an order's effects come to for a raider, wherever they stand.
type appraisal struct {
	worth int
	blows []blow
	party []stance // as the order leaves it, or nil if it changes no stance
	trust int      // the percentage believed of the difference that those stances make
}

func (r *raider) appraise(a *appraisal, e game.Effect) {
	switch e.Kind {
	case game.DamageEffect:
		a.blows = append(a.blows, r.blowOf(e))
	case game.HealingEffect:
		r.alter(a, e.Target.Seat()).health += e.Amount.Min
		a.worth += recovery(r.Hero(e.Target.Seat()), e.Amount.Min) * healWorth / 100
	case game.GuardEffect:
		me := r.alter(a, r.seat)
		me.Guard, me.Guarding, me.ward, a.trust = e.Amount.Min, true, e.Target.Seat(), guardTrust
		if me.ward != 0 {
			a.worth-- // name an ally only if it helps them
		}
	case game.JoinEffect, game.LeaveEffect: // only players change sides
	case game.PushEffect, game.PullEffect, game.StunEffect, game.RootEffect, game.ExposeEffect,
		game.TauntEffect, game.WardEffect, game.WallEffect: // a raid that has abilities has a forecast too
	}
}
