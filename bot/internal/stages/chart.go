package stages

import (
	"context"

	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/content"
)

// Chart is the raids that a hero can play or has won, in order, with their stars.
type Chart struct {
	Hero   db.Hero
	Offers []Offer
	// Own is how many stages the server has of its own.
	Own int
}

// Chart lists the campaign as far as the caller has come, their next stage, the week's and the host's own.
func (a Area) Chart(ctx context.Context, c work.Caller) (*Chart, error) {
	return work.ReadAs(ctx, a.Core, c, func(sc *work.Scope, hero db.Hero) (*Chart, error) {
		var campaign, others []Offer
		for _, stage := range a.Core.Content.Raids() {
			if stage.Number > 0 {
				campaign = append(campaign, OfferOf(stage, hero))
			} else {
				others = append(others, OfferOf(stage, hero))
			}
		}
		offers := sift.Keep(campaign, func(o Offer) bool { return o.Cleared || unlocked(hero, o.Stage.Number) })
		if next := NextStage(hero); next > content.CampaignLength {
			offers = append(offers, OfferOf(a.Core.Content.Stage(next), hero))
		}
		return &Chart{Hero: hero, Offers: append(append(offers, weeklyOffer(sc, hero)), others...), Own: len(sc.OwnHeadings())}, nil
	})
}

// Prospect is one raid as a hero could take it on.
type Prospect struct {
	Offer
	// Open is unset for a stage won out of turn, which they cannot yet host on Normal.
	Open bool
	// HeroicFeat is set if the stage is open to them on Heroic.
	HeroicFeat *game.Feat
}

// Prospect describes the raid with a key.
func (a Area) Prospect(ctx context.Context, c work.Caller, key string) (*Prospect, error) {
	return work.ReadAs(ctx, a.Core, c, func(sc *work.Scope, hero db.Hero) (*Prospect, error) {
		offer, err := FindRaid(sc, hero, key)
		if err != nil && !offer.Cleared {
			return nil, err
		}
		p := &Prospect{Offer: offer, Open: err == nil}
		if HeroicOpen(hero, offer.Stage.Number) {
			p.HeroicFeat = new(a.Core.Content.HeroicSetup(offer.Stage).Stage.FeatOrDefault())
		}
		return p, nil
	})
}
