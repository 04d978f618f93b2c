package trade_test

import (
	"maps"
	"sync"
	"testing"

	"troubadour/db"
	"troubadour/game"
)

// owner is a hero, with their pack and offers, or else a faction's stash.
type owner struct {
	hero  game.HeroID
	stash game.FactionID
}

type possession struct {
	owner
	thing db.BelongingID
}

// books are kept from nothing but the answers that players got. Each entry
// is a sum, so the order in which concurrent players make them does not matter.
type books struct {
	sync.Mutex
	coins               map[game.HeroID]int
	things              map[possession]int
	gone                map[game.HeroID]bool
	minted, fees, spent int
	done                map[string]int
	served              map[int]int // by each replica
}

func newBooks() *books {
	return &books{coins: map[game.HeroID]int{}, things: map[possession]int{}, gone: map[game.HeroID]bool{}, done: map[string]int{}, served: map[int]int{}}
}

func (b *books) enter(change func()) {
	b.Lock()
	defer b.Unlock()
	change()
}

// move takes the zero owner for the world outside the game.
func (b *books) move(thing db.BelongingID, from, to owner) {
	b.enter(func() {
		b.things[possession{from, thing}]--
		b.things[possession{to, thing}]++
	})
}

func (b *books) earn(hero game.HeroID, coins int) {
	b.enter(func() { b.coins[hero], b.minted = b.coins[hero]+coins, b.minted+coins })
}

func (b *books) spend(hero game.HeroID, coins int) {
	b.enter(func() { b.coins[hero], b.spent = b.coins[hero]-coins, b.spent+coins })
}

func (b *books) pay(buyer, seller game.HeroID, price int) {
	fee := (price + 9) / 10
	b.enter(func() {
		b.coins[buyer] -= price
		b.coins[seller] += price - fee
		b.fees += fee
	})
}

// balance wants each purse to hold exactly its coins, and each thing to be in exactly its place.
func (b *books) balance(t *testing.T, r *db.Reader) {
	t.Helper()
	inPurses, forfeited, stored := 0, 0, map[possession]int{}
	note := func(o owner, things []db.Belonging) {
		for _, thing := range things {
			stored[possession{o, thing.ID}]++
		}
	}
	for _, hero := range r.HeroesAfter(0, 1<<30) {
		coins, want := r.Purse(hero.ID), b.coins[hero.ID]
		if b.gone[hero.ID] {
			want = 0
		}
		if inPurses += coins; coins != want || coins < 0 {
			t.Errorf("hero %d has %d coins, and should have %d", hero.ID, coins, want)
		}
		note(owner{hero: hero.ID}, r.Pack(hero.ID))
	}
	for _, holding := range r.Holdings(db.OnOffer) {
		offer, _ := r.Offer(db.OfferID(holding.ID))
		note(owner{hero: offer.Seller}, r.HeldIn(holding))
	}
	for _, holding := range r.Holdings(db.InStash) {
		note(owner{stash: game.FactionID(holding.ID)}, r.HeldIn(holding))
	}
	for hero := range b.gone {
		if forfeited += b.coins[hero]; b.coins[hero] < 0 {
			t.Errorf("hero %d spent %d coins more than they had", hero, -b.coins[hero])
		}
	}
	if b.minted != inPurses+b.fees+b.spent+forfeited {
		t.Errorf("%d coins were made; %d are in purses, %d went in fees, %d were spent and %d went with their heroes", b.minted, inPurses, b.fees, b.spent, forfeited)
	}
	all := maps.Clone(b.things)
	maps.Copy(all, stored)
	for p := range all {
		switch want := b.things[p]; {
		case p.owner == owner{} && stored[p] == 0:
		case want < 0 || want > 1:
			t.Errorf("%+v counts %d times", p, want)
		case b.gone[p.hero] && stored[p] > 0, !b.gone[p.hero] && stored[p] != want:
			t.Errorf("%+v is stored %d times, and counts %d times", p, stored[p], want)
		}
	}
	t.Logf("%d coins made, %d in purses, %d in fees, %d spent, %d forfeited; %d things; %v", b.minted, inPurses, b.fees, b.spent, forfeited, len(stored), b.done)
}
