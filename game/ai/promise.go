package ai

import (
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
)

// This file guesses what the heroes who are yet to act can make of a set-up, which
// keeps a plan in the search until the order that pays for it has been tried.

// opening is the worth of a piece with so much health being exposed by a hero.
func (g *gauge) opening(s *game.State, r game.Ref, health, exposed int, by game.Seat) int {
	if exposed == 0 || health <= 0 {
		return 0
	}
	blows := 0
	for seat, f := range s.Seats() {
		if seat != by && f.Alive() && !f.Acted {
			blows += g.task.blow
		}
	}
	return g.damageWorth(r, health, min(blows*exposed/100, health*exposed/(100+exposed)))
}

func (g *gauge) damageWorth(r game.Ref, health, damage int) int {
	k := g.valueOf(r)
	return k.burden(health) - k.burden(health-damage)
}

// promise is what the openings, holds, groups and kegs of a position hold out.
func (g *gauge) promise(s *game.State) (worth int) {
	var pending, hitsHeld, hitsGroups bool
	for seat, f := range s.Seats() {
		if f.Acted || !f.Alive() {
			continue
		}
		pending = true
		hitsGroups = hitsGroups || slices.ContainsFunc(s.ClassOf(f).Spells, func(x game.Spell) bool {
			return x.Radius > 0 && x.Level <= f.Level && x.Mana <= f.Mana
		})
		for _, a := range s.Abilities(seat) {
			if s.ReadyIn(seat, a.ID) == s.Round && a.Has(game.DamageEffect) {
				hitsGroups = hitsGroups || a.Radius > 0 || a.Line
				hitsHeld = hitsHeld || slices.ContainsFunc(a.Effects, func(e game.AbilityEffect) bool { return e.On == game.OnHeld })
			}
		}
	}
	if !pending {
		return 0
	}
	var held, grouped, blasted int
	for piece := range s.Pieces() {
		if x := s.Fixture(piece.Ref); x != nil && x.Kind == game.Keg {
			blasted = max(blasted, g.blastWorth(s, s.BurstOf(x), x.Damage))
		}
		if g.valueOf(piece.Ref) == nil {
			continue
		}
		status := s.StatusOf(piece.Ref)
		worth += g.opening(s, piece.Ref, piece.Health, status.Exposed, status.ExposedBy)
		if hitsHeld && status.Held() {
			held = max(held, g.damageWorth(piece.Ref, piece.Health, g.task.blow*3/4))
		}
		if hitsGroups {
			grouped = max(grouped, g.blastWorth(s, s.Board().Touching(piece.Cell).With(piece.Cell), g.task.blow*2/3))
		}
	}
	return worth + held + grouped + blasted + g.aim.hope(s)
}

func (g *gauge) blastWorth(s *game.State, cells grid.Set, damage int) (worth int) {
	for i := range s.Mobs {
		if m := &s.Mobs[i]; m.Alive() && cells.Has(m.Cell) {
			worth += g.damageWorth(game.MobAt(i), m.Health, damage)
		}
	}
	return worth
}
