package herald

import (
	"slices"
	"time"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/outbox"
	"troubadour/bot/internal/party"
	"troubadour/bot/internal/realm"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
	"troubadour/internal/war"
)

const (
	// mostPings fit a message with room to spare. Past it, listeners take turns.
	mostPings = 50
	mostAsked = 4 * mostPings
)

func init() { outbox.OnPost(Post, write) }

// Bulletin is the Facts of the herald's letter. It has one of Arrival, Dusk and Call, or else any of the rest.
type Bulletin struct {
	Arrival *Item
	Dusk    *DuskItem
	Call    *CallItem

	Puzzle *PuzzleItem
	Week   *WeekItem
	Deeds  []DeedItem
}

// Item is what picks a tiding's wording: it is one more than the last of its kind's.
type Item struct{ Variant int }

// DuskItem is a dusk, the muster's end or a season's.
type DuskItem struct {
	Item
	*realm.Chronicle
	Feats []Feat
	Led   []war.Banner // before it
	Next  time.Time    // zero if the realm is at rest
}

// CallItem is a battle that is forming.
type CallItem struct {
	Item
	Table *answer.Table
	Host  db.Hero
}

// PuzzleItem is the day's puzzle.
type PuzzleItem struct {
	Item
	Date time.Time
}

// WeekItem is the factions that did best on a week's stage.
type WeekItem struct {
	Item
	Winners []db.Faction
	Score   db.WeeklyScore
}

// DeedItem is a great deed, with those of its heroes who can be named.
type DeedItem struct {
	Item
	Kind   Kind
	Battle db.Battle
	Heroes []db.Hero
	Thing  string
}

// write goes by how things stand as the post is sent: its channel, its names, and whether it is still news.
func write(sc *work.Scope, letter *outbox.Letter) (wanted bool, err error) {
	h, b := sc.Herald(), &Bulletin{}
	if !appointed(sc, &h) {
		return false, nil
	}
	for _, t := range sc.Tidings() {
		if t.Post != letter.ID || !fresh(sc, t) {
			continue
		}
		item := Item{t.Nth + int(work.Mix(uint64(letter.Server))>>48)}
		switch t.Kind {
		case Arrival:
			b.Arrival = &item
		case Dusk:
			b.Dusk = duskOf(sc, &h, t, item)
		case Call:
			b.Call, letter.Ping, err = callOf(sc, t, item)
		case Puzzle:
			b.Puzzle = &PuzzleItem{item, db.Day(t.Number).Start()}
		case Week:
			b.Week = weekOf(sc, t, item)
		case Slaying, Mastery, Legend, Upset:
			battle, _ := sc.Battle(t.Battle)
			if heroes := named(sc, t.Heroes...); len(heroes) > 0 && (t.Kind != Upset || len(heroes) == len(t.Heroes)) {
				b.Deeds = append(b.Deeds, DeedItem{item, t.Kind, battle, heroes, t.Thing})
			}
		}
	}
	letter.Place.Channel, letter.Facts, letter.Patient = h.Channel, b, true
	letter.Then = func(w *work.Work, fault db.Stall) { record(w, letter, fault) }
	return b.Arrival != nil || b.Dusk != nil || b.Call != nil || b.Puzzle != nil || b.Week != nil || len(b.Deeds) > 0, err
}

// record notes what came of a post. A refused one counts as sent, so that a closed channel is tried no more often than an open one.
func record(w *work.Work, letter *outbox.Letter, fault db.Stall) {
	for _, t := range w.Tidings() {
		if t.Post == letter.ID {
			t.SentAt = w.Now
			w.Tx.PutTiding(&t)
		}
	}
	h := w.Herald()
	if h.Channel != letter.Place.Channel || fault == "" && h.Fault == "" {
		return
	}
	h.Fault, h.FaultedAt = fault, w.Now
	w.Tx.PutHerald(&h)
	if !appointed(w.Scope, &h) {
		w.Tx.PutTimer(db.Timer{Kind: morningTimer})
	}
}

// named leaves out those who have been erased or banned.
func named(sc *work.Scope, ids ...game.HeroID) (heroes []db.Hero) {
	for _, id := range ids {
		if hero, exists := sc.Hero(id); exists && !sc.Banned(sc.BanHash(hero.User)) {
			heroes = append(heroes, hero)
		}
	}
	return heroes
}

func duskOf(sc *work.Scope, h *db.Herald, t db.Tiding, item Item) *DuskItem {
	chronicle, found := realm.ChronicleOf(sc, t.Season, t.Number)
	if !found {
		return nil
	}
	dusk := &DuskItem{Item: item, Chronicle: chronicle, Feats: wordedFeats(h, chronicle.Dusk), Next: realm.ClockOf(sc).Next}
	if before, found := sc.Dusk(t.Season, t.Number-1); found {
		dusk.Led = before.Map.Leaders()
	}
	return dusk
}

// weekOf reads on for as long as the scores are the best one's equals.
func weekOf(sc *work.Scope, t db.Tiding, item Item) (week *WeekItem) {
	const batch = 100
	for number := 0; ; number++ {
		page := sc.BestOfWeek(db.Week(t.Number), number, batch)
		for _, score := range page.Places {
			if week == nil {
				week = &WeekItem{Item: item, Score: score}
			}
			if score.Rounds != week.Score.Rounds || score.Health != week.Score.Health {
				return week
			}
			faction, _ := sc.Faction(score.Faction)
			week.Winners = append(week.Winners, faction)
		}
		if !page.More {
			return week
		}
	}
}

// callOf is nil for a battle that has moved on.
func callOf(sc *work.Scope, t db.Tiding, item Item) (call *CallItem, ping []db.UserID, err error) {
	battle, _ := sc.Battle(t.Battle)
	host := named(sc, battle.Host)
	if battle.Phase == game.Over || len(host) == 0 {
		return nil, nil, nil
	}
	lb, err := battles.Load(sc, battle)
	if err != nil || !forming(lb) {
		return nil, nil, err
	}
	listeners := sc.Listeners()
	first := t.Nth * mostPings % max(1, len(listeners))
	for i, user := range slices.Concat(listeners[first:], listeners[:first]) {
		if len(ping) == mostPings || i == mostAsked {
			break
		}
		if couldJoin(sc, lb, user) {
			ping = append(ping, user)
		}
	}
	return &CallItem{item, lb.SeenBy(0), host[0]}, ping, nil
}

func couldJoin(sc *work.Scope, lb *battles.Loaded, user db.UserID) bool {
	hero, exists := sc.HeroOf(user)
	if !exists || hero.Absent || hero.Pings == db.PingNever || lb.Players[hero.ID] != nil || sc.Banned(sc.BanHash(user)) {
		return false
	}
	joinable, _ := party.Joinable(sc, hero, []db.Battle{lb.Battle})
	return len(joinable) > 0 && party.HasRoom(sc, hero, battles.ModeOf(lb.Battle)) == nil
}
