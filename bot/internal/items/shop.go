package items

import (
	"context"
	"fmt"
	"hash/crc32"
	"slices"
	"time"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/internal/economy"
)

// The reasons why a ware cannot be bought. Name is the ware's.
const (
	StockChanged answer.Reason = "stock_changed"
	WareBought   answer.Reason = "ware_bought" // Until
	WareLocked   answer.Reason = "ware_locked" // Number, the stages to clear
	WareSpare    answer.Reason = "ware_spare"
	NoRoomToBuy  answer.Reason = "no_room_to_buy"
)

// Shop is the day's stock, as one hero finds it.
type Shop struct {
	Pack    *inventory.Pack
	Wares   []Ware
	Restock time.Time
	Bought  *Ware // just now
}

// Ware is one thing in the stock.
type Ware struct {
	Thing db.Belonging
	Price int
	Tag   Tag
	Needs int  // the stages to clear first, if the hero has yet to
	Had   bool // they have bought it today
	Spare bool // it is a magical weapon, and they carry one
}

// Tag names a ware as it was shown, price and all.
type Tag struct {
	Day, Place  int
	Fingerprint uint32
}

func shopOf(sc *work.Scope, hero db.Hero) *Shop {
	today, last := db.DayOf(sc.Now), sc.PurchasesOf(hero.ID)
	shop := &Shop{Pack: inventory.PackOf(sc, hero), Restock: (today + 1).Start()}
	carried := battles.FighterFrom(hero, nil, shop.Pack.Things).Objects
	for place, stocked := range economy.Stock(uint64(sc.Caller.Server), int(today)) {
		ware := Ware{
			Thing: db.Belonging{Object: &stocked.Object, Provenance: db.Provenance{Origin: db.FromShop, Depth: stocked.Depth}},
			Price: stocked.Price, Had: last.Day == today && slices.Contains(last.Wares, place),
			Spare: stocked.Spare(carried), Tag: Tag{int(today), place, crc32.ChecksumIEEE(fmt.Append(nil, stocked))},
		}
		if !stocked.OpenTo(hero.Depth) {
			ware.Needs = stocked.Depth - 1
		}
		shop.Wares = append(shop.Wares, ware)
	}
	return shop
}

// Shop shows the day's stock, which is the same for the whole server.
func (a Area) Shop(ctx context.Context, c work.Caller) (*Shop, error) {
	return work.ReadAs(ctx, a.Core, c, func(sc *work.Scope, hero db.Hero) (*Shop, error) { return shopOf(sc, hero), nil })
}

// BuyWare sells the caller exactly what they were shown, at that price, or nothing. They can buy each ware once a day.
func (a Area) BuyWare(ctx context.Context, c work.Caller, tag Tag) (*Shop, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*Shop, error) {
		shop := shopOf(w.Scope, hero)
		i := slices.IndexFunc(shop.Wares, func(ware Ware) bool { return ware.Tag == tag })
		if i < 0 {
			return nil, &answer.Refusal{Reason: StockChanged}
		}
		ware := shop.Wares[i]
		switch name := ware.Thing.Name(); {
		case ware.Had:
			return nil, &answer.Refusal{Reason: WareBought, Name: name, Until: shop.Restock}
		case ware.Needs > 0:
			return nil, &answer.Refusal{Reason: WareLocked, Name: name, Number: ware.Needs}
		case ware.Spare:
			return nil, &answer.Refusal{Reason: WareSpare}
		case !inventory.HasRoom(w.Scope, hero.ID):
			return nil, &answer.Refusal{Reason: NoRoomToBuy, Name: name}
		}
		if err := inventory.Spend(w, inventory.Bought, hero.ID, ware.Price); err != nil {
			return nil, err
		}
		inventory.Make(w, inventory.Bought, hero.ID, ware.Thing)
		bought := db.Purchases{Hero: hero.ID, Day: db.Day(tag.Day)}
		for _, other := range shop.Wares {
			if other.Had || other.Tag == tag {
				bought.Wares = append(bought.Wares, other.Tag.Place)
			}
		}
		w.Tx.PutPurchases(&bought)
		shop = shopOf(w.Scope, hero)
		shop.Bought = &ware
		return shop, nil
	})
}
