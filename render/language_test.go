package render

import (
	"slices"
	"strings"
	"testing"

	"troubadour/game"
	"troubadour/internal/phrase/phrasetest"
	"troubadour/render/internal/paint"
)

// wordsIn gives every text that is drawn for a scene, and then its alt text.
func wordsIn(scene Scene) (texts []string) {
	p := newPicture(scene)
	var frame paint.Frame
	New().compose(&frame, p, 0)
	page := paint.NewCanvas(&frame, stamps)
	page.Overhear = func(text string) { texts = append(texts, text) }
	p.draw(page)
	return append(texts, Alt(scene))
}

// endings are a scene as it would be after each way of ending.
func endings(scene Scene) (scenes []Scene) {
	outcomes := []game.Outcome{{Result: game.Abandoned}, {Result: game.Won, Winners: []game.Seat{1}}, {Result: game.Won, Winners: []game.Seat{1, 2}}}
	for _, cause := range []game.Cause{game.AllDead, game.WardFell, game.RoundLimit, game.HeldHills, game.Healthiest, game.AllAway, game.NoContest} {
		outcomes = append(outcomes, game.Outcome{Result: game.Lost, Cause: cause})
	}
	for _, outcome := range outcomes {
		ended := *scene.State
		ended.Phase, ended.Outcome = game.Over, outcome
		scenes = append(scenes, Scene{State: &ended, Heroes: scene.Heroes})
	}
	return scenes
}

func TestEveryWordOfAPictureIsInItsLanguage(t *testing.T) {
	levelled := heroTurn(t)
	levelled.Events = []game.Event{{Kind: game.Levelled, Actor: game.Seat(1).Ref(), Level: 2}}
	scenes := []Scene{levelled, roundEnd(t), dangerScene(t), fullArena(t), crowdedRaid(t), smallVictory(t), lobby(t),
		abilitiesUsed(t), omensStrike(t), draftedBash(t), horde(t), starsEarned(t), puzzleScene(t)}
	var all []string
	for _, scene := range slices.Concat(scenes, endings(heroTurn(t)), endings(fullArena(t))) {
		scene.Language = phrasetest.Marked()
		names := phrasetest.NewVocabulary()
		names.Gather(scene.State.Setup)
		names.Add(strings.Split("ABCDEFGHIJKL", "")...)
		for _, hero := range newPicture(scene).heroes {
			names.Add(hero.name, hero.label)
		}
		for _, mob := range newPicture(scene).mobs {
			short, _ := cardName(mob.name)
			names.Add(short)
		}
		for _, text := range wordsIn(scene) {
			all = append(all, text)
			for _, run := range phrasetest.Runs(text) {
				if strays := names.Strays(run); strays != "" || strings.Contains(text, "{") {
					t.Errorf("%q is not from the catalogue, in %q", strays, text)
				}
			}
		}
	}
	for _, want := range []string{"Lv 2", "Good cell", "Shrine", "Victory!", "No rivals came"} {
		if !slices.Contains(all, phrasetest.Mark(want)) {
			t.Errorf("no picture says %q", want)
		}
	}
}

func TestAnEventWithNoDrawingOfItsOwnIsReplayedIfItHasATarget(t *testing.T) {
	if !isVisible(game.Event{Kind: "stunned", Target: game.MobAt(0)}) || isVisible(game.Event{Kind: "mused", Actor: game.MobAt(0)}) {
		t.Error("only the event with a target should be visible")
	}
}
