package cli

import (
	"errors"

	"troubadour/bot/discord"
	"troubadour/game"
	"troubadour/game/ai"
	"troubadour/game/content"
	"troubadour/render"
)

// testPictures are as large as those of a real battle, being of one. Their names
// differ, so that Discord's answer to an edit shows which it kept.
type testPictures struct{ first, last, replay discord.File }

// drawTestBattle has the AI play the first stage, in memory.
func drawTestBattle() (testPictures, error) {
	library := content.Builtin()
	heroes := make([]game.Hero, game.MaxRaiders)
	for i := range heroes {
		heroes[i] = library.Veteran(1, library.Classes()[i%len(library.Classes())].ID, 1)
		heroes[i].ID = game.HeroID(i + 1)
	}
	state, events, err := game.NewRaid(library.Setup(library.Stage(1)), game.NewDice(1), heroes...)
	scenes := []render.Scene{{State: state, Events: events}}
	for err == nil && state.Phase == game.Playing {
		seat := state.Pending()[0]
		state, events, err = game.Apply(state, game.Action{Kind: game.DoOrder, Seat: seat, Order: ai.Choose(state, seat)})
		scenes = append(scenes, render.Scene{State: state, Events: events})
	}
	if err != nil {
		return testPictures{}, err
	}
	renderer, opening, ending := render.New(), scenes[0], scenes[len(scenes)-1]
	first, firstErr := renderer.Board(opening)
	last, lastErr := renderer.Board(ending)
	replay, replayErr := renderer.Replay(scenes)
	return testPictures{
		first:  discord.File{Name: "board.png", ContentType: "image/png", AltText: render.Alt(opening), Data: first},
		last:   discord.File{Name: "ending.png", ContentType: "image/png", AltText: render.Alt(ending), Data: last},
		replay: discord.File{Name: "replay.gif", ContentType: "image/gif", AltText: render.Alt(ending), Data: replay},
	}, errors.Join(firstErr, lastErr, replayErr)
}
