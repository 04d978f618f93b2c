package game

// This file holds the rules beneath the board: who may harm or heal whom, and
// what that does. A function that returns a Code other than allowed has changed nothing.

// entity is anything with health: a *Character, a *Mob or an *Object.
type entity interface {
	Alive() bool
	// lose takes up to the given damage and returns the health lost.
	lose(damage int) int
}

// levelGap is the difference in levels from which damage is scaled.
const levelGap = 5

func drain(health *int, amount int) int {
	lost := min(amount, *health)
	*health -= lost
	return lost
}

// asActor is e as a hero who is able to act.
func asActor(e entity) (*Character, Code) {
	hero, isHero := e.(*Character)
	switch {
	case !isHero:
		return nil, NotAHero
	case !hero.Alive():
		return nil, Dead
	}
	return hero, allowed
}

func mayHarm(attacker, target entity) Code {
	if !target.Alive() {
		return TargetDown
	}
	if _, isMob := attacker.(*Mob); isMob {
		return allowed
	}
	hero, code := asActor(attacker)
	if code != allowed {
		return code
	}
	switch victim, isHero := target.(*Character); {
	case isHero && victim == hero:
		return HarmsSelf
	case isHero && victim.AlliedWith(hero.Progress):
		return HarmsAlly
	}
	return allowed
}

// levelScale is the percentage of damage that the gap in levels lets through.
func levelScale(attacker, target entity) int {
	hero, heroAttacks := attacker.(*Character)
	victim, heroIsHit := target.(*Character)
	switch {
	case !heroAttacks || !heroIsHit:
		return 100
	case victim.Level-hero.Level >= levelGap:
		return 50
	case hero.Level-victim.Level >= levelGap:
		return 150
	}
	return 100
}

// OutOfLeague reports whether two levels are far enough apart to scale damage.
func OutOfLeague(a, b int) bool { return max(a-b, b-a) >= levelGap }

// inflict deals damage that has passed armour, and returns it as scaled by level
// and then changed by whatever comes after the sums.
func inflict(attacker, target entity, damage int, after ...func(int) int) (int, Code) {
	if code := mayHarm(attacker, target); code != allowed {
		return 0, code
	}
	if damage < 0 {
		return 0, BadAmount
	}
	damage = percent(damage, levelScale(attacker, target))
	for _, change := range after {
		damage = change(damage)
	}
	target.lose(damage)
	return damage, allowed
}

func mayHeal(healer, target entity) Code {
	hero, code := asActor(healer)
	if code != allowed {
		return code
	}
	patient, isHero := target.(*Character)
	switch {
	case !isHero:
		return HealsNonHero
	case !patient.Alive():
		return TargetDown
	case patient != hero && !patient.AlliedWith(hero.Progress):
		return HealsNonAlly
	}
	return allowed
}

// heal restores up to amount and returns the health gained.
func heal(healer, target entity, amount int) (int, Code) {
	if code := mayHeal(healer, target); code != allowed {
		return 0, code
	}
	if amount < 0 {
		return 0, BadAmount
	}
	return target.(*Character).gain(amount), allowed
}

func mayDraw(drinker, source entity, amount int) Code {
	if _, code := asActor(drinker); code != allowed {
		return code
	}
	object, isObject := source.(*Object)
	switch {
	case !isObject || !object.Heals():
		return GivesNoHealth
	case !object.Alive():
		return ObjectSpent
	case amount < 0:
		return BadAmount
	}
	return allowed
}

// draw moves up to amount of health from a healing object to a hero, and returns how much.
func draw(drinker, source entity, amount int) (int, Code) {
	if code := mayDraw(drinker, source, amount); code != allowed {
		return 0, code
	}
	hero := drinker.(*Character)
	return hero.gain(source.lose(min(amount, hero.Missing()))), allowed
}

func mayWield(wielder, weapon entity) Code {
	hero, code := asActor(wielder)
	if code != allowed {
		return code
	}
	object, isObject := weapon.(*Object)
	switch {
	case !isObject || object.Kind != MagicalWeapon:
		return DealsNoDamage
	case object.Owner != hero.ID:
		return NotOwner
	case !object.Alive():
		return ObjectSpent
	}
	return allowed
}

// wield deals a magical weapon's fixed damage, wears the weapon, and returns the damage.
func wield(wielder, weapon, target entity, after ...func(int) int) (int, Code) {
	if code := mayWield(wielder, weapon); code != allowed {
		return 0, code
	}
	damage, code := inflict(wielder, target, weapon.(*Object).Damage, after...)
	if code == allowed {
		weapon.lose(1)
	}
	return damage, code
}
