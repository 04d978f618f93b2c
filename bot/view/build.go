package view

import (
	"slices"

	"troubadour/bot/internal/heroes"
	"troubadour/bot/service"
	"troubadour/game"
	"troubadour/internal/phrase"
)

// The controls of a hero's class and talents.
const (
	ShowTalents Kind = "talents" //
	PickTalent  Kind = "talent"  // Word
	ShowClasses Kind = "classes" //
	ChangeClass Kind = "retrain" // Word
)

func (v Voice) talentsButton() Button {
	return Button{v.say("build.button.talents"), Quiet, Control{Kind: ShowTalents}}
}

func (v Voice) abilityCost(a *game.Ability) string {
	return v.properties(when(a.Rest > 0, v.say("build.rests", with("count", a.Rest))), when(a.Mana > 0, v.say("hero.spell.cost", with("mana", a.Mana))))
}

func (v Voice) abilityNames(s *heroes.Sheet) string {
	names := each(s.Class.AbilitiesAt(s.Owner.Level, s.Owner.Talents), func(a *game.Ability) string { return plain(v.skillName(a.Name)) })
	return when(len(names) > 0, v.say("build.abilities", with("abilities", v.list(names))))
}

// aboutInFull adds what an ability does to what a talent has changed of it.
func (v Voice) aboutInFull(class *game.Class, a *game.Ability) string {
	for _, first := range class.Abilities {
		if first.ID == a.ID && first.About != a.About {
			return sentences(v.prose(first.About), v.prose(a.About))
		}
	}
	return v.prose(a.About)
}

// newTalents names the choice that a level brings, if it brings one.
func (v Voice) newTalents(class *game.Class, level int) string {
	var names []string
	for _, t := range class.Talents {
		if t.Level == level {
			names = append(names, plain(v.skillName(t.Name)))
		}
	}
	return when(len(names) > 0, v.say("build.unlocked", with("talents", v.or(names))))
}

// Talents lists a hero's abilities as they stand, with a menu for each pair of talents that they have reached.
func (v Voice) Talents(s *heroes.Sheet) Screen {
	hero := s.Owner
	lines := []string{details("**"+plain(hero.Name)+"**", v.say("hero.level_and_class", with("level", hero.Level), with("class", plain(v.className(s.Class.Name)))))}
	for _, a := range s.Class.AbilitiesAt(hero.Level, hero.Talents) {
		lines = append(lines, "- "+details("**"+plain(v.skillName(a.Name))+"**", v.abilityCost(a), plain(v.aboutInFull(s.Class, a))))
	}
	screen, inForce := Screen{v: v}, s.Class.TalentsAt(hero.Level, hero.Talents)
	for _, level := range game.TalentLevels() {
		var entries []Entry
		for i, t := range s.Class.Talents {
			if t.Level == level {
				chosen := slices.Contains(inForce, &s.Class.Talents[i])
				entries = append(entries, Entry{Label: v.skillName(t.Name), Detail: v.prose(t.Ability.About), Chosen: chosen, Control: Control{Kind: PickTalent, Word: string(t.ID)}})
			}
		}
		switch {
		case len(entries) == 0:
		case level > hero.Level:
			lines = append(lines, v.say("build.locked", with("level", level), with("talents", v.or(each(entries, func(e Entry) string { return plain(e.Label) })))))
		default:
			screen = screen.withMenu(v.say("build.menu", with("level", level)), entries)
		}
	}
	screen.Text, screen.Footer = joinLines(lines...), when(len(screen.Rows) > 0, "-# "+sentences(v.say("build.free"), v.keptByBattles(s)))
	return screen.withButtons(v.playButton(), Button{v.say("build.button.classes"), Quiet, Control{Kind: ShowClasses}})
}

func (v Voice) keptByBattles(s *heroes.Sheet) string {
	return when(len(s.Battles) > 0, v.say("build.kept_by_battles", with("count", len(s.Battles))))
}

// OtherClasses offers a hero each class but their own.
func (v Voice) OtherClasses(s *heroes.Sheet, classes []game.Class) Screen {
	lines := []string{v.say("build.change", with("class", plain(v.className(s.Class.Name))))}
	var buttons []Button
	for _, class := range classes {
		if class.ID != s.Class.ID {
			lines = append(lines, "- "+details("**"+plain(v.className(class.Name))+"**", plain(v.prose(class.About))))
			buttons = append(buttons, Button{v.className(class.Name), Main, Control{Kind: ChangeClass, Word: string(class.ID)}})
		}
	}
	return v.screen(append(lines, v.keptByBattles(s))...).withButtons(buttons...).withButtons(v.cancelButton())
}

// Retrained tells what a change of class has done to a hero's gear.
func (v Voice) Retrained(r *heroes.Retraining) Screen {
	listed := func(key phrase.Key, things []service.Belonging) string {
		return when(len(things) > 0, v.say(key, with("things", v.and(each(things, func(b service.Belonging) string { return plain(v.thingName(b)) })))))
	}
	return v.screen(v.say("build.changed", with("hero", plain(r.Owner.Name)), with("level", r.Owner.Level), with("class", plain(v.className(r.Class.Name)))),
		listed("build.kit", r.Kit), listed("build.taken_off", r.TakenOff), listed("build.put_on", r.PutOn), v.abilityNames(r.Sheet), v.keptByBattles(r.Sheet)).
		withButtons(v.playButton(), v.talentsButton(), v.packButton())
}
