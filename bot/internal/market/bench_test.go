package market

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/db/dbtest"
	"troubadour/game"
	"troubadour/game/content"
)

// stocked is a market of so many offers, and a Knight to look at it. Half of the first ten are a Knight's swords, so
// each search fills its page. Of the rest, one in every so many is, and the others are a Mage's weapons.
func stocked(b *testing.B, offers, every int) (Area, work.Caller) {
	b.Helper()
	database, err := db.Open(b.Context(), dbtest.Location(b), db.Options{Kind: db.Sandbox})
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { database.Close() })
	area, caller := Area{work.New(database, content.Builtin(), work.Options{})}, work.Caller{Server: 1, User: 1}
	if _, err := work.Write(b.Context(), area.Core, caller, func(w *work.Work) (hero db.Hero, _ error) {
		knight, mage := w.Core.Content.Class("knight"), w.Core.Content.Class("mage")
		for i := range offers {
			if i%MostOffers == 0 {
				name := fmt.Sprint("hero", i)
				hero = db.Hero{ID: game.HeroID(w.Tx.NextID()), User: db.UserID(i + 1), Name: name, NameKey: name, Class: knight.ID}
				w.Tx.PutHero(&hero)
				for _, item := range knight.Kit {
					inventory.Make(w, inventory.Kit, hero.ID, inventory.StartingGear(item, true))
				}
			}
			item := mage.Kit[0]
			if i < 10 && i%2 == 0 || i%every == 0 {
				item = knight.Kit[0]
			}
			thing := inventory.Make(w, inventory.Dropped, hero.ID, db.Belonging{Item: &item, Provenance: db.Provenance{Origin: db.FromDrop, Depth: 1}})
			openOffer(w, offered, db.Offer{Seller: hero.ID, Price: 1 + i, ExpiresAt: w.Now.Add(OfferLife)}, thing)
		}
		return hero, nil
	}); err != nil {
		b.Fatal(err)
	}
	return area, caller
}

// BenchmarkAPageOfTheMarket reads a page in each market in turn, and gives the large ones' median times as multiples of the small one's.
func BenchmarkAPageOfTheMarket(b *testing.B) {
	var areas [3]Area
	var caller work.Caller
	areas[0], caller = stocked(b, 10, 2)
	areas[1], _ = stocked(b, 5000, 2)
	areas[2], _ = stocked(b, 5000, 5000)
	for _, search := range []struct {
		name string
		Search
	}{{"all", Search{}}, {"usable", Search{Usable: true}}, {"slot", Search{Shelf: "weapon"}}, {"usable slot", Search{Shelf: "weapon", Usable: true}}, {"last page", Search{Before: 60}}} {
		b.Run(search.name, func(b *testing.B) {
			var times [len(areas)][]time.Duration
			for b.Loop() {
				for i, area := range areas {
					start := time.Now()
					if page, err := area.Browse(b.Context(), caller, search.Search); err != nil || len(page.Offers) != PageSize {
						b.Fatal(page, err)
					}
					times[i] = append(times[i], time.Since(start))
				}
			}
			median := func(i int) float64 { return float64(slices.Sorted(slices.Values(times[i]))[len(times[i])/2]) }
			b.ReportMetric(median(0), "ns/op")
			b.ReportMetric(median(1)/median(0), "with-5000")
			b.ReportMetric(median(2)/median(0), "with-5000-few-usable")
		})
	}
}
