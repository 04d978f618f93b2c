package puzzle_test

import (
	"strings"
	"sync"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/db/dbtest"
	"troubadour/internal/puzzle"
)

func TestPracticeChangesNoResult(t *testing.T) {
	h := newHost(t, "ann", "bob")
	h.fail("ann").Says("did not solve it")
	h.solve("ann", "click Practise").Says("did not solve it")
	h.solve("bob", "/puzzle")
	h.Do("bob: click Practise").Says("is practice")
	h.Do(`bob: click "Give up"`).Says("You solved it", "streak is 1 day")
}

func TestNothingGivesASecondFirstTry(t *testing.T) {
	for name, way := range map[string]string{
		"giving up":  "ann: click \"Give up\"\nann: click Yes",
		"leaving":    "ann: /battle leave",
		"retirement": "ann: /hero retire\nann: click Retire\nann: /hero create class:mage",
		"deletion":   "ann: /privacy delete\nann: click Delete\nann: /hero create class:mage",
		"a ban":      "mod: /admin ban player:@ann\nmod: /admin unban player:@ann",
		"a server":   "server Other\nann: /hero create class:mage",
	} {
		t.Run(name, func(t *testing.T) {
			h := newHost(t, "mod", "ann")
			h.Do("ann: /puzzle\nann: /pass\n%s", way)
			if seen := h.Do("ann: /puzzle").Says("first try"); board(seen) != "" {
				t.Errorf("a try was opened:\n%s", seen.Text())
			}
		})
	}
}

func TestATryGoesOnThroughAClassChangeARestartAndAnAbsence(t *testing.T) {
	h := newHost(t, "ann")
	seen, p := h.Do("ann: /puzzle"), h.today()
	before := board(h.play("ann", seen, p, 0, 1, false))
	seen = h.Do("ann: /hero class class:mage\nann: leave\nrestart\nwait 11h\nann: /puzzle").Says("so it scores")
	if board(seen) != before {
		t.Errorf("%q became %q", before, board(seen))
	}
	h.play("ann", seen, p, 1, len(p.Solution), false).Says("You solved it")
}

func TestAFirstTryCannotBeRehearsedInAnotherServer(t *testing.T) {
	h := newHost(t, "ann")
	h.lacks(h.Do("ann: /puzzle\nserver Other\nann: /hero create class:mage\nann: /puzzle").Says("in another server"), "Practise")
	h.Do("ann: click \"Give up\"\nann: click Yes").Says("did not solve it")
	h.solve("ann", "click Practise")
	h.Do("server Sandbox")
	h.solve("ann", "/puzzle").Says("did not solve it")
}

func TestAStreakGoesFromServerToServer(t *testing.T) {
	h := newHost(t, "ann")
	h.solve("ann", "/puzzle")
	h.Do("server Other\nann: /hero create class:mage\nann: /puzzle").Says("You solved it")
	h.Do("wait 1d")
	h.solve("ann", "/puzzle").Says("streak is 2 days")
}

func TestATryThatEndsAfterMidnightScoresForNeitherDay(t *testing.T) {
	h := newHost(t, "ann")
	seen, p := h.Do("wait 11h59m\nann: /puzzle"), h.today()
	h.Do("wait 2m")
	seen = h.play("ann", seen, p, 0, 1, false).Says("does not score")
	h.lacks(h.play("ann", seen, p, 1, len(p.Solution), false).Says("Solved!", "does not score", "puzzle is waiting"), "Share my result")
	h.solve("ann", `click "Today's puzzle"`).Says("streak is 1 day")
}

func TestAskingInSeveralServersAtOnceOpensOneTry(t *testing.T) {
	h := newHost(t)
	servers := []string{"Sandbox", "Second", "Third"}
	for _, server := range servers {
		h.Do("server %s\nann: /hero create class:knight", server)
	}
	var all sync.WaitGroup
	var texts [6]string
	for i := range texts {
		all.Go(func() {
			answer, err := h.Discord.Server(servers[i%3]).Player("ann").Run(t.Context(), "/puzzle")
			if texts[i] = answer.Message.Text(); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	if seen := strings.Join(texts[:], "\n"); strings.Count(seen, "so it scores") != 2 || strings.Count(seen, "in another server") != 4 {
		t.Errorf("one server should have the try:\n%s", seen)
	}
}

func TestATryIsExportedAndDeleted(t *testing.T) {
	h := newHost(t, "ann")
	exported := func() string {
		return strings.Join(strings.Fields(string(h.Do("ann: /privacy export").Reply().Message.Files[0].Data)), "")
	}
	h.solve("ann", "/puzzle")
	h.Do("wait 1d")
	h.solve("ann", "/puzzle")
	if file := exported(); !strings.Contains(file, `"2030-01-08"`) || !strings.Contains(file, `"streak":2`) {
		t.Errorf("the export is %s", file)
	}
	h.Do("ann: /privacy delete\nann: click Delete\nann: /hero create class:mage")
	if file := exported(); strings.Contains(file, "solved") || strings.Contains(file, `"streak":2`) {
		t.Errorf("after deletion the export is %s", file)
	}
	h.Do("wait 1d")
	h.solve("ann", "/puzzle").Says("streak is 1 day")
}

func TestATryAndAStreakSurviveATransfer(t *testing.T) {
	t.Parallel()
	postgres, saved := dbtest.Postgres(t), t.TempDir()+"/discord"
	h := host{bottest.New(t, local.Options{Database: dbtest.SQLite(t)}), t}
	h.Do("ann: /hero create class:knight")
	h.solve("ann", "/puzzle")
	seen, p := h.Do("wait 1d\nann: /puzzle"), h.today()
	h.play("ann", seen, p, 0, 1, true)
	must(t, h.Bot.Stop(t.Context()))
	must(t, h.Discord.Save(saved))
	_, err := db.Transfer(t.Context(), h.Database, postgres)
	must(t, err)

	h = host{bottest.New(t, local.Options{Database: postgres}), t}
	must(t, h.Discord.Load(saved))
	h.play("ann", h.Do("ann: /puzzle"), p, 1, len(p.Solution), true).Says("streak is 2 days")
}

func TestVerifyNamesAPuzzleWhoseSolutionFails(t *testing.T) {
	t.Parallel()
	p, err := puzzle.Make(1, puzzle.LevelOn(0))
	must(t, err)
	database := open(t)
	must(t, database.AddPuzzle(t.Context(), db.Puzzle{Day: 1, Salt: "a", Setup: p.Setup, Solution: p.Solution}))
	must(t, database.AddPuzzle(t.Context(), db.Puzzle{Day: 2, Salt: "b", Setup: p.Setup, Solution: p.Solution[:1]}))
	audit, err := service.Verify(t.Context(), database)
	if err != nil || len(audit.Faults) != 1 || !strings.Contains(audit.Faults[0].Error(), "1970-01-03") {
		t.Errorf("the faults are %v: %v", audit.Faults, err)
	}
}
