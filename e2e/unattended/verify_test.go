package unattended_test

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/db"
	"troubadour/db/dbtest"
	"troubadour/internal/sqltest"
)

func TestVerifyFindsEachKindOfTampering(t *testing.T) {
	t.Parallel()
	g := newGame(t, local.Options{Database: dbtest.SQLite(t)}, "ann", "bob")
	g.Do("ann: /battle raid stage:vigil")
	playOut(t, g, 1, "ann: /attack 1")
	g.Do("ann: go #general\nann: /battle raid stage:siege\nbob: /battle join\nann: /attack 1\nbob: /guard")
	if audit := verify(t, g.Database); len(audit.Faults) > 0 || audit.Battles != 2 || audit.Turns != battle(g, 1).Turn+battle(g, 2).Turn {
		t.Fatalf("before any tampering: %+v", audit)
	}
	const third, last = ` WHERE battle_id = 1 AND number = 3`, ` WHERE battle_id = 2 AND number = (SELECT turn FROM battles WHERE id = 2)`
	type tampering struct{ statement, fault string }
	plain := map[string]tampering{
		"a state":          {`UPDATE turns SET state = replace(state, '"mana":', '"mana":1')` + third, "battle 1: turn 3: its stored state"},
		"the newest state": {`UPDATE turns SET state = replace(state, '"health":', '"health":1')` + last, "its stored state"},
		"events":           {`UPDATE turns SET events = '[]'` + third, "battle 1: turn 3: its stored events"},
	}
	packed := map[string]tampering{
		"a seal":            {`UPDATE turns SET state = state || 'A'` + third, "battle 1: turn 3: its stored data cannot be read: its actions do not lead"},
		"another's seal":    {`UPDATE turns SET state = (SELECT state FROM turns WHERE battle_id = 1 AND number = 2)` + third, "battle 1: turn 3"},
		"events":            {`UPDATE turns SET events = '[]'` + third, "battle 1: turn 3"},
		"the newest state":  {`UPDATE turns SET state = (SELECT state FROM turns WHERE battle_id = 2 AND number = 1)` + last, "its stored state"},
		"the newest events": {`UPDATE turns SET events = '[]'` + last, "its stored events"},
		"a text cut short":  {`UPDATE turns SET state = substr(state, 1, length(state) - 8)` + last, "cannot be read"},
	}
	either := map[string]tampering{
		"an action":            {`UPDATE turns SET actions = (SELECT actions FROM turns` + last + `)` + third, "battle 1: turn 3"},
		"no action":            {`UPDATE turns SET actions = '[]'` + third, "battle 1: turn 3"},
		"an empty state":       {`UPDATE turns SET state = 'null'` + third, "battle 1"},
		"broken JSON":          {`UPDATE turns SET state = '{'` + third, "battle 1"},
		"a turn's rules":       {`UPDATE turns SET rules = 1` + third, "battle 1: turn 3 names version 1"},
		"a turn and its rules": {`UPDATE turns SET rules = 0, events = '[]'` + third, "battle 1: turn 3"},
		"a mode":               {`UPDATE battles SET mode = 'joust' WHERE id = 2`, `battle 2: its mode is "joust"`},
		"a missing turn":       {`DELETE FROM turns` + third, "battle 1: turn 3 is missing"},
		"a missing last turn":  {`DELETE FROM turns` + last, "battle 2: it should have"},
		"a renumbered turn":    {`UPDATE turns SET number = 99` + third, "battle 1: turn 3 is missing"},
		"the dice":             {`UPDATE openings SET dice = (SELECT dice FROM openings WHERE battle_id = 2) WHERE battle_id = 1`, "battle 1: turn 1"},
		"a missing opening":    {`DELETE FROM openings WHERE battle_id = 1`, "battle 1: its opening is missing"},
		"a result":             {`UPDATE battles SET result = 'lost' WHERE id = 2`, "battle 2: its row disagrees"},
		"a stopped clock":      {`UPDATE battles SET due_at = 0 WHERE id = 2`, "battle 2: it is stuck"},
		"an entry":             {`UPDATE entries SET status = 'dead' WHERE battle_id = 2`, "battle 2: hero"},
		"a missing entry":      {`DELETE FROM entries WHERE battle_id = 2`, "battle 2: hero"},
	}
	for form, cases := range map[string]map[string]tampering{"plain": plain, "packed": packed} {
		whole := filepath.Join(t.TempDir(), "whole.db")
		must(t, open(t, g.Database).Backup(t.Context(), whole))
		if form == "plain" {
			sqltest.Expand(t, whole)
		}
		maps.Copy(cases, either)
		for name, c := range cases {
			t.Run(form+"/"+name, func(t *testing.T) {
				file := copyOf(t, whole)
				sqltest.Meddle(t, file, c.statement)
				if faults := verify(t, file).Faults; len(faults) != 1 || !strings.Contains(faults[0].Error(), c.fault) {
					t.Errorf("got %v, want one fault with %q", faults, c.fault)
				}
			})
		}
	}
}

func TestABattleStoredByANewerVersionIsRefusedAndLeftAsItIs(t *testing.T) {
	t.Parallel()
	g := newRaid(t, local.Options{})
	g.Discord.FaultNext(always, sandbox.ServerError, sandbox.CreateMessage)
	g.Do("ann: /guard")
	before := battle(g, 1)
	sqltest.Meddle(t, g.Database, `UPDATE turns SET format = format + 1000`)
	g.Discord.Heal()

	g.Do("bob: /guard").Refused()
	wait(g, 16, "5m")
	if logged := g.TakeErrors(); !strings.Contains(logged, db.ErrNewer.Error()) {
		t.Errorf("the host was told %q", logged)
	}
	if faults := verify(t, g.Database).Faults; len(faults) != 1 || !errors.Is(faults[0], db.ErrNewer) {
		t.Errorf("verify found %v", faults)
	}
	same(t, before, battle(g, 1))
	sqltest.Meddle(t, g.Database, `UPDATE turns SET format = format - 1000`)
	if posts := g.Do("wait 5m").Posts(); len(posts) != 1 {
		t.Errorf("%d posts were kept for the newer version, want 1", len(posts))
	}
}

func TestABackupTakenDuringPlayRestoresVerifiesAndPlaysOn(t *testing.T) {
	t.Parallel()
	g := newRaid(t, local.Options{Database: dbtest.SQLite(t)})
	live, folder := open(t, g.Database), t.TempDir()
	files, confirmed := make([]string, 3), make([]int, 3)
	for i := range files {
		files[i], confirmed[i] = filepath.Join(folder, fmt.Sprint(i, ".db")), battle(g, 1).Turn
		done := make(chan error, 1)
		go func() { done <- live.Backup(t.Context(), files[i]) }()
		g.Do("ann: /attack 1\nbob: /attack 1")
		must(t, <-done)
	}
	for i, file := range files {
		location := dbtest.SQLite(t)
		_, err := db.Restore(t.Context(), file, location)
		must(t, err)
		if audit := verify(t, location); len(audit.Faults) > 0 || audit.Turns < confirmed[i] {
			t.Errorf("a backup begun after turn %d: %+v", confirmed[i], audit)
		}
		restored := newGame(t, local.Options{Database: location})
		round := battle(restored, 1).Round
		if restored.Do("ann: /guard\nbob: /guard"); battle(restored, 1).Round != round+1 {
			t.Errorf("the restored raid stays in round %d", round)
		}
	}
}
