package view

import (
	"fmt"

	"troubadour/bot/service"
	"troubadour/game"
	"troubadour/game/grid"
)

// againstRules tells why the engine refused, and offers the same order from a cell where it works.
func (v Voice) againstRules(r *service.Refusal) Screen {
	t := r.Table
	screen := v.screen(when(t.OneOfSeveral, v.title(t)), v.ruleText(t, r.Seat, r.Order, r.Rule))
	if !t.CanOrder(r.Seat) {
		return screen.withButtons(v.playButton())
	}
	var buttons []Button
	for _, cell := range r.Rule.Instead {
		order := r.Order
		order.From = cell
		if preview, err := t.State.Preview(r.Seat, order); err == nil {
			buttons = append(buttons, Button{v.orderLabel(t, r.Seat, preview.Order), Go, confirm(t, r.Seat, preview)})
		}
	}
	return screen.withButtons(append(buttons, v.takeTurnButton(t))...)
}

// plainRules are the refusals that need no facts.
var plainRules = map[game.Code]string{
	game.BattleOver:     "That battle is over. `/play` finds you another.",
	game.NotStarted:     "The arena has not started yet. Its host starts it with `/battle start`.",
	game.AlreadyStarted: "That battle has already started. `/play` finds you what to do next.",
	game.Dead:           "You have fallen in this battle, and the dead cannot act. You will be whole again in the next one.",
	game.UnknownRules:   "That battle was begun by a newer version of me, under rules that I do not know. Please tell whoever hosts me. Your other battles go on.",
	game.StaleRound:     "That round is over. `/play` shows how things stand.",
	game.NoSuchSeat:     "That hero is no longer in the battle. `/board` shows who is.",
	game.NoSuchAction:   "That is not an order in this kind of battle. **Take turn** lists those that are.",
	game.NotAHero:       "Only a hero can do that. Name a player or a companion.",
	game.AlreadySeated:  "You are already in that battle.",
	game.LeftBefore:     "You left that battle, and a leaver cannot rejoin. `/play` finds you another.",
	game.BattleFull:     "That battle has no seat free. Open your own with `/battle raid` or `/battle arena`.",
	game.UnknownClass:   "That battle began before your class was added. Open your own with `/battle raid`.",
	game.NoRivals:       "An arena needs two heroes who are not allies. Wait for someone to join, or leave the factions that you share.",
	game.HarmsSelf:      "You cannot hurt yourself. Pick an enemy.",
	game.UnknownSpell:   "You do not know that spell. `/hero sheet` lists yours.",
	game.NoSuchObject:   "You do not have that object any more. `/item list` shows your pack.",
	game.NotOwner:       "A magical weapon works only for its owner. Ask them to `/item give` it to you.",
	game.ObjectSpent:    "That object is used up. `/item list` shows what else you have.",
	game.GivesNoHealth:  "That object gives no health. Potions and fountains do; a magical weapon takes a target and no amount.",
	game.DealsNoDamage:  "That object heals only the hero who uses it, and deals no damage. Leave the target out.",
	game.BadAmount:      "The amount must be 1 or more. Leave it out to take as much as you can.",
	game.AlreadyMember:  "You are already in that faction.",
	game.NotMember:      "You are not in that faction. `/faction list` shows yours first.",
}

func (v Voice) ruleText(t *service.Table, seat game.Seat, o game.Order, r *game.Refusal) string {
	if text, known := plainRules[r.Code]; known {
		return text
	}
	target := v.name(t, r.Target)
	switch r.Code {
	case game.AlreadyActed:
		return "You have already acted this round. " + v.waiting(t)
	case game.NoTarget:
		return sentences(when(!r.Cell.IsZero(), fmt.Sprintf("Nothing stands on %s.", r.Cell)), "Name a target: a mob's number, a name or its cell.")
	case game.TargetDown:
		return target + " has already fallen. Pick another target."
	case game.HarmsAlly:
		return target + " is your ally, and allies cannot hurt each other." + when(t.State.Mode() == game.Arena, " `/faction leave` makes you rivals from the next round.")
	case game.HarmsWard:
		return "You are here to protect the " + target + ". Pick a mob."
	case game.HealsNonAlly:
		return target + " is not your ally. You can heal only yourself and heroes who share a faction with you."
	case game.HealsNonHero:
		return target + " cannot be healed. You can heal only yourself or an ally."
	case game.GuardsNonAlly:
		return target + " is not your ally. Name an ally, or leave the name out to guard alone."
	case game.FullHealth:
		if o.Verb == game.Use {
			return "You are at full health, and that heals only the hero who uses it. Pick another action."
		}
		return target + " is at full health. Pick someone who is hurt, or another action."
	case game.SpellTooHigh:
		return fmt.Sprintf("You learn that spell at level %d, and you are level %d. `/hero sheet` lists the ones that you know.", r.Need, r.Have)
	case game.NoMana:
		return fmt.Sprintf("That takes %d mana, and you have %d. Mana does not come back until the next battle, so pick something cheaper.", r.Need, r.Have)
	case game.NeedsConsent:
		return v.and(v.names(t, r.Seats)) + " must agree before you can join."
	default:
		return v.placeText(t, seat, o, r)
	}
}

func (v Voice) placeText(t *service.Table, seat game.Seat, o game.Order, r *game.Refusal) string {
	target, instead := v.name(t, r.Target), v.or(each(r.Instead, grid.Cell.String))
	if r.Target.IsZero() {
		target = o.At.String()
	}
	try := when(instead != "", " Try "+instead+".")
	switch r.Code {
	case game.OffBoard:
		return fmt.Sprintf("%s is off the board, which runs from A1 to %s.", r.Cell, lastCell(t))
	case game.NotFloor:
		return fmt.Sprintf("%s is %s.%s", r.Cell, terrainNames[t.State.Board().At(r.Cell)], try+when(instead == "", " Pick a floor cell."))
	case game.CellTaken:
		return fmt.Sprintf("%s is standing on %s.%s", target, r.Cell, try)
	case game.OutOfReach:
		return fmt.Sprintf("%s is not next to %s.%s", r.Cell, target, when(instead != "", " It is within reach from "+instead+".")+when(instead == "", " No cell next to it is free."))
	case game.LineBlocked:
		return fmt.Sprintf("Cover at %s blocks your line to %s.%s", r.Blocker, target, when(instead != "", " From "+instead+" it is clear."))
	case game.NoCellWillDo:
		return fmt.Sprintf("No free cell lets you %s. Pick another target.", plain(uncapital(v.orderLabel(t, seat, o))))
	case game.EmptyArea:
		return fmt.Sprintf("A blast at %s would catch no enemy that you can see.%s", r.Cell, try+when(instead == "", " Aim it at one."))
	default:
		return "That cannot be done now. `/play` shows what can."
	}
}

var terrainNames = map[grid.Terrain]string{
	grid.Floor: "open floor",
	grid.Hill:  "a hill: open floor that counts toward the win for whoever ends a round on it without guarding",
	grid.Cover: "cover, which blocks standing, walking and magic",
	grid.Water: "water, which blocks standing and walking but no attack",
}

// failure is why a sealed order could not be played, in a few words.
func (v Voice) failure(t *service.Table, r *game.Refusal) string {
	target := v.name(t, r.Target)
	switch r.Code {
	case game.TargetDown:
		return target + " has fallen"
	case game.LineBlocked:
		return fmt.Sprintf("cover at %s is in the way", r.Blocker)
	case game.OutOfReach:
		return target + " is out of reach"
	case game.FullHealth:
		return target + " is at full health"
	case game.EmptyArea:
		return "no rival is in the blast"
	case game.NeedsConsent:
		return v.and(v.names(t, r.Seats)) + " joined a moment before, and must agree too"
	case game.NoSuchObject, game.ObjectSpent:
		return "the object is gone"
	default:
		return "it is no longer possible"
	}
}
