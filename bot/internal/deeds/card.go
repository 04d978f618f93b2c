package deeds

import (
	"context"
	"time"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/realm"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/content"
)

// CardPost shows a card in public.
const CardPost = db.CardPost

// shareRest is how long a player waits between two posts of their card in one server.
const shareRest = 6 * time.Hour

// Card is all that a hero's card shows.
type Card struct {
	Record
	Class *game.Class
	Gear  []game.Item
	// Banner is the faction that the player has pledged to. Its ID is 0 if there is none.
	Banner db.Faction
	// Land is that of the furthest stage of the campaign that the hero has reached.
	Land game.Theme
}

// CardOf gathers a hero's.
func CardOf(sc *work.Scope, hero db.Hero) Card {
	pack := inventory.PackOf(sc, hero)
	card := Card{Record: recordOf(sc.Reader, hero), Class: pack.Class}
	for _, slot := range game.Slots() {
		if worn, found := pack.WornIn(slot); found {
			card.Gear = append(card.Gear, *worn.Item)
		}
	}
	card.Banner, _ = realm.BannerOf(sc, hero.User)
	card.Land = sc.Core.Content.Stage(min(hero.Depth+1, content.CampaignLength)).Theme
	return card
}

// HeroCard is a player's.
func (a Area) HeroCard(ctx context.Context, c work.Caller, user db.UserID) (Card, error) {
	if err := a.catchUp(ctx, c, user); err != nil {
		return Card{}, err
	}
	return work.Read(ctx, a.Core, c, func(sc *work.Scope) (Card, error) {
		hero, err := sc.NeedHero(user)
		if err != nil {
			return Card{}, err
		}
		return CardOf(sc, hero), nil
	})
}

// Sharing is what came of asking to post a card.
type Sharing struct {
	Card
	Posted bool
	// Again is when it can next be posted.
	Again time.Time
}

// ShareCard posts the caller's card where they are, unless they have lately.
// The limit is the player's, so that a new hero does not lift it.
func (a Area) ShareCard(ctx context.Context, c work.Caller) (Sharing, error) {
	if err := a.catchUp(ctx, c, c.User); err != nil {
		return Sharing{}, err
	}
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (Sharing, error) {
		limit := db.Limit{Hash: w.BanHash(hero.User), Kind: db.CardLimit, ExpiresAt: w.Now.Add(shareRest)}
		switch last, _ := w.Limit(limit); {
		case !w.ChannelAllowed():
			return Sharing{}, &answer.Refusal{Reason: answer.WrongChannel, Channels: w.Server.Settings.Channels}
		case !c.CanPost:
			return Sharing{}, &answer.Refusal{Reason: answer.CannotPost}
		case w.Running(last.ExpiresAt, shareRest):
			return Sharing{CardOf(w.Scope, hero), false, last.ExpiresAt}, nil
		}
		w.Tx.PutLimit(limit)
		w.Queue(db.Post{Kind: CardPost, Hero: hero.ID, Channel: c.Channel})
		return Sharing{CardOf(w.Scope, hero), true, limit.ExpiresAt}, nil
	})
}
