package bot

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"troubadour/bot/sandbox"
	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/db/dbtest"
	"troubadour/game/content"
)

func TestEveryCommandIsAnsweredInTimeWhileTheDatabaseIsLocked(t *testing.T) {
	d, location := newDesk(t, Config{}, nil), dbtest.Location(t)
	open := func() *db.DB {
		database, err := db.Open(t.Context(), location, db.Options{Kind: db.Sandbox})
		d.must(err)
		t.Cleanup(func() { database.Close() })
		return database
	}
	other, game := open(), service.New(open(), content.Builtin(), service.Options{})
	d.bot.handling.Lock()
	d.bot.service = game
	d.bot.handling.Unlock()

	const players, create = 3 * workingPerServer, "/hero create class:knight"
	player := func(i int) sandbox.Player { return d.Server("Sandbox").Player(fmt.Sprint("player", i)) }
	for _, withBackgroundWork := range []bool{false, true} {
		var background, commands sync.WaitGroup
		d.limitWork(200 * time.Millisecond)
		d.must(other.InServer(t.Context(), db.ServerID(sandbox.HomeID), func(*db.Tx) error {
			if withBackgroundWork {
				background.Go(func() { _ = game.Tidy(t.Context(), service.Retention{}) })
			}
			// One wait of the database's own is longer than this.
			ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
			defer cancel()
			for i := range players {
				commands.Go(func() {
					answer, err := player(i).Run(ctx, create)
					if err != nil || !strings.Contains(answer.Message.Text(), "cannot reach my database") {
						t.Errorf("got %+v, %v", answer, err)
					}
				})
			}
			commands.Wait()
			return nil
		}))
		background.Wait()
		for range players {
			<-d.handled
		}
	}
	d.limitWork(0)
	for i := range players {
		d.expect(player(i), create, Done, "")
	}
}
