package content

import (
	"cmp"
	"slices"

	"troubadour/game"
)

// What Heroic does to a stage that does not say, as percentages of the stage's own numbers.
const (
	heroicDamage = 125
	heroicHealth = 120
	heroicOmens  = 125
)

type heroicEntry struct {
	DamagePercent int `toml:"damage_percent"`
	HealthPercent int `toml:"health_percent"`
	OmenPercent   int `toml:"omen_percent"`
	Rounds        int
	Feat          featEntry
	Omen          []omenEntry
}

// readTactics reads a raid's omens, its feat and its [heroic] table, once the map has been read or refused.
func (e stageEntry) readTactics(stage *game.Stage, at place) {
	stage.Omens = e.readOmens(e.Omen, stage, at.key("omen"))
	stage.Feat = e.Feat.build(stage, at.key("feat"))

	h, table := &stage.Heroic, at.key("heroic")
	h.Damage = table.key("damage_percent").numberOr(0, e.Heroic.DamagePercent, minPercent, maxPercent)
	h.Health = table.key("health_percent").numberOr(0, e.Heroic.HealthPercent, minPercent, maxPercent)
	h.OmenDamage = table.key("omen_percent").numberOr(0, e.Heroic.OmenPercent, minPercent, maxPercent)
	lastWave := 1
	for _, wave := range slices.Concat(stage.Waves, h.Waves) {
		lastWave = max(lastWave, min(wave.Round, stage.Rounds))
	}
	h.Rounds = table.key("rounds").numberOr(0, e.Heroic.Rounds, lastWave, maxRounds)
	hard := harden(*stage)
	h.Omens = e.readOmens(e.Heroic.Omen, &hard, table.key("omen"))
	hard.Omens = append(hard.Omens, h.Omens...)
	h.Feat = e.Heroic.Feat.build(&hard, table.key("feat"))
}

// HeroicSetup is Setup for a raid on Heroic. Its mobs also grow to match the party that comes.
func (l *Library) HeroicSetup(stage game.Stage) *game.Setup {
	setup := l.Setup(harden(stage))
	setup.Difficulty = game.Heroic
	return setup
}

// harden writes into nothing that the stage shares.
func harden(stage game.Stage) game.Stage {
	h, hard := stage.Heroic, stage
	damage, health := cmp.Or(h.Damage, heroicDamage), cmp.Or(h.Health, heroicHealth)
	hard.Heroic, hard.Rounds, hard.Feat = game.Hardening{}, cmp.Or(h.Rounds, stage.Rounds), cmp.Or(h.Feat, stage.Feat)
	hard.Kinds, hard.Waves, hard.Extras = map[game.MobKindID]game.MobKind{}, nil, nil
	for id, kind := range stage.Kinds {
		hard.Kinds[id] = mob{MobKind: kind}.scaled(damage)
	}
	for _, wave := range slices.Concat(stage.Waves, h.Waves) {
		for _, spawn := range wave.Mobs {
			spawn.Health = percentOf(spawn.Health, health)
			hard.Waves = withSpawn(hard.Waves, wave.Round, spawn)
		}
	}
	for _, spawn := range stage.Extras {
		spawn.Health = percentOf(spawn.Health, health)
		hard.Extras = append(hard.Extras, spawn)
	}
	hard.Fixtures = slices.Clone(stage.Fixtures)
	for i := range hard.Fixtures {
		x := &hard.Fixtures[i]
		if x.Kind == game.Totem {
			x.Health, x.MaxHealth = percentOf(x.Health, health), percentOf(x.MaxHealth, health)
		}
		if x.Kind == game.Keg {
			x.Damage = percentOf(x.Damage, health)
		}
	}
	hard.Omens = slices.Clone(stage.Omens)
	for i := range hard.Omens {
		hard.Omens[i].Damage = percentOf(hard.Omens[i].Damage, cmp.Or(h.OmenDamage, heroicOmens))
	}
	hard.Omens = append(hard.Omens, h.Omens...)
	return hard
}
