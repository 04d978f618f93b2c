// Package databases_test shows that a game cannot tell SQLite from PostgreSQL.
package databases_test

import (
	"fmt"
	"hash/crc32"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/db"
	"troubadour/db/dbtest"
)

// The names would sort differently by bytes and by any language's rules.
const opening = `
	ann: /hero create class:knight name:Zoë
	bob: /hero create class:mage name:ábel
	cat: /hero create class:ranger name:"Bo 100%"
	dan: /hero create class:cleric name:勇者
	ann: /faction create name:"Übel_'s"
	ann: /faction invite faction:"Übel_'s" player:@bob
	bob: click "Accept"
	cat: /faction join faction:Emberguard
	ann: /battle raid stage:1 pace:1h
	bob: /battle join
	ann: complete /attack target:
	ann: /attack target:1
	bob: /guard
	restart
	wait 2h
	server "Other"
	ann: /hero create class:mage name:Zoë
	ann: /battle raid stage:1 who:me
	ann: /pass
	server "Sandbox"
	cat: /battle arena pace:1h
	dan: /battle join
	cat: /battle start
	cat: /attack target:@dan`

const ending = `
	dan: /guard
	down 3d
	wait 2d
	ann: /item list
	ann: complete /item give item:
	ann: /item give item:sword player:@bob
	bob: /item list
	ann: /battle raid stage:weekly
	ann: /battle list
	ann: complete /battle replay battle:
	ann: /faction list
	ann: /faction info faction:"Übel_'s"
	cat: /hero sheet
	ann: /leaderboard
	ann: /leaderboard of:arena
	ann: /leaderboard of:factions
	ann: /leaderboard of:weekly
	ann: /admin ban player:@dan
	dan: /play
	bob: /hero retire`

// transcript has all that the players saw, with a checksum for each file.
func transcript(t *testing.T, g *bottest.Game, script string) (lines []string) {
	for line := range strings.Lines(strings.TrimSpace(script)) {
		for _, o := range g.Do("%s", line).Outputs {
			if o.Refused {
				t.Errorf("%s never reached the bot: %s", line, o.Text)
			}
			lines = append(lines, fmt.Sprint(o.To, o.Private, o.Channel, o.Text, o.Buttons, o.Menus, o.Choices, o.Pings, o.Alt))
			for _, file := range o.Message.Files {
				lines = append(lines, fmt.Sprint(file.Name, crc32.ChecksumIEEE(file.Data)))
			}
		}
	}
	return lines
}

func sameTranscript(t *testing.T, want, got []string) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-SQLite +PostgreSQL:\n%s", diff)
	}
	if !strings.Contains(strings.Join(got, ""), "replay.gif") {
		t.Errorf("no battle was played to its end:\n%s", strings.Join(got, "\n"))
	}
}

func TestAScriptGivesTheSameTranscriptOnBothDatabases(t *testing.T) {
	t.Parallel()
	got := transcript(t, bottest.New(t, local.Options{Database: dbtest.Postgres(t)}), opening+ending)
	sameTranscript(t, transcript(t, bottest.New(t, local.Options{Database: dbtest.SQLite(t)}), opening+ending), got)
}

func TestAGameTransferredInMidBattleGoesOnAsItWouldHave(t *testing.T) {
	t.Parallel()
	postgres := dbtest.Postgres(t)
	g := bottest.New(t, local.Options{Database: dbtest.SQLite(t)})
	transcript(t, g, opening)
	saved := t.TempDir() + "/discord"
	must(t, g.Bot.Stop(t.Context()))
	must(t, g.Discord.Save(saved))
	_, err := db.Transfer(t.Context(), g.Database, postgres)
	must(t, err)

	goOn := func(database string) []string {
		g := bottest.New(t, local.Options{Database: database})
		must(t, g.Discord.Load(saved))
		return transcript(t, g, ending)
	}
	sameTranscript(t, goOn(g.Database), goOn(postgres))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
