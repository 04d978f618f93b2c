package render

import (
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
)

// plan turns a scene with a draft or an outlook into one of what is to come: the pieces stand as the
// draft would leave them, and the draft takes the place of the last turn.
func (p *picture) plan() {
	p.planning, p.Danger, p.Best, p.Events = true, nil, nil, nil
	if p.Draft == nil || p.State.Hero(p.Focus) == nil {
		p.Draft = nil
		return
	}
	if p.Outlook == nil {
		// An order that is refused has an empty outlook, which draws no blow.
		outlook, _ := p.State.ForecastAfter(p.Focus, p.Draft.Order)
		p.Outlook = &outlook
	}
	s := *p.State
	s.Heroes, s.Mobs, s.Fixtures = slices.Clone(s.Heroes), slices.Clone(s.Mobs), slices.Clone(s.Fixtures)
	p.State = &s

	hero, order := s.Hero(p.Focus), p.Draft.Order
	if !order.From.IsZero() && order.From != hero.Cell {
		p.Events = append(p.Events, game.Event{Kind: game.Moved, Actor: p.Focus.Ref(), From: hero.Cell, To: order.From})
		hero.Cell = order.From
	}
	p.Events = append(p.Events, p.gesture(hero, order))
	for _, effect := range p.Draft.Effects {
		if effect.Void == "" {
			p.suppose(effect)
		}
	}
}

// gesture is the event that would begin an order, as far as a picture needs it.
func (p *picture) gesture(hero *game.Fighter, order game.Order) game.Event {
	e := game.Event{Kind: game.Passed, Actor: p.Focus.Ref(), Target: order.Target, Spell: order.Spell, Ability: order.Ability, From: hero.Cell, To: order.At}
	if target, found := p.State.Piece(order.Target); found {
		e.To = target.Cell
	}
	switch ability := p.abilityOf(&e); {
	case ability != nil:
		if e.Kind = game.Invoked; ability.Aim == game.AtSelf {
			e.To = hero.Cell
		}
		if p.State.IsGuess(e.Ability) {
			e.Cells = p.State.QuarterOf(e.To).Cells
		} else if ability.Radius > 0 {
			e.Cells = p.area(e.To, ability.Radius)
		}
	case p.spellOf(&e).Radius > 0:
		e.Kind = game.Blasted
	case order.Verb == game.Attack:
		e.Kind, e.Blow.Reach = game.Struck, hero.Outfit.Reach
	case len(p.Draft.Only(game.DamageEffect)) > 0:
		e.Kind, e.Blow.Reach = game.Struck, game.Magic
	case len(p.Draft.Only(game.HealingEffect)) > 0:
		e.Kind = game.Healed
	}
	return e
}

// suppose plays on the picture's own State all of an effect but its change to health.
func (p *picture) suppose(e game.Effect) {
	s := p.State
	cell, status, _ := partsOf(s, e.Target)
	switch e.Kind {
	case game.PushEffect, game.PullEffect:
		*cell = e.To
		p.Events = append(p.Events, game.Event{Kind: game.Shoved, Actor: p.Focus.Ref(), Target: e.Target, From: e.From, To: e.To, Cells: e.Path, Stop: e.Stop})
	case game.StunEffect:
		status.Stunned = true
	case game.RootEffect:
		status.Rooted = true
	case game.ExposeEffect:
		status.Exposed = e.Amount.Max
	case game.WardEffect:
		status.Ward = max(status.Ward, e.Amount.Max)
	case game.TauntEffect:
		if mob := s.Mob(e.Target); mob != nil {
			mob.Quarry, status.Taunted = e.Quarry, true
		}
	case game.WallEffect:
		s.Walls = s.Walls.With(e.To)
	case game.GuardEffect:
		s.Hero(p.Focus).Guard = game.Guard{Rank: 1, Ward: e.Target.Seat()}
	case game.DamageEffect:
		if keg := s.Fixture(e.Target); keg != nil && keg.Kind == game.Keg && e.Kills() {
			p.Events = append(p.Events, game.Event{Kind: game.Burst, Actor: e.Target, To: keg.Cell, Cells: s.BurstOf(keg)})
		}
	case game.HealingEffect, game.JoinEffect, game.LeaveEffect:
	}
}

// readDraft sums the draft's damage and healing. Whom it is sure to fell keep the health of their tokens,
// and lose that of the State, so that their omens end.
func (p *picture) readDraft() {
	for _, e := range p.Draft.Effects {
		t := p.token(e.Target)
		switch {
		case t == nil || e.Void != "":
		case len(p.guesses) > 0 && !p.guesses[0].Cells.Has(t.Cell):
		case e.Kind == game.HealingEffect:
			t.healed = sum(t.healed, e.Amount)
		case e.Kind == game.DamageEffect:
			t.struck, t.dealt = true, sum(t.dealt, e.Amount)
			if e.Kills() && !p.traits.Sealed { // A sealed order is sure of nothing.
				_, _, health := partsOf(p.State, e.Target)
				t.slain, t.fate, *health = true, survives, 0
			} else if t.dealt.Max >= t.Health {
				t.fate = mayFall
			}
		}
	}
}

// partsOf gives spare ones for what is no piece.
func partsOf(s *game.State, ref game.Ref) (cell *grid.Cell, status *game.Status, health *int) {
	if f := s.Hero(ref.Seat()); f != nil {
		return &f.Cell, &f.Status, &f.Health
	}
	if m := s.Mob(ref); m != nil {
		return &m.Cell, &m.Status, &m.Health
	}
	if x := s.Fixture(ref); x != nil {
		return &x.Cell, &x.Status, &x.Health
	}
	return new(grid.Cell), new(game.Status), new(int)
}

func sum(a, b game.Range) game.Range { return game.Range{Min: a.Min + b.Min, Max: a.Max + b.Max} }
