package heroes_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/game/content"
)

// gameWith plays with a host's stage files, by their ids.
func gameWith(t *testing.T, stages map[string]string) *bottest.Game {
	t.Helper()
	t.Parallel()
	files := t.TempDir()
	if err := os.Mkdir(filepath.Join(files, "stages"), 0o700); err != nil {
		t.Fatal(err)
	}
	for id, text := range stages {
		if err := os.WriteFile(filepath.Join(files, "stages", id+".toml"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	library, err := content.Load(files)
	if err != nil {
		t.Fatal(err)
	}
	return bottest.New(t, local.Options{Content: library})
}

func TestAStageWonOutOfTurnCountsOnceTheGapIsFilled(t *testing.T) {
	pushover, err := os.ReadFile("testdata/stages/pushover.toml")
	if err != nil {
		t.Fatal(err)
	}
	stages := map[string]string{}
	for n, name := range []string{"First", "Second"} {
		numbered := regexp.MustCompile(`depth = \d+`).ReplaceAllString(string(pushover), fmt.Sprint("number = ", n+1))
		stages[strings.ToLower(name)] = strings.Replace(numbered, `name = "`, `name = "`+name+" ", 1)
	}
	g := gameWith(t, stages)
	g.Do(`
		ann: /hero create class:knight
		bob: /hero create class:knight
		bob: /faction join Emberguard
		ann: /battle raid stage:1 who:me
		ann: /attack target:1
		ann: /battle raid stage:2
		bob: click "Join"
		bob: /attack target:1`).Says("Victory")
	lacks(t, g.Do("bob: /leaderboard").Says("**1.** ann"), "cleared stage 2")
	g.Do("bob: /leaderboard of:factions").Says("0 stages")
	g.Do("bob: /battle raid stage:3 who:me").Refused("next is stage 1")

	g.Do("bob: go #general\nbob: /battle raid stage:1 who:me\nbob: /attack target:1").Says("Victory")
	g.Do("bob: /leaderboard").Says("**1.** bob", "cleared stage 2")
	g.Do("bob: /leaderboard of:factions").Says("2 stages")
	g.Do("bob: /battle raid who:me").Says(content.Builtin().Stage(3).Name)
}
