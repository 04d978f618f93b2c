package game

// hit is one blow on its way.
type hit struct {
	attacker, target Ref
	strike           Strike
	spell            SpellID
	weapon           *Object // a magical weapon, to be worn by the blow
	counter          bool
	meant, spurned   Seat
}

// attack lands a checked blow, with all that guards do about it.
func (t *turn) attack(h hit) {
	if aimedAt := t.Hero(h.target.Seat()); aimedAt != nil {
		aimedAt.Drawn++
		if guard := t.shieldOf(h); guard != 0 {
			h.meant, h.target = h.target.Seat(), guard.Ref()
		}
	}
	t.land(h)

	guard := t.Hero(h.target.Seat())
	if guard != nil && guard.Guarding() && guard.Alive() && h.strike.Reach == Melee &&
		t.Board().Touching(guard.Cell).Has(t.piece(h.attacker).Cell) {
		t.land(hit{attacker: h.target, target: h.attacker, strike: t.counterStrike(guard), counter: true})
	}
}

// shieldOf is the earliest guard who can take the blow for its target, or 0.
func (t *turn) shieldOf(h hit) (earliest Seat) {
	if h.strike.Reach == Magic {
		return 0
	}
	attacker, beside := t.piece(h.attacker), t.Board().Touching(t.piece(h.target).Cell)
	for seat, f := range t.Seats() {
		able := f.Guard.Ward == h.target.Seat() && beside.Has(f.Cell) && mayHarm(attacker.body, &f.Character) == allowed
		if able && (earliest == 0 || f.Guard.Rank < t.Hero(earliest).Guard.Rank) {
			earliest = seat
		}
	}
	return earliest
}

// land rolls a blow, takes the health and reports what came of it.
func (t *turn) land(h hit) {
	attacker, target := t.piece(h.attacker), t.piece(h.target)
	victim, levelBefore := t.Hero(h.target.Seat()), 0
	if victim != nil {
		levelBefore = victim.Level
	}
	e := Event{Kind: Struck, Actor: h.attacker, Target: h.target, From: attacker.Cell, To: target.Cell, Spell: h.spell}
	e.Blow = t.blow(h.strike, t.Dice.Roll(h.strike.Damage.Range), attacker.body, attacker.Cell, target)
	e.Blow.Counter, e.Blow.Meant, e.Blow.Spurned = h.counter, h.meant, h.spurned
	if h.weapon != nil {
		e.Blow.Damage, _ = wield(attacker.body, h.weapon, target.body)
		e.Object = *h.weapon
	} else {
		e.Blow.Damage, _ = inflict(attacker.body, target.body, e.Blow.pastArmour())
	}
	e.Health = t.piece(h.target).Health
	e.Amount = target.Health - e.Health
	if victim != nil {
		e.Level, e.Survived = victim.Level, victim.Survived
	}
	t.emit(e)

	if mob := t.Mob(h.target); mob != nil && e.Amount > 0 {
		mob.Grudge = h.attacker.Seat()
	}
	if e.Health == 0 {
		t.emit(Event{Kind: Fell, Target: h.target, To: target.Cell})
	}
	if victim != nil {
		t.announceLevels(h.target.Seat(), levelBefore)
	}
}

func (t *turn) announceLevels(seat Seat, before int) {
	for level := before + 1; level <= t.Hero(seat).Level; level++ {
		t.emit(Event{Kind: Levelled, Actor: seat.Ref(), Level: level})
	}
}
