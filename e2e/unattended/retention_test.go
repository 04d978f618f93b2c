package unattended_test

import (
	"slices"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/game"
)

var aMonth = service.Retention{TurnLogs: 30 * service.Day, RemovedServers: 30 * service.Day}

func TestOnlyAServerThatHasLongRemovedTheBotExpires(t *testing.T) {
	t.Parallel()
	// An answer at home shows that an event has arrived, and a restart waits until it is stored.
	const hear = "server \"Sandbox\"\nann: /help\nrestart\nann: /help\nrestart"
	for name, c := range map[string]struct {
		happen func(*testing.T, *bottest.Game, *sandbox.Server)
		kept   bool
	}{
		"removed": {kept: false, happen: func(_ *testing.T, g *bottest.Game, s *sandbox.Server) {
			s.RemoveBot()
			g.Do(hear + "\nwait 30d")
		}},
		"removed while the bot was down": {kept: false, happen: func(t *testing.T, g *bottest.Game, s *sandbox.Server) {
			must(t, g.Bot.Stop(t.Context()))
			s.RemoveBot()
			g.Do("restart\n" + hear + "\nwait 30d")
		}},
		"removed lately": {kept: true, happen: func(_ *testing.T, g *bottest.Game, s *sandbox.Server) {
			s.RemoveBot()
			g.Do(hear + "\nwait 29d")
		}},
		"invited back, and removed again": {kept: true, happen: func(_ *testing.T, g *bottest.Game, s *sandbox.Server) {
			s.RemoveBot()
			g.Do(hear + "\nwait 20d")
			s.AddBot()
			s.RemoveBot()
			g.Do(hear + "\nwait 20d")
		}},
		"invited back, with the news still on its way": {kept: true, happen: func(_ *testing.T, g *bottest.Game, s *sandbox.Server) {
			s.RemoveBot()
			g.Do(hear)
			g.Discord.Disrupt(sandbox.Silence)
			s.AddBot()
			g.Do("wait 31d")
			g.Discord.Disrupt(sandbox.Cut)
		}},
		"in an outage": {kept: true, happen: func(_ *testing.T, g *bottest.Game, s *sandbox.Server) {
			s.Outage()
			g.Do(hear + "\nwait 60d")
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := newGame(t, local.Options{Retention: aMonth}, "ann")
			g.Do("server \"Other\"\nzed: /hero create class:mage name:Quillfeather\nzed: /battle raid stage:siege pace:3d")
			other := g.Discord.Server("Other")
			c.happen(t, g, other)
			servers, err := open(t, g.Database).Servers(t.Context())
			must(t, err)
			if slices.Contains(servers, db.ServerID(other.ID())) != c.kept || !slices.Contains(servers, db.ServerID(sandbox.HomeID)) {
				t.Errorf("the servers stored are %v, and the other one is %v", servers, other.ID())
			}
			if !db.IsPostgres(g.Database) && (len(traces(t, g.Database, "Quillfeather")) > 0) != c.kept {
				t.Errorf("the files hold %q", traces(t, g.Database, "Quillfeather"))
			}
		})
	}
}

func TestPruningTakesOnlyTheTurnsOfLongFinishedBattles(t *testing.T) {
	t.Parallel()
	g := newGame(t, local.Options{Retention: aMonth}, "ann", "bob")
	g.Do("bob: /battle raid stage:siege who:me\nann: /battle raid stage:vigil")
	const running, old, recent = 1, 2, 3
	playOut(t, g, old, "ann: /attack 1")
	g.Do("wait 20d\nann: go #general\nann: /battle raid stage:vigil")
	playOut(t, g, recent, "ann: /attack 1")
	before := export(t, g, "ann")

	g.Do("wait 11d")
	g.InDB(func(tx *db.Tx) {
		for id, kept := range map[db.BattleID]bool{running: true, old: false, recent: true} {
			if turns := len(tx.TurnsAfter(id, 0)); (turns > 0) != kept {
				t.Errorf("battle %d has %d turns", id, turns)
			}
		}
	})
	before.Heroes[0].Ledger, before.Heroes[0].Purse.Payments = nil, nil // the ledger's lines are kept no longer than turns are
	same(t, before.Heroes, export(t, g, "ann").Heroes)
	if result := battle(g, old).Result; result != game.Won {
		t.Errorf("the result is now %q", result)
	}
	g.Do("ann: /battle replay battle:%d", old).Refused("no longer kept")
	g.Do("bob: /guard")
}

func TestEveryButtonOfAPrunedBattleGetsASensibleAnswer(t *testing.T) {
	t.Parallel()
	g := newGame(t, local.Options{Retention: aMonth}, "ann")
	g.Do("ann: /battle raid stage:vigil\nann: click \"Take turn\"")
	playOut(t, g, 1, "ann: /attack 1")
	g.Do("wait 31d")
	ann, pressed := g.Runner.Player("ann"), map[string]bool{}
	for _, message := range ann.Messages() {
		for _, button := range message.Buttons() {
			if pressed[button.Caption()] || !button.Pressable() {
				continue
			}
			pressed[button.Caption()] = true
			answer, err := ann.Do(t.Context(), sandbox.Press{Message: message, Component: button})
			must(t, err)
			// A fault would be logged, which fails the test.
			if text := answer.Message.Text(); text == "" && answer.Modal == nil || strings.Contains(text, "went wrong") {
				t.Errorf("%s: %q", button.Caption(), text)
			}
		}
	}
	if !pressed["Take turn"] || !pressed["Join"] {
		t.Errorf("pressed only %v", pressed)
	}
}
