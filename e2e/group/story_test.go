package group_test

import (
	"bytes"
	"fmt"
	"image/gif"
	"regexp"
	"slices"
	"strings"
	"testing"

	"troubadour/bot/sandbox"
	"troubadour/bot/service"
	"troubadour/bot/view"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/content"
	"troubadour/internal/sqltest"
)

// outlived has ann walk to her death in the first round, and her companions fight on to the end.
func outlived(t *testing.T, who string) (server, string) {
	t.Parallel()
	s := startServer(t, 5, "ann:mage")
	return s, s.Do("ann: /battle raid stage:pyre who:%s\nann: /move F5\nann: /pass", who).Reply().Text
}

func TestADeathIsAlwaysToldAndTheLogHasTheRest(t *testing.T) {
	for _, who := range []string{"me", "anyone"} {
		t.Run(who, func(t *testing.T) {
			s, ending := outlived(t, who)
			if !strings.Contains(ending, "ann passes") || !strings.Contains(ending, "ann dies") {
				t.Errorf("the ending is:\n%s", ending)
			}
			log := s.Do(`ann: click "Log"`).Text()
			for round := s.battle(1).Round - 1; round > 0; round-- {
				log += s.Do(`ann: click "Earlier"`).Says(fmt.Sprint("log of round ", round)).Text()
			}
			blows := slices.DeleteFunc(s.events(game.Struck), func(e game.Event) bool { return e.Actor.Kind != game.MobRef })
			equal(t, "the mobs' blows in the log", strings.Count(log, " hexes "), len(blows))
			equal(t, "other damage in the log", len(regexp.MustCompile(`(hits|strikes back at|hurts|burns) Hexer \d|(Hexer \d+|ann) takes \d`).FindAllString(log, -1)),
				len(s.events(game.Struck))-len(blows)+len(s.events(game.Harmed)))
			equal(t, "heals in the log", strings.Count(log, " heals "), len(s.events(game.Healed)))
			equal(t, "abilities in the log", strings.Count(log, " uses "), len(s.events(game.Invoked)))
		})
	}
}

func TestAReplayHasAFrameToARoundUnderItsOwnNumber(t *testing.T) {
	s, _ := outlived(t, "me")
	rounds := s.battle(1).Round
	if s.turns(1) > rounds {
		t.Fatal("the companions did not outlive ann by a round")
	}
	caller := service.Caller{Server: db.ServerID(sandbox.HomeID), User: s.hero("ann").User}
	story, err := service.New(s.database(), content.Builtin(), service.Options{}).Replay(t.Context(), caller, service.Which{ID: 1})
	equal(t, "error", err, nil)
	for i, frame := range view.Replay(story).Picture.Replay {
		equal(t, "the frame's round", frame.State.Round, max(i, 1))
	}
	ending, _ := s.Discord.Player("ann").Newest(func(sandbox.Message) bool { return true })
	film, err := gif.DecodeAll(bytes.NewReader(ending.Files[0].Data))
	equal(t, "error", err, nil)
	equal(t, "frames", len(film.Image), rounds+1)
}

func TestNothingIsOnlyInAnEmbed(t *testing.T) {
	s := newServer(t, "ann")
	s.Do("ann: previews off\nann: /play").Says("🎓")
	s.withoutPictures().Do("ann: /battle raid stage:ambush")
	s.Do("ann: /pass").Says("Hexer 12 at", "Still to act")
	s.Do("ann: previews on")
	for _, m := range s.Discord.Player("ann").Messages() {
		equal(t, "embeds", len(m.Embeds), 0)
	}
}

func TestChangesOfMindTakeNoMoreRoom(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.raid("drill", "ann", "bob")
	s.Do("ann: go #general\nbob: go #general")
	s.Do("ann: /battle arena stage:Pit\nbob: /battle join battle:2\nann: /battle start")
	size := func(id db.BattleID) (rows, actions int) {
		s.InDB(func(tx *db.Tx) {
			for _, turn := range tx.TurnsAfter(id, 0) {
				rows, actions = rows+1, actions+len(turn.Actions)
			}
		})
		return rows, actions
	}
	for id, dither := range map[db.BattleID]string{
		1: "ann: /move C3\nbob: /battle away\nbob: /move D3\nann: /move B3",
		2: "ann: /guard\nann: /move C3\nann: /attack bob\nann: /battle away\nann: /pass",
	} {
		s.Do("ann: go #Battle %d\nbob: go #Battle %[1]d\n%[2]s\n%[2]s", id, dither)
		rows, actions := size(id)
		s.Do("%s", strings.Repeat(dither+"\n", 6))
		laterRows, laterActions := size(id)
		equal(t, "rows and actions", []int{laterRows, laterActions}, []int{rows, actions})
	}
	equal(t, "the last move", s.fighter(1, "ann").Cell.String(), "B3")
	equal(t, "the last order", s.fighter(2, "ann").Sealed.Verb, game.Pass)
}

func TestComingAndGoingInALobbyHasAnEnd(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat").withoutPictures()
	s.lobby("ann")
	s.Do("%s", strings.Repeat("bob: /battle join\nbob: /battle leave\n", 30))
	s.Do("bob: /battle join").Refused("come and gone")
	s.Do("cat: /battle join").Says("cat joins")
}

func TestAnUnreadableOlderTurnBlocksNothing(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat").withoutPictures()
	s.raid("drill", "ann", "bob", "cat")
	s.Do("bob: /guard\ncat: /attack 1")
	sqltest.Expand(t, s.Database)
	damage := func(from, to string) {
		sqltest.Meddle(t, s.Database, fmt.Sprintf(`UPDATE turns SET state = replace(state, '%s', '%s') WHERE number = %d`, from, to, s.turns(1)-1))
	}
	damage(`"heroes":`, `"heroes"!`)
	lacks(t, s.Do("ann: /play").Says("cat hits Hexer 1", "👉"), "bob guards")
	s.Do("ann: /battle log").Says("cat hits Hexer 1")
	damage(`"heroes"!`, `"heroes":`)
}
