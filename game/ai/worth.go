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

// injury is the vitality that a blow is expected to take.
func injury(damage game.Range, health, maxHealth int) int {
	left := vitality(max(1, health-mean(damage)), maxHealth)
	return vitality(health, maxHealth) - left*(certain-fatality(damage, health))/certain
}

// recovery is the vitality that healing gives.
func recovery(f *game.Fighter, healing int) int {
	return vitality(f.Health+healing, f.MaxHealth()) - vitality(f.Health, f.MaxHealth())
}

// expense is the worth of what an order takes out of the pack, which no later battle will have.
func expense(p game.Preview) int {
	if p.Order.Object.Kind != game.CarriedRef {
		return 0
	}
	if drunk := p.Only(game.HealingEffect); len(drunk) > 0 {
		return drunk[0].Amount.Min * 3 / 4
	}
	return chargeWorth
}

// freeStrike is the attack that a hero can make every round.
func freeStrike(s *game.State, f *game.Fighter) game.Strike { return s.BestStrike(f, 0) }
