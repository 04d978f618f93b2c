package game

// DamageEffect is a blow at Target, who has Health. Amount is its damage, after
// armour and levels. A guard may take it for them.
const DamageEffect EffectKind = "damage"

// Kills reports whether the effect is sure to fell its target.
func (e Effect) Kills() bool { return e.Kind == DamageEffect && e.Amount.Min >= e.Health }

// MayKill reports whether any roll would.
func (e Effect) MayKill() bool { return e.Kind == DamageEffect && e.Amount.Max >= e.Health }

// damage is one blow.
type damage struct {
	strike Strike
	spell  SpellID
	weapon *Object // a magical weapon, to be worn by the blow

	// For the blow's event alone.
	counter        bool
	meant, spurned Seat
}

func (d damage) forecast(s *State, actor, target Piece) Effect {
	b, rolls := s.unrolledBlow(d.strike, actor, target), d.strike.Damage
	return Effect{
		Kind: DamageEffect, Target: target.Ref, Health: target.Health,
		Amount: Range{Min: b.rolled(rolls.Min).Damage, Max: b.rolled(rolls.Max).Damage},
	}
}

// apply lands the blow, with all that guards do about it.
func (d damage) apply(t *turn, actor, target Ref) {
	if aimedAt := t.Hero(target.Seat()); aimedAt != nil {
		aimedAt.Drawn++
		if guard := t.shieldOf(actor, target, d.strike.Reach); guard != 0 {
			d.meant, target = target.Seat(), guard.Ref()
		}
	}
	d.land(t, actor, target)
	if t.strikesBack(actor, target, d.strike.Reach) {
		damage{strike: t.CounterStrike(t.Hero(target.Seat())), counter: true}.land(t, target, actor)
	}
}

// land rolls the blow, takes the health and reports what came of it.
func (d damage) land(t *turn, from, to Ref) {
	attacker, target := t.piece(from), t.piece(to)
	victim, levelBefore := t.Hero(to.Seat()), 0
	if victim != nil {
		levelBefore = victim.Level
	}
	e := Event{Kind: Struck, Actor: from, Target: to, From: attacker.Cell, To: target.Cell, Spell: d.spell}
	e.Blow = t.unrolledBlow(d.strike, attacker, target).rolled(t.Dice.Roll(d.strike.Damage.Range))
	e.Blow.Counter, e.Blow.Meant, e.Blow.Spurned = d.counter, d.meant, d.spurned
	if d.weapon != nil {
		e.Blow.Damage, _ = wield(attacker.body, d.weapon, target.body)
		e.Object = *d.weapon
	} else {
		e.Blow.Damage, _ = inflict(attacker.body, target.body, e.Blow.pastArmour())
	}
	e.Health = t.piece(to).Health
	e.Amount = target.Health - e.Health
	if victim != nil {
		e.Level, e.Survived = victim.Level, victim.Survived
	}
	t.emit(e)

	if mob := t.Mob(to); mob != nil && e.Amount > 0 {
		mob.Grudge = from.Seat()
	}
	if e.Health == 0 {
		t.emit(Event{Kind: Fell, Target: to, To: target.Cell})
	}
	if victim != nil {
		t.announceLevels(to.Seat(), levelBefore)
	}
}

// unrolledBlow is the whole sum but for the dice.
func (s *State) unrolledBlow(k Strike, attacker, target Piece) Blow {
	defence, hidden := s.DefenceOf(target.Ref), s.hiddenFrom(attacker.Cell, target.Cell)
	armour := defence.against(k.Reach, hidden)
	return Blow{
		Reach: k.Reach, Attack: k.Attack, Skill: k.Skill, Plus: k.Damage.Plus,
		Armour: armour, Covered: armour > defence.against(k.Reach, false), Scale: levelScale(attacker.body, target.body),
	}
}

func (b Blow) rolled(roll int) Blow {
	b.Roll = roll
	b.Damage = percent(b.pastArmour(), b.Scale)
	return b
}

func (b Blow) pastArmour() int { return max(0, b.Attack+b.Skill+b.Roll+b.Plus-b.Armour) }
