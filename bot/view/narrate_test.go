package view

import (
	"strings"
	"testing"

	"troubadour/bot/internal/answer"
	"troubadour/bot/service"
	"troubadour/game"
	"troubadour/game/gametest"
	"troubadour/game/grid"
)

var ann, bob, goblin, hexer = game.Seat(1).Ref(), game.Seat(2).Ref(), game.MobAt(0), game.MobAt(1)

// annAndBob is a raid as an onlooker sees it.
func annAndBob(t *testing.T) *answer.Table {
	return &answer.Table{
		State: gametest.Raid(t, `
			K . g h
			M . # &`).State,
		Players: map[game.HeroID]*answer.Player{1: {Hero: service.Hero{Name: "Ann"}}, 2: {Hero: service.Hero{Name: "Bob"}}},
	}
}

func blow(actor, target game.Ref, b game.Blow, left int) game.Event {
	if b.Scale == 0 {
		b.Scale = 100
	}
	return game.Event{Kind: game.Struck, Actor: actor, Target: target, Blow: b, Amount: b.Damage, Health: left, Level: 1, Survived: 640}
}

func TestTheNarrationIsShortAndShowsItsSums(t *testing.T) {
	sword := game.Blow{Reach: game.Melee, Attack: 30, Skill: 60, Roll: 55, Armour: 27, Damage: 118}
	step := func(who game.Ref, to string) game.Event {
		return game.Event{Kind: game.Moved, Actor: who, To: gametest.Cell(to)}
	}
	passing := blow(goblin, bob, game.Blow{Roll: 5, Damage: 5, Spurned: 1}, 995)
	passing.Level = game.MaxLevel
	for want, events := range map[string][]game.Event{
		"⚔️ Ann hits Goblin 1 for 118 (30 + 60 + 55 - 27 armour). 182 left.":                {blow(ann, goblin, sword, 182)},
		"⚔️ Ann hits Goblin 1 for 118 (30 + 60 + 55 - 27 armour) from B1. 💀 Goblin 1 dies.": {step(ann, "B1"), blow(ann, goblin, sword, 0), {Kind: game.Fell, Target: goblin}},
		"🔻 Hexer 2 VERB Ann for 240. 760 left. 640/1000 to level 2.":                        {step(hexer, "B2"), blow(hexer, ann, game.Blow{Roll: 240, Damage: 240}, 760)},
		"🏹 Ann hits Bob for 10 (50 - 30 armour and cover, halved by level).":                {blow(ann, bob, game.Blow{Reach: game.Ranged, Roll: 50, Armour: 30, Covered: true, Scale: 50, Damage: 10}, 0)},
		"💚 Bob heals Ann for 200, up to 900.":                                               {{Kind: game.Healed, Actor: bob, Target: ann, Amount: 200, Health: 900}},
		"🛡️ Ann guards Bob at B1 (+80 armour).":                                             {step(ann, "B1"), {Kind: game.Guarded, Actor: ann, Target: bob, Amount: 80}},
		"👣 Goblin 1 to B1, Hexer 2 to B2.":                                                  {step(goblin, "B1"), step(hexer, "B2")},

		"🔻 Goblin 1 VERB Bob for 5. 995 left. It passed Ann, whose armour it cannot beat.\n🔻 Goblin 1 VERB Bob for 5. 995 left.": {passing, passing},
	} {
		table := annAndBob(t)
		if mob := table.State.Mob(events[len(events)-1].Actor); mob != nil {
			want = strings.ReplaceAll(want, "VERB", table.State.KindOf(mob).Verb)
		}
		gametest.Same(t, joinLines(english.narrate(table, events).whole()...), want)
	}
}

func TestARefusalGivesTheCauseAndTheWayOut(t *testing.T) {
	rule := &game.Refusal{Code: game.LineBlocked, Target: hexer, Blocker: gametest.Cell("D4"), Instead: []grid.Cell{gametest.Cell("C6"), gametest.Cell("E3")}}
	gametest.Same(t, english.ruleText(annAndBob(t), 1, game.Order{}, rule), "Cover at D4 blocks your line to Hexer 2. From C6 or E3 it is clear.")
}
