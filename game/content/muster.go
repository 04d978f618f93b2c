package content

import (
	"slices"

	"troubadour/game"
)

// recruit is one mob of a generated stage.
type recruit struct {
	mob
	round         int
	marked, extra bool
}

// lineUp is the order in which a band fills up, so that every band mixes the three types.
var lineUp = []game.Reach{game.Melee, game.Ranged, game.Magic, game.Melee, game.Melee, game.Ranged, game.Melee, game.Magic}

// muster draws the mobs for a mission. A marked one comes first.
func (l *Library) muster(dice *game.Dice, theme game.Theme, m mission) []recruit {
	band := make([]recruit, m.opening+m.waves*waveSize+1)
	for i := range band {
		r := recruit{round: 1, marked: i == 0 && m.goal == game.SlayMarked, extra: i == len(band)-1}
		reach := lineUp[i%len(lineUp)]
		switch {
		case r.extra:
			reach = game.Melee
		case i >= m.opening:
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

// calibrate finds the percentages of health and damage at which the band adds up to the pressure.
func calibrate(band []recruit, force pressure) (health, damage int) {
	var toughness, blows, absorbed int
	for _, r := range band {
		if r.extra {
			continue
		}
		toughness += r.health * usualBlow / max(usualBlow/4, usualBlow-r.AC*2/3)
		halves := 2
		if r.round > 1 {
			halves = 1
		}
		blows += halves * (r.Damage.Min + r.Damage.Max) / 2
		if r.Type != game.Magic {
			absorbed += halves * usualAC
		}
	}
	return 100 * force.health / toughness, 100 * (2*force.volley + absorbed) / blows
}
