package outbox

import (
	"fmt"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/news"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// Letter is all that is needed to write and send one post.
type Letter struct {
	db.Post
	Place db.Place
	Table *answer.Table   // at the post's turn, for a post about one
	Story []*answer.Table // every turn, for a summary
	Call  []db.Hero       // who should be told of it
	News  []news.News     // what it tells them

	From, Guest db.Hero
	About       db.Faction
	// Facts are those of a kind of post that another area has declared, in a type of that area's.
	Facts any
	// Ping lists players who have asked to be pinged by such a post, and whom no direct message follows.
	Ping []db.UserID
	// Patient is set for a post that outwaits any outage, as its writer drops it once it is stale.
	Patient bool
	// Then, if set, runs once, in the transaction that records the post as delivered or, with a fault, as undeliverable.
	Then func(w *work.Work, fault db.Stall)

	// Direct is set by the publisher: those of Call whom a direct message is to follow the post to.
	Direct []db.Hero
}

// SeatOf tells apart the heroes whom one letter calls. It is never 0.
func (l *Letter) SeatOf(hero db.Hero) int {
	if l.Table == nil {
		return 1
	}
	return 1 + int(l.Table.State.SeatOf(hero.ID))
}

// writeLetter is nil for a post that has lost its point.
func writeLetter(sc *work.Scope, post db.Post) (letter *Letter, err error) {
	letter = &Letter{Post: post, Place: db.Place{Channel: post.Channel}}
	write, known := postKinds[post.Kind]
	if !known {
		return nil, fmt.Errorf("a post of kind %q: %w", post.Kind, db.ErrNewer)
	}
	wanted, err := write(sc, letter)
	addNews(sc, letter)
	if post.Player != 0 {
		letter.Call = sift.Keep(letter.Call, func(h db.Hero) bool { return h.ID == post.Player })
		wanted = wanted && len(letter.Call) > 0
	}
	if !wanted || err != nil {
		return nil, err
	}
	return letter, nil
}

// addNews calls those whom the post has a notice for.
func addNews(sc *work.Scope, letter *Letter) {
	for _, notice := range sc.NoticesIn(letter.ID) {
		hero, _ := sc.Hero(notice.Hero)
		news, current := news.Of(sc, notice, hero)
		if notice.Status != db.Untold || !current || sc.Banned(sc.BanHash(hero.User)) {
			continue
		}
		letter.News = append(letter.News, news)
		if !slices.ContainsFunc(letter.Call, func(h db.Hero) bool { return h.ID == hero.ID }) {
			letter.Call = append(letter.Call, reachable(hero)...)
		}
	}
}

func reachable(heroes ...db.Hero) []db.Hero {
	return sift.Keep(heroes, func(h db.Hero) bool { return h.Pings != db.PingNever && h.ID != 0 && h.RetiredAt.IsZero() })
}

func (l *Letter) settle(w *work.Work, fault db.Stall) {
	if l.Then != nil {
		l.Then(w, fault)
	}
}

// followUp queues the direct messages that come after a delivered post, each in its player's
// queue so that none holds up a battle, and marks as told what the post itself has told.
func followUp(w *work.Work, letter *Letter) {
	copies := map[game.HeroID]int64{}
	for _, hero := range letter.Direct {
		post := letter.Post
		post.Player, post.Failures = hero.ID, 0
		copies[hero.ID] = w.Queue(post)
	}
	if len(letter.News) == 0 {
		return
	}
	for _, notice := range w.NoticesIn(letter.ID) {
		switch copied := copies[notice.Hero]; {
		case notice.Status != db.Untold || !slices.ContainsFunc(letter.Call, func(h db.Hero) bool { return h.ID == notice.Hero }):
			continue
		case copied != 0:
			notice.Post = copied
		default:
			notice.Status = db.Told
		}
		w.Tx.PutNotice(&notice)
	}
}

// rerouteNotices sends on, to those who get direct messages, what a public post will never bring them.
func rerouteNotices(w *work.Work, lost db.Post) {
	for _, notice := range w.NoticesIn(lost.ID) {
		if hero, _ := w.Hero(notice.Hero); hero.Pings == db.PingByDM && notice.Status == db.Untold {
			notice.Post = w.Queue(db.Post{Kind: db.NoticePost, Player: hero.ID})
			w.Tx.PutNotice(&notice)
		}
	}
}

// Agreed reports whether a ConsentPost brings the answer rather than the question.
func (l *Letter) Agreed() bool {
	return len(l.Table.State.Objectors(l.Table.State.SeatOf(l.Guest.ID), l.About.ID)) == 0
}
