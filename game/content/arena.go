package content

import "troubadour/game"

// guess is the arena's own spell. Its share is what keeps every pair of classes in a contest: see docs/balance.md.
func guess() *game.Ability {
	return &game.Ability{
		ID: "skyfall", Name: "Skyfall", Element: game.Arcane, Aim: game.AtArea, Reach: game.Ranged, Radius: 2,
		About:   "Guess a quarter of the board. A rival who moves or stays there loses 55% of their health limit.",
		Effects: []game.AbilityEffect{{Kind: game.DamageEffect, Percent: 55}},
	}
}
