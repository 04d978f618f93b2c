package service

import (
	"slices"

	"troubadour/db"
	"troubadour/game"
)

// Letter is all that is needed to write and send one post.
type Letter struct {
	Post
	Place db.Place
	Table *Table   // at the post's turn, for a post about one
	Story []*Table // every turn, for a summary
	Call  []Hero   // who should be told of it
	News  []News   // what it tells them

	From, Guest Hero
	About       Faction

	// Direct is set by the publisher: those of Call whom a direct message is to follow the post to.
	Direct []Hero
}

// SeatOf tells apart the heroes whom one letter calls. It is never 0.
func (l *Letter) SeatOf(hero Hero) int {
	if l.Table == nil {
		return 1
	}
	return 1 + int(l.Table.State.SeatOf(hero.ID))
}

// letter is nil for a post that has lost its point.
func (sc *scope) letter(post Post) (letter *Letter, err error) {
	letter = &Letter{Post: post, Place: db.Place{Channel: post.Channel}}
	wanted := true
	switch post.Kind {
	case db.NoticePost:
		if battle, found := sc.Battle(post.Battle); found {
			letter.Place = battle.Place
		}
	case db.MemberPost:
		battle, _ := sc.Battle(post.Battle)
		hero, _ := sc.Hero(post.Player)
		letter.Place, letter.Call, wanted = battle.Place, reachable(hero), battle.OwnThread && battle.Phase != game.Over
	case db.ArchivePost:
		battle, _ := sc.Battle(post.Battle)
		latest, _ := sc.BattleIn(battle.Place.Channel)
		letter.Place, wanted = battle.Place, battle.OwnThread && (latest.ID == battle.ID || latest.Phase == game.Over)
	case InvitationPost:
		wanted = sc.introduce(letter)
		letter.Call = reachable(letter.Guest)
	case TurnPost, RoundPost, SummaryPost, ReminderPost, PausePost, ResumePost, ConsentPost, db.DeadlinePost:
		wanted, err = sc.describeBattle(letter)
	}
	sc.addNews(letter)
	if post.Player != 0 {
		letter.Call = keep(letter.Call, func(h Hero) bool { return h.ID == post.Player })
		wanted = wanted && len(letter.Call) > 0
	}
	if !wanted || err != nil {
		return nil, err
	}
	return letter, nil
}

// introduce finds who is asked into which faction, and reports whether both still exist.
func (sc *scope) introduce(letter *Letter) bool {
	var guestExists, factionExists bool
	letter.From, _ = sc.Hero(letter.Hero)
	letter.Guest, guestExists = sc.Hero(letter.Post.Guest)
	letter.About, factionExists = sc.Faction(letter.Faction)
	return guestExists && factionExists
}

func (sc *scope) describeBattle(letter *Letter) (wanted bool, err error) {
	m, err := sc.match(letter.Battle)
	if err != nil {
		return false, err
	}
	turn := m.last
	if letter.Turn != m.Turn {
		if turn, err = sc.position(m.Battle, letter.Turn); err != nil {
			return false, err
		}
	}
	letter.Place, letter.Table = m.Place, m.tableAt(turn, 0)
	if clockWaits(&m.Battle, turn.State.Round) {
		letter.Table.Deadline = sc.now.Add(allowance(&m.Battle))
	}
	running := turn.State.Round == m.Round && m.Phase != game.Over && !m.Paused
	switch letter.Kind {
	case SummaryPost:
		letter.Story = sc.story(m, 0, 0)
	case RoundPost, ReminderPost, ResumePost:
		if running {
			letter.Call = m.call(m.state.Awaited(), letter.Hero)
		}
		return letter.Kind != ReminderPost || len(letter.Call) > 0, nil
	case db.DeadlinePost:
		return running && !m.Deadline.IsZero(), nil
	case ConsentPost:
		if !sc.introduce(letter) || m.Phase == game.Over {
			return false, nil
		}
		letter.Call = m.call(m.state.Objectors(m.state.SeatOf(letter.Guest.ID), letter.Faction), 0)
		if letter.Agreed() {
			letter.Call = reachable(letter.Guest)
		}
	default:
	}
	return true, nil
}

// addNews calls those whom the post has a notice for.
func (sc *scope) addNews(letter *Letter) {
	for _, notice := range sc.NoticesIn(letter.ID) {
		hero, _ := sc.Hero(notice.Hero)
		news, current := sc.news(notice, hero)
		if notice.Status != db.Untold || !current || sc.Banned(sc.banHash(hero.User)) {
			continue
		}
		letter.News = append(letter.News, news)
		if !slices.ContainsFunc(letter.Call, func(h Hero) bool { return h.ID == hero.ID }) {
			letter.Call = append(letter.Call, reachable(hero)...)
		}
	}
}

func (m *match) call(seats []game.Seat, except game.HeroID) (heroes []Hero) {
	for _, seat := range seats {
		if player := m.players[m.state.Hero(seat).ID]; player != nil && player.ID != except {
			heroes = append(heroes, reachable(player.Hero)...)
		}
	}
	return heroes
}

func reachable(heroes ...Hero) []Hero {
	return keep(heroes, func(h Hero) bool { return h.Pings != PingNever && h.ID != 0 && h.RetiredAt.IsZero() })
}

// followUp queues the direct messages that come after a delivered post, each in its player's
// queue so that none holds up a battle, and marks as told what the post itself has told.
func (w *work) followUp(letter *Letter) {
	copies := map[game.HeroID]int64{}
	for _, hero := range letter.Direct {
		post := letter.Post
		post.Player, post.Failures = hero.ID, 0
		copies[hero.ID] = w.post(post)
	}
	if len(letter.News) == 0 {
		return
	}
	for _, notice := range w.NoticesIn(letter.ID) {
		switch copied := copies[notice.Hero]; {
		case notice.Status != db.Untold || !slices.ContainsFunc(letter.Call, func(h Hero) bool { return h.ID == notice.Hero }):
			continue
		case copied != 0:
			notice.Post = copied
		default:
			notice.Status = db.Told
		}
		w.tx.PutNotice(&notice)
	}
}

// rerouteNotices sends on, to those who get direct messages, what a public post will never bring them.
func (w *work) rerouteNotices(lost Post) {
	for _, notice := range w.NoticesIn(lost.ID) {
		if hero, _ := w.Hero(notice.Hero); hero.Pings == PingByDM && notice.Status == db.Untold {
			notice.Post = w.post(Post{Kind: db.NoticePost, Player: hero.ID})
			w.tx.PutNotice(&notice)
		}
	}
}
