package heroes_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/sandbox"
	"troubadour/db"
	"troubadour/game"
)

func TestAHeroTakesTheAmountTheyChooseAndTheObjectLosesIt(t *testing.T) {
	g := newGame(t, "ann")
	g.Grant("ann", bottest.Potion("Tonic", 25))
	g.Do("ann: /battle raid stage:drill")
	g.Do("ann: /use object:tonic").Refused("full health")
	wound(t, g, 2)
	for _, amount := range []int{0, -1} {
		g.Do("ann: /use object:tonic amount:%d", amount).Refused("1 or more")
	}
	g.Do("ann: /use object:tonic target:1").Refused("deals no damage")
	g.Do("ann: /use object:tonic amount:10").Says("takes 10 health", "15 left")
	g.Do("ann: /use object:tonic amount:9007199254740991").Says("takes 15 health", "empty")
	if holds(g.Pack("ann"), "Tonic") != 0 {
		t.Error("the empty potion is still in the pack")
	}
	g.Do("ann: /use object:fountain amount:5").Says("takes 5 health", "45 left")
}

// wound passes until ann has been hit the given number of times.
func wound(t *testing.T, g *bottest.Game, blows int) {
	t.Helper()
	for range 20 {
		if blows -= strings.Count(g.Do("ann: /pass").Posts()[0].Text, " ann for "); blows <= 0 {
			return
		}
	}
	t.Fatal("the mobs never went for ann")
}

func TestAMagicalWeaponWorksForItsOwnerAloneAndWearsOut(t *testing.T) {
	g := newGame(t, "ann", "bob")
	g.Grant("ann", bottest.Wand("Rod", 2))
	g.Do(`
		ann: /battle raid stage:drill
		bob: click "Join"`)
	rod := g.Pack("ann")[len(g.Pack("ann"))-1].ID
	g.Do("bob: /use object:#%d target:1", rod).Refused("cannot find")
	g.Do("ann: /use object:rod target:bob").Refused("ally")
	g.Do("ann: /use object:rod target:1 amount:5").Refused("no health")
	g.Do("ann: /use object:rod target:1").Says("for 77", "1 use left")
	g.Do(`
		ann: /item give item:rod player:@bob
		bob: /use object:rod target:1`).Says("for 77", "last use")
	g.Do("ann: /use object:rod target:1").Refused("cannot find")
	g.Do("bob: /use object:rod target:1").Refused("cannot find")
}

func TestNoSequenceOfGivesUsesAndBattlesAtOnceDuplicatesAnItemOrACharge(t *testing.T) {
	for seed := range uint64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { trade(t, seed) })
	}
}

// trade has two players, in three battles together, send commands four at a time.
func trade(t *testing.T, seed uint64) {
	players := []string{"ann", "bob"}
	g := newGame(t, players...)
	charges := map[string]int{"Tonic": 60, "Elixir": 200, "Rod": 3, "Sceptre": 12}
	g.Grant("ann", bottest.Potion("Tonic", charges["Tonic"]), bottest.Wand("Sceptre", charges["Sceptre"]), sword("Heirloom", 9))
	g.Grant("bob", bottest.Potion("Elixir", charges["Elixir"]), bottest.Wand("Rod", charges["Rod"]))
	var threads []sandbox.ID
	for range 3 {
		threads = append(threads, g.Do("ann: /battle raid stage:drill").Posts()[0].Message.Channel)
		g.Do(`bob: click "Join"`)
	}

	random, volleys := rand.New(rand.NewPCG(seed, 0)), 60
	if testing.Short() {
		volleys = 20
	}
	one := func(of ...string) string { return of[random.IntN(len(of))] }
	for range volleys {
		var sent sync.WaitGroup
		for range 4 {
			player := g.Discord.Player(one(players...)).In(threads[random.IntN(len(threads))])
			line := one(
				"/item give item:"+one("Tonic", "Elixir", "Rod", "Sceptre", "Heirloom")+" player:@"+one(players...),
				"/use object:"+one("Tonic", "Elixir")+" amount:"+one("7", "25", "1000"),
				"/use object:"+one("Rod", "Sceptre")+" target:1", "/pass")
			sent.Go(func() {
				if _, err := player.Run(t.Context(), line); err != nil {
					t.Errorf("%s: %v", line, err)
				}
			})
		}
		sent.Wait()
	}

	spent, left := map[string]int{}, map[string]int{}
	g.InDB(func(tx *db.Tx) {
		for _, battle := range tx.BattlesAfter(0, len(threads)) {
			for _, turn := range tx.TurnsAfter(battle.ID, 0) {
				for _, e := range turn.Events {
					spent[e.Object.Name] += map[game.ObjectKind]int{game.Potion: e.Amount, game.MagicalWeapon: 1}[e.Object.Kind]
				}
			}
		}
	})
	packs := append(g.Pack("ann"), g.Pack("bob")...)
	for _, thing := range packs {
		if thing.Object != nil {
			left[thing.Name()] += thing.Object.Health
		}
	}
	used := 0
	for name, was := range charges {
		if used += spent[name]; spent[name]+left[name] != was {
			t.Errorf("%s had %d: %d were spent and %d are left", name, was, spent[name], left[name])
		}
	}
	if used == 0 || holds(packs, "Heirloom") != 1 {
		t.Errorf("%d charges were used, and there are %d heirlooms", used, holds(packs, "Heirloom"))
	}
}
