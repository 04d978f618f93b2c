package crash_test

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"troubadour/bot/sandbox"
	"troubadour/db"
)

// fair is two players with a server of their own, who pass their loot round by the market and a stash.
type fair struct {
	server  *sandbox.Server
	traders []sandbox.Player
	step    int
	// Each kind of deal that was confirmed, and each that got no answer and so may have been made.
	confirmed, unanswered map[deal]int
	purchases             int
}

// deal is a trade, or with no kind a listing. Only a sale names its offer.
type deal struct {
	kind  db.TradeKind
	by    db.UserID
	offer string
}

func newFair(d *sandbox.Discord) *fair {
	server := d.Server("Fair")
	return &fair{server: server, traders: []sandbox.Player{server.Player("cat"), server.Player("dan")}, confirmed: map[deal]int{}, unanswered: map[deal]int{}}
}

type dealing struct {
	kind          db.TradeKind
	command, says string
}

var deals = []dealing{
	{db.TakeTrade, "/faction stash faction:Emberguard take:", "now in your pack"},
	{"", "/market sell price:3 item:", "On sale for"},
	{db.SaleTrade, "/market buy offer:", "Bought for"},
	{db.PutTrade, "/faction stash faction:Emberguard put:", "Now in the stash"},
}

func (f *fair) advancedBy(reply sandbox.Message) bool {
	return slices.ContainsFunc(deals, func(d dealing) bool { return strings.Contains(reply.Text(), d.says) })
}

// play returns at the first command that gets no answer, so that no later one can overtake it.
func (f *fair) play(ctx context.Context) {
	for ; ; f.step++ {
		trader, d := f.traders[f.step/len(deals)%len(f.traders)], deals[f.step%len(deals)]
		choices, err := trader.Complete(ctx, d.command)
		switch {
		case err != nil:
		case len(choices) > 0:
			err = f.deal(ctx, trader, d.kind, d.command, choices[0].Value, d.says)
		case d.kind == "":
			err = earn(ctx, trader)
			f.step--
		}
		if err != nil {
			return
		}
	}
}

// earn types commands that may be refused, as an earlier life may have got through some of them.
func earn(ctx context.Context, trader sandbox.Player) error {
	return (&member{Player: trader}).try(ctx, "/hero create class:knight", "/settings pings:off", "/faction join faction:Emberguard",
		"/attack target:1", "/battle raid stage:pushover who:me", "/attack target:1")
}

func (f *fair) deal(ctx context.Context, trader sandbox.Player, kind db.TradeKind, command, value, says string) error {
	d := deal{kind: kind, by: db.UserID(trader.ID())}
	if kind == db.SaleTrade {
		d.offer, _, _ = strings.Cut(value, " ")
	}
	answer, err := trader.Run(ctx, fmt.Sprintf("%s%q", command, value))
	switch {
	case err != nil:
		f.unanswered[d]++
	case strings.Contains(answer.Message.Text(), says):
		if f.confirmed[d]++; kind == db.SaleTrade {
			f.purchases++
		}
	case kind == db.SaleTrade: // fees have drained the purse
		return earn(ctx, trader)
	}
	return err
}

// audit wants each confirmed deal stored once, each unanswered one at most once, and every drop and coin still there.
func (f *fair) audit(t *testing.T, database *db.DB, total *tally) {
	t.Helper()
	stored, coins := map[deal]int{}, 0
	var dropped, present []db.BelongingID
	must(t, database.Read(t.Context(), db.ServerID(f.server.ID()), func(r *db.Reader) error {
		var things []db.Belonging
		for _, hero := range r.HeroesAfter(0, len(f.traders)) {
			stored[deal{by: hero.User}] = len(r.OffersOf(hero.ID))
			for _, trade := range r.TradesFrom(hero.ID, math.MaxInt64, math.MaxInt32) {
				if trade.Kind == db.SaleTrade {
					stored[deal{by: hero.User}]++
					coins -= trade.Fee
				} else {
					stored[deal{kind: trade.Kind, by: hero.User}]++
				}
			}
			for _, trade := range r.TradesTo(hero.ID, math.MaxInt64, math.MaxInt32) {
				d := deal{kind: trade.Kind, by: hero.User}
				if trade.Offer != 0 {
					d.offer = fmt.Sprintf("#%d", trade.Offer)
				}
				stored[d]++
			}
			for _, entry := range r.EntriesOf(hero.ID) {
				coins, dropped = coins+entry.Reward.Coins, append(dropped, loot(entry.Reward.Drops)...)
			}
			coins, things = coins-r.Purse(hero.ID), append(things, r.Pack(hero.ID)...)
		}
		for _, holding := range append(r.Holdings(db.OnOffer), r.Holdings(db.InStash)...) {
			things = append(things, r.HeldIn(holding)...)
		}
		present = loot(things)
		return nil
	}))
	if slices.Sort(dropped); coins != 0 || !slices.Equal(dropped, present) {
		t.Errorf("%d coins are missing; %v dropped, and there are %v", coins, dropped, present)
	}
	all := maps.Clone(f.confirmed)
	maps.Copy(all, stored)
	for d := range all {
		n := stored[d]
		total.confirmed += f.confirmed[d]
		if total.playedUnanswered += n - f.confirmed[d]; n < f.confirmed[d] || n > f.confirmed[d]+f.unanswered[d] {
			t.Errorf("%+v is stored %d times; it was confirmed %d times and unanswered %d", d, n, f.confirmed[d], f.unanswered[d])
		}
	}
	for _, n := range f.unanswered {
		total.unanswered += n
	}
	if f.purchases == 0 {
		t.Error("no purchase was confirmed, so nothing has been shown")
	}
}

// loot lists what is not starting gear, in order.
func loot(things []db.Belonging) (ids []db.BelongingID) {
	for _, thing := range things {
		if thing.Origin != db.FromKit {
			ids = append(ids, thing.ID)
		}
	}
	slices.Sort(ids)
	return ids
}
