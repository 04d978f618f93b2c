package raid_test

import (
	"os"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/db"
	"troubadour/game"
)

func TestTheExampleIsWonInAnotherLanguageWithNoWordOfEnglish(t *testing.T) {
	t.Parallel()
	example, err := os.ReadFile("../../examples/raid.txt")
	if err != nil {
		t.Fatal(err)
	}
	g := bottest.NewMarked(t, local.Options{})
	g.Do("%s", example)
	g.InDB(func(tx *db.Tx) {
		if battle, _ := tx.Battle(1); battle.Result != game.Won {
			t.Errorf("the raid's result is %q", battle.Result)
		}
	})
}
