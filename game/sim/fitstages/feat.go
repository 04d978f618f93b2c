package main

import (
	"context"

	"troubadour/game"
	"troubadour/game/sim"
)

const (
	featTries = 2
	easyFeat  = 0.35 // the share of battles past which a feat needs no plan
)

// chooseFeat keeps the first feat with which a planner is seen to earn all three stars.
func (f *fitter) chooseFeat(ctx context.Context) bool {
	for _, feat := range f.featsToTry() {
		f.recipe.Feat = feat
		for range featTries {
			if f.play(ctx, sim.Planner, 1).ThreeStarRate > 0 {
				return true
			}
		}
	}
	return false
}

// featsToTry lists the board's own feat, the hardest form first, and then those that any board offers.
func (f *fitter) featsToTry() (feats []game.Feat) {
	stage := f.stage()
	own := stage.Feat
	if f.feats > easyFeat {
		feats = append(feats, game.Feat{Kind: own.Kind, Count: own.Count + 1})
	} else {
		feats = append(feats, own)
	}
	least := 1
	if own.Kind == game.OrderKills {
		least = 2
	}
	if own.Count > least && f.feats < easyFeat/10 {
		feats = append(feats, game.Feat{Kind: own.Kind, Count: own.Count - 1})
	}
	if stage.Goal == game.Protect {
		stage.Feat = game.Feat{}
		return append(feats, stage.FeatOrDefault(), game.Feat{Kind: game.ShrineKept, Count: 50})
	}
	return append(feats, game.Feat{Kind: game.ByRound, Count: f.rounds - 1}, game.Feat{Kind: game.ByRound, Count: f.rounds})
}
