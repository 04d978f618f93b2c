package group_test

import (
	"reflect"
	"slices"
	"testing"

	"troubadour/bot/sandbox"
	"troubadour/db"
	"troubadour/game"
)

// deed is what a step of the month may do to its player's own belongings.
type deed struct {
	player                                    string
	gives, takesBack, destroys, tempers, buys bool
}

// ledger follows every belonging in a server, and fails on any change that has no cause.
type ledger struct {
	t       *testing.T
	db      *db.DB
	players []string

	things map[db.BelongingID]db.Belonging
	heroes map[string]game.HeroID
	ever   map[db.BelongingID]bool
	kits   map[kit]bool

	drops, gifts, destroyed int
}

// kit is the gear that a hero gets on first taking a class.
type kit struct {
	hero  game.HeroID
	class game.ClassID
}

func newLedger(s server, players []string) *ledger {
	return &ledger{t: s.t, db: s.database(), players: players, ever: map[db.BelongingID]bool{}, kits: map[kit]bool{}}
}

func (l *ledger) read(use func(*db.Reader)) {
	l.t.Helper()
	if err := l.db.Read(l.t.Context(), db.ServerID(sandbox.HomeID), func(r *db.Reader) error {
		use(r)
		return nil
	}); err != nil {
		l.t.Fatal(err)
	}
}

// audit compares the packs with what they were before the deed.
func (l *ledger) audit(d deed) {
	l.t.Helper()
	things, heroes := map[db.BelongingID]db.Belonging{}, map[string]game.HeroID{}
	l.read(func(r *db.Reader) {
		for _, player := range l.players {
			hero, _ := r.HeroOf(db.UserID(sandbox.UserID(player)))
			heroes[player] = hero.ID
			for _, thing := range r.Pack(hero.ID) {
				things[thing.ID] = thing
				if old, had := l.things[thing.ID]; had {
					l.checkChange(old, thing, d)
				} else {
					l.checkArrival(r, thing, !l.kits[kit{hero.ID, hero.Class}] || d.buys && player == d.player)
				}
			}
			l.kits[kit{hero.ID, hero.Class}] = true
		}
		for _, in := range slices.Concat(r.Holdings(db.OnOffer), r.Holdings(db.InStash)) {
			for _, thing := range r.HeldIn(in) {
				things[thing.ID] = thing
				if old, had := l.things[thing.ID]; !had || old.Hero != 0 && (old.Hero != l.heroes[d.player] || old.Worn) {
					l.t.Errorf("%s is in %v, and its owner did not put it there", thing.Name(), in)
				}
			}
		}
		for id, old := range l.things {
			if _, kept := things[id]; !kept {
				l.checkLoss(r, old, d)
			}
		}
	})
	l.things, l.heroes = things, heroes
}

func (l *ledger) checkArrival(r *db.Reader, thing db.Belonging, isDue bool) {
	dropped := slices.ContainsFunc(r.EntriesOf(thing.Hero), func(e db.Entry) bool {
		const dropAndTrophy = 2
		return len(e.Reward.Drops) <= dropAndTrophy && slices.ContainsFunc(e.Reward.Drops, func(b db.Belonging) bool { return b.ID == thing.ID })
	})
	if l.ever[thing.ID] || !dropped && !isDue {
		l.t.Errorf("%s came from nowhere", thing.Name())
	}
	if l.ever[thing.ID] = true; dropped {
		l.drops++
	}
}

func (l *ledger) checkChange(old, now db.Belonging, d deed) {
	if old.Hero != now.Hero && old.Hero != 0 { // one that was on offer or stashed can go to anyone
		l.gifts++
		given, takenBack := d.gives && old.Hero == l.heroes[d.player], d.takesBack && now.Hero == l.heroes[d.player]
		if !given && !takenBack {
			l.t.Errorf("%s changed hands without a gift", now.Name())
		}
	}
	tempered := d.tempers && now.Hero == l.heroes[d.player] && now.Tempered == old.Tempered+1
	if !reflect.DeepEqual(old.Item, now.Item) && !tempered || old.Object != nil && now.Object.Health > old.Object.Health {
		l.t.Errorf("%s has changed", now.Name())
	}
}

func (l *ledger) checkLoss(r *db.Reader, lost db.Belonging, d deed) {
	l.destroyed++
	if d.destroys && (lost.Hero == l.heroes[d.player] || lost.Hero == 0) || lost.Object != nil && wasSpent(r, lost) {
		return
	}
	l.t.Errorf("%s vanished", lost.Name())
}

// wasSpent looks for a battle whose seat holds the object with nothing left in it.
func wasSpent(r *db.Reader, lost db.Belonging) bool {
	return slices.ContainsFunc(r.EntriesOf(lost.Hero), func(e db.Entry) bool {
		return slices.ContainsFunc(r.TurnsAfter(e.Battle, 0), func(turn db.Turn) bool {
			f := turn.State.Hero(turn.State.SeatOf(lost.Hero))
			return f != nil && f.Carried(game.ObjectID(lost.ID)) != nil && !f.Carried(game.ObjectID(lost.ID)).Alive()
		})
	})
}
