package crash_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"troubadour/bot/sandbox"
	"troubadour/db"
	"troubadour/game"
)

// sport is a kind of battle, as the commands that open and enter one.
type sport struct {
	open  string
	enter []string
}

var (
	raid  = sport{"/battle raid stage:siege", []string{"/battle join"}}
	arena = sport{"/battle arena stage:ring", []string{"/battle join", "/battle start"}}
)

// party is two players with a server of their own, who fight for as long as the bot answers.
type party struct {
	sport
	discord *sandbox.Discord
	server  *sandbox.Server
	members []*member
	turn    int
}

// member guards from a different cell each time, which tells their orders apart.
type member struct {
	sandbox.Player
	hero   string
	cells  []string
	orders []order
}

// order is one that was not refused. Unless it was confirmed, it may or may not have been played.
type order struct {
	cell      string
	confirmed bool
}

func newParty(d *sandbox.Discord, name string, s sport) *party {
	server := d.Server(name)
	return &party{sport: s, discord: d, server: server, members: []*member{
		{Player: server.Player("ann of " + name), hero: "Annabel", cells: []string{"A3", "A4", "B3", "B4"}},
		{Player: server.Player("bob of " + name), hero: "Bartleby", cells: []string{"D3", "D4", "E3", "E4"}},
	}}
}

// play returns at the first command that gets no answer, so that no later one can overtake it.
func (p *party) play(ctx context.Context) {
	for refused := 0; ; p.turn++ {
		time.Sleep(rand.N(30 * time.Millisecond)) // people leave the bot time to post
		m := p.members[p.turn%len(p.members)]
		played, err := m.guard(ctx)
		switch refused++; {
		case err != nil:
		case played:
			refused = 0
		case refused > len(p.members)*len(p.enter): // everyone has tried to enter, and there is no battle
			refused, err = 0, m.try(ctx, p.open)
		default:
			err = m.try(ctx, append([]string{"/hero create class:knight name:" + m.hero}, p.enter...)...)
		}
		if err != nil {
			return
		}
	}
}

// guard tries the member's cells in turn, as a companion or a mob can be in the way.
func (m *member) guard(ctx context.Context) (played bool, err error) {
	for range m.cells {
		m.cells = append(m.cells[1:], m.cells[0])
		answer, err := m.Run(ctx, "/guard from:"+m.cells[0])
		if played = m.confirmedBy(answer.Message); played || err != nil {
			m.orders = append(m.orders, order{m.cells[0], played})
			return played, err
		}
	}
	return false, nil
}

// confirmedBy relies on a confirmation telling what the hero did or that it is sealed, while a refusal speaks to "you".
func (m *member) confirmedBy(reply sandbox.Message) bool {
	return reply.To == m.Name() && reply.Command == "/guard" && (strings.Contains(reply.Text(), m.hero) || strings.Contains(reply.Text(), "Sealed"))
}

// advancedBy reports whether a message is a thread or a post, or confirms one of the party's orders.
func (p *party) advancedBy(reply sandbox.Message) bool {
	return !reply.Private || slices.ContainsFunc(p.members, func(m *member) bool { return m.confirmedBy(reply) })
}

// try types commands that may be refused.
func (m *member) try(ctx context.Context, commands ...string) error {
	for _, command := range commands {
		if _, err := m.Run(ctx, command); err != nil {
			return err
		}
	}
	return nil
}

func (p *party) audit(t *testing.T, database *db.DB, total *tally) {
	t.Helper()
	must(t, database.Read(t.Context(), db.ServerID(p.server.ID()), func(r *db.Reader) error {
		battles, stored := r.BattlesAfter(0, 1<<20), map[game.HeroID][]string{}
		for _, battle := range battles {
			turns := r.TurnsAfter(battle.ID, 0)
			p.auditPosts(t, battle, turns)
			for _, turn := range turns {
				if hero, cell, ordered := ownOrder(turn); ordered {
					stored[hero] = append(stored[hero], cell)
				}
			}
		}
		for _, m := range p.members {
			hero, _ := r.HeroOf(db.UserID(m.ID()))
			m.audit(t, stored[hero.ID], total)
		}
		if threads := slices.DeleteFunc(p.members[0].Channels(), func(c sandbox.Channel) bool { return !c.IsThread() }); len(threads) != len(battles) {
			t.Errorf("%d battles have %d threads", len(battles), len(threads))
		}
		return nil
	}))
}

func ownOrder(turn db.Turn) (hero game.HeroID, cell string, ordered bool) {
	for _, action := range turn.Actions {
		if action.Kind == game.DoOrder && !action.Auto {
			return turn.State.Hero(action.Seat).ID, action.Order.From.String(), true
		}
	}
	return 0, "", false
}

// audit wants each confirmed order stored once and each unanswered one at most once, in order, and nothing else.
func (m *member) audit(t *testing.T, stored []string, total *tally) {
	t.Helper()
	var pattern strings.Builder
	total.playedUnanswered += len(stored)
	for _, o := range m.orders {
		if o.confirmed {
			pattern.WriteString(o.cell)
			total.confirmed++
			total.playedUnanswered--
		} else {
			pattern.WriteString("(?:" + o.cell + ")?")
			total.unanswered++
		}
	}
	if got := strings.Join(stored, ""); !regexp.MustCompile("^" + pattern.String() + "$").MatchString(got) {
		t.Errorf("%s gave the orders\n%s\nand the database has\n%s", m.Name(), pattern.String(), got)
	}
}

// auditPosts wants one post for each turn but a sealed order, in order, and one more to sum up a finished battle.
func (p *party) auditPosts(t *testing.T, battle db.Battle, turns []db.Turn) {
	t.Helper()
	round := 0
	turns = slices.DeleteFunc(slices.Clone(turns), func(turn db.Turn) bool {
		sealed := battle.Mode == game.Arena && turn.State.Phase == game.Playing && turn.State.Round == round
		round = turn.State.Round
		return sealed
	})
	posts := slices.DeleteFunc(p.discord.Messages(), func(m sandbox.Message) bool { return m.Private || m.Channel != sandbox.ID(battle.Place.Channel) })
	want := len(turns)
	if battle.Phase == game.Over {
		want++
	}
	if len(posts) != want {
		t.Errorf("battle %d has %d posts, want %d", battle.ID, len(posts), want)
		return
	}
	for i, turn := range turns {
		marks := []string{fmt.Sprintf("round %d", turn.State.Round)}
		if turn.State.Phase != game.Playing {
			marks = nil
		}
		for _, event := range turn.Events {
			if _, cell, ordered := ownOrder(turn); ordered && event.Kind == game.Moved && event.To.String() == cell {
				marks = append(marks, cell)
			}
		}
		for _, mark := range marks {
			if !strings.Contains(strings.ToLower(posts[i].Text()), strings.ToLower(mark)) {
				t.Errorf("battle %d: the post for turn %d lacks %q:\n%s", battle.ID, turn.Number, mark, posts[i].Text())
			}
		}
	}
}
