package view

import (
	"fmt"
	"strings"

	"troubadour/bot/service"
	"troubadour/game"
)

func (v Voice) statList(s game.Stats, format func(name string, value int) string) string {
	return joinNonEmpty(", ", []string{format("ATT", s.ATT), format("DEF", s.DEF), format("STR", s.STR), format("ACC", s.ACC), format("INT", s.INT)})
}

func (v Voice) statLine(s game.Stats) string {
	return v.statList(s, func(name string, value int) string { return fmt.Sprintf("%s %d", name, value) })
}

func (v Voice) bonuses(s game.Stats) string {
	return v.statList(s, func(name string, value int) string { return when(value != 0, fmt.Sprintf("%+d %s", value, name)) })
}

func (v Voice) attackLine(stats game.Stats, outfit game.Outfit) string {
	return fmt.Sprintf("Attack: %s %s before armour", v.span(game.WeaponStrike(stats, outfit).Total()), outfit.Reach)
}

func (v Voice) spellFacts(s game.Spell) string {
	side := 2*s.Radius + 1
	return joinNonEmpty(", ", []string{
		v.span(s.Damage) + " damage", when(s.Radius > 0, fmt.Sprintf("%d by %d", side, side)),
		when(s.Mana == 0, "free"), when(s.Mana > 0, fmt.Sprintf("%d mana", s.Mana)),
	})
}

// Sheet describes a hero. Own says whether it is the viewer's.
func (v Voice) Sheet(s *service.Sheet, own bool) Screen {
	hero, stats := s.Owner, s.Class.StatsAt(s.Owner.Level, s.Outfit)
	lines := []string{
		details("**"+plain(hero.Name)+"**", fmt.Sprintf("level %d %s", hero.Level, plain(s.Class.Name))),
		details(fmt.Sprintf("❤️ %d health", s.Progress.MaxHealth()), fmt.Sprintf("🔷 %d mana", stats.INT), fmt.Sprintf("🛡️ AC %d", s.Outfit.AC)),
		v.statLine(stats),
		details(v.attackLine(stats, s.Outfit), fmt.Sprintf("Heal: %d for %d mana", game.HealBase+stats.INT, game.HealMana)),
	}
	for _, spell := range s.Class.Spells {
		if spell.Level <= hero.Level {
			lines = append(lines, fmt.Sprintf("✨ %s: %s", plain(spell.Name), v.spellFacts(spell)))
		}
	}
	lines = append(lines, v.nextLevel(s), "**Gear**")
	for _, slot := range game.Slots() {
		if worn, found := s.WornIn(slot); found {
			lines = append(lines, fmt.Sprintf("- %s: %s (%s)", capital(slot), plain(worn.Name()), v.numbers(*worn.Item)))
		}
	}
	lines = append(lines,
		"**Factions:** "+strings.Join(v.atMost(6, factionNames(s.Factions)), ", ")+when(len(s.Factions) == 0, "none"),
		details(v.counted("count.stages", hero.Depth)+" cleared", when(hero.Arenas > 0, fmt.Sprintf("arena rating %d", hero.Rating)),
			when(len(s.Battles) > 0, "in "+v.counted("count.battles", len(s.Battles)))))
	if !own {
		return v.screen(lines...)
	}
	return v.screen(lines...).withButtons(v.playButton(), v.packButton())
}

func (v Voice) nextLevel(s *service.Sheet) string {
	p := s.Progress
	if p.Level == game.MaxLevel {
		return "⭐ The top level."
	}
	needed := game.DamageToLevel(p.Level)
	return joinLines(
		fmt.Sprintf("⭐ %s %d/%d to level %d, by damage survived. Or join %s.", bar(p.Survived, needed), p.Survived, needed, p.Level+1, v.factionsToLevel(p)),
		when(v.gains(s.Class, p.Level+1) != "", "-# It brings "+v.gains(s.Class, p.Level+1)))
}

func (v Voice) factionsToLevel(p game.Progress) string {
	return count(game.FactionsPerLevel-len(p.Joined)%game.FactionsPerLevel, "more new faction")
}

// Created greets a new hero.
func (v Voice) Created(s *service.Sheet) Screen {
	return v.Sheet(s, true).Under("🎉 Your hero is ready. `/play` takes you to your first battle.")
}

// Named is the notice that tells a player what their hero has been called.
func (v Voice) Named(s *service.Sheet) string {
	return fmt.Sprintf("🎉 You are **%s**, a %s. `/hero rename` changes the name.", plain(s.Owner.Name), plain(s.Class.Name))
}

// Renamed confirms a hero's or a faction's new name.
func (v Voice) Renamed(name string) Screen {
	return v.screen("The name is now **" + plain(name) + "**.").withButtons(v.playButton())
}

// AskRetire asks before a hero is retired.
func (v Voice) AskRetire(s *service.Sheet) Screen {
	return v.screen(fmt.Sprintf("Retire **%s**, level %d? They leave every battle and faction, and the %s in their pack will be destroyed. This cannot be undone.",
		plain(s.Owner.Name), s.Owner.Level, v.counted("count.things", len(s.Things))),
		when(len(s.Led) > 0, "You will no longer be the founder of "+v.and(v.atMost(4, factionNames(s.Led)))+".")).
		withButtons(Button{"Retire", Grave, Control{Kind: Retire, Hero: s.Owner.ID}}, v.cancelButton())
}

// Retired confirms a retirement.
func (v Voice) Retired(hero service.Hero) Screen {
	return v.screen("**" + plain(hero.Name) + "** has retired. `/play` makes a new hero.").withButtons(v.playButton())
}

// Preferences shows a player's settings, each as a menu.
func (v Voice) Preferences(hero service.Hero) Screen {
	option := func(word, current, label, detail string) Entry {
		return Entry{Label: label, Detail: detail, Chosen: word == current, Control: Control{Kind: Prefer, Word: word}}
	}
	pings, standing := string(hero.Pings), string(hero.Standing)
	told := map[service.Pings]string{
		service.PingInChannel: "you get a ping", service.PingByDM: "you get a direct message", service.PingNever: "you are not told, but `/play` shows what you missed",
	}
	return v.screen("**Your settings**", "When it is your turn, a battle ends, or you get a gift, an invitation or a role, "+told[hero.Pings]+".",
		"When you are away, your standing order is to "+standing+".").
		withMenu("Pings", []Entry{
			option(string(service.PingInChannel), pings, "Ping me", "Where it happened, and once more near a deadline"),
			option(string(service.PingByDM), pings, "Direct message", "A link by direct message, or a ping if that fails"),
			option(string(service.PingNever), pings, "Off", "No pings and no reminders"),
		}).
		withMenu("Standing order", []Entry{
			option(string(game.StandFight), standing, "Fight", "As a companion would, never spending a potion or a charge"),
			option(string(game.StandGuard), standing, "Guard", "Keep your guard up"),
		}).
		withButtons(v.playButton())
}
