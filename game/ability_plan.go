package game

import (
	"slices"

	"troubadour/game/grid"
)

// This file checks an order to use an ability, and carries it out.

func (s *State) planAbility(p *plan) error {
	if !s.Setup.Tactical() {
		return refuse(UnknownAbility)
	}
	a, err := s.abilityOf(p.hero, p.order.Ability)
	if err != nil {
		return err
	}
	if !s.offers(a) {
		return refuse(NotOffered)
	}
	if ready := s.ReadyIn(p.seat, a.ID); ready > s.Round {
		return &Refusal{Code: Resting, Need: ready, Have: s.Round}
	}
	if err := p.spend(a.Mana); err != nil {
		return err
	}
	if p.ability, p.radius = a, a.Radius; s.IsGuess(a.ID) {
		return s.aimGuess(p)
	}
	if err := s.aimAbility(p, a); err != nil {
		return err
	}
	return s.mustWork(p, a)
}

func (s *State) aimAbility(p *plan, a *Ability) error {
	switch a.Aim {
	case AtEnemy:
		return s.aimAtEnemy(p, a.Reach)
	case AtAlly:
		return s.aimAtAlly(p, a.Reach)
	case AtSelf:
		return s.aimAtSelf(p, a)
	case AtArea:
		return s.aimAtArea(p, a.Reach, a.Radius)
	case AtFloor:
		return s.aimAtFloor(p, a)
	}
	return refuse(UnknownAbility)
}

func (s *State) aimAtAlly(p *plan, reach Reach) error {
	if err := s.aim(p, p.seat.Ref()); err != nil {
		return err
	}
	switch target := p.target.Ref; {
	case !s.isFriend(p.seat, target):
		return refuseOn(HelpsNonAlly, target)
	case p.target.Health == 0:
		return refuseOn(TargetDown, target)
	case target != p.seat.Ref():
		s.require(p, reach)
	}
	return nil
}

// aimAtSelf keeps an ability that is meant for enemies to the cells where it catches one.
func (s *State) aimAtSelf(p *plan, a *Ability) error {
	p.order.Target, p.order.At, p.target = Ref{}, grid.Cell{}, s.piece(p.seat.Ref())
	if p.sealing || !slices.ContainsFunc(a.Effects, func(e AbilityEffect) bool { return e.Kind.hostile() && s.means(e.Kind) }) {
		return nil
	}
	p.reach = grid.Set{}
	for c := range s.targetCells(p.seat).All() {
		p.reach = p.reach.Union(s.area(c, a.Radius))
	}
	return nil
}

func (s *State) aimAtFloor(p *plan, a *Ability) error {
	c := p.order.At
	switch taken := s.At(c); {
	case !p.order.Target.IsZero():
		return &Refusal{Code: NeedsFreeCell, Target: p.order.Target}
	case c.IsZero():
		return refuse(NeedsFreeCell)
	case !s.Board().Cells().Has(c):
		return &Refusal{Code: OffBoard, Cell: c}
	case !s.Board().Floor().Has(c):
		return &Refusal{Code: NotFloor, Cell: c}
	case !taken.IsZero() && taken != p.seat.Ref():
		return &Refusal{Code: NeedsFreeCell, Cell: c, Target: taken}
	case a.Has(WallEffect) && s.wouldSeal(c):
		return &Refusal{Code: SealsCells, Cell: c}
	}
	p.target = Piece{Cell: c}
	s.require(p, a.Reach)
	p.reach = p.reach.Without(c)
	return nil
}

// fallible is an effect that some targets are proof against.
type fallible interface {
	// void says why the effect would do nothing to the target, or is allowed.
	void(s *State, actor, target Piece) Code
}

// mustWork refuses an ability for one target on whom nothing that sets it apart from a blow would take hold.
func (s *State) mustWork(p *plan, a *Ability) error {
	if a.Radius > 0 || a.Line || a.Aim == AtFloor || p.sealing {
		return nil
	}
	reason := allowed
	for _, spec := range a.Effects {
		if spec.Kind == DamageEffect || !s.means(spec.Kind) {
			continue
		}
		e, mayFail := s.effectOf(p, spec, p.hero.Cell).(fallible)
		if !mayFail || spec.On == OnSelf {
			return nil
		}
		if reason = e.void(s, s.piece(p.seat.Ref()), p.target); reason == allowed {
			return nil
		}
	}
	return refuseOn(reason, p.target.Ref)
}

// hostile reports whether the effect is for enemies.
func (k EffectKind) hostile() bool {
	switch k {
	case DamageEffect, PushEffect, PullEffect, StunEffect, RootEffect, ExposeEffect, TauntEffect:
		return true
	case WardEffect, WallEffect, HealingEffect, GuardEffect, JoinEffect, LeaveEffect:
	}
	return false
}

// AbilityEffectKinds lists the effects that an ability can have.
func AbilityEffectKinds() []EffectKind {
	return []EffectKind{
		DamageEffect, PushEffect, PullEffect, StunEffect, RootEffect, ExposeEffect, TauntEffect,
		WardEffect, WallEffect, GuardEffect, HealingEffect,
	}
}

// effectOf gives an ability's effect its numbers, for a hero who stands on a cell.
func (s *State) effectOf(p *plan, spec AbilityEffect, from grid.Cell) effect {
	switch spec.Kind {
	case DamageEffect:
		return s.damageOf(p.hero, spec)
	case PushEffect, PullEffect:
		return shoveOf(p, spec, from)
	case StunEffect, RootEffect:
		return hold{spec.Kind}
	case ExposeEffect:
		return exposing{spec.Percent}
	case TauntEffect:
		return tauntOf(p)
	case WardEffect:
		return s.wardOf(p.hero, spec)
	case WallEffect:
		return walling{p.target.Cell}
	case GuardEffect:
		return guarding{}
	case HealingEffect:
		return healing{most: s.potency(p.hero, spec)}
	case JoinEffect, LeaveEffect:
	}
	return nil
}

// potency is the effect's Amount, and its Percent of the hero's INT.
func (s *State) potency(f *Fighter, spec AbilityEffect) int {
	return spec.Amount + percent(s.StatsOf(f).INT, spec.Percent)
}

// centre is where the plan's area lies, for a hero who stands on a cell.
func (p *plan) centre(from grid.Cell) grid.Cell {
	if p.target.Ref == p.seat.Ref() {
		return from
	}
	return p.target.Cell
}

// caughtBy holds the cells that an ability affects.
func (s *State) caughtBy(p *plan, from grid.Cell) grid.Set {
	centre := p.centre(from)
	cells := s.area(centre, p.radius)
	if p.ability.Line {
		cells = s.Board().Ray(from, centre)
	}
	if p.ability.Reach == Magic || p.ability.Line {
		cells = cells.Intersect(s.Board().Sight(from))
	}
	return cells.With(centre)
}

// invoke chooses every target before any is moved or felled.
func (t *turn) invoke(p *plan) {
	if t.IsGuess(p.ability.ID) {
		t.guess(p)
		return
	}
	f, actor := t.Hero(p.seat), p.seat.Ref()
	cells, caught := t.caughtBy(p, f.Cell), make([]Ref, 0, 8)
	for piece := range t.Pieces() {
		if cells.Has(piece.Cell) {
			caught = append(caught, piece.Ref)
		}
	}
	t.emit(Event{Kind: Invoked, Actor: actor, Target: p.order.Target, Ability: p.ability.ID, From: f.Cell, To: p.centre(f.Cell), Cells: cells})
	kills := t.Deeds.Kills
	for _, spec := range p.ability.Effects {
		if e := t.effectOf(p, spec, f.Cell); e != nil && t.means(spec.Kind) && f.Alive() {
			for _, target := range t.recipients(p, spec, e, caught) {
				t.take(e, actor, target)
			}
		}
	}
	if !p.ability.Renews || t.Deeds.Kills == kills {
		t.rest(f, p.ability)
	}
}

// recipients lists whom an effect is taken for, in order. The zero Ref stands for no target.
func (s *State) recipients(p *plan, spec AbilityEffect, e effect, caught []Ref) []Ref {
	switch {
	case spec.Kind == WallEffect, spec.Kind == GuardEffect:
		return []Ref{{}}
	case spec.On == OnSelf:
		return []Ref{p.seat.Ref()}
	}
	targets := without(caught, func(r Ref) bool {
		switch {
		case spec.On == OnTarget && r != p.target.Ref, spec.On == OnHeld && !s.StatusOf(r).Held():
			return true
		case spec.Kind == DamageEffect && s.isKeg(r) && p.ability.movesAfterItsBlow():
			return true // or the keg would burst before it could be pushed
		case spec.Kind.hostile():
			return !s.isTarget(p.seat, r) && (r != p.target.Ref || p.ability.Aim != AtEnemy)
		}
		return !s.isFriend(p.seat, r)
	})
	if move, moves := e.(shove); moves {
		move.frontFirst(s, targets)
	}
	return targets
}

func (a *Ability) movesAfterItsBlow() bool {
	blow := slices.IndexFunc(a.Effects, func(e AbilityEffect) bool { return e.Kind == DamageEffect })
	return slices.ContainsFunc(a.Effects[blow+1:], func(e AbilityEffect) bool { return e.Kind == PushEffect || e.Kind == PullEffect })
}

// abilityOrders appends the ways to aim each ability that is ready.
func (s *State) abilityOrders(orders []Order, seat Seat, enemies, allies []Ref) []Order {
	for _, a := range s.Abilities(seat) {
		if s.ReadyIn(seat, a.ID) > s.Round || a.Mana > s.Hero(seat).Mana {
			continue
		}
		if s.IsGuess(a.ID) {
			orders = append(orders, s.guessOrders()...)
			continue
		}
		var targets []Ref
		var cells []grid.Cell
		switch a.Aim {
		case AtEnemy:
			targets = enemies
		case AtAlly:
			targets = slices.Clip(allies)
			for i := range s.Fixtures {
				if s.isWard(FixtureAt(i)) {
					targets = append(targets, FixtureAt(i))
				}
			}
		case AtSelf:
			targets = []Ref{{}}
		case AtArea:
			targets, cells = enemies, s.otherCentres(seat, a.Radius)
		case AtFloor:
			cells = s.Board().TouchingAny(s.occupied()).Intersect(s.free()).Cells()
		}
		for _, target := range targets {
			orders = append(orders, Order{Verb: Invoke, Ability: a.ID, Target: target})
		}
		for _, c := range cells {
			orders = append(orders, Order{Verb: Invoke, Ability: a.ID, At: c})
		}
	}
	return orders
}
