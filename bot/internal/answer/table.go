// Package answer holds what a use case answers with: a battle as one viewer may see it, or a
// refusal. They share a package because a refusal can show a battle, and reading an order in one can be refused.
package answer

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"troubadour/bot/internal/calendar"
	"troubadour/bot/internal/sift"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/content"
	"troubadour/internal/phrase"
)

// Table is a battle at one turn, as one viewer may see it, with names joined in.
type Table struct {
	Battle   db.Battle // as it is now, whatever the turn
	State    *game.State
	Events   []game.Event // of that turn
	Players  map[game.HeroID]*Player
	Factions map[game.FactionID]db.Faction
	Viewer   game.HeroID // 0 for the public
	Deadline time.Time   // zero if no clock is running on this round
	// Here is set if the caller is where the battle posts.
	Here bool
	// Fresh is set if the request has just opened the battle.
	Fresh bool
	// OneOfSeveral is set if what the viewer typed could have been meant for another battle of theirs.
	OneOfSeveral bool
	// Guest is the name of the hero who was challenged, unless they have been erased.
	Guest string

	addressed game.Seat // see Address
	// See In. Both are nil in English.
	language *phrase.Language
	stored   *Table
}

// Player is someone who has entered a battle.
type Player struct {
	db.Hero
	Entry db.Entry
	Ties  []db.Membership
	// SpentGear names what they wear that has fought in this battle for another hero, while they can still change it.
	SpentGear []string
}

// Seat is the viewer's, or 0 for an onlooker.
func (t *Table) Seat() game.Seat { return t.State.SeatOf(t.Viewer) }

// Hosting reports whether the viewer is the host.
func (t *Table) Hosting() bool { return t.Viewer != 0 && t.Viewer == t.Battle.Host }

// PlayerAt is who holds a seat: nil for a companion, or a player who has had their data deleted.
func (t *Table) PlayerAt(seat game.Seat) *Player { return t.Players[t.State.Hero(seat).ID] }

// FactionsOf lists the factions that the hero in a seat belongs to.
func (t *Table) FactionsOf(seat game.Seat) (factions []db.Faction) {
	ids := t.State.Hero(seat).Factions
	if player := t.PlayerAt(seat); player != nil && !t.State.Traits().Sides {
		ids = ProgressOf(player.Hero, player.Ties).Factions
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
	return t.language.Say("word.someone")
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
		return t.language.Say("word.someone")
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
func (t *Table) Shared(seat game.Seat) []db.Faction {
	return sift.Keep(t.FactionsOf(seat), func(f db.Faction) bool {
		for _, other := range t.State.Living() {
			if other != seat && t.State.Hero(other).In(f.ID) {
				return true
			}
		}
		return false
	})
}

// PartyFactions lists the factions that all the players are in.
func (t *Table) PartyFactions() (shared []db.Faction) {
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
func (t *Table) OutlastedItsWeek() bool { return calendar.WeekOf(t.Battle.EndedAt) > t.Battle.Week }

// CanOrder reports whether the viewer could give the seat an order now.
func (t *Table) CanOrder(seat game.Seat) bool {
	f := t.State.Hero(seat)
	return f != nil && t.commands(seat) && !t.Battle.Paused && t.State.Phase == game.Playing &&
		f.Alive() && (!f.Acted || t.State.Traits().Sealed)
}

// commands reports whether the seat is the viewer's own, or a companion's whom they host.
func (t *Table) commands(seat game.Seat) bool {
	f := t.State.Hero(seat)
	return seat == t.Seat() || f != nil && f.IsCompanion() && t.Hosting() && len(t.State.Setup.Stage.Escort) == 0
}

// ProgressOf joins a hero's row to their ties.
func ProgressOf(hero db.Hero, ties []db.Membership) game.Progress {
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

// RefuseNotHost refuses what only the host may do, and names them.
func RefuseNotHost(t *Table) error {
	refusal := &Refusal{Reason: NotHost, Name: t.HeroName(t.Battle.Host)}
	if host := t.Players[t.Battle.Host]; host != nil {
		refusal.User = host.User
	}
	return refusal
}

// Awaits reports whether the viewer has yet to act this round.
func (t *Table) Awaits() bool { return CanOrderOwn(t) && !t.State.Hero(t.Seat()).Acted }

// CanOrderOwn reports whether the viewer could give their own hero an order now.
func CanOrderOwn(t *Table) bool { return t.CanOrder(t.Seat()) }

// Refuse gives the engine's refusal the names to be told with.
func Refuse(t *Table, err error, seat game.Seat, order game.Order) error {
	var rule *game.Refusal
	if !errors.As(err, &rule) {
		return err
	}
	return &Refusal{Reason: AgainstRules, Rule: rule, Table: t, Seat: seat, Order: order}
}

// MustCommand refuses a seat that the viewer does not command.
func MustCommand(t *Table, seat game.Seat) error {
	switch f := t.State.Hero(seat); {
	case t.State.Traits().StandIns && t.Hosting():
		return nil
	case t.Seat() == 0 || t.State.Hero(t.Seat()).Left:
		return &Refusal{Reason: NotInBattle, Table: t}
	case t.commands(seat):
		return nil
	case f != nil && f.IsCompanion() && !t.Hosting():
		return RefuseNotHost(t)
	}
	return &Refusal{Reason: NotYours}
}

// SequelNumber is the numbered stage that a finished raid's party goes on to, or 0 if its stage has no number.
func (t *Table) SequelNumber() int {
	number := t.State.Setup.Stage.Number
	if number > 0 && t.Battle.Result == game.Won {
		return min(number+1, content.MaxStage)
	}
	return number
}

// ScoredFor lists the factions that a weekly raid scored for, and counts those
// that have been deleted since. Not every stored raid has a record of them.
func (t *Table) ScoredFor() (factions []db.Faction, deleted int, recorded bool) {
	for _, player := range t.Players {
		if reward := player.Entry.Reward; reward.Weekly {
			for _, id := range reward.ScoredFor {
				if faction, exists := t.Factions[id]; exists {
					factions = append(factions, faction)
				}
			}
			return factions, len(reward.ScoredFor) - len(factions), true
		}
	}
	return nil, 0, false
}
