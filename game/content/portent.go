package content

import (
	"slices"

	"troubadour/game"
)

// This file gives generated stages their omens. In its tables, Damage is a percentage.

const (
	leaderTag game.Tag = "leader"
	casterTag game.Tag = "caster"
)

// totemTags are one for each totem, so that each has its own beat.
var totemTags = [...]game.Tag{"left", "right"}

// weather needs no caster. Heroes move anywhere, so it falls where they want to stand.
var weather = []game.Omen{
	{Shape: game.SafestShape, Size: 14, Damage: 50, First: 1, Every: 1},
	{Shape: game.SafestShape, Size: 26, Damage: 55, First: 2, Every: 2},
	{Shape: game.LineShape, Size: 1, Focus: game.OnSafest, Damage: 55, First: 1, Every: 1},
	{Shape: game.SquareShape, Size: 2, Focus: game.OnSafest, Damage: 65, First: 1, Every: 2},
	{Shape: game.RingShape, Size: 2, Focus: game.OnSafest, Damage: 60, First: 1, Every: 1},
	{Shape: game.HeroesShape, Size: 1, Damage: 50, First: 1, Every: 1},
}

// squalls come on top of a stage's other omens.
var squalls = []game.Omen{
	{Shape: game.SquareShape, Size: 1, Focus: game.OnFountain, Damage: 60, First: 2, Every: 2},
	{Shape: game.HeroesShape, Size: 1, Damage: 45, First: 2, Every: 2},
	{Shape: game.LineShape, Focus: game.OnSafest, Damage: 70, First: 1, Every: 1},
	{Shape: game.SafestShape, Size: 20, Damage: 60, First: 3, Every: 3},
	{Shape: game.RingShape, Size: 3, Focus: game.OnSafest, Damage: 50, First: 2, Every: 2},
}

// bossPatterns each have an omen that reaches far, and one on another beat.
var bossPatterns = [][2]game.Omen{
	{
		{Shape: game.ConeShape, Size: 6, Focus: game.OnSafest, Damage: 70, First: 1, Every: 2},
		{Shape: game.SafestShape, Size: 18, Damage: 50, First: 2, Every: 2},
	}, {
		{Shape: game.LineShape, Size: 1, Focus: game.OnSafest, Damage: 60, First: 1, Every: 1},
		{Shape: game.RingShape, Size: 1, Focus: game.OnOrigin, Damage: 70, First: 2, Every: 2},
	}, {
		{Shape: game.SafestShape, Size: 14, Damage: 50, First: 1, Every: 1},
		{Shape: game.SquareShape, Size: 2, Focus: game.OnOrigin, Damage: 60, First: 3, Every: 3},
	}, {
		{Shape: game.SquareShape, Size: 2, Focus: game.OnSafest, Damage: 65, First: 1, Every: 2},
		{Shape: game.HeroesShape, Size: 1, Damage: 55, First: 2, Every: 2},
	}, {
		{Shape: game.RingShape, Size: 2, Focus: game.OnSafest, Damage: 55, First: 1, Every: 1},
		{Shape: game.ConeShape, Size: 4, Focus: game.OnHeroes, Damage: 75, First: 2, Every: 3},
	},
}

// totemOmens are cast by the two totems in turn.
var totemOmens = []game.Omen{
	{Shape: game.LineShape, Size: 1, Focus: game.OnSafest, Damage: 60},
	{Shape: game.ConeShape, Size: 6, Focus: game.OnSafest, Damage: 55},
	{Shape: game.SquareShape, Size: 2, Focus: game.OnOrigin, Damage: 50},
	{Shape: game.RingShape, Size: 2, Focus: game.OnSafest, Damage: 60},
	{Shape: game.SafestShape, Size: 18, Damage: 50},
}

// siege falls on a shrine until its caster is slain.
var siege = game.Omen{Shape: game.SquareShape, Size: 1, Focus: game.OnShrine, Damage: 70, First: 2, Every: 2}

// placeOmens draws what suits the goal, and then some squalls.
func (s *site) placeOmens(volley, extra int) {
	switch s.Goal {
	case game.SlayMarked:
		s.Waves[0].Mobs[0].Tag = leaderTag
		for _, omen := range pick(s.dice, bossPatterns) {
			s.addOmen(omen, leaderTag, volley)
		}
	case game.Destroy:
		for i := range s.Fixtures {
			if x := &s.Fixtures[i]; x.Kind == game.Totem {
				omen := s.newShape(totemOmens)
				x.Tag, omen.First, omen.Every = totemTags[i], 1+i, len(totemTags)
				s.addOmen(omen, x.Tag, volley)
			}
		}
	default:
		var tie game.Tag
		if s.dice.Below(2) == 0 {
			tie, s.Waves[0].Mobs[casterPlace].Tag = casterTag, casterTag
		}
		if tie != "" && s.Goal == game.Protect {
			s.addOmen(siege, tie, volley)
			tie = ""
		}
		s.addOmen(s.newShape(weather), tie, volley)
		if tie != "" {
			extra = max(1, extra) // or one blow would clear the sky for good
		}
	}
	for range extra {
		omen := s.newShape(squalls)
		if !slices.ContainsFunc(s.Omens, func(o game.Omen) bool { return o.Due(1) }) {
			omen.First = 1 // off the others' beat
		}
		s.addOmen(omen, "", volley)
	}
}

// newShape picks an omen of a shape that the stage lacks, as the shape gives it its name.
func (s *site) newShape(omens []game.Omen) game.Omen {
	return pick(s.dice, slices.DeleteFunc(slices.Clone(omens), func(o game.Omen) bool {
		return slices.ContainsFunc(s.Omens, func(had game.Omen) bool { return had.Shape == o.Shape })
	}))
}

func (s *site) addOmen(omen game.Omen, tie game.Tag, volley int) {
	sky := skies[s.Theme]
	omen.Name, omen.Element, omen.Tie = sky.word+" "+shapeWords[omen.Shape], sky.element, tie
	omen.Damage = min(roundOff(percentOf(volley, omen.Damage)), maxDamage)
	s.Omens = append(s.Omens, omen)
}
