// Package raid_test plays a raid from the first hero to the victory.
package raid_test

import (
	"bytes"
	"encoding/json"
	"image"
	_ "image/gif"
	_ "image/png"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/sandbox/script"
	"troubadour/db"
	"troubadour/game"
)

func playExample(t *testing.T, seed uint64) (g *bottest.Game, outputs []script.Output) {
	t.Helper()
	example, err := os.ReadFile("../../examples/raid.txt")
	if err != nil {
		t.Fatal(err)
	}
	g = bottest.New(t, local.Options{Seed: &seed})
	for line := range strings.Lines(string(example)) {
		outputs = append(outputs, g.Do("%s", line).Outputs...)
	}
	return g, outputs
}

func TestTheExampleIsWonAndEveryTurnHasAPublicPostWithAPicture(t *testing.T) {
	t.Parallel()
	g, outputs := playExample(t, 1)
	var battle db.Battle
	var turns []db.Turn
	g.InDB(func(tx *db.Tx) {
		battle, _ = tx.Battle(1)
		turns = tx.TurnsAfter(1, 0)
	})
	if battle.Result != game.Won || len(turns[len(turns)-1].State.Players()) != 2 {
		t.Fatalf("the raid's result is %q, and should be a win by two players", battle.Result)
	}

	var formats []string
	for _, output := range outputs {
		if output.Private || len(output.Message.Files) == 0 {
			continue
		}
		picture, format, err := image.Decode(bytes.NewReader(output.Message.Files[0].Data))
		if err != nil || picture.Bounds().Dx() < 400 || output.Alt == "" || !strings.HasPrefix(output.Channel, "Battle 1") {
			t.Fatalf("line %d: a bad picture in %q: %v", output.Line, output.Channel, err)
		}
		formats = append(formats, format)
	}
	if want := append(slices.Repeat([]string{"png"}, len(turns)), "gif"); !slices.Equal(formats, want) {
		t.Errorf("%d turns and a summary were posted as %v", len(turns), formats)
	}
}

func TestTheSameSeedGivesTheSameTranscriptAndAnotherDoesNot(t *testing.T) {
	t.Parallel()
	transcript := func(seed uint64) string {
		_, outputs := playExample(t, seed)
		text, err := json.MarshalIndent(outputs, "", " ")
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	first := transcript(2)
	if difference := cmp.Diff(first, transcript(2)); difference != "" {
		t.Errorf("one seed gave two transcripts:\n%s", difference)
	}
	if !testing.Short() && first == transcript(3) {
		t.Error("two seeds gave one transcript")
	}
}

func TestTheFirstReleasesExampleStillPlaysToVictory(t *testing.T) {
	t.Parallel()
	example, err := os.ReadFile("testdata/first-release.txt")
	if err != nil {
		t.Fatal(err)
	}
	g := bottest.New(t, local.Options{Seed: new(uint64(1))})
	g.Do("%s", example)
	g.Do("ann: /hero sheet").Says("1 stage cleared")
}
