package view

import (
	"fmt"
	"slices"

	"troubadour/bot/internal/heroes"
	"troubadour/bot/service"
	"troubadour/game"
	"troubadour/internal/phrase"
)

// properties lists those of its phrases that are not empty.
func (v Voice) properties(phrases ...string) string {
	return v.list(slices.DeleteFunc(phrases, func(p string) bool { return p == "" }))
}

func withSign(n int) string { return fmt.Sprintf("%+d", n) }

func (v Voice) statList(s game.Stats, format func(stat string, value int) string) string {
	return v.properties(format(v.say("hero.stat.att"), s.ATT), format(v.say("hero.stat.def"), s.DEF), format(v.say("hero.stat.str"), s.STR),
		format(v.say("hero.stat.acc"), s.ACC), format(v.say("hero.stat.int"), s.INT))
}

func (v Voice) statLine(s game.Stats) string {
	return v.statList(s, func(stat string, value int) string {
		return v.say("hero.stat_value", with("stat", stat), with("value", value))
	})
}

func (v Voice) bonuses(s game.Stats) string {
	return v.statList(s, func(stat string, value int) string {
		return when(value != 0, v.say("hero.stat_bonus", with("stat", stat), with("change", withSign(value))))
	})
}

func (v Voice) attackLine(stats game.Stats, outfit game.Outfit) string {
	return v.say("hero.attack."+phrase.Key(outfit.Reach), with("damage", v.span(game.WeaponStrike(stats, outfit).Total())))
}

func (v Voice) spellFacts(s game.Spell) string {
	cost := v.say("hero.spell.free")
	if s.Mana > 0 {
		cost = v.say("hero.spell.cost", with("mana", s.Mana))
	}
	return v.properties(v.say("hero.spell.damage", with("damage", v.span(s.Damage))),
		when(s.Radius > 0, v.say("hero.spell.area", with("side", 2*s.Radius+1))), cost)
}

// Sheet describes a hero. Own says whether it is the viewer's.
func (v Voice) Sheet(s *heroes.Sheet, own bool) Screen {
	hero, stats := s.Owner, s.Class.StatsAt(s.Owner.Level, s.Outfit)
	lines := []string{
		details("**"+plain(hero.Name)+"**", v.say("hero.level_and_class", with("level", hero.Level), with("class", plain(v.className(s.Class.Name)))), v.titles(hero)),
		details(v.say("hero.health", with("health", s.Progress.MaxHealth())), v.say("hero.mana", with("mana", stats.INT)), v.say("hero.armour", with("ac", s.Outfit.AC)), v.purse(s.Coins)),
		v.statLine(stats),
		details(v.attackLine(stats, s.Outfit), v.say("hero.heal", with("health", game.HealAmount(stats)), with("mana", game.HealMana))),
	}
	for _, spell := range s.Class.SpellsAt(hero.Level) {
		lines = append(lines, v.say("hero.spell.line", with("spell", plain(v.skillName(spell.Name))), with("details", v.spellFacts(spell))))
	}
	lines = append(lines, v.abilityNames(s), v.nextLevel(s), v.say("hero.gear"))
	for _, slot := range game.Slots() {
		if worn, found := s.WornIn(slot); found {
			lines = append(lines, "- "+v.say("hero.worn."+phrase.Key(slot), with("item", plain(v.thingName(worn))), with("numbers", v.numbers(*worn.Item))))
		}
	}
	factions := v.say("hero.no_factions")
	if len(s.Factions) > 0 {
		factions = v.say("hero.factions", with("factions", v.list(v.atMost(6, v.factionNames(s.Factions)))))
	}
	lines = append(lines, factions, details(v.say("hero.cleared", with("count", hero.Depth)), v.starTotal(hero),
		when(hero.Arenas > 0, v.say("hero.rating", with("rating", hero.Rating))),
		when(len(s.Battles) > 0, v.say("hero.in_battles", with("count", len(s.Battles))))))
	if !own {
		return v.screen(lines...).withButtons(v.cardButton(hero, false), v.deedsButton(hero, false))
	}
	return v.screen(lines...).withButtons(v.playButton(), v.packButton(), v.talentsButton(), v.chartButton()).withButtons(v.cardButton(hero, true), v.deedsButton(hero, true), v.renameButton())
}

func (v Voice) nextLevel(s *heroes.Sheet) string {
	p := s.Progress
	if p.Level == game.MaxLevel {
		return v.say("hero.top_level")
	}
	needed, gains := game.DamageToLevel(p.Level), v.gains(s.Class, p.Level+1)
	return joinLines(
		v.say("hero.next_level", with("bar", bar(p.Survived, needed)), with("survived", p.Survived), with("needed", needed),
			with("level", p.Level+1), with("count", factionsToLevel(p))),
		when(gains != "", "-# "+v.say("hero.next_level_brings", with("gains", gains))))
}

func factionsToLevel(p game.Progress) int {
	return game.FactionsPerLevel - len(p.Joined)%game.FactionsPerLevel
}

// Created greets a new hero.
func (v Voice) Created(s *heroes.Sheet) Screen {
	return v.Sheet(s, true).Under(v.say("hero.created"))
}

// Named is the notice that tells a player what their hero has been called.
func (v Voice) Named(s *heroes.Sheet) string {
	return v.say("hero.named", with("hero", plain(s.Owner.Name)), with("class", plain(v.className(s.Class.Name))))
}

// Renamed confirms a hero's or a faction's new name.
func (v Voice) Renamed(name string) Screen {
	return v.screen(v.say("hero.renamed", with("name", plain(name)))).withButtons(v.playButton())
}

// AskRetire asks before a hero is retired.
func (v Voice) AskRetire(s *heroes.Sheet) Screen {
	return v.screen(v.say("hero.ask_retire", with("hero", plain(s.Owner.Name)), with("level", s.Owner.Level), with("count", len(s.Things))),
		when(s.Coins > 0, v.say("hero.retiring_purse", with("coins", v.coins(s.Coins)))),
		when(s.Selling, v.say("hero.retiring_seller")),
		when(len(s.Led) > 0, v.say("hero.retiring_founder", with("factions", v.and(v.atMost(4, v.factionNames(s.Led))))))).
		withButtons(Button{v.say("hero.retire"), Grave, Control{Kind: Retire, Hero: s.Owner.ID}}, v.cancelButton())
}

// Retired confirms a retirement.
func (v Voice) Retired(hero service.Hero) Screen {
	return v.screen(v.say("hero.retired", with("hero", plain(hero.Name)))).withButtons(v.playButton())
}

// Preferences shows a player's settings, each as a menu.
func (v Voice) Preferences(hero service.Hero) Screen {
	return v.screen(v.say("settings.heading"), term(v, "settings.pings.", hero.Pings+".chosen"), term(v, "settings.standing.", hero.Standing+".chosen")).
		withMenu(v.say("settings.pings_menu"), settingEntries(v, "settings.pings.", hero.Pings, service.PingInChannel, service.PingByDM, service.PingNever)).
		withMenu(v.say("settings.standing_menu"), settingEntries(v, "settings.standing.", hero.Standing, game.StandFight, game.StandGuard)).
		withButtons(v.playButton())
}

func settingEntries[T ~string](v Voice, setting phrase.Key, chosen T, choices ...T) []Entry {
	return each(choices, func(choice T) Entry {
		return Entry{
			Label: term(v, setting, choice+".label"), Detail: term(v, setting, choice+".detail"),
			Chosen: choice == chosen, Control: Control{Kind: Prefer, Word: string(choice)},
		}
	})
}
