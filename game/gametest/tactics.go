package gametest

import "troubadour/game"

// The abilities of the test classes. Each rests for two rounds.
const (
	Bash      game.AbilityID = "bash"      // Knight: half a blow, and a push of 2 with a crash of 80
	Challenge game.AbilityID = "challenge" // Knight: a guard, and a taunt within 3
	Mark      game.AbilityID = "mark"      // Ranger: half a shot, and exposes by 50%
	Pin       game.AbilityID = "pin"       // Ranger: half a shot, and roots
	Gust      game.AbilityID = "gust"      // Mage: pulls together within 2, with a crash of 50
	IceWall   game.AbilityID = "ice-wall"  // Mage: a wall that deals 60 to the mobs beside it, and roots them
	Ward      game.AbilityID = "ward"      // Cleric: absorbs 200, and stings for 40
	Dazzle    game.AbilityID = "dazzle"    // Cleric: stuns
)

// Tactics has the battle played by the newest rules, and gives each class its abilities.
func Tactics(setup *game.Setup) {
	type effect = game.AbilityEffect
	ability := func(id game.AbilityID, name string, aim game.Aim, reach game.Reach, radius int, effects ...effect) game.Ability {
		return game.Ability{ID: id, Name: name, Aim: aim, Reach: reach, Radius: radius, Rest: 2, Effects: effects}
	}
	half, root := effect{Kind: game.DamageEffect, Weapon: 50}, effect{Kind: game.RootEffect}
	abilities := map[game.ClassID][]game.Ability{
		"knight": {
			ability(Bash, "Bash", game.AtEnemy, game.Melee, 0, half, effect{Kind: game.PushEffect, Cells: 2, Amount: 80}),
			ability(Challenge, "Challenge", game.AtSelf, "", 3, effect{Kind: game.GuardEffect}, effect{Kind: game.TauntEffect}),
		},
		"ranger": {
			ability(Mark, "Mark", game.AtEnemy, game.Ranged, 0, half, effect{Kind: game.ExposeEffect, Percent: 50}),
			ability(Pin, "Pin", game.AtEnemy, game.Ranged, 0, half, root),
		},
		"mage": {
			ability(Gust, "Gust", game.AtArea, game.Magic, 2, effect{Kind: game.PullEffect, Cells: 2, Amount: 50}),
			ability(IceWall, "Ice Wall", game.AtFloor, game.Magic, 1, effect{Kind: game.DamageEffect, Damage: Exactly(60)}, root, effect{Kind: game.WallEffect}),
		},
		"cleric": {
			ability(Ward, "Ward", game.AtAlly, game.Magic, 0, effect{Kind: game.WardEffect, Amount: 200, Sting: 40}),
			ability(Dazzle, "Dazzle", game.AtEnemy, game.Magic, 0, effect{Kind: game.StunEffect}),
		},
	}
	setup.Rules = game.RulesVersion
	for i := range setup.Classes {
		setup.Classes[i].Abilities = abilities[setup.Classes[i].ID]
	}
}

// Bosses makes each marked mob a boss, with the tag "boss".
func Bosses(setup *game.Setup) {
	for _, wave := range setup.Stage.Waves {
		for i := range wave.Mobs {
			if spawn := &wave.Mobs[i]; spawn.Marked {
				spawn.Boss, spawn.Tag = true, "boss"
			}
		}
	}
}

// Omens gives the stage omens.
func Omens(omens ...game.Omen) Tweak { return func(setup *game.Setup) { setup.Stage.Omens = omens } }

// Invoke is the order to use an ability on the named piece, or with "" on none.
func (b *Battle) Invoke(ability game.AbilityID, target string) game.Order {
	b.t.Helper()
	o := game.Order{Verb: game.Invoke, Ability: ability}
	if target != "" {
		o.Target = b.Ref(target)
	}
	return o
}
