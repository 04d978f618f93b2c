package view

import (
	"fmt"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/items"
	"troubadour/bot/service"
)

// The controls for the choice of a drop.
const (
	ChooseDrop Kind = "spoils" // Battle
	SwapDrop   Kind = "swap"   // Battle; Page, the option from 0
)

func (v Voice) chooseDropButton(battle service.BattleID) Button {
	return Button{v.say("spoils.button.choose"), Quiet, Control{Kind: ChooseDrop, Battle: battle}}
}

// Spoils lists the drops that a win offers. From is that battle, unless it has been pruned.
func (v Voice) Spoils(s *items.Spoils, from *answer.Table) Screen {
	taken := s.Options[s.Taken]
	lines := []string{v.say("spoils.heading")}
	if s.Swapped {
		lines[0] = v.say("spoils.swapped", with("thing", plain(v.thingName(taken))))
	}
	var swaps, onward []Button
	for i, option := range s.Options {
		lines = append(lines, fmt.Sprintf("%d. %s", i+1, details(v.thingLine(s.Pack, option), when(i == s.Taken, v.say("spoils.taken")))))
		if i != s.Taken {
			swaps = append(swaps, Button{v.say("spoils.button.take", with("number", i+1)), Quiet, Control{Kind: SwapDrop, Battle: s.Battle, Page: i}})
		}
	}
	if taken.Item != nil {
		onward = append(onward, Button{v.say("summary.button.equip"), equipTone(s.Pack.Merit(taken)), Control{Kind: EquipDrop, Battle: s.Battle}})
	}
	if from != nil {
		onward = append(onward, v.continueButton(from))
	}
	return v.screen(append(lines, small(v.say("spoils.terms")))...).withButtons(swaps...).withButtons(append(onward, v.packButton())...)
}

// winnings are a win's coins, its drop and any trophy.
func (v Voice) winnings(r service.Reward) string {
	var drops, trophies []string
	for i, b := range r.Drops {
		merit := when(i == 0 && b.Item != nil && r.Merit != "", term(v, "summary.merit.", r.Merit))
		if line := "**" + plain(v.thingName(b)) + "** (" + details(v.describe(b), merit) + ")"; b.Origin == service.FromBoss {
			trophies = append(trophies, v.say("spoils.trophy", with("trophy", line)))
		} else {
			drops = append(drops, line)
		}
	}
	dropped := v.say("summary.drops", with("drops", v.and(drops)))
	if len(r.Replaced) > 0 {
		replaced := each(r.Replaced, func(name string) string { return plain(v.gearName(name)) })
		dropped = details(v.say("summary.drops_replacing", with("drops", v.and(drops)), with("replaced", v.and(replaced))),
			when(r.Salvage > 0, v.say("spoils.salvaged", with("coins", v.coins(r.Salvage)))))
	}
	return details(v.coinsWon(r), dropped, details(trophies...))
}

func (v Voice) coinsWon(r service.Reward) string {
	coins := with("coins", v.coins(r.Coins))
	switch {
	case r.Coins == 0:
		return ""
	case r.Repeat == service.EasyRepeat:
		return v.say("spoils.coins.easy", coins)
	case r.Repeat == service.PlainRepeat:
		return v.say("spoils.coins.repeat", coins)
	}
	return v.say("spoils.coins.first", coins)
}

// trophyStory is told once, however many have won the trophy.
func (v Voice) trophyStory(t *answer.Table) string {
	for seat := range t.State.Seats() {
		if player := t.PlayerAt(seat); player != nil && player.Entry.Reward.Story != "" {
			return v.story(player.Entry.Reward.Story)
		}
	}
	return ""
}

// dropButtons are for whoever could be reading. Equip is green only if the drop is an upgrade for each of them.
func (v Voice) dropButtons(t *answer.Table) (buttons []Button) {
	tone, gear, choice := Go, false, false
	for _, player := range t.Players {
		if r := player.Entry.Reward; len(r.Drops) > 0 && (t.Viewer == 0 || t.Viewer == player.ID) {
			if gear, choice = gear || r.Drops[0].Item != nil, choice || r.Chosen; r.Merit != service.Better {
				tone = Quiet
			}
		}
	}
	if gear {
		buttons = append(buttons, Button{v.say("summary.button.equip"), tone, inBattle(EquipDrop, t)})
	}
	if choice {
		buttons = append(buttons, v.chooseDropButton(t.Battle.ID))
	}
	return buttons
}
