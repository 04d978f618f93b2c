package battles

import (
	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/stages"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// reward pays a won raid's drops and credit. A stage of no depth is only a lesson.
func reward(w *work.Work, lb *Loaded) {
	stage, dice := &lb.State.Setup.Stage, lb.State.Dice
	for _, seat := range lb.State.Outcome.Winners {
		player := lb.Players[lb.State.Hero(seat).ID]
		if player == nil || stage.Depth == 0 || w.Core.Content.Class(player.Class) == nil {
			continue
		}
		credit(w, lb, player)
		drop := w.Core.Content.BetterDrop(&dice, stage.Depth, player.Class, dropSteps(lb, player.Entry.Reward))
		gear := db.Belonging{Item: &drop.Item}
		player.Entry.Reward.Merit = inventory.PackOf(w.Scope, player.Hero).Merit(gear)
		receive(w, player, gear)
		if drop.Object != nil {
			receive(w, player, db.Belonging{Object: drop.Object})
		}
		w.Tx.PutEntry(&player.Entry)
	}
	if lb.Week != 0 {
		scoreWeek(w, lb)
	}
}

// credit records a win and its stars. Under rules that have none it keeps the first, and pays nothing for it.
func credit(w *work.Work, lb *Loaded, player *answer.Player) {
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
}

// dropSteps is by how many rarities a drop is raised: one for any new star, and one for Heroic.
func dropSteps(lb *Loaded, reward db.Reward) int {
	steps := min(1, reward.NewStars.Count())
	if lb.Difficulty == game.Heroic {
		steps++
	}
	return steps
}

// receive adds a drop to a pack, making room if it is full, though never at the cost of the drop before.
func receive(w *work.Work, player *answer.Player, drop db.Belonging) {
	reward := &player.Entry.Reward
	receipt := inventory.Receive(w, inventory.Dropped, player.Hero, drop, reward.Drops...)
	for _, b := range receipt.Salvaged {
		reward.Replaced = append(reward.Replaced, b.Name())
	}
	reward.Drops = append(reward.Drops, receipt.Thing)
}
