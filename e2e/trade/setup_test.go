// Package trade_test plays the market and the factions' stashes.
package trade_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/content"
)

const packSize, stashSize, mostOffers, purse = 100, 50, 10, 2000

var library = sync.OnceValues(func() (*content.Library, error) { return content.Load("testdata") })

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// town is a server in which each player has a Knight and a purse. The first moderates it.
type town struct {
	*bottest.Game
	t *testing.T
}

func newTown(t *testing.T, players ...string) town {
	t.Helper()
	t.Parallel()
	stages, err := library()
	must(t, err)
	g := town{bottest.New(t, local.Options{Content: stages}), t}
	for _, player := range players {
		g.Do("%s: /hero create class:knight name:%s", player, heroName(player))
		g.GrantCoins(player, purse)
	}
	return g
}

func heroName(player string) string { return "Sir" + player }

// gear is a drop of the type that a class starts with in a slot, and better than that.
func gear(name string, class game.ClassID, slot game.Slot) db.Belonging {
	kit := content.Builtin().Class(class).Kit
	item := kit[slices.IndexFunc(kit, func(i game.Item) bool { return i.Type.Slot == slot })]
	item.Name, item.Rarity, item.Bonus.DEF = name, game.Rare, item.Bonus.DEF+9
	return db.Belonging{Item: &item, Provenance: db.Provenance{Origin: db.FromDrop, Depth: 5}}
}

func sword(name string) db.Belonging { return gear(name, "knight", game.WeaponSlot) }

func potions(name string, n int) []db.Belonging {
	return slices.Repeat([]db.Belonging{bottest.Potion(name, 50)}, n)
}

func (g town) fillPack(player string) {
	g.Grant(player, potions("Ballast", packSize-len(g.Pack(player)))...)
}

// offer puts a new sword on sale, and gives what autocomplete sends for it.
func (g town) offer(seller, name string, price int) (quote string) {
	g.t.Helper()
	g.Grant(seller, sword(name))
	g.Do("%s: /market sell item:%q price:%d", seller, name, price).Says("On sale for")
	g.InDB(func(tx *db.Tx) {
		quote = fmt.Sprintf("#%d · %d", tx.OffersOf(bottest.HeroOf(tx, seller).ID)[0].ID, price)
	})
	return quote
}

func (g town) expectCoins(player string, want int) {
	g.t.Helper()
	if got := g.Coins(player); got != want {
		g.t.Errorf("%s has %d coins, want %d", player, got, want)
	}
}

// places lists where each thing of a name is in the whole server: a hero's name, "offer" or "stash".
func (g town) places(name string) (places []string) {
	note := func(place string, things []db.Belonging) {
		for _, thing := range things {
			if thing.Name() == name {
				places = append(places, place)
			}
		}
	}
	g.InDB(func(tx *db.Tx) {
		for _, hero := range tx.HeroesAfter(0, 1000) {
			note(hero.Name, tx.Pack(hero.ID))
		}
		for _, holding := range append(tx.Holdings(db.OnOffer), tx.Holdings(db.InStash)...) {
			note(string(holding.Kind), tx.HeldIn(holding))
		}
	})
	return places
}

func (g town) expectAt(name string, want ...string) {
	g.t.Helper()
	if got := g.places(name); !slices.Equal(got, want) {
		g.t.Errorf("%s is at %q, want %q", name, got, want)
	}
}

func (g town) lacks(seen bottest.Seen, phrases ...string) {
	g.t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(seen.Text(), phrase) {
			g.t.Errorf("%q is in:\n%s", phrase, seen.Text())
		}
	}
}

// typing is a command that is yet to be sent.
func (g town) typing(player, line string) func() string {
	p := g.Discord.Server("Sandbox").Player(player)
	return func() string { return g.answer(p.Run(g.t.Context(), line)) }
}

func (g town) answer(a sandbox.Answer, err error) string {
	if err != nil {
		g.t.Error(err)
	}
	return a.Message.Text()
}

// atOnce runs them all together, and gives the answers in order.
func atOnce(racers ...func() string) []string {
	answers := make([]string, len(racers))
	var all sync.WaitGroup
	for i, run := range racers {
		all.Go(func() { answers[i] = run() })
	}
	all.Wait()
	return answers
}

func saying(answers []string, phrase string) (n int) {
	for _, answer := range answers {
		if strings.Contains(answer, phrase) {
			n++
		}
	}
	return n
}
