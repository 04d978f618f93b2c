package bot_test

import (
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/db"
)

func TestOnlyAUsersFirstTryAtThePuzzleScores(t *testing.T) {
	g := bottest.New(t, local.Options{})
	g.Do("ann: /hero create class:knight\nann: /puzzle").Says("first try, so it scores")
	g.Do(`ann: click "Give up"`).Says("did not solve it")
	g.Do(`ann: click "Practise"`).Says("practice")
	g.Do("ann: /privacy delete\nann: click \"Delete\"\nann: /hero create class:mage\nann: /puzzle").Says("have had your first try")
	g.InDB(func(tx *db.Tx) {
		if tries := tx.BattlesOf(bottest.HeroOf(tx, "ann").ID); len(tries) > 0 {
			t.Errorf("another try was opened: %v", tries)
		}
	})
}
