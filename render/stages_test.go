package render

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"troubadour/game"
	"troubadour/game/ai"
	"troubadour/game/content"
	"troubadour/game/gametest"
)

var gallery = flag.String("gallery", "", "a folder to keep a picture and a replay of every stage in")

// playOut lets the AI fight a whole battle, and gives a scene for each turn.
func playOut(t testing.TB, library *content.Library, stage game.Stage) []Scene {
	names := []string{"Ann", "Bob", "Cyd", "Dee", "Eleanor", "Fitzwilliam", "Gus", "Hal", "Isolde", "Jo", "Kim", "Lou"}
	heroes := make([]game.Hero, len(names))
	for i := range heroes {
		heroes[i] = library.Veteran(1, library.Classes()[i%len(library.Classes())].ID, max(1, stage.Depth))
		heroes[i].ID = game.HeroID(i + 1)
	}
	var b *gametest.Battle
	if stage.Mode == game.Arena {
		b = gametest.Play(t, game.NewArena(library.Setup(stage), game.NewDice(1)))
		for i := range heroes {
			b.Do(game.Action{Kind: game.DoJoin, Hero: &heroes[i]})
		}
		b.Do(game.Action{Kind: game.DoStart})
	} else {
		state, _, err := game.NewRaid(library.Setup(stage), game.NewDice(1), heroes[0])
		if err != nil {
			t.Fatal(err)
		}
		b, names = gametest.Play(t, state), names[:1]
	}
	scenes := []Scene{named(b, names...)}
	for b.Phase != game.Over {
		seat := b.Pending()[0]
		b.Do(game.Action{Kind: game.DoOrder, Seat: seat, Order: ai.Choose(b.State, seat)})
		state, _, events, err := ai.Attend(b.State)
		if err != nil {
			t.Fatal(err)
		}
		b.State, b.Events = state, slices.Concat(b.Events, events)
		scenes = append(scenes, named(b, names...))
	}
	return scenes
}

func TestEveryStageIsDrawnWithNothingCutShort(t *testing.T) {
	library, r := content.Builtin(), New()
	stages := slices.Concat([]game.Stage{library.Tutorial(), library.Stage(13), library.Stage(40), library.Weekly(1)}, library.Raids(), library.Arenas())
	if testing.Short() {
		stages = stages[:1]
	}
	for i, stage := range stages {
		t.Run(string(stage.ID), func(t *testing.T) {
			scenes := playOut(t, library, stage)
			for _, scene := range scenes {
				p := newPicture(scene)
				if title, _ := p.title(); title != stage.Name {
					t.Fatalf("the header says %q", title)
				}
				if alt := Alt(scene); strings.HasSuffix(alt, "…") {
					t.Fatalf("the alt text is cut: %s", alt)
				}
			}
			for id, kind := range stage.Kinds {
				if name, _ := cardName(kind.Name); !strings.HasSuffix(kind.Name, name) {
					t.Errorf("the card of %s says %q", id, name)
				}
			}
			secondRound := scenes[max(0, slices.IndexFunc(scenes, func(s Scene) bool { return s.State.Round == 2 }))]
			picture := board(t, secondRound)
			if len(picture) > 130_000 {
				t.Errorf("the picture is %d bytes", len(picture))
			}
			if *gallery != "" {
				film, err := r.Replay(scenes)
				path := filepath.Join(*gallery, fmt.Sprintf("%02d-%s", i, stage.ID))
				if err := errors.Join(err, os.MkdirAll(*gallery, 0o755), os.WriteFile(path+".png", picture, 0o644), os.WriteFile(path+".gif", film, 0o644)); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}
