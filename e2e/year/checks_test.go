package year_test

import (
	"fmt"
	"slices"
	"time"

	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/internal/war"
)

// check wants the outbox to drain, each dusk to have fallen and been posted once, and the database to verify.
func (y *year) check() {
	y.drain()
	y.counts[dusks], y.counts[seasons] = 0, 0
	for _, s := range y.servers {
		fallen := s.checkDusks()
		s.compareMaps(fallen, s.mapsPosted())
		y.counts[dusks] += len(fallen)
		y.counts[seasons] += len(slices.DeleteFunc(fallen, func(d date) bool { return d.day < war.Days }))
	}
	y.verify()
}

// drain allows a few of the outbox's longest waits. The posts of a battle that has nowhere to post are held for its players.
func (y *year) drain() {
	var unsent int
	for range 4 {
		census, err := y.db.Census(y.t.Context())
		must(y.t, err)
		unsent = census.UnsentPosts
		for _, s := range y.servers {
			s.read(func(r *db.Reader) {
				for _, b := range r.OpenBattles() {
					if b.Stall != "" {
						unsent -= len(r.Posts(b.ID))
					}
				}
			})
		}
		if unsent == 0 {
			return
		}
		y.wait(5 * time.Minute)
	}
	y.t.Errorf("%s: %d posts stay in the outbox", y.today(), unsent)
}

func (y *year) verify() {
	audit, err := service.Verify(y.t.Context(), y.db)
	if must(y.t, err); len(audit.Faults) > 0 {
		y.t.Errorf("%s: the database does not verify: %v", y.today(), audit.Faults)
	}
}

// checkNothingIsStuck wants each public battle to be paused, or to have a time to come or a post that will move it on.
func (y *year) checkNothingIsStuck() {
	for _, s := range y.servers {
		s.read(func(r *db.Reader) {
			now := y.bot.Now().Add(-r.Uptime().TotalDown)
			for _, b := range r.OpenBattles() {
				if !b.Paused && !b.DueAt.After(now) && (!b.DueAt.IsZero() || len(r.Posts(b.ID)) == 0) {
					s.errorf("battle %d is stuck: %+v", b.ID, b)
				}
			}
		})
	}
}

// windDown lets every public battle end with nobody playing, and then has each player start afresh.
func (y *year) windDown() {
	if y.t.Failed() {
		return
	}
	for _, s := range y.servers {
		for _, b := range s.openBattles() {
			s.moderator.say(fmt.Sprintf("/admin resume battle:%d", b.ID))
		}
	}
	y.wait(30 * day)
	y.drain()
	for _, s := range y.servers {
		if open := s.openBattles(); len(open) > 0 {
			s.errorf("these battles never ended: %+v", open)
		}
		// The herald falls silent after a week with no play.
		fallen, posted := s.checkDusks(), s.mapsPosted()
		s.compareMaps(fallen[:min(len(posted), len(fallen))], posted)
		for _, p := range s.players {
			p.say("/hero create class:knight")
			for _, private := range p.battles() {
				p.say(fmt.Sprintf("/battle leave battle:%d", private.ID))
			}
			if open := p.battles(); len(open) > 0 {
				s.errorf("%s cannot leave %+v", p.Name(), open)
			}
			if p.say("/battle raid stage:1 who:me"); len(p.battles()) != 1 {
				s.errorf("%s cannot start afresh: %s", p.Name(), p.screen.Text())
			}
		}
	}
	y.verify()
}
