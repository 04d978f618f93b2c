// Package history_test checks what battles leave on disk.
package history_test

import (
	"fmt"
	"testing"
	"time"

	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/ai"
	"troubadour/game/content"
)

// snowflake is as long as the ids that Discord gives.
const snowflake = 1_400_000_000_000_000_000

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// open gives a service on the built-in content. The caller may close its database early.
func open(t testing.TB, location string) (*service.Service, *db.DB) {
	t.Helper()
	database, err := db.Open(t.Context(), location, db.Options{Kind: db.Sandbox})
	must(t, err)
	t.Cleanup(func() { database.Close() })
	noon := time.Date(2027, 1, 15, 12, 0, 0, 0, time.UTC)
	return service.New(database, content.Builtin(), service.Options{Seed: new(uint64(1)), Now: func() time.Time { return noon }}), database
}

// party plays the campaign in a server of its own, by the AI's orders.
type party struct {
	t       testing.TB
	server  db.ServerID
	players int
	presses db.InteractionID
	table   *service.Table // nil between raids
}

func gather(t testing.TB, s *service.Service, server, players int) *party {
	p, classes := &party{t: t, server: db.ServerID(snowflake + server), players: players}, s.Classes()
	for player := range players {
		_, err := s.CreateHero(t.Context(), p.caller(player), service.NewHero{Class: string(classes[(server+player)%len(classes)].ID), Name: fmt.Sprint("Hero", player)})
		must(t, err)
	}
	return p
}

func (p *party) caller(player int) service.Caller {
	p.presses++
	return service.Caller{Server: p.server, User: db.UserID(snowflake + player), Interaction: snowflake + p.presses, Channel: snowflake, CanPost: true}
}

// step opens the next raid or gives one order, and returns the raid's turns if that ends it.
func (p *party) step(s *service.Service) (turns int) {
	defer p.post(s)
	if p.table == nil {
		p.begin(s)
		return 0
	}
	state := p.table.State
	seat := state.Awaited()[0]
	preview, err := state.Preview(seat, ai.Choose(state, seat))
	must(p.t, err)
	player := int(p.table.Players[state.Hero(seat).ID].User - snowflake)
	p.table, err = s.Confirm(p.t.Context(), p.caller(player), p.table.Promise(seat, preview))
	if must(p.t, err); p.table.State.Phase == game.Over {
		turns, p.table = p.table.Battle.Turn, nil
	}
	return turns
}

func (p *party) begin(s *service.Service) {
	var err error
	p.table, err = s.OpenRaid(p.t.Context(), p.caller(0), service.Opening{})
	must(p.t, err)
	for player := 1; player < p.players; player++ {
		if len(p.table.Players) < p.players { // or the party has gone on together
			p.table, err = s.Join(p.t.Context(), p.caller(player), service.Which{ID: p.table.Battle.ID})
			must(p.t, err)
		}
	}
}

// post empties the outbox, as if Discord had taken each post.
func (p *party) post(s *service.Service) {
	for {
		posts, err := s.ReadyPosts(p.t.Context(), 1)
		if must(p.t, err); len(posts) == 0 {
			return
		}
		letter, err := s.Prepare(p.t.Context(), &posts[0])
		if must(p.t, err); letter != nil {
			must(p.t, s.Delivered(p.t.Context(), letter))
		}
	}
}
