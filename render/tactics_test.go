package render

import (
	"bytes"
	"encoding/json"
	"image"
	"strings"
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
)

func TestAltTellsWhatRules2Show(t *testing.T) {
	for _, c := range []struct {
		scene Scene
		facts []string
	}{
		{quarries(t), []string{
			"boss", "in an omen", "will hit Dee", "would lose 130", "keg at H6, bursts for 250", "Next wave: E1, I8.",
			"Grave Ring, cast by Hexer 3, will deal 120 on H3 to J3, H4, J4, H5 to J5.", "Star to earn: Kill 2 with one keg (0/2).",
		}},
		{abilitiesUsed(t), []string{"Heroic", "after Cyd, will hit Ann, rooted", "exposed", "Walls: E5.", "Star lost: Kill 2 with one keg (1/2)."}},
		{omensStrike(t), []string{"wary"}},
		{draftedBash(t), []string{"as Ann's order would leave it", " at D4", "2 at G4", "takes 46 from the order", "would fall", "warded"}},
		{horde(t), []string{"stunned", "taunted", "Grave Ring", "Embers"}},
		{starsEarned(t), []string{"2 stars earned."}},
		{puzzleScene(t), []string{"Goal: slay 3 mobs (0/3)", "Archer 2 at F2, 200 health, ranged, felled by the order"}},
	} {
		alt := Alt(c.scene)
		for _, fact := range c.facts {
			if !strings.Contains(alt, fact) || !fitsAlt(alt) {
				t.Errorf("%q is not within the limit in: %s", fact, alt)
			}
		}
	}
}

func TestPennantsNameWhomTheMobsThenHit(t *testing.T) {
	b := threeAbilities(t)
	order := game.Order{Verb: game.Pass, From: gametest.Cell("G3")}
	p := newPicture(drafted(t, b, "C", order))
	b.Order("C", order)
	hit := map[game.Ref]game.Ref{}
	for _, e := range b.EventsOf(game.Struck) {
		hit[e.Actor] = e.Target
	}
	if len(hit) < 3 {
		t.Fatalf("only %d mobs struck", len(hit))
	}
	for _, mob := range p.mobs {
		var named game.Ref
		if mob.victim != nil {
			named = mob.victim.Ref
		}
		if named != hit[mob.Ref] {
			t.Errorf("mob %s names %v and hit %v", mob.label, named, hit[mob.Ref])
		}
	}
}

func TestADraftThatFellsACasterTakesItsOmenAndChangesNoBattle(t *testing.T) {
	b := paleCourt(t)
	b.Mob(b.Ref("h")).Health = 1
	before, _ := json.Marshal(b.State)
	alt := Alt(drafted(t, b, "R", game.Order{Verb: game.Attack, Target: b.Ref("h"), From: gametest.Cell("G3")}))
	if strings.Contains(alt, "Grave Ring") || !strings.Contains(alt, "Embers") {
		t.Errorf("only the tied omen should be gone: %s", alt)
	}
	if after, _ := json.Marshal(b.State); len(after) == 0 || !bytes.Equal(before, after) {
		t.Error("drawing changed the battle")
	}
}

func TestEveryOrderOfARoundCanBeDrafted(t *testing.T) {
	b := paleCourt(t)
	for seat := range b.Seats() {
		for _, option := range b.Options(seat) {
			preview := option.From(option.Cells.First())
			scene := party(b)
			scene.Focus, scene.Draft = seat, &preview
			if hero := newPicture(scene).token(seat.Ref()); hero.Cell != preview.Order.From || !hero.shown {
				t.Errorf("%+v shows its hero at %s", preview.Order, hero.Cell)
			}
			wordsIn(scene)
		}
	}
}

func TestADraftChangesNoPictureOfRules1(t *testing.T) {
	b := mossyShrine(t)
	scene := drafted(t, b, "K", game.Order{Verb: game.Attack, Target: b.Ref("g"), From: gametest.Cell("F4")})
	plain := scene
	plain.Draft, plain.Outlook = nil, nil
	if !bytes.Equal(board(t, scene), board(t, plain)) || Alt(scene) != Alt(plain) {
		t.Error("the draft shows")
	}
}

func TestNothingFromTheLastTurnHidesAPennant(t *testing.T) {
	inside := image.Rect(-20, -8, 20, 8).Add(pennantOffset)
	for _, scene := range []Scene{abilitiesUsed(t), omensStrike(t), horde(t)} {
		eventful := decode(t, board(t, scene))
		scene.Events = nil
		calm := decode(t, board(t, scene))
		for _, mob := range newPicture(scene).mobs {
			if n := differing(eventful, calm, areaOf(scene, mob.Cell, inside)); mob.quarry != nil && n > 0 {
				t.Errorf("%d pixels of the pennant at %s changed", n, mob.Cell)
			}
		}
	}
}
