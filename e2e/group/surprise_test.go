package group_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/sandbox"
	"troubadour/db"
	"troubadour/game"
)

var surpriseSeeds = flag.Int("surprise-seeds", 2, "how many seeds of random group play to look for a surprise in")

// holdings is what a player has that another could give or take, with the words of which one must tell them so.
type holdings map[string][]string

// ledgerOfPlay is what random play is checked against.
type ledgerOfPlay struct {
	held    map[string]holdings
	orders  map[string]map[db.BattleID]int // that each player has given
	awaited map[string][]db.BattleID
	threads map[sandbox.ID]db.BattleID
}

func (s server) survey(players []string) ledgerOfPlay {
	l := ledgerOfPlay{map[string]holdings{}, map[string]map[db.BattleID]int{}, map[string][]db.BattleID{}, map[sandbox.ID]db.BattleID{}}
	s.look(func(tx *db.Tx) {
		battles := tx.BattlesAfter(0, 1000)
		for _, b := range battles {
			if b.OwnThread {
				l.threads[sandbox.ID(b.Place.Channel)] = b.ID
			}
		}
		for _, player := range players {
			hero, held := bottest.HeroOf(tx, player), holdings{}
			l.held[player], l.orders[player] = held, map[db.BattleID]int{}
			for _, thing := range tx.Pack(hero.ID) {
				held[fmt.Sprint("item ", thing.ID)] = []string{thing.Name()}
			}
			for _, f := range tx.Factions() {
				if f.Founder == hero.ID {
					held["founder of "+f.Name] = []string{"founder"}
				}
			}
			for _, entry := range tx.EntriesOf(hero.ID) {
				b := battles[entry.Battle-1]
				if l.orders[player][b.ID] = entry.LastTurn; entry.Status != db.Alive && entry.Status != db.Dead {
					continue
				}
				name := fmt.Sprintf("Battle %d ·", b.ID)
				if held["seat in "+name] = []string{name}; b.Host == hero.ID {
					held["host of "+name] = []string{"You now host **" + name, "the host of **" + name, name + " " + b.Title + "**"}
				}
				if b.Phase != game.Playing {
					continue
				}
				position, _ := tx.Position(b.ID, b.Turn)
				if f := position.State.Hero(position.State.SeatOf(hero.ID)); f.Alive() && !f.Acted {
					l.awaited[player] = append(l.awaited[player], b.ID)
				}
			}
		}
	})
	return l
}

// wanderer plays at random for a group.
type wanderer struct {
	server
	dice    *rand.Rand
	players []string
	checked map[string]int
}

// act has a player do something. For a press it also gives the message.
func (w *wanderer) act(player string, before ledgerOfPlay) (seen bottest.Seen, pressed *sandbox.Message) {
	other, me := oneOf(w.dice, w.players...), w.Discord.Player(player)
	if w.dice.IntN(3) == 0 {
		name := "general"
		if threads := slices.Sorted(maps.Keys(before.threads)); len(threads) > 0 && w.dice.IntN(3) > 0 {
			if thread, _ := w.Discord.Channel(oneOf(w.dice, threads[max(0, len(threads)-4):]...)); !thread.Archived {
				name = thread.Name
			}
		}
		w.Do("%s: go #%s", player, name)
	}
	if w.dice.IntN(5) < 2 {
		label := oneOf(w.dice, "Attack", "Attack", "Guard", "Battle", "Take turn", "Take turn", "Join", "Next stage", "Start", "Take back", "Follow")
		if m, found := me.Newest(func(m sandbox.Message) bool { return len(buttonsStarting(m, label)) > 0 }); found {
			if channel, _ := w.Discord.Channel(m.Channel); !channel.Archived {
				label = oneOf(w.dice, buttonsStarting(m, label)...)
				m, _ = me.Newest(func(m sandbox.Message) bool { return slices.Contains(buttonsStarting(m, label), label) })
				return w.Do("%s: click %q", player, label), &m
			}
		}
	}
	return w.Do("%s: %s", player, strings.ReplaceAll(oneOf(w.dice,
		"/attack 1", "/attack 1", "/attack 1", "/guard", "/pass", "/play", "/battle raid", "/battle raid stage:drill", "/battle raid stage:1",
		"/battle arena", "/battle start", "/battle join", "/battle join", "/battle leave", "/battle away", "/battle kick player:@@",
		"/item give item:longsword player:@@", "/faction manage founder:@@", "/faction join faction:Owls", "/faction leave faction:Owls",
		"/settings pings:"+oneOf(w.dice, "off", "dm", "channel"), "dms "+oneOf(w.dice, "on", "off"),
	), "@@", "@"+other)), nil
}

func buttonsStarting(m sandbox.Message, start string) (labels []string) {
	for _, row := range m.Rows {
		for _, c := range row.Components {
			if strings.HasPrefix(c.Label, start) {
				labels = append(labels, c.Label)
			}
		}
	}
	return labels
}

func (w *wanderer) checkOrders(player string, before, after ledgerOfPlay, seen bottest.Seen, pressed *sandbox.Message) {
	for id, turn := range after.orders[player] {
		if turn == before.orders[player][id] {
			continue
		}
		w.checked["orders"]++
		name := fmt.Sprintf("Battle %d ·", id)
		thread, inThread := before.threads[seen.Reply().Message.Channel]
		switch others := slices.DeleteFunc(slices.Clone(before.awaited[player]), func(b db.BattleID) bool { return b == id }); {
		case pressed != nil && !strings.Contains(fmt.Sprint(pressed.Layout), name):
			w.t.Fatalf("%s's press played in battle %d, which was not on its screen: %+v", player, id, pressed.Layout)
		case pressed == nil && inThread && thread != id:
			w.t.Fatalf("%s typed in the thread of battle %d, and played in battle %d:\n%s", player, thread, id, seen.Text())
		case pressed == nil && !inThread && len(others) > 0 && !strings.Contains(seen.Text(), "changing sides"): // a hero has only one arena
			w.t.Fatalf("%s's order went to battle %d, though %v waited too:\n%s", player, id, others, seen.Text())
		case !strings.Contains(seen.Reply().Text, name):
			w.t.Fatalf("%s is not told that the order went to battle %d:\n%s", player, id, seen.Text())
		}
	}
}

// checkTold looks in what has reached a player, and then in /play, for each change to what they hold.
func (w *wanderer) checkTold(player string, before, after holdings, seen bottest.Seen) {
	changed := holdings{}
	for _, pair := range [][2]holdings{{before, after}, {after, before}} {
		for what, words := range pair[0] {
			if pair[1][what] == nil {
				changed[what] = words
			}
		}
	}
	if len(changed) == 0 {
		return
	}
	heard := strings.Join(reaching(seen, player), "\n")
	if heard != "" && w.hero(player).Pings == db.PingNever {
		w.t.Fatalf("%s wants no pings, and got:\n%s", player, heard)
	}
	var untold []db.Notice
	w.look(func(tx *db.Tx) {
		untold = slices.DeleteFunc(tx.NoticesOf(bottest.HeroOf(tx, player).ID), func(n db.Notice) bool { return n.Status != db.Untold })
	})
	for more := len(untold) > 0; more; {
		reply := w.Do("%s: /play", player).Reply()
		heard, more = heard+reply.Text, slices.Contains(reply.Buttons, "More news")
	}
	for what, words := range changed {
		w.checked[strings.Fields(what)[0]]++
		if !slices.ContainsFunc(words, func(word string) bool { return strings.Contains(heard, word) }) {
			w.t.Fatalf("%s is not told about: %s. They heard:\n%s\nof:\n%s", player, what, heard, seen.Text())
		}
	}
}

func TestRandomGroupPlayHoldsNoSurprise(t *testing.T) {
	t.Parallel()
	steps, checked := 350, map[string]int{}
	if testing.Short() {
		steps = 100
	}
	for seed := range uint64(*surpriseSeeds) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			players := []string{"ann", "bob", "cat", "dan"}
			w := &wanderer{startServer(t, seed, players...).withoutPictures(), rand.New(rand.NewPCG(seed, 1)), players, checked}
			w.each(players, "go #general")
			w.each(players, "/battle raid stage:1 who:me")
			w.each(players, "/attack 1")
			w.Do("ann: /faction create name:Owls\nann: /faction manage open:true")
			w.each(players[1:], "/faction join faction:Owls")
			for range steps {
				before, actor := w.survey(players), oneOf(w.dice, players...)
				var seen bottest.Seen
				var pressed *sandbox.Message
				if w.dice.IntN(25) == 0 {
					actor, seen = "", w.Do("%s", oneOf(w.dice, "wait 7h", "restart"))
				} else {
					seen, pressed = w.act(actor, before)
				}
				after := w.survey(players)
				for _, player := range players {
					if player == actor {
						w.checkOrders(player, before, after, seen, pressed)
						continue
					}
					equal(t, "the orders of "+player+", who gave none", total(after.orders[player]), total(before.orders[player]))
					w.checkTold(player, before.held[player], after.held[player], seen)
				}
			}
		})
	}
	t.Log("checked", checked)
	for _, what := range []string{"orders", "item", "seat", "host", "founder"} {
		if checked[what] == 0 && !testing.Short() {
			t.Errorf("the play never tried: %s", what)
		}
	}
}

func total(turns map[db.BattleID]int) (sum int) {
	for _, turn := range turns {
		sum += turn
	}
	return sum
}
