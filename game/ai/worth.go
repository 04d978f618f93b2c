package ai

import "troubadour/game"

// certain is a chance of 100%. Chances are whole numbers, as floating point can
// round differently from one processor to the next.
const certain = 1000

// vitality is the worth of having this much health. The last points count three
// times as much as the first to be lost.
func vitality(health, maxHealth int) int {
	if health <= 0 {
		return 0
	}
	return lifeWorth + health*(3*maxHealth-health)/(2*maxHealth)
}

// fatality is the chance that a roll of the damage takes all of the health.
func fatality(damage game.Range, health int) int {
	rolls := damage.Max - damage.Min + 1
	return certain * min(rolls, max(0, damage.Max-health+1)) / rolls
}

func mean(r game.Range) int { return (r.Min + r.Max + 1) / 2 }

// pastArmour is the range of damage that a strike does through armour.
func pastArmour(strike game.Strike, armour int) game.Range {
	total := strike.Total()
	return game.Range{Min: max(0, total.Min-armour), Max: max(0, total.Max-armour)}
}

// injury is the vitality that a blow is expected to take.
func injury(damage game.Range, health, maxHealth int) int {
	left := vitality(max(1, health-mean(damage)), maxHealth)
	return vitality(health, maxHealth) - left*(certain-fatality(damage, health))/certain
}

// recovery is the vitality that healing gives.
func recovery(f *game.Fighter, healing int) int {
	return vitality(f.Health+healing, f.MaxHealth()) - vitality(f.Health, f.MaxHealth())
}

// patientOf is the seat that a healing order is for.
func patientOf(o game.Order, healer game.Seat) game.Seat {
	if o.Verb == game.Heal {
		return o.Target.Seat()
	}
	return healer
}

// expense is the worth of what an order takes out of the pack, which no later battle will have.
func expense(p game.Preview) int {
	switch {
	case p.Order.Object.Kind != game.CarriedRef:
		return 0
	case p.Healing > 0:
		return p.Healing * 3 / 4
	}
	return chargeWorth
}

// firepower is the damage that a hero can do every round, before armour.
func firepower(s *game.State, f *game.Fighter) game.Strike {
	best := game.WeaponStrike(s.StatsOf(f), f.Outfit)
	for _, spell := range s.ClassOf(f).Spells {
		if spell.Mana == 0 && spell.Level <= f.Level && mean(spell.Damage) > best.Mean(0) {
			best = game.Strike{Reach: game.Magic, Damage: game.Damage{Range: spell.Damage}}
		}
	}
	return best
}

// riposte is how a hero strikes back when guarding: bare-handed, if they hold a bow.
func riposte(s *game.State, f *game.Fighter) game.Strike {
	if f.Outfit.Reach == game.Melee {
		return game.WeaponStrike(s.StatsOf(f), f.Outfit)
	}
	return game.WeaponStrike(s.StatsOf(f), game.OutfitOf(nil))
}
