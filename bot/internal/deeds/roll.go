package deeds

import (
	"slices"

	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/realm"
	"troubadour/bot/internal/stages"
	"troubadour/db"
	"troubadour/game"
)

// ID names a deed, and the title that it brings.
type ID = db.DeedID

// Finisher is the deed of clearing the campaign's last stage.
const Finisher ID = "finisher"

// Deed is something worth a title. One with no test is an honour of a season of the war.
// No march is a deed, as a card would then tell of it before dusk, and no puzzle, which leaves the hero alone.
type Deed struct {
	ID ID
	// Count is the number in what it asks, if there is one.
	Count int

	// Verify holds stored deeds to these tests, so none may be made stricter.
	won    func(w win, count int) bool                    // of a battle that the hero has won
	row    func(b db.Battle, r db.Reward, count int) bool // the same, where what outlasts its turns is enough
	record func(db.Hero) bool                             // once true, always true
}

// win is a hero's part in a battle that they have won.
type win struct {
	*game.State
	battle db.Battle
	seat   game.Seat
	reward db.Reward
}

// Roll is every deed, roughly from the easiest to the hardest.
var Roll = []Deed{
	{ID: "adventurer", record: func(h db.Hero) bool { return len(h.Cleared) > 0 }},
	{ID: "flawless", won: raid(func(w win, _ int) bool { return w.Outcome.Stars.Count() == 3 })},
	{ID: "fellowship", Count: 3, won: raid(func(w win, n int) bool { return len(w.Outcome.Winners) >= n })},
	{ID: "mentor", Count: 3, won: raid(win.leadsJunior)},
	{ID: "wayfarer", row: func(b db.Battle, r db.Reward, _ int) bool { return b.Week != 0 && len(r.Drops) > 0 }},
	{ID: "reaper", Count: 3, won: raid(func(w win, n int) bool { return w.Deeds.OrderKills >= n })},
	{ID: "powder", Count: 3, won: raid(func(w win, n int) bool { return w.Deeds.KegKills >= n })},
	{ID: "ferryman", Count: 3, won: raid(func(w win, n int) bool { return w.Deeds.Dunks >= n })},
	{ID: "ram", Count: 2, won: raid(func(w win, n int) bool { return w.Deeds.CrashKills >= n })},
	{ID: "omens", Count: 2, won: raid(func(w win, n int) bool { return w.Deeds.OmenKills >= n })},
	{ID: "keeper", won: raid(win.keptShrines)},
	{ID: "untouched", won: raid(func(w win, _ int) bool { return w.Setup.Tactical() && w.Deeds.Harm == 0 })},
	{ID: "survivor", Count: 2, won: raid(win.outlived)},
	{ID: "slayer", won: raid(win.slewBoss)},
	{ID: "duellist", record: func(h db.Hero) bool { return h.ArenaWins > 0 }},
	{ID: "hill", won: func(w win, _ int) bool { return w.reward.Rated && w.Outcome.Cause == game.HeldHills }},
	{ID: "underdog", Count: 20, row: func(_ db.Battle, r db.Reward, n int) bool { return r.Rating >= n }},
	{ID: Finisher, record: stages.Finished, row: func(_ db.Battle, r db.Reward, _ int) bool { return r.Ending }},
	{ID: "legend", won: raid(func(w win, _ int) bool { return w.battle.Difficulty == game.Heroic && w.Outcome.Stars.Count() == 3 })},
	{ID: ID(realm.StandardBearer)},
	{ID: ID(realm.Champion)},
	{ID: ID(realm.Warlord)},
}

// Named finds a deed.
func Named(id ID) (Deed, bool) {
	if i := slices.IndexFunc(Roll, func(d Deed) bool { return d.ID == id }); i >= 0 {
		return Roll[i], true
	}
	return Deed{}, false
}

func (d Deed) doneIn(w win) bool {
	return d.shownBy(w.battle, w.reward) || d.won != nil && d.won(w, d.Count)
}

func (d Deed) shownBy(b db.Battle, r db.Reward) bool { return d.row != nil && d.row(b, r, d.Count) }

func (d Deed) provedBy(hero db.Hero) bool { return d.record != nil && d.record(hero) }

// winOf reports whether a hero won a finished battle. A raid's winners are those who earned its drop.
func winOf(b db.Battle, s *game.State, entry db.Entry) (win, bool) {
	w := win{s, b, s.SeatOf(entry.Hero), entry.Reward}
	return w, s.Outcome.Result == game.Won && !s.Traits().StandIns && !battles.OnOwnStage(b) && slices.Contains(s.Outcome.Winners, w.seat)
}

// raid narrows a test to the raids that pay, which a tutorial does not.
func raid(test func(win, int) bool) func(win, int) bool {
	return func(w win, count int) bool {
		return w.Traits().Drops && w.Setup.Stage.Depth > 0 && test(w, count)
	}
}

func (w win) leadsJunior(levels int) bool {
	return slices.ContainsFunc(w.Outcome.Winners, func(other game.Seat) bool { return w.Hero(w.seat).Level-w.Hero(other).Level >= levels })
}

// outlived: the hero alone stands, and at least so many others have fallen.
func (w win) outlived(others int) bool {
	for seat, f := range w.Seats() {
		if f.Alive() != (seat == w.seat) {
			return false
		}
	}
	return len(w.Heroes) > others
}

func (w win) keptShrines(int) bool {
	return w.Setup.Stage.Goal == game.Protect &&
		!slices.ContainsFunc(w.Fixtures, func(x game.Fixture) bool { return x.Kind == game.Shrine && x.Health < x.MaxHealth })
}

// slewBoss goes by the stage's goal under rules that know no boss.
func (w win) slewBoss(int) bool {
	if !w.Setup.Tactical() {
		return w.Setup.Stage.Goal == game.SlayMarked
	}
	return slices.ContainsFunc(w.Mobs, func(m game.Mob) bool { return m.Boss && m.Health <= 0 })
}
