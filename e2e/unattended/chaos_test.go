package unattended_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/db"
	"troubadour/game"
)

// outcome is all that a raid leaves behind, without Discord's ids.
type outcome struct {
	Posts, Threads []string
	Stored         string
}

// playRaid has orders, a late joiner, a reminder, a timeout and loot. It calls before ahead of each line.
func playRaid(t *testing.T, g *bottest.Game, before func()) (o outcome) {
	t.Helper()
	lines := []string{"ann: /battle raid stage:vigil pace:1h", "bob: /battle join", "ann: /attack 1", "bob: /guard", "cat: /battle join", "ann: /attack 1", "wait 1h"}
	for range 2 {
		lines = append(lines, "bob: /attack 1", "cat: /attack 1", "ann: /guard")
	}
	for _, line := range lines {
		before()
		for _, post := range g.Do("%s", line).Posts() {
			o.Posts = append(o.Posts, fmt.Sprint(post.Channel, post.Text, post.Buttons, post.Pings))
			for _, file := range post.Message.Files {
				o.Posts = append(o.Posts, fmt.Sprintf("%x", sha256.Sum256(file.Data)))
			}
		}
	}
	if b := battle(g, 1); b.Result != game.Won {
		t.Fatalf("the raid was not won: %+v", b)
	}
	o.Threads = threads(g)
	g.InDB(func(tx *db.Tx) {
		stored, err := json.MarshalIndent([]any{tx.TurnsAfter(1, 0), tx.Entries(1), tx.HeroesIn(1), tx.Posts(1)}, "", " ")
		must(t, err)
		o.Stored = string(stored)
	})
	return o
}

func threads(g *bottest.Game) (names []string) {
	for _, channel := range g.Discord.Player("ann").Channels() {
		if channel.IsThread() {
			names = append(names, channel.Name)
		}
	}
	return names
}

func TestARaidEndsTheSameThroughFailingCallsAndACutGateway(t *testing.T) {
	t.Parallel()
	seeds := uint64(4)
	if testing.Short() {
		seeds = 1
	}
	for seed := range seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			want := playRaid(t, newGame(t, local.Options{Seed: &seed}, "ann", "bob", "cat"), func() {})

			g := newGame(t, local.Options{Seed: &seed}, "ann", "bob", "cat")
			g.Discord.SetChaos(sandbox.Chaos{Share: 0.2})
			defer g.Discord.Subscribe(func(sandbox.Event) { g.Discord.Disrupt(sandbox.Cut) })()
			faults, turn := []sandbox.GatewayFault{sandbox.Cut, sandbox.Reconnect, sandbox.InvalidSession, sandbox.CloseWith(4009)}, 0
			got := playRaid(t, g, func() {
				must(t, g.Discord.WaitReady(t.Context()))
				g.Discord.Disrupt(faults[turn%len(faults)])
				turn++
				must(t, g.Discord.WaitReady(t.Context()))
			})
			same(t, want, got)
			if failed, logins := g.Discord.Stats().Injected, len(g.Discord.Logins()); failed == 0 || logins < turn {
				t.Errorf("only %d calls failed, and the bot connected only %d times", failed, logins)
			}
		})
	}
}

func TestALostAnswerLeavesNoSecondThreadOrPost(t *testing.T) {
	t.Parallel()
	g := newGame(t, local.Options{}, "ann")
	g.Discord.FaultNext(1, sandbox.LostReply, sandbox.StartThread)
	g.Discord.FaultNext(8, sandbox.LostReply, sandbox.CreateMessage) // more than one call retries
	posts := g.Do("ann: /battle raid stage:siege").Posts()
	if names := threads(g); len(posts) != 1 || !slices.Equal(names, []string{posts[0].Channel}) {
		t.Errorf("%d posts, and the threads %q", len(posts), names)
	}
}

func TestAnInteractionDeliveredTwiceActsOnce(t *testing.T) {
	t.Parallel()
	g := newGame(t, local.Options{}, "ann")
	g.Do("ann: /battle raid stage:siege") // alone, so that a second order would be a second round
	order, err := g.Runner.Player("ann").Send(sandbox.Command{Words: []string{"pass"}})
	must(t, err)
	must(t, order.Repeat())
	_, err = order.Wait(t.Context())
	must(t, err)
	// An answer to a later command shows that the repeat has arrived, and a restart waits for its handler.
	g.Do("ann: /help\nrestart")
	must(t, order.Repeat())
	g.Do("ann: /help\nrestart")
	if b, posts := battle(g, 1), publicPosts(g.Discord); b.Round != 2 || len(posts) != 2 {
		t.Errorf("round %d and %d posts, want 2 and 2", b.Round, len(posts))
	}
}

func TestAnOrderThatWaitsForAnotherProgramsLockIsAcknowledgedAndThenApplied(t *testing.T) {
	t.Parallel()
	g := newRaid(t, local.Options{})
	before, ann := battle(g, 1).Turn, g.Runner.Player("ann")
	var order *sandbox.Interaction
	g.InDB(func(*db.Tx) {
		var err error
		order, err = ann.Send(sandbox.Command{Words: []string{"guard"}})
		must(t, err)
		_, err = order.WaitAcknowledged(t.Context()) // fails after Discord's 3 seconds
		must(t, err)
		if !order.Thinking() {
			t.Error("the order was answered before it could be stored")
		}
		_, err = ann.Run(t.Context(), "/hero sheet") // reading waits for no lock
		must(t, err)
	})
	_, err := order.Wait(t.Context())
	must(t, err)
	if posts := g.Do("wait 1s").Posts(); battle(g, 1).Turn != before+1 || len(posts) != 1 {
		t.Errorf("turn %d after turn %d, with %d posts", battle(g, 1).Turn, before, len(posts))
	}
}
