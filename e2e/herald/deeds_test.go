package herald_test

import (
	"encoding/json"
	"strings"
	"testing"

	"troubadour/bot/service"
	"troubadour/db"
)

func TestABossIsToldOfTheFirstTimeThatItFallsInPublic(t *testing.T) {
	s := withHerald(t, "ann", "bob")
	s.count(s.win("bob", "stage:1 who:me"), 0)
	s.one(s.win("ann", "stage:1").with("⚔️"), "**Rat King**", "**ann**", "Rat Cellar")
	s.Do("bob: click \"Watch it\"").Says("Rat Cellar")
	s.Do("wait 1d")
	s.count(s.win("bob", "stage:1").with("⚔️"), 0)
}

func TestABossThatFellBeforeSuchThingsWereRecordedIsNoFirst(t *testing.T) {
	s := withHerald(t, "ann")
	s.InDB(func(tx *db.Tx) {
		tx.PutBattle(&db.Battle{ID: tx.NextBattleID(), Mode: "raid", Stage: "1", Who: db.Anyone, Phase: "over", Result: "won", EndedAt: s.Bot.Now()})
	})
	s.count(s.win("ann", "stage:1").with("⚔️"), 0)
}

func TestThreeStarsOnHeroicAreToldOnce(t *testing.T) {
	s := withHerald(t, "ann")
	s.win("ann", "stage:1 who:me")
	s.one(s.win("ann", "stage:1 difficulty:heroic").with("⭐"), "**ann**", "Heroic", "Rat Cellar")
	s.Do("wait 2d")
	s.count(s.win("ann", "stage:1 difficulty:heroic").with("⭐"), 0)
}

func TestALegendaryDropIsTold(t *testing.T) {
	s := withHerald(t, "ann")
	for range 200 {
		s.change("ann", func(h *db.Hero) { h.Stars = nil }) // a new star betters the drop
		if told := s.win("ann", "stage:hoard").with("✨"); hasLegend(s.Pack("ann")) {
			s.one(told, "**ann**", "Hoard")
			return
		} else if len(told) > 0 {
			t.Fatalf("with no legend in the pack:\n%s", told)
		}
	}
	t.Fatal("no drop was legendary")
}

// duel has bob beat ann, by holding the hill.
func (s server) duel() news {
	s.t.Helper()
	s.Do("ann: /battle arena stage:pit\nbob: /battle join\nann: /battle start")
	s.Do("ann: /pass\nbob: /guard from:C3\nann: /pass\nbob: /pass\nann: /pass")
	return heralded(s.Do("bob: /pass").Says("ating"))
}

func TestAnUnderdogsWinIsAnUpset(t *testing.T) {
	s := withHerald(t, "ann", "bob")
	s.change("ann", func(h *db.Hero) { h.Rating += 100 })
	s.one(s.duel(), "🎲", "**bob**", "ann")
}

func TestANearEqualsWinIsNoUpset(t *testing.T) {
	s := withHerald(t, "ann", "bob")
	s.change("ann", func(h *db.Hero) { h.Rating += 99 })
	s.count(s.duel(), 0)
}

// fill uses up the day's room for all but dusk and the morning's post.
func (s server) fill() {
	s.t.Helper()
	s.count(s.hear("%s", strings.Repeat("ann: /admin herald off:true\nann: /admin herald off:false\n", 5)), 3)
}

func TestDeedsThatFindNoRoomGoWithTheMorningsPostUnlessTheirHeroIsGone(t *testing.T) {
	s := withHerald(t, "ann", "bob", "cyd", "dee")
	s.fill()
	for _, player := range []string{"bob", "cyd", "dee"} {
		s.change(player, func(h *db.Hero) { h.Cleared, h.Depth = []int{1}, 1 })
		s.Do("%s: /settings calls:true", player)
		s.count(s.win(player, "stage:1 difficulty:heroic"), 0)
	}
	dossier, err := s.twin.Export(t.Context(), s.caller("cyd").User)
	must(t, err)
	export, err := json.Marshal(dossier)
	if must(t, err); !strings.Contains(string(export), `"herald_pings":true,"recent_news":[{"kind":"mastery"`) {
		t.Errorf("exported %s", export)
	}
	s.Do("cyd: /privacy delete\ncyd: click Delete\nann: /admin ban player:@dee\nbob: /hero rename name:*Bo_b*")
	s.lacks(s.one(s.hear("wait 13h"), puzzle, "Rat King", "⭐", `\*Bo\_b\*`).Text, "cyd", "**dee")
	s.Do("cyd: /hero create class:mage\ncyd: /settings").Says("does not ping you")

	s.Do("wait 4d")
	must(t, s.twin.Tidy(t.Context(), service.Retention{}))
	if dossier, err = s.twin.Export(t.Context(), s.caller("bob").User); err != nil || len(dossier.Heroes[0].Tidings) > 0 {
		t.Errorf("kept %v: %v", dossier, err)
	}
}

func TestTheWeeksWinnerIsToldOnceNoRaidCanChangeIt(t *testing.T) {
	for _, unfinished := range []bool{false, true} {
		t.Run(map[bool]string{false: "on Monday", true: "after a late raid"}[unfinished], func(t *testing.T) {
			s := withHerald(t, "ann")
			s.InDB(func(tx *db.Tx) {
				for i, faction := range tx.Factions() {
					tx.OfferWeeklyScore(db.WeeklyScore{Week: db.Week((db.DayOf(s.Bot.Now()) + 3) / 7), Faction: faction.ID, Rounds: 7 - i, Health: 60})
				}
			})
			s.count(s.hear("wait 5d").with("👑"), 0)
			s.win("ann", "stage:hoard who:me")
			if unfinished {
				s.count(s.hear("ann: /battle raid stage:weekly who:me\nwait 1d\nann: /battle leave").with("👑"), 0)
			}
			s.lacks(s.one(s.hear("wait 1d"), puzzle, "👑", oak, "5 rounds", "60%").Text, ember)
			s.count(s.hear("wait 3d").with("👑"), 0)
		})
	}
}
