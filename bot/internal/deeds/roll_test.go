package deeds

import (
	"slices"
	"testing"

	"troubadour/db"
	"troubadour/game"
	"troubadour/game/gametest"
	"troubadour/internal/phrase"
)

// plainWin is a raid won by the first of three heroes, with nothing to its credit.
func plainWin(t *testing.T, tweaks ...gametest.Tweak) win {
	s := gametest.Raid(t, `
		g . . . .
		. . . . &
		K R M . .`, tweaks...).State
	s.Setup.Stage.Depth, s.Setup.Stage.Goal, s.Deeds.Harm = 1, game.DefeatAll, 1
	s.Phase, s.Outcome = game.Over, game.Outcome{Result: game.Won, Winners: []game.Seat{1}, Stars: game.Stars{Won: true}}
	return win{State: s, seat: 1}
}

func doneIn(w win) (ids []ID) {
	for _, deed := range Roll {
		if deed.doneIn(w) {
			ids = append(ids, deed.ID)
		}
	}
	return ids
}

// Each change is made to just short of what a deed asks, and then to all of it.
func TestEachDeedAsksForWhatItSaysAndNoLess(t *testing.T) {
	for id, change := range map[ID]func(w *win, short int){
		"flawless":   func(w *win, short int) { w.Outcome.Stars = game.Stars{Won: true, NoneFell: true, Feat: short == 0} },
		"fellowship": func(w *win, short int) { w.Outcome.Winners = []game.Seat{1, 2, 3}[:3-short] },
		"mentor": func(w *win, short int) {
			w.Outcome.Winners, w.Hero(1).Level = []game.Seat{1, 2}, w.Hero(2).Level+3-short
		},
		"wayfarer":  func(w *win, short int) { w.battle.Week, w.reward.Drops = 1, make([]db.Belonging, 1-short) },
		"reaper":    func(w *win, short int) { w.Deeds.OrderKills = 3 - short },
		"powder":    func(w *win, short int) { w.Deeds.KegKills = 3 - short },
		"ferryman":  func(w *win, short int) { w.Deeds.Dunks = 3 - short },
		"ram":       func(w *win, short int) { w.Deeds.CrashKills = 2 - short },
		"omens":     func(w *win, short int) { w.Deeds.OmenKills = 2 - short },
		"keeper":    func(w *win, short int) { w.Setup.Stage.Goal = game.Protect; w.Fixtures[0].Health -= short },
		"untouched": func(w *win, short int) { w.Deeds.Harm = short },
		"survivor":  func(w *win, short int) { w.Hero(2).Health, w.Hero(3).Health = 0, short },
		"slayer":    func(w *win, short int) { w.Mobs[0].Boss, w.Mobs[0].Health = true, short },
		"hill":      func(w *win, short int) { w.Outcome.Cause, w.reward.Rated = game.HeldHills, short == 0 },
		"underdog":  func(w *win, short int) { w.reward.Rating = 20 - short },
	} {
		for short, want := range [][]ID{{id}, nil} {
			w := plainWin(t, gametest.Tactics)
			if change(&w, short); !slices.Equal(doneIn(w), want) {
				t.Errorf("%d short of %s gives %v", short, id, doneIn(w))
			}
		}
	}
}

func TestAWinUnderTheFirstRulesProvesOnlyWhatTheyRecord(t *testing.T) {
	w := plainWin(t)
	w.Deeds, w.Outcome.Stars, w.Setup.Stage.Goal = game.Deeds{}, game.Stars{}, game.SlayMarked
	if done := doneIn(w); !slices.Equal(done, []ID{"slayer"}) {
		t.Errorf("it proves %v", done)
	}
	if w.Setup.Stage.Depth = 0; len(doneIn(w)) > 0 {
		t.Errorf("a lesson proves %v", doneIn(w))
	}
}

func TestEveryDeedIsWordedAndTheTitlesFitOneMenu(t *testing.T) {
	const menuSize = 25
	if len(Roll)+1 > menuSize {
		t.Errorf("%d titles and the choice of none are too many", len(Roll))
	}
	for _, deed := range Roll {
		if id := phrase.Key(deed.ID); !phrase.Has("deed.title."+id) || !phrase.Has("deed.task."+id) {
			t.Errorf("%s lacks words", id)
		}
	}
}
