package battles

import (
	"slices"
	"sync"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/stages"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
	"troubadour/internal/economy"
)

// reward pays a won raid's coins, credit and drops. A stage of no depth is only a lesson.
func reward(w *work.Work, lb *Loaded) {
	stage, dice := &lb.State.Setup.Stage, lb.State.Dice
	for _, seat := range lb.State.Outcome.Winners {
		player := lb.Players[lb.State.Hero(seat).ID]
		if player == nil || stage.Depth == 0 || w.Core.Content.Class(player.Class) == nil {
			continue
		}
		payCoins(w, lb, player)
		first := credit(w, lb, player)
		if offerDrops(w, lb, player, dice.Uint64()); first {
			awardTrophy(w, stage, player)
		}
		w.Tx.PutEntry(&player.Entry)
	}
	if lb.Week != 0 {
		scoreWeek(w, lb)
	}
}

// payCoins comes before the win is credited. It goes by all that the player's heroes have won, so that retiring renews nothing.
func payCoins(w *work.Work, lb *Loaded, player *answer.Player) {
	stage, reward := &lb.State.Setup.Stage, &player.Entry.Reward
	win := economy.Win{Depth: stage.Depth, Heroic: lb.Difficulty == game.Heroic}
	var had game.Stars
	for _, hero := range w.AllHeroesOf(player.User) {
		had = had.Union(hero.StarsAt(stages.VenueOf(lb.Battle, stage)))
		win.Cleared = slices.Max(append([]int{win.Cleared}, hero.Cleared...))
	}
	win.Repeat, win.NewStars = had.Won, had.Union(lb.State.Outcome.Stars).Count()-had.Count()
	switch reward.Coins = win.Coins(); {
	case win.Easy():
		reward.Repeat = db.EasyRepeat
	case win.Repeat:
		reward.Repeat = db.PlainRepeat
	}
	inventory.Earn(w, inventory.Won, player.ID, reward.Coins)
}

// credit records a win and its stars, and reports whether it is the hero's first there.
// Under rules that have no stars it keeps the first, and pays nothing for it.
func credit(w *work.Work, lb *Loaded, player *answer.Player) (first bool) {
	stage, reward, stars := &lb.State.Setup.Stage, &player.Entry.Reward, lb.State.Outcome.Stars
	fresh := stages.AddStars(&player.Hero, stages.VenueOf(lb.Battle, stage), stars.Union(game.Stars{Won: true}))
	if stars.Won {
		reward.Stars, reward.NewStars = stars, fresh
	}
	if finished := stages.Finished(player.Hero); stage.Number > 0 {
		stages.CreditStage(&player.Hero, stage.Number)
		reward.Ending = !finished && stages.Finished(player.Hero)
	}
	w.Tx.PutHero(&player.Hero)
	return fresh.Won
}

// offerDrops puts the best of a win's drops in the pack, and keeps the others to be swapped for it.
func offerDrops(w *work.Work, lb *Loaded, player *answer.Player, seed uint64) {
	pack, depth, reward := inventory.PackOf(w.Scope, player.Hero), lb.State.Setup.Stage.Depth, &player.Entry.Reward
	rolled := economy.Choices(w.Core.Content, seed, depth, pack.Class, dropSteps(lb, *reward))
	choice := db.DropChoice{Hero: player.ID, Battle: lb.ID, Taken: economy.Best(pack.Class, pack.Worn(), rolled)}
	for _, option := range rolled {
		choice.Options = append(choice.Options, db.Belonging{Item: option.Item, Object: option.Object, Provenance: db.Provenance{Origin: db.FromDrop, Depth: depth}})
	}
	drop := receive(w, player, choice.Options[choice.Taken])
	choice.Belonging, reward.Merit, reward.Chosen = drop.ID, pack.Merit(drop), true
	w.Tx.PutDropChoice(&choice)
}

// dropSteps is by how many rarities a drop is raised: one for any new star, and one for Heroic.
func dropSteps(lb *Loaded, reward db.Reward) int {
	steps := min(1, reward.NewStars.Count())
	if lb.Difficulty == game.Heroic {
		steps++
	}
	return steps
}

func awardTrophy(w *work.Work, stage *game.Stage, player *answer.Player) {
	gear, left := economy.TrophyOf(w.Core.Content, stage, w.Core.Content.Class(player.Class))
	if !left {
		return
	}
	receive(w, player, db.Belonging{Item: &gear.Item, Provenance: db.Provenance{Origin: db.FromBoss, Depth: gear.Depth, Trophy: string(gear.Trophy)}})
	trophy, _ := economy.FindTrophy(w.Core.Content, gear.Trophy)
	player.Entry.Reward.Story = trophy.Story
}

// receive adds a drop to a pack, making room if it is full, though never at the cost of the drop before, or of what a battle is using.
func receive(w *work.Work, player *answer.Player, drop db.Belonging) db.Belonging {
	reward := &player.Entry.Reward
	engaged := sync.OnceValue(func() Engagements { return Engaged(w.Scope, player.Hero) })
	receipt := inventory.Receive(w, inventory.Dropped, player.Hero, drop, func(b db.Belonging) bool {
		return engaged().Refuse(b) != nil || slices.ContainsFunc(reward.Drops, func(before db.Belonging) bool { return before.ID == b.ID })
	})
	for _, b := range receipt.Salvaged {
		reward.Replaced = append(reward.Replaced, b.Name())
	}
	reward.Drops, reward.Salvage = append(reward.Drops, receipt.Thing), reward.Salvage+receipt.Coins
	return receipt.Thing
}
