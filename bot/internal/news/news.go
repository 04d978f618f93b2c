package news

import (
	"context"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/factions"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// News is a notice with all that is needed to tell it.
type News struct {
	db.Notice
	Sender string    // empty if there is none, or their data has been deleted
	In     db.Battle // that it is about
	About  db.Faction
	// Result is the finished battle as the player may see it, unless its turns are gone.
	Result *answer.Table
	// Sequel is where the party has gone on to.
	Sequel db.Battle
	// Upgrade is a drop or a gift that is in their pack, and better than what they wear.
	Upgrade db.BelongingID
	// Waits is set if a full pack has left a thing among their offers.
	Waits bool
}

// Of reports whether a notice is still true.
func Of(sc *work.Scope, n db.Notice, hero db.Hero) (_ News, current bool) {
	news := News{Notice: n}
	sender, _ := sc.Hero(n.From)
	news.Sender = sender.Name
	news.In, _ = sc.Battle(n.Battle)
	news.About, _ = sc.Faction(n.Faction)
	running := news.In.Phase != game.Over && slices.ContainsFunc(sc.BattlesOf(hero.ID), func(b db.Battle) bool { return b.ID == n.Battle })
	switch n.Kind {
	case db.LastCallNotice:
		lb, err := battles.Load(sc, news.In)
		return news, running && err == nil && lb.State.Silence == game.MaxSilence-1
	case db.HostNotice, db.HostLostNotice:
		return news, running && (news.In.Host == hero.ID) == (n.Kind == db.HostNotice)
	case db.DraftNotice:
		return news, running
	case db.ChallengeNotice:
		return news, news.In.Phase == game.Lobby
	case db.LeftOutNotice:
		news.Sequel, _ = sc.Battle(news.In.Sequel)
		return news, news.Sequel.Phase != game.Over && !slices.ContainsFunc(sc.Entries(news.Sequel.ID), func(e db.Entry) bool { return e.Hero == hero.ID })
	case db.InvitationNotice:
		return news, news.About.ID != 0 && factions.StatusIn(sc.MembershipsOf(hero.ID), n.Faction) != db.Member
	case db.FounderNotice, db.FounderLostNotice:
		return news, news.About.ID != 0 && (news.About.Founder == hero.ID) == (n.Kind == db.FounderNotice)
	case db.RenamedNotice:
		news.Sender = hero.Name
		return news, n.Faction == 0 || news.About.ID != 0
	case db.ExpiredNotice:
		news.Waits = slices.ContainsFunc(sc.OffersOf(hero.ID), func(o db.Offer) bool { return o.Belonging == n.Belonging && !o.OnSale() })
	case db.UnlistedNotice, db.HandedOutNotice:
		news.Waits = slices.ContainsFunc(sc.OffersOf(hero.ID), func(o db.Offer) bool { return !o.OnSale() })
	case db.SoldNotice, db.EndNotice, db.KickNotice, db.GiftNotice, db.TakenBackNotice, db.FactionGoneNotice:
	}
	return news, true
}

// Inbox is the newest of what a player has yet to be told or shown.
type Inbox struct {
	News []News
	More bool

	cleared []int64 // those shown, and those no longer true
}

// inboxPage keeps the news from pushing a turn off a phone's screen.
const inboxPage = 3

// waits reports whether a notice belongs in the inbox. A ping in a channel that the player cannot see
// reaches nobody, so only a direct message, or a post of a battle that they play in, stands in for /play.
func waits(n db.Notice, hero db.Hero) bool {
	if n.Status != db.Told {
		return n.Status != db.Seen
	}
	return n.Kind == db.EndNotice || hero.Pings != db.PingByDM && n.Kind != db.DraftNotice && n.Kind != db.LastCallNotice
}

// Inbox lists what the caller may not have heard, and the results that they have not yet looked at.
func (a Area) Inbox(ctx context.Context, c work.Caller) (Inbox, error) {
	return work.ReadAs(ctx, a.Core, c, func(sc *work.Scope, hero db.Hero) (inbox Inbox, err error) {
		for _, n := range slices.Backward(sc.NoticesOf(hero.ID)) {
			if !waits(n, hero) {
				continue
			}
			news, current := Of(sc, n, hero)
			if current && len(inbox.News) == inboxPage {
				inbox.More = true
				break
			}
			if inbox.cleared = append(inbox.cleared, n.ID); current {
				addSpoils(sc, &news, hero)
				inbox.News = append(inbox.News, news)
			}
		}
		return inbox, nil
	})
}

// addSpoils adds what only the player is shown: their result, and whether what they got is worth putting on now.
func addSpoils(sc *work.Scope, news *News, hero db.Hero) {
	thing := news.Belonging
	if news.Kind == db.EndNotice {
		lb, err := battles.Load(sc, news.In)
		if err != nil || lb.State.Phase != game.Over {
			return
		}
		if news.Result = lb.SeenBy(hero.ID); len(lb.Players[hero.ID].Entry.Reward.Drops) > 0 {
			thing = lb.Players[hero.ID].Entry.Reward.Drops[0].ID
		}
	}
	pack := inventory.PackOf(sc, hero)
	if b, kept := inventory.Find(pack, func(b db.Belonging) bool { return b.ID == thing }); kept && b.Item != nil && !b.Worn && pack.Merit(b) == db.Better {
		news.Upgrade = thing
	}
}

// Shown records that the caller has been shown their inbox. Until then it keeps waiting.
func (a Area) Shown(ctx context.Context, c work.Caller, inbox Inbox) error {
	if len(inbox.cleared) == 0 {
		return nil
	}
	return a.Core.Record(ctx, c.Server, func(w *work.Work) error {
		hero, _ := w.HeroOf(c.User)
		for _, n := range w.NoticesOf(hero.ID) {
			if slices.Contains(inbox.cleared, n.ID) {
				n.Status = db.Seen
				w.Tx.PutNotice(&n)
			}
		}
		return nil
	})
}
