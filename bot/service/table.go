package service

import (
	"fmt"
	"strings"
	"time"

	"troubadour/db"
	"troubadour/game"
)

// Table is a battle at one turn, as one viewer may see it, with names joined in.
type Table struct {
	Battle   Battle // as it is now, whatever the turn
	State    *game.State
	Events   []game.Event // of that turn
	Players  map[game.HeroID]*Player
	Factions map[game.FactionID]Faction
	Viewer   game.HeroID // 0 for the public
	Deadline time.Time   // zero if no clock is running on this round
	// Here is set if the caller is where the battle posts.
	Here bool
	// Fresh is set if the request has just opened the battle.
	Fresh bool
	// OneOfSeveral is set if what the viewer typed could have been meant for another battle of theirs.
	OneOfSeveral bool
}

// Player is someone who has entered a battle.
type Player struct {
	Hero
	Entry db.Entry
	Ties  []db.Membership
	// SpentGear names what they wear that has fought in this battle for another hero, while they can still change it.
	SpentGear []string
	objects   []Belonging
}

// Seat is the viewer's, or 0 for an onlooker.
func (t *Table) Seat() game.Seat { return t.State.SeatOf(t.Viewer) }

// Hosting reports whether the viewer is the host.
func (t *Table) Hosting() bool { return t.Viewer != 0 && t.Viewer == t.Battle.Host }

// PlayerAt is who holds a seat: nil for a companion, or a player who has had their data deleted.
func (t *Table) PlayerAt(seat game.Seat) *Player { return t.Players[t.State.Hero(seat).ID] }

// FactionsOf lists the factions that the hero in a seat belongs to.
func (t *Table) FactionsOf(seat game.Seat) (factions []Faction) {
	ids := t.State.Hero(seat).Factions
	if player := t.PlayerAt(seat); player != nil && t.State.Mode() == game.Raid {
		ids = progressOf(player.Hero, player.Ties).Factions
	}
	for _, id := range ids {
		if faction, exists := t.Factions[id]; exists {
			factions = append(factions, faction)
		}
	}
	return factions
}

// HeroName is a hero's name, or a stand-in if their data has been deleted.
func (t *Table) HeroName(id game.HeroID) string {
	if player := t.Players[id]; player != nil {
		return player.Name
	}
	return "Someone"
}

// Name is what a unit or fixture is called: "Ann", "Cleric", "Wolf 2". It may
// be what a player typed.
func (t *Table) Name(ref game.Ref) string {
	s := t.State
	if mob := s.Mob(ref); mob != nil {
		return fmt.Sprintf("%s %d", s.KindOf(mob).Name, ref.N)
	}
	if fixture := s.Fixture(ref); fixture != nil {
		return fixture.Name
	}
	fighter := s.Hero(ref.Seat())
	switch {
	case fighter == nil:
		return "Someone"
	case !fighter.IsCompanion():
		return t.HeroName(fighter.ID)
	}
	twins := 0
	for seat, other := range s.Seats() {
		if seat < ref.Seat() && other.IsCompanion() && other.Class == fighter.Class {
			twins++
		}
	}
	numerals := [game.MaxRaiders]string{"", "II", "III", "IV", "V", "VI", "VII", "VIII"}
	return strings.TrimSpace(s.ClassOf(fighter).Name + " " + numerals[twins%len(numerals)])
}

// Shared lists the factions that a hero in an arena shares with another living one.
func (t *Table) Shared(seat game.Seat) []Faction {
	return keep(t.FactionsOf(seat), func(f Faction) bool {
		for _, other := range t.State.Living() {
			if other != seat && t.State.Hero(other).In(f.ID) {
				return true
			}
		}
		return false
	})
}

// PartyFactions lists the factions that all the players are in.
func (t *Table) PartyFactions() (shared []Faction) {
	players, members := t.State.Players(), map[game.FactionID]int{}
	for _, seat := range players {
		for _, faction := range t.FactionsOf(seat) {
			if members[faction.ID]++; members[faction.ID] == len(players) {
				shared = append(shared, faction)
			}
		}
	}
	return shared
}

// OutlastedItsWeek reports whether a weekly raid ended after the next week's stage had come.
func (t *Table) OutlastedItsWeek() bool { return weekOf(t.Battle.EndedAt) > t.Battle.Week }

// CanOrder reports whether the viewer could give the seat an order now.
func (t *Table) CanOrder(seat game.Seat) bool {
	f := t.State.Hero(seat)
	return f != nil && t.commands(seat) && !t.Battle.Paused && t.State.Phase == game.Playing &&
		f.Alive() && (!f.Acted || t.State.Mode() == game.Arena)
}

// commands reports whether the seat is the viewer's own, or a companion's whom they host.
func (t *Table) commands(seat game.Seat) bool {
	f := t.State.Hero(seat)
	return seat == t.Seat() || f != nil && f.IsCompanion() && t.Hosting() && len(t.State.Setup.Stage.Escort) == 0
}

// progressOf joins a hero's row to their ties.
func progressOf(hero Hero, ties []db.Membership) game.Progress {
	progress := game.Progress{Level: hero.Level, Survived: hero.Survived}
	for _, tie := range ties {
		if tie.Status == db.Member {
			progress.Factions = append(progress.Factions, tie.Faction)
		}
		if tie.Status != db.Invited {
			progress.Joined = append(progress.Joined, tie.Faction)
		}
	}
	return progress
}

// fighterOf is a hero as they would enter a battle now.
func fighterOf(hero Hero, ties []db.Membership, pack []Belonging) *game.Hero {
	fighter := &game.Hero{ID: hero.ID, Class: hero.Class, Progress: progressOf(hero, ties), Standing: hero.Standing}
	var worn []game.Item
	for _, b := range pack {
		switch {
		case b.Object != nil:
			object := *b.Object
			object.ID, object.Owner = game.ObjectID(b.ID), b.Hero
			fighter.Objects = append(fighter.Objects, object)
		case b.Worn:
			worn = append(worn, *b.Item)
		}
	}
	fighter.Outfit = game.OutfitOf(worn)
	return fighter
}

func (sc *scope) fighter(hero Hero) *game.Hero {
	return fighterOf(hero, sc.MembershipsOf(hero.ID), sc.Pack(hero.ID))
}
