package view

import (
	"fmt"
	"slices"
	"strings"

	"troubadour/bot/service"
	"troubadour/game"
)

type topic struct{ key, about, text string }

var topics = []topic{
	{"start", "The game in a minute", `**Troubadour** is a tactical game that friends play a turn at a time, over minutes or days.
- ` + "`/play`" + ` always does the next sensible thing. It is the only command that you need.
- Each round you move to any free cell, and then act once. When every hero has acted, the mobs do.
- **Take turn**, on any post, shows what you missed, your options and their exact damage.
- If you miss a deadline, your hero fights on without you until you are back.`},
	{"turns", "Moving, acting and the picture", `**A turn** is a move to any free floor cell, and then one action: attack, cast, heal, guard, use an object, or pass.
- Type ` + "`/attack target:2 from:F4`" + `, or press **Take turn**. Leave ` + "`from`" + ` out and you stay if you can, or else take the safest cell that works.
- A target is a mob's number, a name or the start of one, a mention, or a cell.
- Shaded cells are those where more mobs can reach you. A cell's **risk** is the damage to expect if all of them pick you.
- A refused order costs nothing.
- **As text** plays with words in place of pictures, and ` + "`/inspect`" + ` describes any part of the board.`},
	{"attacks", "Melee, ranged, magic, armour and cover", `**Melee** reaches the eight cells around you. **Ranged** reaches anywhere. **Magic** needs a line clear of cover, and ignores armour. Nothing misses.
- A weapon deals 0.3 ATT + 0.5 STR (or ACC for a bow) + its roll + its plus.
- A mob subtracts 90% of its AC. A hero subtracts all of theirs, and can be immune.
- Against a shot from behind cover, a hero adds half their DEF.
- **Guard** adds your DEF to your AC for the round, and strikes back at melee blows. Name a neighbour to take their blows too.
- Mobs prefer heroes whom they can hurt most, who hurt them last, and whom nobody has attacked yet.`},
	{"healing", "Healing, potions and fountains", fmt.Sprintf(`**Heal** restores %d + INT health to you or an ally in clear line, for %d mana. Mana is your INT, and does not come back during a battle.
- From a potion, or a fountain next to you, take any amount with `+"`/use`"+`. It loses what it gives.
- The dead cannot be healed. Everyone starts each battle whole.`, game.HealBase, game.HealMana)},
	{"spells", "Mana and casting", `Some classes learn **spells** as they gain levels. Cast one with ` + "`/cast`" + `, or from the Action menu of **Take turn**.
- Your **mana** is your INT. Spells and heals spend it, and it does not come back until the next battle.
- The Action menu shows what each spell costs. Some are free.
- A spell needs a line clear of cover, and ignores armour. An area spell hits each enemy whom both you and its centre can see.`},
	{"levels", "Two ways to grow", `There are two ways to **gain a level**, up to 10:
- Survive 1000 damage times your level, over any number of battles.
- Join three more factions that you have never been in.
Levels raise your stats and bring spells. From level 6 your health is 1500. Between heroes 5 levels apart, the higher deals half as much again and takes half.`},
	{"items", "Loot, equipping gear, gifts and magical weapons", fmt.Sprintf(`A won raid gives **a drop** to each player who gave their own orders in at least half the rounds.
- `+"`/item list`"+` compares your things with what you wear. A pack holds %d.
- A drop does nothing until you **equip** it: press Equip, or use `+"`/item equip`"+`.
- You can change gear until your first order in a raid, or the start of an arena. That battle then keeps it.
- `+"`/item give`"+` acts at once. You can take a gift back for %s, if it is untouched and nothing was given in return.
- A magical weapon deals its fixed damage along a clear line, ignores armour, and wears out.`, service.PackSize, (Voice{}).duration(service.GiftGrace))},
	{"raids", "Heroes against mobs", fmt.Sprintf(`A **raid** starts at once, and up to %d players can join it, in any round. Companions fill the seats up to four.
- Clear the stages in turn to open the next. One that you win ahead of that, with friends, counts once you catch up. After stage 12 they go on without end.
- **Next stage** takes the party on, with the same host. Whoever was kicked stays out.
- The host can order companions from **Take turn**, before the last player acts. Otherwise they act by themselves.
- `+"`/battle raid who:me`"+` is private and has no clock. `+"`stage:weekly`"+` is a harder one that the whole server shares, and scores for your factions.
- You can be in %d battles at once.`, game.MaxRaiders, service.MaxBattles)},
	{"arenas", "Heroes against heroes", `In an **arena**, factions are the only sides, and everyone seals a secret order each round.
- All moves happen first, then guards, then actions in an order that rotates.
- A melee attacker charges after a target who has moved. An order that has become impossible gives way to your standing order.
- Joining or leaving factions is your action. Joining needs every living member here to agree.
- It ends when all the living are allies. At the round limit, most rounds on a hill without guarding wins, and then most health.`},
	{"replays", "Watching a battle again, and its log", `A **replay** shows a finished battle again, a round to a frame.
- Press **Replays** in ` + "`/play`" + `, or use ` + "`/battle replay`" + `.
- **Log** tells a battle's whole story in words.
- Whoever runs the bot chooses how long old battles are kept.`},
	{"factions", "Allies and badges", `Heroes who share a **faction** are allies: they can heal each other, and cannot hurt each other. An ally's ally is not yours.
- Join as many as you like with ` + "`/faction join`" + `. After your first three, there is a wait between new ones.
- You can found one with ` + "`/faction create`" + `, and give it a badge with ` + "`/faction manage`" + `.
- If a founder is gone, or idle for 30 days, the role passes to another member.
- In a raid, the whole party are allies anyway.`},
	{"time", "Deadlines, pings and being away", `A battle's **pace** is the time for a round: a day, unless its host says otherwise. It never waits for the clock once everyone has acted.
- You are pinged when a round opens, and once more with a quarter of the time left. ` + "`/settings`" + ` changes that.
- Endings, gifts, kicks, invitations and new roles reach you by ping or direct message, as your settings say. Otherwise they wait in ` + "`/play`" + `.
- Miss a deadline and you are **away**: nobody waits, and your standing order plays, until your next order.
- ` + "`/battle away`" + ` says so beforehand.
- Time when the bot was down is given back.`},
	{"commands", "Every command", "**Commands**\n" +
		"- `/play`, `/board`, `/inspect`, `/help`\n" +
		"- `/move`, `/attack`, `/cast`, `/heal`, `/guard`, `/use`, `/pass`\n" +
		"- `/battle raid`, `arena`, `join`, `start`, `away`, `leave`, `kick`, `list`, `replay`\n" +
		"- `/hero create`, `sheet`, `rename`, `retire`\n" +
		"- `/item list`, `equip`, `unequip`, `give`, `discard`\n" +
		"- `/faction create`, `join`, `leave`, `list`, `info`, `invite`, `manage`\n" +
		"- `/leaderboard`, `/settings`, `/privacy`, and `/admin` for moderators"},
	{"privacy", "What is stored about you", `I store your Discord id, your hero and what they have done. I read no messages.
- ` + "`/privacy export`" + ` sends you all of it, and ` + "`/privacy delete`" + ` erases it from every server.
- I send you a direct message only if you ask for that in ` + "`/settings`" + `.`},
}

// Topics suggests the help topics.
func (v Voice) Topics() []Suggestion {
	return each(topics, func(t topic) Suggestion { return Suggestion{details(capital(t.key), t.about), t.key} })
}

// HelpOn explains the topic that was typed, or the first.
func (v Voice) HelpOn(typed string) Screen {
	key, _, _ := strings.Cut(typed, service.Separator)
	i := slices.IndexFunc(topics, func(t topic) bool { return service.Fits(t.key, key) })
	if i < 0 {
		i = slices.IndexFunc(topics, func(t topic) bool { return service.Fits(t.about, key) })
	}
	shown := topics[max(i, 0)]
	entries := each(topics, func(t topic) Entry {
		return Entry{Label: capital(t.key), Detail: t.about, Chosen: t.key == shown.key, Control: Control{Kind: Help, Word: t.key}}
	})
	return v.screen(when(i < 0, "There is no topic "+v.quoted(typed)+". The menu has them all."), shown.text).withMenu("Topic", entries).withButtons(v.playButton())
}
