// Package group_test plays what happens between players: clocks, parties,
// arenas, factions and moderation, and a Discord that fails around them.
package group_test

import (
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/script"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/content"
)

var library = sync.OnceValues(func() (*content.Library, error) { return content.Load("testdata") })

// server is a game on the stages in testdata, with a look into its database.
type server struct {
	*bottest.Game
	t *testing.T
	// database is a connection of the test's own.
	database func() *db.DB
}

func serverOf(t *testing.T, g *bottest.Game) server {
	s := server{Game: g, t: t}
	s.database = sync.OnceValue(s.connect)
	return s
}

// newServer makes the test parallel. The first player owns the server.
func newServer(t *testing.T, players ...string) server {
	t.Helper()
	t.Parallel()
	return startServer(t, 1, players...)
}

// startServer gives each player a Knight, or the class named as in "bob:mage".
func startServer(t *testing.T, seed uint64, players ...string) server {
	t.Helper()
	stages, err := library()
	if err != nil {
		t.Fatal(err)
	}
	s := serverOf(t, bottest.New(t, local.Options{Content: stages, Seed: &seed}))
	for _, player := range players {
		name, class, _ := strings.Cut(player+":knight", ":")
		s.Do("%s: /hero create class:%s", name, strings.TrimSuffix(class, ":knight"))
	}
	return s
}

// raid opens a stage for the first player, and seats the others.
func (s server) raid(stage string, players ...string) {
	s.t.Helper()
	s.Do("%s: /battle raid stage:%s", players[0], stage)
	s.each(players[1:], "/battle join")
}

// lobby opens the Pit for the first player, and seats the others.
func (s server) lobby(players ...string) {
	s.t.Helper()
	s.Do("%s: /battle arena stage:Pit", players[0])
	s.each(players[1:], "/battle join")
}

func (s server) arena(players ...string) {
	s.t.Helper()
	s.lobby(players...)
	s.Do("%s: /battle start", players[0])
}

func (s server) each(players []string, line string) (last bottest.Seen) {
	s.t.Helper()
	for _, player := range players {
		last = s.Do("%s: %s", player, line)
	}
	return last
}

// withoutPictures spares a long test the drawing.
func (s server) withoutPictures() server {
	s.Discord.Revoke(s.Discord.Home().General(), sandbox.AttachFiles)
	return s
}

func (s server) hero(player string) (hero db.Hero) {
	s.look(func(tx *db.Tx) { hero = bottest.HeroOf(tx, player) })
	return hero
}

func (s server) battle(id db.BattleID) (battle db.Battle) {
	s.look(func(tx *db.Tx) { battle, _ = tx.Battle(id) })
	return battle
}

// battlesOf lists the unfinished battles that a player is in.
func (s server) battlesOf(player string) (ids []db.BattleID) {
	s.look(func(tx *db.Tx) {
		for _, battle := range tx.BattlesOf(bottest.HeroOf(tx, player).ID) {
			ids = append(ids, battle.ID)
		}
	})
	return ids
}

func (s server) state(id db.BattleID) (state *game.State) {
	s.look(func(tx *db.Tx) {
		battle, _ := tx.Battle(id)
		position, _ := tx.Position(id, battle.Turn)
		state = position.State
	})
	return state
}

// fighter is nil for a player who has no seat.
func (s server) fighter(id db.BattleID, player string) *game.Fighter {
	state := s.state(id)
	return state.Hero(state.SeatOf(s.hero(player).ID))
}

// events lists the first battle's of one kind.
func (s server) events(kind game.EventKind) (events []game.Event) {
	s.look(func(tx *db.Tx) {
		for _, turn := range tx.TurnsAfter(1, 0) {
			events = append(events, slices.DeleteFunc(turn.Events, func(e game.Event) bool { return e.Kind != kind })...)
		}
	})
	return events
}

// faction is the zero Faction if none has the name.
func (s server) faction(name string) (found db.Faction) {
	s.look(func(tx *db.Tx) {
		for _, faction := range tx.Factions() {
			if faction.Name == name {
				found = faction
			}
		}
	})
	return found
}

func (s server) isMember(player, faction string) (member bool) {
	id := s.faction(faction).ID
	s.look(func(tx *db.Tx) {
		member = slices.ContainsFunc(tx.Members(id), func(h db.Hero) bool { return h.Name == player })
	})
	return member
}

func (s server) expectRound(id db.BattleID, round int) {
	s.t.Helper()
	equal(s.t, "round", s.battle(id).Round, round)
}

// post is the only public message that a line brought.
func (s server) post(seen bottest.Seen) script.Output {
	s.t.Helper()
	if len(seen.Posts()) != 1 {
		s.t.Fatalf("%d posts, want 1:\n%s", len(seen.Posts()), seen.Text())
	}
	return seen.Posts()[0]
}

// pings lists whom each post pinged, as in "ann bob".
func pings(seen bottest.Seen) (lists []string) {
	for _, post := range seen.Posts() {
		lists = append(lists, strings.Join(slices.Sorted(slices.Values(post.Pings)), " "))
	}
	return lists
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func lacks(t *testing.T, seen bottest.Seen, phrase string) {
	t.Helper()
	if strings.Contains(seen.Text(), phrase) {
		t.Fatalf("%q should not be in:\n%s", phrase, seen.Text())
	}
}

// look is InDB for a test that only reads, and often: opening the database costs more than most reads.
func (s server) look(use func(*db.Tx)) {
	s.t.Helper()
	if err := s.database().InServerUnflushed(s.t.Context(), db.ServerID(sandbox.HomeID), func(tx *db.Tx) error {
		use(tx)
		return nil
	}); err != nil {
		s.t.Fatal(err)
	}
}

func (s server) connect() *db.DB {
	s.t.Helper()
	d, err := db.Open(s.t.Context(), s.Database, db.Options{})
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { _ = d.Close() })
	return d
}
