package render

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
	"troubadour/game/grid"
)

func staged(name string, number int, theme game.Theme) gametest.Tweak {
	return func(setup *game.Setup) { setup.Stage.Name, setup.Stage.Number, setup.Stage.Theme = name, number, theme }
}

// named gives the seats these names in order, and no factions.
func named(b *gametest.Battle, names ...string) Scene {
	scene := Scene{State: b.State, Events: b.Events, Heroes: map[game.Seat]Nameplate{}}
	for i, name := range names {
		scene.Heroes[game.Seat(i+1)] = Nameplate{Name: name}
	}
	return scene
}

func (s Scene) withBadges(seat game.Seat, numbers ...uint64) Scene {
	plate := s.Heroes[seat]
	for _, n := range numbers {
		plate.Factions = append(plate.Factions, NthBadge(n))
	}
	s.Heroes[seat] = plate
	return s
}

func attack(b *gametest.Battle, hero, target, from string) {
	b.Order(hero, game.Order{Verb: game.Attack, Target: b.Ref(target), From: gametest.Cell(from)})
}

func mossyShrine(t gametest.TB) *gametest.Battle {
	return gametest.Raid(t, `
		# # . . . # # . . #
		# R . . . . . . a .
		. . . # . . . . . .
		& . K . . . g . # .
		. C . . . . . g . h
		. . . # . ~ ~ . . a
		. + . M ~ ~ ~ . r .
		# . . . ~ ~ ~ ~ t #`, staged("The Mossy Shrine", 4, game.Meadow), gametest.Rounds(8))
}

func party(b *gametest.Battle) Scene {
	return named(b, "Bob", "Ann", "Dee", "Cyd").withBadges(1, 1).withBadges(2, 1, 5).withBadges(3, 1, 5).withBadges(4, 5)
}

// heroesStrike is three heroes' turns in one picture.
func heroesStrike(t gametest.TB) (*gametest.Battle, Scene) {
	b := mossyShrine(t)
	b.Fighter("K").Health, b.Fighter("M").Health = 560, 280
	attack(b, "R", "a", "C2")
	events := b.Events
	attack(b, "K", "g", "F4")
	events = append(events, b.Events...)
	b.Order("M", game.Order{Verb: game.Cast, Spell: gametest.Fireball, At: gametest.Cell("I7"), From: gametest.Cell("D7")})
	b.Events = append(events, b.Events...)
	return b, party(b)
}

func heroTurn(t gametest.TB) Scene {
	_, scene := heroesStrike(t)
	return scene
}

// roundEnd is the last hero's heal, and then every mob's walk and blow.
func roundEnd(t gametest.TB) Scene {
	b, _ := heroesStrike(t)
	b.Order("C", game.Order{Verb: game.Heal, Target: b.Ref("M"), From: gametest.Cell("B5")})
	return party(b)
}

func dangerScene(t gametest.TB) Scene {
	b, scene := heroesStrike(t)
	scene.Focus = b.Seat("C")
	scene.Danger, scene.Best = b.Danger(scene.Focus), b.Safest(scene.Focus, b.Moves(scene.Focus))[:3]
	return scene
}

var hostileNames = []string{
	strings.Repeat("W", 32), strings.Repeat("W", 31) + "X", "勇者", "🐉", "𝓐da", "שלום",
	"\u202eabc", "Z" + strings.Repeat("\u0301", 30) + "algo", "B4", "@everyone", "Bartholomew the Unready", "Ярослава",
}

func fullArena(t gametest.TB) Scene {
	b := gametest.Arena(t, `
		K . . . R . . . . M
		. . # . . . . # . .
		. # . . C . . . # .
		R . . . K . . . . K
		. . ~ . ^ ^ . ~ . .
		. . ~ . ^ ^ . ~ . .
		M . . . . . . . . C
		. # . . . . . . # .
		. . # . . . . # . .
		C . . . M . . . . R`, staged("The Colosseum of the Thousand Burning Suns", 0, game.Desert))
	b.Fighter("M2").Health = 90
	b.Ally(1, "K", "R")
	for _, order := range [][3]string{{"K", "K2", "F4"}, {"R", "M2", "D1"}, {"K2", "C", "E4"}, {"R2", "K2", "A4"}, {"R3", "C", "I10"}} {
		attack(b, order[0], order[1], order[2])
	}
	b.Order("M", game.Order{Verb: game.Cast, Spell: gametest.Lance, Target: b.Ref("C2"), From: gametest.Cell("J2")})
	b.Order("M3", game.Order{Verb: game.Cast, Spell: gametest.Bolt, Target: b.Ref("K2"), From: gametest.Cell("E8")})
	b.Order("C", game.Order{Verb: game.Defend})
	b.Order("K3", game.Order{Verb: game.Pass, From: gametest.Cell("F6")})
	b.FinishRound()
	events := b.Events
	b.Order("K", game.Order{Verb: game.Pass})
	b.Events, b.Fighter("C3").Away = events, true
	return named(b, hostileNames...).withBadges(1, 0, 1, 2, 3, 4).withBadges(2, 3).withBadges(5, 4, 6, 7).withBadges(6, 8).withBadges(11, 9, 8)
}

func crowdedRaid(t gametest.TB) Scene {
	b := gametest.Raid(t, `
		# a . . h . . g . a
		. . . # # # . . . .
		g . . K . . . g . h
		. . R . C . # . . .
		g . . M . K . . g* .
		~ ~ . . R . . t . a
		~ ~ . C . M . . . .
		a . . . . . # # . g
		. g . # . r . . h .
		h . . g . . a . . g`, staged("Hall of the Restless", 117, game.Crypt))
	b.Order("K", game.Order{Verb: game.Defend, Target: b.Ref("R")})
	b.FinishRound()
	return named(b, "Ann", "Anna", "ann", "Maximilian", "Maxine", "", "Guinevere", "Q")
}

func smallVictory(t gametest.TB) Scene {
	b := gametest.Raid(t, `
		# . . . #
		. K . ! .
		. . # . g
		~ . . . .
		~ ~ . + #`, staged("Cinder Steps", 9, game.Volcano))
	b.Fixture(b.Ref("!")).Health = 60
	attack(b, "K", "!", "C2")
	return named(b, "Ann")
}

func lobby(t gametest.TB) Scene {
	return named(gametest.Lobby(t, `
		K . . # . . . R
		. # . . . . # .
		. . . ^ ^ . . .
		# . . ~ ~ . . #
		. . ~ ~ ~ ~ . .
		M . # . . # . .`, staged("Frozen Ring", 0, game.Snow)), "Ann", "Bob", "Cyd").withBadges(1, 0)
}

var goldenScenes = map[string]func(gametest.TB) Scene{
	"hero-turn": heroTurn, "round-end": roundEnd, "danger": dangerScene, "full-arena": fullArena,
	"crowded-raid": crowdedRaid, "small-victory": smallVictory, "lobby": lobby,
	"quarries": quarries, "abilities": abilitiesUsed, "omens-strike": omensStrike, "draft": draftedBash, "horde": horde, "stars": starsEarned, "puzzle": puzzleScene,
}

func board(t testing.TB, scene Scene) []byte {
	t.Helper()
	data, err := New().Board(scene)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func decode(t testing.TB, data []byte) *image.Paletted {
	t.Helper()
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return decoded.(*image.Paletted)
}

// areaOf is where on the page a part of a cell lies, given from the cell's centre.
func areaOf(scene Scene, c grid.Cell, part image.Rectangle) image.Rectangle {
	lay := newLayout(scene.State.Board().Cols(), scene.State.Board().Rows())
	part = part.Add(centre(c))
	return image.Rectangle{Min: lay.onPage(part.Min), Max: lay.onPage(part.Max)}
}

// differing counts the pixels of an area that the eye could tell apart. Processors that fuse
// multiplication and addition smooth an edge a little differently, which this lets pass.
func differing(a, b image.Image, area image.Rectangle) (count int) {
	const tolerance = 80 << 8 // one step of an edge's opacity, and a little more
	apart := func(x, y uint32) bool { return max(x, y)-min(x, y) > tolerance }
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			r1, g1, b1, _ := a.At(x, y).RGBA()
			r2, g2, b2, _ := b.At(x, y).RGBA()
			if apart(r1, r2) || apart(g1, g2) || apart(b1, b2) {
				count++
			}
		}
	}
	return count
}
