package content

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"troubadour/game"
)

// spawnEntry says which mob a letter on the map stands for.
type spawnEntry struct {
	Kind          game.MobKindID
	Name          string
	Damage        [2]int
	Health, Round int
	Marked, Extra bool
	Boss, Heroic  bool
}

// fixtureEntry says which object a letter on the map stands for.
type fixtureEntry struct {
	Kind           game.ObjectKind
	Name           string
	Health, Damage int
}

// readLegend reads what each letter stands for. The map is nil if it could not be read.
func (e stageEntry) readLegend(stage *game.Stage, drawn *stageMap, at place, l *Library) (map[string]game.Spawn, map[string]game.Object) {
	spawns, objects := map[string]game.Spawn{}, map[string]game.Object{}
	for _, letter := range slices.Sorted(maps.Keys(e.Mobs)) {
		if entry := at.key("mobs").key(letter); checkLetter(letter, drawn, entry) {
			spawns[letter] = e.readSpawn(stage, letter, entry, l)
		}
	}
	for _, letter := range slices.Sorted(maps.Keys(e.Objects)) {
		entry := at.key("objects").key(letter)
		if _, taken := spawns[letter]; taken {
			entry.as("letter_twice").failf("this letter stands for a mob too; use another")
		}
		if checkLetter(letter, drawn, entry) {
			objects[letter] = e.Objects[letter].build(stage.Mode, entry)
		}
	}
	return spawns, objects
}

// populate places what each letter on the map stands for, in reading order.
func (e stageEntry) populate(stage *game.Stage, drawn *stageMap, spawns map[string]game.Spawn, objects map[string]game.Object) {
	for _, mark := range drawn.marks {
		letter := string(mark.symbol)
		spawn, isMob := spawns[letter]
		object, isObject := objects[letter]
		switch spawn.Cell = mark.cell; {
		case isMob && e.Mobs[letter].Extra:
			stage.Extras = append(stage.Extras, spawn)
		case isMob && e.Mobs[letter].Heroic:
			stage.Heroic.Waves = withSpawn(stage.Heroic.Waves, max(1, e.Mobs[letter].Round), spawn)
		case isMob:
			addToWave(stage, max(1, e.Mobs[letter].Round), spawn)
		case isObject:
			stage.Fixtures = append(stage.Fixtures, game.Fixture{Object: object, Cell: mark.cell, Tag: e.tagOf(letter)})
		case mark.symbol != startMark && mark.cell == drawn.cellsOf(mark.symbol)[0]:
			drawn.row(mark.cell).as("letter_unknown", "typed", "cell").failf("%q at %v stands for nothing; describe it under [mobs] or [objects]", mark.symbol, mark.cell)
		}
	}
}

// checkLetter reports whether a key is a letter at all.
func checkLetter(key string, drawn *stageMap, at place) bool {
	switch {
	case !isLetterKey(key):
		at.as("letter_key").failf("the key must be one letter, as it is drawn on the map")
	case drawn != nil && len(drawn.cellsOf(rune(key[0]))) == 0:
		at.as("letter_unused").failf("this letter is not on the map; draw it there or remove this line")
	}
	return isLetterKey(key)
}

func isLetterKey(key string) bool { return len(key) == 1 && isMapLetter(rune(key[0])) }

// readSpawn also gives the stage the kind of mob, at the stage's strength.
func (e stageEntry) readSpawn(stage *game.Stage, letter string, at place, l *Library) game.Spawn {
	entry := e.Mobs[letter]
	usual, known := l.findMob(entry.Kind, at.key("kind"))
	if !known {
		return game.Spawn{}
	}
	scaled := usual.scaled(e.DamagePercent)
	if at.uploaded {
		scaled.Damage = capped(scaled.Damage)
	}
	kind := scaled
	spawn := game.Spawn{Kind: entry.Kind, Health: min(percentOf(usual.health, e.HealthPercent), maxHealth), Marked: entry.Marked}
	spawn.Tag, spawn.Boss = e.tagOf(letter), entry.Marked && usual.boss
	override(at.key("boss"), &spawn.Boss, entry.Boss)
	if health := at.key("health"); health.written() {
		spawn.Health = health.number(entry.Health, 1, maxHealth)
	}
	if round := at.key("round"); round.written() {
		round.number(entry.Round, 1, stage.Rounds)
	}
	if entry.Extra {
		at.as("not_for_extra").forbid("an extra mob comes in round 1, and only to a large party", "round", "heroic")
	}
	if name := at.key("name"); name.written() {
		kind.Name = name.name(entry.Name, maxName)
	}
	if damage := at.key("damage"); damage.written() {
		kind.Damage = damage.damage(entry.Damage)
	}
	if kind != scaled {
		spawn.Kind += game.MobKindID("." + letter)
	}
	if stage.Kinds == nil {
		stage.Kinds = map[game.MobKindID]game.MobKind{}
	}
	stage.Kinds[spawn.Kind] = kind
	return spawn
}

func addToWave(stage *game.Stage, round int, spawn game.Spawn) {
	stage.Waves = withSpawn(stage.Waves, round, spawn)
}

func withSpawn(waves []game.Wave, round int, spawn game.Spawn) []game.Wave {
	i, found := slices.BinarySearchFunc(waves, round, func(w game.Wave, round int) int { return cmp.Compare(w.Round, round) })
	if !found {
		waves = slices.Insert(waves, i, game.Wave{Round: round})
	}
	waves[i].Mobs = append(waves[i].Mobs, spawn)
	return waves
}

func (e fixtureEntry) build(mode game.Mode, at place) game.Object {
	if e.Kind == game.Keg && !at.key("health").written() {
		e.Health = 1
	}
	object := newFixture(game.Fountain, at.key("health").number(e.Health, 1, maxHealth))
	switch {
	case !oneOf(at.key("kind"), e.Kind, game.Fountain, game.Shrine, game.Totem, game.Keg):
	case !mode.Traits().Mobs && e.Kind != game.Fountain:
		at.key("kind").as("arena_object").failf(`an arena has no goal, so its only objects are of kind "fountain"`)
	default:
		object = newFixture(e.Kind, object.Health)
	}
	if e.Kind == game.Keg {
		object.Damage = at.key("damage").numberOr(usualKeg, e.Damage, 1, maxDamage)
	} else {
		at.as("only_keg").forbid("only a keg has this", "damage")
	}
	if name := at.key("name"); name.written() {
		object.Name = name.name(e.Name, maxName)
	}
	return object
}

// newFixture is a whole object that is named after its kind.
func newFixture(kind game.ObjectKind, health int) game.Object {
	return game.Object{Kind: kind, Name: strings.ToUpper(string(kind[:1])) + string(kind[1:]), Health: health, MaxHealth: health}
}
