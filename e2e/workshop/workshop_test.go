// Package workshop_test writes, adds and plays a server's own stages.
package workshop_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/db"
)

// pond is won by any one blow, and is lost after two rounds.
const pond = `name = "Café Pond"
intro = "@everyone ||hush|| https://example.com"
rounds = 2
depth = 20
goal = "slay"
map = '''
. . . . .
. . f . .
. . @ . .
. . @ . .
. . . . ~
'''
[mobs]
f = { kind = "frog", marked = true, boss = true }
[kinds.frog]
name = "Frog"
figure = "slime"
type = "melee"
verb = "licks"
damage = [1, 1]
health = 1
`

const pit = `name = "The Pit"
mode = "arena"
map = '''
@ . . . .
. . . . .
. . ^ . .
. . . . .
. . . . @
'''
`

type server struct {
	*bottest.Game
	t *testing.T
}

// newServer is owned by mod, and gives Ann a Ranger and Bob a Mage.
func newServer(t *testing.T) server {
	t.Helper()
	t.Parallel()
	s := server{bottest.New(t, local.Options{}), t}
	s.Do("mod: /stage list").Says("none yet")
	s.Do("ann: /hero create class:ranger\nbob: /hero create class:mage")
	return s
}

func (s server) add(file string) bottest.Seen {
	s.t.Helper()
	return s.Do("mod: /admin add-stage file:%q", s.File("stage.txt", []byte(file)))
}

func (s server) lacks(seen bottest.Seen, phrases ...string) {
	s.t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(seen.Text(), phrase) {
			s.t.Errorf("%q is in:\n%s", phrase, seen.Text())
		}
	}
}

// worth is all that a battle could change about a hero.
func (s server) worth(player string) (worth []any) {
	s.InDB(func(tx *db.Tx) {
		hero := bottest.HeroOf(tx, player)
		hero.SeenAt, hero.Tutored = time.Time{}, true
		worth = []any{hero, tx.Pack(hero.ID), tx.MovementsOf(hero.ID)}
	})
	return worth
}

func (s server) results(player string) (results []db.OwnResult) {
	s.InDB(func(tx *db.Tx) { results = tx.OwnResultsOf(bottest.HeroOf(tx, player).ID) })
	return results
}

func TestAModeratorExportsChangesAndAddsAStageThatTwoPlayersFinish(t *testing.T) {
	s := newServer(t)
	file := string(s.Do("mod: /stage export stage:1").Download().Data)
	s.add(file).Says("The stage is added", "opens a built-in stage", "Difficulty")
	s.Do("mod: /admin remove-stage stage:The Mill Road").Says("Removed")

	file = strings.Replace(file, `"The Mill Road"`, `"Наша дорога"`, 1)
	file = regexp.MustCompile(`health = \d+`).ReplaceAllString(file, "health = 1")
	if added := s.add(file).Says("Наша дорога", "easy"); added.Reply().Alt == "" {
		t.Errorf("the answer has no picture:\n%s", added.Text())
	}
	s.Grant("ann", bottest.Potion("Tonic", 100))
	ann, bob := s.worth("ann"), s.worth("bob")

	s.Do("ann: click Play\nann: click Skip\nann: click Stages\nann: click \"Server stages\"\nann: select \"Choose a stage\" Наша\nann: click Start")
	s.Do("bob: /battle join").Says("Stand-ins")
	for turn := 0; len(s.results("ann")) == 0; turn++ {
		if turn == 20 {
			t.Fatal("the battle has not been won")
		}
		player := []string{"ann", "bob"}[turn%2]
		s.Do("%s: click %q", player, s.Do("%s: /play", player).Reply().Buttons[0])
	}
	for _, player := range []string{"ann", "bob"} {
		s.Do("%s: /stage list", player).Says("★")
		s.Do(`%s: select "Choose a stage" Наша`, player).Says("Your best", "ann and bob")
	}
	if diff := cmp.Diff([][]any{ann, bob}, [][]any{s.worth("ann"), s.worth("bob")}); diff != "" {
		t.Errorf("a hero has changed: %s", diff)
	}
	if export := string(s.Do("ann: /privacy export").Download().Data); !strings.Contains(export, "percent_of_health_lost") {
		t.Errorf("the export lacks her result:\n%s", export)
	}

	s.Do("ann: /admin add-stage file:%q\nann: /admin remove-stage stage:Наша дорога", s.File("pond.toml", []byte(pond)))
	s.lacks(s.Do("ann: /stage list").Says("Наша дорога"), "Pond")

	key := s.Do("mod: complete /admin remove-stage stage:").Reply().Choices[0].Value
	s.Do("server Other\ncat: /hero create class:knight")
	s.Do("cat: /stage list").Says("none yet")
	s.Do("cat: /battle raid stage:Наша дорога").Says("cannot find")
	s.Do("cat: /stage export stage:Наша дорога").Says("cannot find")
	for _, command := range []string{"battle raid", "stage export"} {
		s.Do("cat: /%s stage:%s", command, key).Refused("no new battle can start")
	}
	s.Do("server Sandbox\nbob: /stage export stage:наша\nserver Other\npromote cat")
	s.Do("cat: /admin add-stage file:sent").Says("The stage is added")
}

func TestStandInsHaveTheDepthsLevelAndEarnNoDeedMarchOrFame(t *testing.T) {
	s := newServer(t)
	s.add(pond)
	before := s.worth("ann")
	opened := s.Do("ann: /battle raid stage:cafe pond")
	s.lacks(opened, "@everyone", "https://")
	s.Do("ann: /inspect target:ann").Says("Level 6")
	s.lacks(s.Do("ann: /attack target:frog").Says("Victory", "no hero gains", "3 new stars"), "drop")
	if diff := cmp.Diff(before, s.worth("ann")); diff != "" {
		t.Errorf("she has changed: %s", diff)
	}
	s.InDB(func(tx *db.Tx) {
		if !tx.NoteSlain("Frog") {
			t.Error("its boss counts among the server's slain")
		}
	})
}

func TestTheSameNameReplacesAStageAndKeepsResultsOnlyIfItPlaysTheSame(t *testing.T) {
	s := newServer(t)
	s.add(pond)
	s.Do("ann: /battle raid stage:Café Pond who:me\nann: /attack target:frog\nbob: /battle raid stage:Café Pond")
	s.add(strings.Replace(pond, "Café Pond", "CAFE\u0301  pond", 1)).Says("replaces", "results stay")
	s.Do("mod: /stage export stage:Café\nmod: /admin add-stage file:sent").Says("results stay")
	s.add(strings.Replace(pond, "boss = true", "boss = true, name = 'Toad'", 1)).Says("results stay")
	if len(s.results("ann")) != 1 {
		t.Error("new words have cost her result")
	}
	replaced := s.add(strings.Replace(pond, "health = 1", "health = 9999", 1)).Says("replaces", "start again")
	if old := string(replaced.Download().Data); !strings.Contains(old, "health = 1\n") {
		t.Errorf("the old file is not handed back:\n%s", old)
	}
	s.Do("bob: /attack target:frog").Says("Victory", "no stars or results are kept")
	if results := slices.Concat(s.results("ann"), s.results("bob")); len(results) > 0 {
		t.Errorf("results from the easier stage count: %+v", results)
	}
}

func TestABestResultIsOnlyEverBetteredAndGoesWithItsPlayersData(t *testing.T) {
	s := newServer(t)
	s.add(strings.NewReplacer(`goal = "slay"`, "", "marked = true, boss = true", "round = 1", "[mobs]", "[mobs]\ng = { kind = 'frog', round = 2 }", "~", "g").Replace(pond))
	s.Do("ann: /battle raid stage:Café who:me\nann: /attack target:1\nann: /attack target:2")
	first := s.results("ann")
	s.Do("ann: click \"Play again\"\nann: /attack target:1\nann: /attack target:2")
	if len(first) != 1 || !slices.Equal(first, s.results("ann")) {
		t.Errorf("%+v became %+v", first, s.results("ann"))
	}
	s.Do("ann: /privacy delete\nann: click Delete\nbob: /stage list")
	s.lacks(s.Do(`bob: select "Choose a stage" Café`), "record")
}

func TestRemovingAStageEndsNoBattleLobbyOrReplayAndStartsNoMore(t *testing.T) {
	s := newServer(t)
	s.add(pond)
	s.add(pit).Says("no factions, stars or rating")
	ann, bob := s.worth("ann"), s.worth("bob")
	s.Do("ann: /battle raid stage:Café")
	s.Do("mod: /admin remove-stage stage:pond").Refused("Pick from: Café Pond")
	s.Do("mod: /admin remove-stage stage:cafe pond").Says("Removed").Download()
	s.Do("ann: /attack target:frog").Says("Victory")
	s.Do(`ann: click "Play again"`).Refused("has removed that stage")
	s.Do("ann: /battle replay").Says("Café Pond")

	s.lacks(s.Do("ann: /battle arena stage:pit").Says("orders are secret"), "faction")
	s.Do("mod: /admin remove-stage stage:the pit\nbob: /battle join\nann: /battle start\nann: /pass\nbob: /pass")
	s.Do("bob: /battle leave").Says("ann wins")
	s.Do(`ann: click "New arena"`).Refused("has removed that stage")
	if diff := cmp.Diff([][]any{ann, bob}, [][]any{s.worth("ann"), s.worth("bob")}); diff != "" {
		t.Errorf("a hero has changed: %s", diff)
	}
}

func TestAServersStageTakesNoWordFromABuiltInOne(t *testing.T) {
	s := newServer(t)
	for name, builtin := range map[string]string{"The Mill Road": "The Mill Road", "Stage 1": "The Mill Road"} {
		s.add(strings.Replace(pond, "Café Pond", name, 1)).Says("opens a built-in stage")
		s.lacks(s.Do("ann: /battle raid who:me stage:%s", name).Says(builtin), "Frog")
		s.Do("ann: /battle leave")
		s.Do("ann: /battle raid who:me stage:%s · 🛠 this server's · slay · depth 20", name).Says("Frog")
		s.Do("ann: /battle leave")
	}
}

func TestAServersStageTakesNoTranslatedWordFromABuiltInOne(t *testing.T) {
	s := newServer(t)
	s.Do("ann: locale de\nmod: locale de")
	for name, typed := range map[string]string{"Der Mühlenweg": "Der Mühlenweg", "Der Mühlenweg II": "der mühlenweg", "Etappe 1": "Etappe 1"} {
		s.add(strings.Replace(pond, "Café Pond", name, 1))
		s.lacks(s.Do("ann: /battle raid who:me stage:%s", typed).Says("Der Mühlenweg"), "Frog")
		s.Do("ann: /battle leave")
	}
}

func TestALessonStaysText(t *testing.T) {
	s := newServer(t)
	s.add(pond + "[[escort]]\nclass = 'knight'\n[[lesson]]\naction = 'attack'\ntext = 'Hit {mob}, @everyone <@1> https://example.com'")
	s.lacks(s.Do("ann: /battle raid stage:Café").Says("Hit Frog"), "@everyone", "<@1>", "https://")
}

func TestEachMistakeComesWithItsLineAndAsText(t *testing.T) {
	s := newServer(t)
	seen := s.add(strings.NewReplacer("rounds = 2", "rounds = 99", `"frog"`, `"<@1> @everyone"`, `"slime"`, `"slim"`).Replace(pond))
	s.lacks(seen.Refused("3 mistakes", "Line 3", "from 1 to 30", "Line 14", "Line 17", "Did you mean `slime`"), "@everyone", "<@1>")
	s.add(pond + strings.Repeat("#", 64<<10)).Refused("over 64 KiB")
	s.add("\x89PNG").Refused("Line 1", "not plain text")
	s.Do("mod: /stage list").Says("none yet")
}

func TestAServerHasOnlySoManyUploadsAnHourAndSoManyStages(t *testing.T) {
	s := newServer(t)
	numbered := func(n int) string { return strings.Replace(pit, "The Pit", fmt.Sprint("Pit ", n), 1) }
	for range 20 {
		s.add("?").Refused("mistake")
	}
	s.Do("restart")
	s.add(pit).Refused("uploads for the hour")
	s.Do("wait 1h\nrevoke \"Attach Files\"")
	for n := range 25 {
		if s.add(numbered(n)).Says("The stage is added"); n == 19 {
			s.Do("wait 1h")
		}
	}
	s.Do(`grant "Attach Files"`)
	s.add(numbered(25)).Refused("as many stages as it can hold")
	s.add(numbered(0)).Says("replaces")
	s.Do("ann: /stage list").Says("Pit 24")
}
