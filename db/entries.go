package db

import "troubadour/game"

// entrants is a subquery for the heroes who have entered the battle in $2.
const entrants = `SELECT hero_id FROM entries WHERE server_id = $1 AND battle_id = $2`

// EntryStatus is how a hero stands in a battle.
type EntryStatus string

// The statuses. The first two are for battles that are not over.
const (
	Alive    EntryStatus = "alive"
	Dead     EntryStatus = "dead"
	Left     EntryStatus = "left"
	Kicked   EntryStatus = "kicked"
	Finished EntryStatus = "finished"
)

// Entry ties a hero to a battle.
type Entry struct {
	Battle    BattleID
	Hero      game.HeroID
	Status    EntryStatus
	Seniority int // the turn on which they joined
	LastTurn  int // the turn of their last own order
	Reward    Reward
	GearFixed bool // they have changed class since they entered
}

// Merit is how an item stands against what a hero wears in its slot.
type Merit string

// The merits.
const (
	Better Merit = "better"
	AsGood Merit = "as_good"
	Worse  Merit = "worse"
)

// Repeat is why a win paid fewer coins than a first one.
type Repeat string

// The repeats.
const (
	PlainRepeat Repeat = "repeat"
	EasyRepeat  Repeat = "easy" // of a stage far behind the hero
)

// Reward is what a hero got from a finished battle.
type Reward struct {
	Drops    []Belonging `json:"drops,omitempty"`
	Merit    Merit       `json:"merit,omitempty"`    // of the first drop, against what was worn then
	Replaced []string    `json:"replaced,omitempty"` // what a full pack gave up for a drop
	Rated    bool        `json:"rated,omitempty"`
	Rating   int         `json:"rating,omitempty"` // the change

	Chosen  bool   `json:"chosen,omitempty"` // the first drop was one of several
	Story   string `json:"story,omitempty"`  // of a trophy among the drops
	Coins   int    `json:"coins,omitempty"`
	Repeat  Repeat `json:"repeat,omitempty"`
	Salvage int    `json:"salvage,omitempty"` // the coins for what was Replaced

	Stars    game.Stars `json:"stars,omitzero"`
	NewStars game.Stars `json:"new_stars,omitzero"` // those of them that the hero did not have
	Ending   bool       `json:"ending,omitempty"`   // it was their first win on the campaign's last stage

	Deeds []DeedID `json:"deeds,omitempty"` // done for the first time
	March bool     `json:"march,omitempty"` // it was the raid that brings the day's extra one

	Weekly    bool             `json:"weekly,omitempty"`     // it won a week's stage, and ScoredFor was recorded
	ScoredFor []game.FactionID `json:"scored_for,omitempty"` // in that week's ranking
}

var entries = newTable("entries", "battle_id, hero_id", "status, seniority, last_turn, reward, gear_fixed",
	func(e *Entry) []any {
		return []any{&e.Battle, &e.Hero, &e.Status, &e.Seniority, &e.LastTurn, asJSON(&e.Reward), flag{&e.GearFixed}}
	})

// Entries lists everyone who has entered a battle, longest-standing first.
func (r *Reader) Entries(battle BattleID) []Entry {
	return entries.list(r, `AND battle_id = $2 ORDER BY seniority, hero_id`, battle)
}

// Entrants lists the heroes who have entered a battle, in order.
func (r *Reader) Entrants(battle BattleID) []game.HeroID {
	return column[game.HeroID](r, entrants+` ORDER BY hero_id`, r.server, battle)
}

// EntriesOf lists every battle that a hero has entered, oldest first.
func (r *Reader) EntriesOf(hero game.HeroID) []Entry {
	return entries.list(r, `AND hero_id = $2 ORDER BY +battle_id`, hero)
}

// EnteredSince lists the finished battles that a hero has entered, from a number on.
func (r *Reader) EnteredSince(hero game.HeroID, first BattleID) []BattleID {
	return column[BattleID](r, `SELECT battle_id FROM entries WHERE server_id = $1 AND hero_id = $2 AND status IN ('finished', 'left', 'kicked') AND battle_id >= $3`,
		r.server, hero, first)
}

// LivingEntriesOf lists the unfinished battles that a hero is alive in, oldest first.
func (r *Reader) LivingEntriesOf(hero game.HeroID) []Entry {
	return entries.list(r, `AND hero_id = $2 AND status = 'alive' ORDER BY battle_id`, hero)
}

// KickedFrom lists the battles that a hero was removed from.
func (r *Reader) KickedFrom(hero game.HeroID) []BattleID {
	return column[BattleID](r, `SELECT battle_id FROM entries WHERE server_id = $1 AND hero_id = $2 AND status = 'kicked'`, r.server, hero)
}

// PutEntry stores an entry. A living hero's is stored as they enter and with
// each order, so it touches the objects that they have been given.
func (tx *Tx) PutEntry(e *Entry) {
	if e.Status == Alive {
		tx.touchCarriedGifts(e.Hero)
	}
	entries.put(tx, e)
}
