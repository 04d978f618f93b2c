package service

// reward pays a won raid's drops and credit. A stage of no depth is only a lesson.
func (w *work) reward(m *match) {
	stage, dice := &m.state.Setup.Stage, m.state.Dice
	for _, seat := range m.state.Outcome.Winners {
		player := m.players[m.state.Hero(seat).ID]
		if player == nil || stage.Depth == 0 || w.service.content.Class(player.Class) == nil {
			continue
		}
		drop := w.service.content.Drop(&dice, stage.Depth, player.Class)
		gear := Belonging{Item: &drop.Item}
		player.Entry.Reward.Merit = w.packOf(player.Hero).Merit(gear)
		w.receive(player, gear)
		if drop.Object != nil {
			w.receive(player, Belonging{Object: drop.Object})
		}
		w.tx.PutEntry(&player.Entry)

		if stage.Number > 0 {
			w.creditStage(&player.Hero, stage.Number)
		}
	}
	if m.Week != 0 {
		w.scoreWeek(m)
	}
}

// receive adds a drop to a pack, making room if it is full, though never at the cost of the drop before.
func (w *work) receive(player *Player, drop Belonging) {
	reward := &player.Entry.Reward
	if pack := w.packOf(player.Hero); len(pack.Things) >= PackSize {
		pack.Things = keep(pack.Things, func(b Belonging) bool { return len(reward.Drops) == 0 || b.ID != reward.Drops[0].ID })
		weakest := pack.weakestUnworn()
		w.tx.DeleteBelonging(weakest.ID)
		reward.Replaced = append(reward.Replaced, weakest.Name())
	}
	reward.Drops = append(reward.Drops, w.addBelonging(player.ID, drop))
}
