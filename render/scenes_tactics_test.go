package render

import (
	"slices"

	"troubadour/game"
	"troubadour/game/gametest"
)

var (
	graveRing = game.Omen{Name: "Grave Ring", Element: game.Frost, Shape: game.RingShape, Size: 1, Focus: game.OnOrigin, Damage: 120, Tie: "boss"}
	embers    = game.Omen{Name: "Embers", Element: game.Fire, Shape: game.SafestShape, Size: 4, Damage: 200}
)

func withWave(round int, cells ...string) gametest.Tweak {
	return func(setup *game.Setup) {
		wave := game.Wave{Round: round}
		for _, cell := range cells {
			wave.Mobs = append(wave.Mobs, gametest.Spawn('g', gametest.Cell(cell)))
		}
		setup.Stage.Waves = append(setup.Stage.Waves, wave)
	}
}

func kegFeat(setup *game.Setup) { setup.Stage.Feat = game.Feat{Kind: game.KegKills, Count: 2} }

func heroic(setup *game.Setup) { setup.Difficulty = game.Heroic }

func paleCourt(t gametest.TB, tweaks ...gametest.Tweak) *gametest.Battle {
	return gametest.Raid(t, `
		# # . . . # # . . #
		# R . . . . . . a .
		. . . # . . . . . .
		. . K . g . . . h* .
		. C . . . . g . . .
		. . . # . ~ . % a .
		. + . M ~ ~ . t . .
		# . . . ~ ~ . . . #`, append(tweaks, staged("The Pale Court", 6, game.Meadow), gametest.Rounds(8), gametest.Tactics,
		gametest.Bosses, gametest.Omens(graveRing, embers), withWave(2, "E1", "I8"), kegFeat)...)
}

func quarries(t gametest.TB) Scene { return party(paleCourt(t)) }

func invokeFrom(b *gametest.Battle, ability game.AbilityID, target, from string) game.Order {
	order := b.Invoke(ability, target)
	order.From = gametest.Cell(from)
	return order
}

// threeAbilities is a push into a keg, a mark and a wall.
func threeAbilities(t gametest.TB) *gametest.Battle {
	b := paleCourt(t, heroic)
	b.Order("R", invokeFrom(b, gametest.Mark, "a", "C2"))
	events := b.Events
	b.Order("M", game.Order{Verb: game.Invoke, Ability: gametest.IceWall, At: gametest.Cell("E5"), From: gametest.Cell("C5")})
	events = slices.Concat(events, b.Events)
	b.Order("K", invokeFrom(b, gametest.Bash, "g2", "F4"))
	b.Events = slices.Concat(events, b.Events)
	return b
}

func abilitiesUsed(t gametest.TB) Scene { return party(threeAbilities(t)) }

// omensStrike is the last hero's ward, the omens, every mob's turn, and the next round's omens, quarries and wave.
func omensStrike(t gametest.TB) Scene {
	b := paleCourt(t)
	b.Order("R", invokeFrom(b, gametest.Pin, "g", "C2"))
	b.Order("M", game.Order{Verb: game.Pass})
	b.Order("K", game.Order{Verb: game.Defend})
	b.Order("C", b.Invoke(gametest.Ward, "M"))
	return party(b)
}

func drafted(t gametest.TB, b *gametest.Battle, hero string, order game.Order) Scene {
	scene := party(b)
	scene.Focus = b.Seat(hero)
	preview, err := b.Preview(scene.Focus, order)
	if err != nil {
		t.Fatalf("preview: %v", err)
	}
	outlook, err := b.ForecastAfter(scene.Focus, order)
	if err != nil {
		t.Fatalf("forecast: %v", err)
	}
	scene.Draft, scene.Outlook = &preview, &outlook
	return scene
}

func draftedBash(t gametest.TB) Scene {
	b := paleCourt(t)
	b.Order("C", b.Invoke(gametest.Ward, "R"))
	b.Fighter("M").Health = 100
	return drafted(t, b, "K", invokeFrom(b, gametest.Bash, "g", "D4"))
}

func horde(t gametest.TB) Scene {
	b := gametest.Raid(t, `
		# a . . h . . g . a
		. . . # # # . . . .
		g . . K . . . g . h
		. . R . C . # . . .
		g . . M . K . . g* .
		~ ~ . . R . . t . a
		~ ~ . C . M . . % .
		a . . . . . # # . g
		. g . # . r . . h .
		h . . g . . a . . g`, staged("Hall of the Restless", 117, game.Crypt), gametest.Tactics, gametest.Bosses, gametest.Omens(graveRing, embers))
	b.Order("K", b.Invoke(gametest.Challenge, ""))
	events := b.Events
	b.Order("C", b.Invoke(gametest.Dazzle, "g2"))
	b.Events = slices.Concat(events, b.Events)
	return named(b, "Ann", "Anna", "ann", "Maximilian", "Maxine", "", "Guinevere", "Q")
}

func starsEarned(t gametest.TB) Scene {
	b := gametest.Raid(t, `
		# . . . #
		. R . % r
		. . # . .
		~ ~ . + #`, staged("Cinder Steps", 9, game.Volcano), gametest.Tactics, kegFeat, heroic)
	attack(b, "R", "%", "B2")
	return named(b, "Ann")
}

// puzzleScene drafts a shot at a keg.
func puzzleScene(t gametest.TB) Scene {
	raid := gametest.Raid(t, `
		. . . . . g .
		R . . . % a .
		. . # . r . .
		K . . . . . h*
		M C . ~ ~ . .`, staged("Friday's Puzzle", 0, game.Snow), gametest.Tactics, gametest.Bosses, gametest.Omens(graveRing))
	raid.Mob(raid.Ref("a")).Health = 200
	state, _, err := game.Begin(game.NewPuzzle(raid.State, game.Task{Kind: game.SlayCount, Count: 3, Rounds: 1}), game.Dice{})
	if err != nil {
		t.Fatalf("begin: %v", err)
	}
	raid.State = state
	return drafted(t, raid, "R", game.Order{Verb: game.Attack, Target: raid.Ref("%"), From: gametest.Cell("B2")})
}
