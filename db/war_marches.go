package db

import (
	"troubadour/game"
	"troubadour/internal/war"
)

// PledgedLimit holds a player who has been erased to their banner, until the season ends. Its subject is the faction.
const PledgedLimit LimitKind = "pledged"

// Pledge ties a player to a banner for this season.
type Pledge struct {
	User     UserID
	Faction  game.FactionID
	Carried  bool        // over from the last season
	ExtraDay int         // when a raid last brought a march
	Hero     game.HeroID // who marched last, or 0
	Stars    int
}

var pledges = newTable("pledges", "user_id", "faction_id, carried, extra_day, hero_id, stars",
	func(p *Pledge) []any {
		return []any{&p.User, &p.Faction, flag{&p.Carried}, &p.ExtraDay, &p.Hero, &p.Stars}
	})

// PledgeOf finds a player's pledge.
func (r *Reader) PledgeOf(user UserID) (Pledge, bool) {
	return pledges.find(r, `AND user_id = $2`, user)
}

// PledgesWithStars lists those of the players who have won any, the most first.
func (r *Reader) PledgesWithStars() []Pledge {
	return pledges.list(r, `AND stars > 0 ORDER BY stars DESC, hero_id`)
}

// Pledged counts the players of each faction that has any and still exists, the oldest faction first. It sets only Members.
func (r *Reader) Pledged() []Tally {
	return collect(r, func(t *Tally) []any { return []any{&t.Faction, &t.Members} },
		`SELECT faction_id, pledged FROM tallies WHERE server_id = $1 AND pledged > 0 ORDER BY faction_id`, r.server)
}

// PutPledge stores a pledge.
func (tx *Tx) PutPledge(p Pledge) {
	tx.countPledge(p.User, p.Faction)
	pledges.put(tx, &p)
}

// DeletePledge erases a player's pledge, with their saved marches.
func (tx *Tx) DeletePledge(user UserID) {
	tx.countPledge(user, 0)
	tx.change(`DELETE FROM pledges WHERE server_id = $1 AND user_id = $2`, user)
}

// CarryPledges keeps, for the next season, only the pledges of those who marched and are still in their faction.
// It ends every saved march, and every PledgedLimit.
func (tx *Tx) CarryPledges() {
	tx.change(`DELETE FROM saved_marches WHERE server_id = $1`)
	tx.change(`DELETE FROM limits WHERE server_id = $1 AND kind = $2`, PledgedLimit)
	tx.change(`DELETE FROM pledges WHERE server_id = $1 AND NOT EXISTS (SELECT 1 FROM memberships m
		WHERE m.server_id = $1 AND m.hero_id = pledges.hero_id AND m.faction_id = pledges.faction_id AND m.status = 'member')`)
	tx.change(`UPDATE pledges SET carried = 1, extra_day = 0, hero_id = 0, stars = 0 WHERE server_id = $1`)
	tx.recountPledges()
}

// SavedMarches lists the battles' numbers that a player's marches will have, oldest first.
func (r *Reader) SavedMarches(user UserID) []BattleID {
	return column[BattleID](r, `SELECT battle_id FROM saved_marches WHERE server_id = $1 AND user_id = $2 ORDER BY battle_id`, r.server, user)
}

// SaveMarch gives a pledged player a march.
func (tx *Tx) SaveMarch(user UserID, battle BattleID) {
	tx.change(`INSERT INTO saved_marches (server_id, user_id, battle_id) VALUES ($1, $2, $3)`, user, battle)
}

// SaveMarches gives one to each pledged player who has fewer than the most.
func (tx *Tx) SaveMarches(most int) {
	given := tx.change(`INSERT INTO saved_marches (server_id, user_id, battle_id)
		SELECT server_id, user_id, (SELECT last_battle FROM servers WHERE id = $1) + ROW_NUMBER() OVER (ORDER BY user_id) FROM pledges
		WHERE server_id = $1 AND (SELECT COUNT(*) FROM saved_marches s WHERE s.server_id = $1 AND s.user_id = pledges.user_id) < $2`, most)
	tx.change(`UPDATE servers SET last_battle = last_battle + $2 WHERE id = $1`, given)
}

// SpendMarch takes a saved march from a player.
func (tx *Tx) SpendMarch(user UserID, battle BattleID) {
	tx.change(`DELETE FROM saved_marches WHERE server_id = $1 AND user_id = $2 AND battle_id = $3`, user, battle)
}

// The days of a march that no dusk counts.
const (
	MarchUnderWay = 0
	MarchLapsed   = -1
)

// March is one that has set out.
type March struct {
	war.March
	Battle BattleID
	Season int
	Hero   game.HeroID // UnknownHero once they are erased
	SetOut int         // the day of its board
	Day    int         // whose dusk counts it
}

var marches = newTable("marches", "battle_id", "season, hero_id, banner, region, set_out, day, stars",
	func(m *March) []any {
		return []any{&m.Battle, &m.Season, &m.Hero, &m.Banner, &m.Region, &m.SetOut, &m.Day, &m.Stars}
	})

// March finds a battle's.
func (r *Reader) March(battle BattleID) (March, bool) {
	return marches.find(r, `AND battle_id = $2`, battle)
}

// MarchesOn lists those that a day's dusk counts, in a fixed order.
func (r *Reader) MarchesOn(season, day int) []March {
	return marches.list(r, `AND season = $2 AND day = $3 ORDER BY battle_id`, season, day)
}

// MarchesOf lists a hero's, oldest first.
func (r *Reader) MarchesOf(hero game.HeroID) []March {
	return marches.list(r, `AND hero_id = $2 ORDER BY battle_id`, hero)
}

// PutMarch stores a march.
func (tx *Tx) PutMarch(m March) {
	old, _ := tx.March(m.Battle)
	tx.countMarch(old, -1)
	marches.put(tx, &m)
	tx.countMarch(m, 1)
}

// DisownMarches keeps a hero's marches, from which the map is recomputed, under no name.
func (tx *Tx) DisownMarches(hero game.HeroID) {
	for _, m := range tx.MarchesOf(hero) {
		m.Hero = UnknownHero
		tx.PutMarch(m)
	}
}
