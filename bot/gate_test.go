package bot

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"troubadour/bot/discord"
)

// crowd sends requests that each work until release is closed.
func crowd(t *testing.T, g *gate, server discord.ID, n int, release chan struct{}) (working chan struct{}) {
	working = make(chan struct{}, n)
	for range n {
		go func() {
			leave, err := g.enter(t.Context(), server, time.Hour)
			if err != nil {
				t.Error(err)
				return
			}
			defer leave()
			working <- struct{}{}
			<-release
		}()
	}
	synctest.Wait()
	return working
}

func TestABusyServerWaitsBehindItselfAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, release := &gate{}, make(chan struct{})
		busy := crowd(t, g, 1, insidePerServer, release)
		if quiet := crowd(t, g, 2, 1, release); len(busy) != workingPerServer || len(quiet) != 1 {
			t.Errorf("%d of the busy server's requests work, and %d of the quiet one's", len(busy), len(quiet))
		}
		if _, err := g.enter(t.Context(), 1, time.Hour); !errors.Is(err, errServerCrowded) {
			t.Errorf("one more got %v", err)
		}
		close(release)
		if synctest.Wait(); len(busy) != insidePerServer || g.inside != 0 || len(g.servers) != 0 {
			t.Errorf("%d had their turn, and %d of %d servers are still inside", len(busy), g.inside, len(g.servers))
		}
	})
}

func TestARequestIsTurnedAwayAfterItsPatienceOrWhenTheBotIsFull(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, release := &gate{}, make(chan struct{})
		defer synctest.Wait()
		defer close(release)
		crowd(t, g, 1, workingPerServer, release)
		if _, err := g.enter(t.Context(), 1, time.Second); !errors.Is(err, errCrowded) || g.inside != workingPerServer {
			t.Errorf("after waiting: %v, with %d inside", err, g.inside)
		}
		for server := discord.ID(2); g.inside < insideInAll; server++ {
			crowd(t, g, server, min(insidePerServer, insideInAll-g.inside), release)
		}
		if _, err := g.enter(t.Context(), -1, time.Second); !errors.Is(err, errCrowded) {
			t.Errorf("with the bot full: %v", err)
		}
	})
}
