package content

import (
	"maps"
	"slices"

	"troubadour/game"
)

// escortEntry is a companion in borrowed gear, who stands by while the player learns.
type escortEntry struct {
	Class  game.ClassID
	AC     int
	Weapon *struct {
		Type   game.ItemTypeID
		Damage [2]int
		Plus   int
	}
}

// readTeaching reads the keys that only the tutorial has, and a server's stage that is made from it.
func (e stageEntry) readTeaching(stage *game.Stage, at place, l *Library) {
	switch {
	case stage.ID == TutorialID:
		stage.Depth = 0 // it can be played again and again, so it drops nothing
	case !at.uploaded:
		at.forbid("only tutorial.toml can have this", "escort", "wounds", "lessons", "lesson")
		return
	case len(e.Escort) == 0 || !e.Mode.Traits().Mobs:
		at.as("only_teaching").forbid("only a raid with an [[escort]] can have this", "escort", "wounds", "lessons", "lesson")
		return
	}
	stage.Wounds = at.key("wounds").number(e.Wounds, 0, game.NewProgress().MaxHealth()-1)
	e.readLessons(stage, at, l)
	if len(e.Escort) == 0 || len(e.Escort) >= game.PartySize {
		at.key("escort").as("escort", "most").wantf("a list of 1 to %d companions", game.PartySize-1)
	}
	for i, escort := range e.Escort {
		stage.Escort = append(stage.Escort, escort.build(at.key("escort").item(i), l))
	}
}

func (e escortEntry) build(at place, l *Library) game.Hero {
	var classes []game.ClassID
	for _, class := range l.classes {
		classes = append(classes, class.ID)
	}
	oneOf(at.key("class"), e.Class, classes...)
	gear := []game.Item{{AC: at.key("ac").number(e.AC, 0, maxStat)}}
	if weapon := at.key("weapon"); e.Weapon != nil {
		types := slices.DeleteFunc(slices.Sorted(maps.Keys(l.types)), func(id game.ItemTypeID) bool { return l.types[id].Slot != game.WeaponSlot })
		oneOf(weapon.key("type"), e.Weapon.Type, types...)
		gear = append(gear, game.Item{Type: l.types[e.Weapon.Type].ItemType, Damage: game.Damage{
			Range: weapon.key("damage").damage(e.Weapon.Damage), Plus: weapon.key("plus").number(e.Weapon.Plus, 0, maxStat),
		}})
	}
	return game.Hero{Class: e.Class, Progress: game.NewProgress(), Outfit: game.OutfitOf(gear), Standing: game.StandIdle}
}
