package render

import (
	"bytes"
	"image"
	"slices"
	"sync"
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
	"troubadour/render/internal/art"
	"troubadour/render/internal/paint"
)

func TestFiftyPicturesAtOnceAreTheSameAsOneByOne(t *testing.T) {
	scenes := []Scene{roundEnd(t), dangerScene(t), smallVictory(t)}
	var want [][]byte
	for _, scene := range scenes {
		want = append(want, board(t, scene))
	}
	stamps = paint.NewStamps(stampBudget) // so that they race to fill the caches too
	r := New()
	var all sync.WaitGroup
	for i := range 50 {
		all.Go(func() {
			got, err := r.Board(scenes[i%len(scenes)])
			if err != nil || !bytes.Equal(got, want[i%len(scenes)]) {
				t.Errorf("picture %d differs (error %v)", i, err)
			}
		})
	}
	all.Wait()
}

func TestEvenTheFullestPicturesAreAtMost130KB(t *testing.T) {
	for _, scene := range []Scene{roundEnd(t), fullArena(t), crowdedRaid(t), horde(t)} {
		if size := len(board(t, scene)); size > 130_000 {
			t.Errorf("%s is %d bytes", scene.State.Setup.Stage.Name, size)
		}
	}
}

func TestASceneWithoutABattleIsAnError(t *testing.T) {
	for _, scene := range []Scene{{}, {State: &game.State{}}} {
		if _, err := New().Board(scene); err == nil {
			t.Error("Board drew it")
		}
		if _, err := New().Replay([]Scene{heroTurn(t), scene}); err == nil {
			t.Error("Replay drew it")
		}
		if Alt(scene) != "" || len(Labels(scene)) != 0 {
			t.Error("it has alt text or labels")
		}
	}
	if _, err := New().Replay(nil); err == nil {
		t.Error("Replay drew no scenes")
	}
}

func TestASealedOrderShowsOnlyThatItIsIn(t *testing.T) {
	sealed := func(order func(*gametest.Battle)) Scene {
		b := gametest.Arena(t, `
			K . . . M
			. . # . .
			. . . . R`)
		order(b)
		scene := named(b, "Ann", "Bob", "Cyd")
		scene.Focus = 1
		return scene
	}
	none := sealed(func(*gametest.Battle) {})
	moved := sealed(func(b *gametest.Battle) {
		b.Do(game.Action{Kind: game.DoMove, Seat: 1, Order: game.Order{From: gametest.Cell("B3")}})
	})
	strike := sealed(func(b *gametest.Battle) { attack(b, "K", "M", "D1") })
	guard := sealed(func(b *gametest.Battle) { b.Order("K", game.Order{Verb: game.Defend, From: gametest.Cell("A3")}) })

	same := func(a, b Scene) bool { return bytes.Equal(board(t, a), board(t, b)) && Alt(a) == Alt(b) }
	if !same(strike, guard) || !same(none, moved) {
		t.Error("the picture or its alt text tells one secret from another")
	}
	if same(none, strike) {
		t.Error("nothing shows that the order is in")
	}
}

func TestNothingFromTheLastTurnHidesALabel(t *testing.T) {
	inside := image.Rect(-18, -8, 18, 9).Add(labelOffset)
	for _, scene := range []Scene{heroTurn(t), roundEnd(t), fullArena(t), crowdedRaid(t)} {
		eventful := decode(t, board(t, scene))
		scene.Events = nil
		calm := decode(t, board(t, scene))
		for piece := range scene.State.Pieces() {
			if n := differing(eventful, calm, areaOf(scene, piece.Cell, inside)); n > 0 {
				t.Errorf("%s: %d pixels of the label at %s changed", scene.State.Setup.Stage.Name, n, piece.Cell)
			}
		}
	}
}

func TestNumbersKeepClearOfLabels(t *testing.T) {
	const digitHeight, halo, labelTop = 75, 4, 6 // percent of the size; pixels; from the centre of the cell
	for _, s := range slices.Concat(crampedSlot, crampedSlots) {
		if top := s.baseline - s.size*digitHeight/100 - halo; top < -art.Tile/2 || s.baseline+halo > labelTop {
			t.Errorf("%+v reaches the label above or its own", s)
		}
	}
}

func TestBlowsOnOneTargetAreSummed(t *testing.T) {
	b := gametest.Raid(t, `
		g . a
		K . t`)
	b.Fighter("K").Health = 700
	b.Order("K", game.Order{Verb: game.Heal})
	got := newPicture(named(b)).heroes[0].callouts(nil)
	if want := []callout{{"–200", art.White}, {"+240", art.Lime}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheLivingKeepACellWhereAnotherHasJustFallen(t *testing.T) {
	b := gametest.Raid(t, `K r g`)
	attack(b, "K", "r", "A1")
	b.Expect(`K g .`)
	var shown []game.Ref
	for _, token := range newPicture(named(b)).shown {
		shown = append(shown, token.Ref)
	}
	if want := []game.Ref{b.Ref("K"), b.Ref("g")}; !slices.Equal(shown, want) {
		t.Errorf("shown are %v, want %v", shown, want)
	}
}

func TestEveryFigureThemeAndElementOfTheGameHasItsOwnArt(t *testing.T) {
	objects := []game.Figure{game.Figure(game.Fountain), game.Figure(game.Shrine), game.Figure(game.Totem), game.Figure(game.Keg)}
	for _, figure := range slices.Concat(game.HeroFigures(), game.MobFigures(), objects) {
		if !slices.Contains(art.Figures(), string(figure)) {
			t.Errorf("no drawing of %s", figure)
		}
	}
	themes, tones := map[*art.Theme]bool{}, map[art.Tone]bool{art.Healing: true}
	for _, theme := range game.Themes() {
		themes[art.ThemeNamed(string(theme))] = true
	}
	for _, element := range game.Elements() {
		tones[art.ToneOf(string(element))] = true
	}
	if len(themes) != len(game.Themes()) || len(tones) != len(game.Elements())+1 {
		t.Errorf("only %d themes and %d tones differ", len(themes), len(tones))
	}
}

func TestEveryBadgeIsUsedBeforeAnyRepeats(t *testing.T) {
	count, sprites := len(Colours())*len(Emblems()), map[art.Emblem]bool{}
	for n := range uint64(count) {
		sprites[NthBadge(n).sprite()] = true
	}
	if len(sprites) != count {
		t.Errorf("the first %d badges have %d looks", count, len(sprites))
	}
}

func TestEmblemsDifferInShapeAlone(t *testing.T) {
	drawn := map[Emblem]image.Image{}
	for _, emblem := range Emblems() {
		frame := paint.NewFrame(image.Pt(32, 32), art.ThemeNamed("").Palette(), art.Panel)
		paint.NewCanvas(frame, stamps).Stamp(Badge{White, emblem}.sprite(), image.Pt(16, 16))
		for other, before := range drawn {
			if n := differing(frame.Image(), before, before.Bounds()); n < 40 {
				t.Errorf("%s and %s differ in only %d pixels", emblem, other, n)
			}
		}
		drawn[emblem] = frame.Image()
	}
}

func TestTheBadgeOfASharedFactionComesFirst(t *testing.T) {
	scene := lobby(t).withBadges(1, 1, 2, 3, 4).withBadges(2, 4)
	if got := newPicture(scene).heroes[0].badges[0]; got != NthBadge(4) {
		t.Errorf("first is %v", got)
	}
}
