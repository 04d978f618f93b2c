package game

// DamageEffect is a blow at Target, who has Health. Amount is its damage, after
// armour, levels and statuses. A guard may take it for them. An ability gives it
// as a share of the Weapon or of a Spell, or as Damage of its own.
const DamageEffect EffectKind = "damage"

// Kills reports whether the effect is sure to fell its target.
func (e Effect) Kills() bool { return e.Kind == DamageEffect && !e.IfThere && e.Amount.Min >= e.Health }

// MayKill reports whether any roll would.
func (e Effect) MayKill() bool { return e.Kind == DamageEffect && e.Amount.Max >= e.Health }

// damage is one blow.
type damage struct {
	strike Strike
	spell  SpellID
	share  int     // the percentage of it that an ability deals; 0 is all
	weapon *Object // a magical weapon, to be worn by the blow

	// For the blow's event alone.
	counter        bool
	meant, spurned Seat
}

func (s *State) damageOf(f *Fighter, spec AbilityEffect) damage {
	switch {
	case spec.Weapon > 0:
		return damage{strike: s.weaponStrike(f), share: spec.Weapon}
	case spec.Spell > 0:
		return damage{strike: s.freeSpell(f), share: spec.Spell}
	}
	return damage{strike: plainStrike(Magic, spec.Damage), share: 100}
}

// void keeps an ability's blow to what its kind of attack can reach.
func (d damage) void(s *State, actor, target Piece) Code {
	switch {
	case d.share == 0 || d.strike.Reach.from(s.Board(), target.Cell).Has(actor.Cell):
		return allowed
	case d.strike.Reach == Melee:
		return OutOfReach
	}
	return LineBlocked
}

func (d damage) forecast(s *State, actor, target Piece) Effect {
	e := Effect{Kind: DamageEffect, Target: target.Ref, Health: target.Health, Void: d.void(s, actor, target)}
	if e.Void == allowed {
		dealt, ward := d.bounds(s, actor, target), s.status(target.Ref).Ward
		e.Amount = Range{Min: max(0, dealt.Min-ward), Max: max(0, dealt.Max-ward)}
	}
	return e
}

func (d damage) bounds(s *State, actor, target Piece) Range {
	b, rolls := d.unrolled(s, actor, target), s.rolls(d.strike.Damage.Range)
	return Range{Min: b.rolled(rolls.Min).Damage, Max: b.rolled(rolls.Max).Damage}
}

// apply lands the blow, with all that guards and wards do about it.
func (d damage) apply(t *turn, actor, target Ref) {
	if d.void(t.State, t.piece(actor), t.piece(target)) != allowed {
		return
	}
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
	t.sting(actor, target)
}

// land rolls the blow, takes the health and reports what came of it.
func (d damage) land(t *turn, from, to Ref) {
	attacker, target := t.piece(from), t.piece(to)
	if t.sight != nil {
		t.suppose(Hit{Actor: from, Target: to, Counter: d.counter, Damage: d.bounds(t.State, attacker, target)})
		return
	}
	level := t.levelOf(to)
	e := Event{Kind: Struck, Actor: from, Target: to, From: attacker.Cell, To: target.Cell, Spell: d.spell}
	e.Blow = d.unrolled(t.State, attacker, target).rolled(t.roll(d.strike.Damage.Range))
	e.Blow.Counter, e.Blow.Meant, e.Blow.Spurned = d.counter, d.meant, d.spurned
	afterSums := func(damage int) int {
		damage = e.Blow.adjusted(damage)
		e.Absorbed = t.absorb(to, damage)
		return damage - e.Absorbed
	}
	var taken int
	if d.weapon != nil {
		taken, _ = wield(attacker.body, d.weapon, target.body, afterSums)
		e.Object = *d.weapon
	} else {
		taken, _ = inflict(attacker.body, target.body, e.Blow.pastArmour(), afterSums)
	}
	e.Blow.Damage = taken + e.Absorbed
	t.report(e, target, level)
}

// unrolled is the whole sum but for the dice. A magical weapon's damage is fixed, so no opening adds to it.
func (d damage) unrolled(s *State, attacker, target Piece) Blow {
	k, defence, hidden := d.strike, s.DefenceOf(target.Ref), s.hiddenFrom(attacker.Cell, target.Cell)
	armour := defence.against(k.Reach, hidden)
	b := Blow{
		Reach: k.Reach, Attack: k.Attack, Skill: k.Skill, Plus: k.Damage.Plus, Share: d.share,
		Armour: armour, Covered: armour > defence.against(k.Reach, false), Scale: levelScale(attacker.body, target.body),
	}
	if d.weapon == nil {
		b.Opening = s.opening(attacker.Ref, target.Ref)
	}
	return b
}

func (b Blow) rolled(roll int) Blow {
	b.Roll = roll
	b.Damage = b.adjusted(percent(b.pastArmour(), b.Scale))
	return b
}

func (b Blow) pastArmour() int { return max(0, b.Attack+b.Skill+b.Roll+b.Plus-b.Armour) }

// adjusted applies an ability's share and an opening to the result of the sums.
func (b Blow) adjusted(damage int) int {
	if b.Share > 0 {
		damage = percent(damage, b.Share)
	}
	return grown(damage, b.Opening)
}
