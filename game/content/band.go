package content

import (
	"cmp"
	"slices"

	"troubadour/game"
)

// bandMob is one mob of a generated stage.
type bandMob struct {
	mob
	round  int
	marked bool
}

// lineUps are the orders in which a band can fill up. All begin alike, so that every band mixes the three types.
var lineUps = [][]game.Reach{
	{game.Melee, game.Ranged, game.Magic, game.Melee, game.Melee, game.Ranged, game.Melee, game.Magic},
	{game.Melee, game.Ranged, game.Magic, game.Melee, game.Melee, game.Melee, game.Ranged, game.Melee},
	{game.Melee, game.Ranged, game.Magic, game.Ranged, game.Melee, game.Melee, game.Ranged, game.Ranged},
	{game.Melee, game.Ranged, game.Magic, game.Magic, game.Melee, game.Magic, game.Melee, game.Ranged},
}

// casterPlace is the index of the first magic mob in every line-up.
const casterPlace = 2

// drawBand draws the mobs for a mission. A marked one comes first.
func (l *Library) drawBand(dice *game.Dice, theme game.Theme, m mission) []bandMob {
	band, lineUp := make([]bandMob, m.opening+m.waves*waveSize), pick(dice, lineUps)
	for i := range band {
		r := bandMob{round: 1, marked: i == 0 && m.goal == game.SlayMarked}
		reach := lineUp[i%len(lineUp)]
		if i >= m.opening {
			r.round += waveGap * (1 + (i-m.opening)/waveSize)
		}
		r.mob = pick(dice, l.prefer(
			func(k mob) bool { return len(k.haunts) > 0 },
			func(k mob) bool { return k.boss == r.marked },
			func(k mob) bool { return slices.Contains(k.haunts, theme) },
			func(k mob) bool { return r.marked || k.Type == reach },
		))
		band[i] = r
	}
	if leader := &band[0]; leader.marked {
		leader.health = leader.healthFor(percentOf(toughnessOf(band[1:]), leaderPercent))
	}
	return band
}

// prefer narrows the mobs by each wish in turn, passing over any that a host's mobs cannot meet.
func (l *Library) prefer(wishes ...func(mob) bool) []mob {
	mobs := l.mobs
	for _, wish := range wishes {
		if kept := slices.DeleteFunc(slices.Clone(mobs), func(k mob) bool { return !wish(k) }); len(kept) > 0 {
			mobs = kept
		}
	}
	return mobs
}

// toughness is the mob's health, and what its armour saves it.
func (r bandMob) toughness() int { return r.health * usualBlow / r.pierced() }

// pierced is how much of the usual blow gets through the mob's armour.
func (r bandMob) pierced() int { return max(usualBlow/4, usualBlow-r.AC*2/3) }

// healthFor is the health at which the mob would have the given toughness.
func (r bandMob) healthFor(toughness int) int {
	return max(1, toughness*r.pierced()/usualBlow)
}

func toughnessOf(band []bandMob) (total int) {
	for _, r := range band {
		total += r.toughness()
	}
	return total
}

// presence is the percentage of its rounds in which the mob gets to attack a careful party.
func (r bandMob) presence() int {
	if r.round > 1 {
		return percentOf(reachPresence[r.Type], wavePresence)
	}
	return reachPresence[r.Type]
}

func (r bandMob) blow() int { return (r.Damage.Min + r.Damage.Max) / 2 }

// calibrate finds the percentages of health and damage at which the band adds up
// to the pressure. A party kills the frail and dangerous first, so each mob's
// damage counts for the share of the battle that it lives through.
func calibrate(band []bandMob, force Pressure) (health, damage int) {
	band = slices.Clone(band)
	slices.SortStableFunc(band, func(a, b bandMob) int {
		return cmp.Compare(b.presence()*b.blow()*100/b.toughness(), a.presence()*a.blow()*100/a.toughness())
	})
	var slain, blows, absorbed int
	toughness := toughnessOf(band)
	for _, r := range band {
		slain += r.toughness()
		weight := max(1, percentOf(r.presence(), 100*slain/toughness-openingPercent))
		blows += weight * r.blow()
		if r.Type != game.Magic {
			absorbed += weight * usualAC
		}
	}
	return 100 * force.Health / toughness, 100 * (100*force.Volley + absorbed) / blows
}
