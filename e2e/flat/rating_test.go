package flat_test

import (
	"testing"

	"troubadour/bot/bottest"
	"troubadour/db"
	"troubadour/db/dbtest"
	"troubadour/game"
)

// ratedArena bills the end of an arena between two players who have each retired so many heroes.
func ratedArena(t *testing.T, retired int) (database string, end bill) {
	database = dbtest.SQLite(t)
	st := newStage(t, database)
	st.do(`revoke "Attach Files"`, "ann: /hero create class:knight", "bob: /hero create class:knight")
	inServer(t, database, func(tx *db.Tx) {
		for i := range 2 * retired {
			hero := bottest.HeroOf(tx, []string{"ann", "bob"}[i%2])
			hero.ID, hero.RetiredAt = game.HeroID(tx.NextID()), st.Now()
			tx.PutHero(&hero)
		}
	})
	st.do("ann: /battle arena", "bob: press join", "ann: /battle start", "ann: /guard", "bob: /guard")
	end = measure(func() { st.do("bob: /battle leave") })
	inServer(t, database, func(tx *db.Tx) {
		if bottest.HeroOf(tx, "ann").ArenaWins != 1 {
			t.Error("the arena was not rated")
		}
	})
	return database, end
}

func TestRatingAnArenaIsNoMoreWorkForPlayersWithManyRetiredHeroes(t *testing.T) {
	installMeter(t)
	_, few := ratedArena(t, 0)
	database, many := ratedArena(t, 500)
	compare(t, "the arena's end", few, many, grown, database)
}
