package game

// This file is the arena's own spell. It is aimed at a quarter of the board
// before the moves are known, and falls from above, so no cover stops it.

// IsGuess reports whether an ability is the arena's spell. An order's At then stands for the quarter that holds it.
func (s *State) IsGuess(id AbilityID) bool { return s.Setup.Guess != nil && s.Setup.Guess.ID == id }

// aimGuess takes a rival for the quarter where they stand now. The spell does not follow them.
func (s *State) aimGuess(p *plan) error {
	c := p.order.At
	if !p.order.Target.IsZero() || c.IsZero() {
		if err := s.aimAtEnemy(p, Ranged); err != nil {
			return err
		}
		c = p.target.Cell
	}
	centre := s.QuarterOf(c).Centre
	switch {
	case !s.Board().Cells().Has(c):
		return &Refusal{Code: OffBoard, Cell: c}
	case centre.IsZero():
		return &Refusal{Code: NotFloor, Cell: c}
	}
	p.order.Target, p.order.At, p.target = Ref{}, centre, Piece{Cell: centre}
	return nil
}

func (s *State) rivalsOf(seat Seat) []Seat {
	return without(s.Living(), func(other Seat) bool { return !s.IsEnemy(seat, other.Ref()) })
}

// guessBlow is the spell's blow on one of so many rivals, who share it.
func (s *State) guessBlow(rival Seat, sharing int) damage {
	whole := percent(s.Hero(rival).MaxHealth(), s.Setup.Guess.Effects[0].Percent)
	return damage{strike: plainStrike(Magic, exactly(whole/sharing)), share: 100}
}

// forecastGuess has a blow for each rival, from what they would take among all the others to what they would alone.
func (s *State) forecastGuess(p *plan) (effects []Effect) {
	actor, rivals := s.piece(p.seat.Ref()), s.rivalsOf(p.seat)
	for _, rival := range rivals {
		target := s.piece(rival.Ref())
		least, most := s.guessBlow(rival, len(rivals)).bounds(s, actor, target), s.guessBlow(rival, 1).bounds(s, actor, target)
		effects = append(effects, Effect{Kind: DamageEffect, Target: target.Ref, Health: target.Health, Amount: Range{least.Min, most.Max}, IfThere: true})
	}
	return effects
}

// guess spares whoever the spell has struck already this round, so that a crowd cannot fell a hero with it at once.
func (t *turn) guess(p *plan) {
	actor, cells := p.seat.Ref(), t.QuarterOf(p.target.Cell).Cells
	t.emit(Event{Kind: Invoked, Actor: actor, Ability: p.ability.ID, From: p.hero.Cell, To: p.target.Cell, Cells: cells})
	caught := without(t.rivalsOf(p.seat), func(rival Seat) bool { return !cells.Has(t.Hero(rival).Cell) })
	for _, rival := range caught {
		if st := t.status(rival.Ref()); !st.Guessed && p.hero.Alive() {
			st.Guessed = true
			t.guessBlow(rival, len(caught)).land(t, actor, rival.Ref())
			t.sting(actor, rival.Ref())
		}
	}
}

// guessOrders lists an order for each quarter.
func (s *State) guessOrders() (orders []Order) {
	for _, q := range s.Quarters() {
		orders = append(orders, Order{Verb: Invoke, Ability: s.Setup.Guess.ID, At: q.Centre})
	}
	return orders
}

// noteHabits counts the rounds in a row that each hero has stayed in their quarter, where that matters.
func (t *turn) noteHabits(seats []Seat) {
	for _, seat := range seats {
		if f := t.Hero(seat); t.Setup.Guess != nil && t.QuarterOf(f.Origin).Cells.Has(f.Cell) {
			f.Stayed++
		} else {
			f.Stayed = 0
		}
	}
}
