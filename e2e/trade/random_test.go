package trade_test

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/db/dbtest"
	"troubadour/game"
)

var (
	deeds = flag.Int("deeds", 600, "how many random deeds must succeed")
	seed  = flag.Uint64("seed", 1, "of the random deeds")
)

const server db.ServerID = 1

const (
	traders   = 12
	allowance = 60 // a new hero's, so that even a short run affords a tempering
)

// bazaar is one server, played through one service or, on PostgreSQL, two replicas with their own connections.
type bazaar struct {
	*books
	database          *db.DB
	replicas          []*service.Service
	hours, requests   atomic.Int64
	succeeded, failed atomic.Int64
	pulsing           sync.Mutex
}

func (b *bazaar) now() time.Time {
	return time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC).Add(time.Duration(b.hours.Load()) * time.Hour)
}

// The seed fixes each player's dice. Who wins each race is left to the scheduler, and must not matter.
func TestTheBooksBalanceAfterPlayersTradeGiveFightRetireAndDeleteAtOnce(t *testing.T) {
	t.Parallel()
	stages, err := library()
	must(t, err)
	b, location := &bazaar{books: newBooks()}, dbtest.Location(t)
	for len(b.replicas) == 0 || len(b.replicas) == 1 && b.database.Shared() {
		opened, err := db.Open(t.Context(), location, db.Options{Kind: db.Sandbox})
		must(t, err)
		t.Cleanup(func() { opened.Close() })
		b.database, b.replicas = opened, append(b.replicas, service.New(opened, stages, service.Options{Now: b.now, Seed: seed}))
	}
	var all sync.WaitGroup
	for n := range uint64(traders) {
		p := &trader{bazaar: b, t: t, user: db.UserID(n + 1), dice: rand.New(rand.NewPCG(*seed, n))}
		all.Go(func() {
			for b.succeeded.Load() < int64(*deeds) && !t.Failed() {
				p.act(t.Context())
			}
		})
	}
	all.Wait()

	t.Logf("%d deeds, and %d refused; by replica, %v", b.succeeded.Load(), b.failed.Load(), b.served)
	if len(b.served) != len(b.replicas) {
		t.Errorf("%d of %d replicas did anything", len(b.served), len(b.replicas))
	}
	must(t, b.database.Read(t.Context(), server, func(r *db.Reader) error {
		b.balance(t, r)
		return nil
	}))
	audit, err := service.Verify(t.Context(), b.database)
	if must(t, err); len(audit.Faults) > 0 {
		t.Errorf("the database does not verify: %v", audit.Faults)
	}
	for _, d := range repertoire {
		if b.done[d.name] == 0 {
			t.Errorf("nobody managed to %s", d.name)
		}
	}
}

// trader is one player, who does one thing at a time, on any replica.
type trader struct {
	*bazaar
	*service.Service
	t    *testing.T
	user db.UserID
	dice *rand.Rand
	hero game.HeroID
	won  db.BattleID // the latest, which gave the drop
	drop db.BelongingID
}

type deed struct {
	name   string
	weight int
	do     func(*trader, context.Context) error
}

var repertoire = []deed{
	{"sell", 36, (*trader).sell},
	{"buy", 40, (*trader).buy},
	{"temper", 6, (*trader).temper},
	{"shop", 6, (*trader).shop},
	{"swap", 6, (*trader).swap},
	{"withdraw", 10, (*trader).withdraw},
	{"give", 20, (*trader).give},
	{"put", 14, (*trader).put},
	{"take", 14, (*trader).take},
	{"salvage", 8, (*trader).salvage},
	{"fight", 26, (*trader).fight},
	{"retire", 3, (*trader).retire},
	{"delete", 3, (*trader).forget},
	{"ban", 3, (*trader).ban},
	{"wait", 5, (*trader).wait},
}

var errNothingToDo = &service.Refusal{}

func (p *trader) act(ctx context.Context) {
	replica := p.dice.IntN(len(p.replicas))
	p.Service = p.replicas[replica]
	d := deed{"enlist", 0, (*trader).enlist}
	for roll, i := p.dice.IntN(200), 0; p.hero != 0 && roll >= 0; i++ {
		d, roll = repertoire[i], roll-repertoire[i].weight
	}
	err := d.do(p, ctx)
	switch _, refused := errors.AsType[*service.Refusal](err); {
	case refused:
		p.failed.Add(1)
	case err != nil:
		p.t.Errorf("%s: %v", d.name, err)
	default:
		p.succeeded.Add(1)
		p.enter(func() {
			p.done[d.name]++
			p.served[replica]++
		})
	}
}

func (p *trader) caller() service.Caller {
	return service.Caller{Server: server, User: p.user, Interaction: db.InteractionID(p.requests.Add(1))}
}

func (p *trader) self() owner { return owner{hero: p.hero} }

func (p *trader) faction() string { return []string{"Emberguard", "Tidecallers"}[p.user%2] }

func (p *trader) anyone() db.UserID { return db.UserID(1 + p.dice.IntN(traders)) }

func key[T ~int64](id T) string { return fmt.Sprintf("#%d", id) }

// withAny acts on one of the first few of a list that was read a moment ago, so that players often want the same one.
func withAny[T any](p *trader, list []T, act func(T) error) error {
	if len(list) == 0 {
		return errNothingToDo
	}
	return act(list[p.dice.IntN(min(len(list), 4))])
}

func (p *trader) withSpare(ctx context.Context, act func(db.Belonging) error) error {
	spares, err := p.Saleable(ctx, p.caller())
	if err != nil {
		return err
	}
	return withAny(p, spares.Things, act)
}

func (p *trader) enlist(ctx context.Context) error {
	sheet, err := p.CreateHero(ctx, p.caller(), service.NewHero{Class: "knight", DisplayName: "Trader"})
	if err != nil {
		return err
	}
	p.hero = sheet.Owner.ID
	for _, thing := range sheet.Things {
		p.move(thing.ID, owner{}, p.self())
	}
	p.earn(p.hero, allowance)
	_, err = p.JoinFaction(ctx, p.caller(), p.faction(), 0)
	return errors.Join(err, p.database.InServer(ctx, server, func(tx *db.Tx) error {
		tx.MoveCoins(db.Mint, p.hero, allowance, "outside", p.now())
		return nil
	}))
}

func (p *trader) sell(ctx context.Context) error {
	return p.withSpare(ctx, func(thing db.Belonging) error {
		_, err := p.Sell(ctx, p.caller(), key(thing.ID), 1+p.dice.IntN(40))
		return err
	})
}

func (p *trader) buy(ctx context.Context) error {
	found, err := p.FindOffers(ctx, p.caller(), "")
	if err != nil {
		return err
	}
	offer := found.Offers[p.dice.IntN(min(len(found.Offers), 4))]
	if _, err = p.BuyOffer(ctx, p.caller(), offer.Quote()); err == nil {
		p.pay(p.hero, offer.Seller, offer.Price)
		p.move(offer.Thing.ID, owner{hero: offer.Seller}, p.self())
	}
	return err
}

func (p *trader) withdraw(ctx context.Context) error {
	stall, err := p.Stall(ctx, p.caller())
	if err == nil && len(stall.Offers) == 0 {
		err = errNothingToDo
	}
	if err == nil {
		_, err = p.WithdrawOffer(ctx, p.caller(), key(stall.Offers[0].ID))
	}
	return err
}

func (p *trader) give(ctx context.Context) error {
	return p.withSpare(ctx, func(thing db.Belonging) error {
		given, err := p.Give(ctx, p.caller(), key(thing.ID), p.anyone())
		if err != nil {
			return err
		}
		if p.move(given.Thing.ID, p.self(), owner{hero: given.To.ID}); p.dice.IntN(4) > 0 {
			return nil
		}
		if _, err = p.TakeBack(ctx, p.caller(), given.Gift, given.To.ID); err == nil {
			p.move(given.Thing.ID, owner{hero: given.To.ID}, p.self())
		}
		return err
	})
}

func (p *trader) put(ctx context.Context) error {
	return p.withSpare(ctx, func(thing db.Belonging) error {
		swap, err := p.UseStash(ctx, p.caller(), p.faction(), key(thing.ID), "")
		if err == nil {
			p.move(thing.ID, p.self(), owner{stash: swap.Faction.ID})
		}
		return err
	})
}

func (p *trader) take(ctx context.Context) error {
	stash, err := p.Stash(ctx, p.caller(), p.faction())
	if err != nil {
		return err
	}
	return withAny(p, stash.Things, func(thing db.Belonging) error {
		_, err := p.UseStash(ctx, p.caller(), p.faction(), "", key(thing.ID))
		if err == nil {
			p.move(thing.ID, owner{stash: stash.Faction.ID}, p.self())
		}
		return err
	})
}

func (p *trader) salvage(ctx context.Context) error {
	return p.withSpare(ctx, func(thing db.Belonging) error {
		scrap, err := p.Salvage(ctx, p.caller(), key(thing.ID))
		if err == nil && !scrap.Done {
			scrap, err = p.ConfirmSalvage(ctx, p.caller(), scrap.Disposal)
		}
		if err == nil {
			p.earn(p.hero, scrap.Coins)
			p.move(scrap.Things[0].ID, p.self(), owner{})
		}
		return err
	})
}

func (p *trader) temper(ctx context.Context) error {
	return p.withSpare(ctx, func(thing db.Belonging) error {
		shown, err := p.QuoteTemper(ctx, p.caller(), key(thing.ID))
		if err != nil {
			return err
		}
		if _, err = p.Temper(ctx, p.caller(), shown.Quote()); err == nil {
			p.spend(p.hero, shown.Quote().Price)
		}
		return err
	})
}

func (p *trader) shop(ctx context.Context) error {
	shop, err := p.Shop(ctx, p.caller())
	if err != nil {
		return err
	}
	ware := shop.Wares[p.dice.IntN(2)]
	if shop, err = p.BuyWare(ctx, p.caller(), ware.Tag); err != nil {
		return err
	}
	p.spend(p.hero, ware.Price)
	p.move(slices.MaxFunc(shop.Pack.Things, func(a, b db.Belonging) int { return cmp.Compare(a.ID, b.ID) }).ID, owner{}, p.self())
	return nil
}

func (p *trader) swap(ctx context.Context) error {
	spoils, err := p.SwapDrop(ctx, p.caller(), p.won, p.dice.IntN(3))
	if err != nil {
		return err
	}
	p.move(p.drop, p.self(), owner{})
	p.drop = spoils.Belonging
	p.move(p.drop, owner{}, p.self())
	return nil
}

// fight plays a raid that one blow wins.
func (p *trader) fight(ctx context.Context) error {
	table, err := p.OpenRaid(ctx, p.caller(), service.Opening{Stage: "Pushover", Who: "me"})
	for err == nil && table.State.Phase != game.Over {
		table, err = p.Order(ctx, p.caller(), service.Command{Verb: game.Attack, Target: "1"})
	}
	if err != nil {
		return err
	}
	reward := table.Players[p.hero].Entry.Reward
	p.earn(p.hero, reward.Coins)
	for _, drop := range reward.Drops {
		p.won, p.drop = table.Battle.ID, drop.ID
		p.move(drop.ID, owner{}, p.self())
	}
	return nil
}

func (p *trader) retire(ctx context.Context) error {
	_, err := p.RetireHero(ctx, p.caller(), p.hero)
	return p.part(err)
}

func (p *trader) forget(ctx context.Context) error { return p.part(p.Forget(ctx, p.user)) }

func (p *trader) part(err error) error {
	if err == nil {
		p.enter(func() { p.gone[p.hero] = true })
		p.hero = 0
	}
	return err
}

// ban has the player banned for a moment, while others go for their offers.
func (p *trader) ban(ctx context.Context) error {
	return errors.Join(p.Moderator(p.caller()).Ban(ctx, p.user), p.Moderator(p.caller()).Unban(ctx, p.user))
}

// wait lets days pass, so that offers expire and the ledger is summed up while others trade.
func (p *trader) wait(ctx context.Context) error {
	p.pulsing.Lock()
	p.hours.Add(60)
	err := p.Pulse(ctx, math.MaxInt64)
	p.pulsing.Unlock()
	_, firing := p.FireDue(ctx)
	return errors.Join(err, firing, p.Tidy(ctx, service.Retention{}))
}
