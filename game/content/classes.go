package content

import (
	"cmp"
	"maps"
	"slices"

	"troubadour/game"
	"troubadour/game/loot"
)

type statsEntry struct{ ATT, DEF, STR, ACC, INT int }

func (e statsEntry) build(at place) game.Stats {
	stat := func(key loot.Stat, n int) int { return at.key(string(key)).number(n, 0, maxStat) }
	return game.Stats{
		ATT: stat(loot.ATT, e.ATT), DEF: stat(loot.DEF, e.DEF), STR: stat(loot.STR, e.STR),
		ACC: stat(loot.ACC, e.ACC), INT: stat(loot.INT, e.INT),
	}
}

type classEntry struct {
	Name, About  string
	Figure       game.Figure
	Base, Growth statsEntry
	Kit, Wears   []game.ItemTypeID
	Spells       map[game.SpellID]int // the level at which each is learnt
	Abilities    []game.TalentID
	Talents      map[string][]game.TalentID // the pair at each level
}

func (e classEntry) build(id string, at place, types map[game.ItemTypeID]loot.Type, spells map[game.SpellID]game.Spell) game.Class {
	class := game.Class{
		ID: game.ClassID(id), Name: at.key("name").name(e.Name, maxName), About: at.key("about").prose(e.About, maxAbout),
		Figure: e.Figure, Base: e.Base.build(at.key("base")), Growth: e.Growth.build(at.key("growth")),
	}
	oneOf(at.key("figure"), e.Figure, game.HeroFigures()...)
	if class.Base.INT < game.HealMana {
		at.key("base").key("int").wantf("at least %d, the mana for one heal", game.HealMana)
	}
	e.equip(&class, at, types)
	e.teach(&class, at.key("spells"), spells)
	return class
}

// equip lets the class wear the types of its kit, as well as those that it lists.
func (e classEntry) equip(class *game.Class, at place, types map[game.ItemTypeID]loot.Type) {
	known := slices.Sorted(maps.Keys(types))
	if len(e.Kit) == 0 {
		at.key("kit").wantf(`a list of item types, such as ["longsword", "mail"]`)
	}
	for i, id := range e.Kit {
		if !oneOf(at.key("kit").item(i), id, known...) {
			continue
		}
		item := types[id].Plain()
		if slices.ContainsFunc(class.Kit, func(worn game.Item) bool { return worn.Type.Slot == item.Type.Slot }) {
			at.key("kit").item(i).failf("the kit already has an item in the %s slot; move %q to wears", item.Type.Slot, id)
		}
		class.Kit, class.Wears = append(class.Kit, item), append(class.Wears, id)
	}
	for i, id := range e.Wears {
		if oneOf(at.key("wears").item(i), id, known...) && !slices.Contains(class.Wears, id) {
			class.Wears = append(class.Wears, id)
		}
	}
}

func (e classEntry) teach(class *game.Class, at place, spells map[game.SpellID]game.Spell) {
	if len(e.Spells) > maxSpells {
		at.failf("a class can learn at most %d spells", maxSpells)
	}
	for _, id := range slices.Sorted(maps.Keys(e.Spells)) {
		entry := at.key(string(id))
		if !oneOf(entry, id, slices.Sorted(maps.Keys(spells))...) {
			continue
		}
		spell := spells[id]
		spell.Level = entry.number(e.Spells[id], 1, game.MaxLevel)
		if mana := class.StatsAt(spell.Level, game.Outfit{}).INT; spell.Mana > mana && class.Base.INT >= game.HealMana {
			entry.failf("it costs %d mana, but at level %d the class has %d; teach it later or raise int", spell.Mana, spell.Level, mana)
		}
		class.Spells = append(class.Spells, spell)
	}
	slices.SortStableFunc(class.Spells, func(a, b game.Spell) int { return cmp.Or(a.Level-b.Level, a.Mana-b.Mana) })
	if len(class.Spells) > 0 && len(class.Spells) == len(e.Spells) && class.Spells[0].Mana > 0 {
		at.failf("a caster needs a free spell as early as any other; add one with mana = 0 at level %d", class.Spells[0].Level)
	}
}

type spellEntry struct {
	Name         string
	Element      game.Element
	Damage       [2]int
	Mana, Radius int
}

func (e spellEntry) build(id string, at place) game.Spell {
	oneOf(at.key("element"), e.Element, game.Elements()...)
	return game.Spell{
		ID: game.SpellID(id), Name: at.key("name").name(e.Name, maxName), Element: e.Element,
		Damage: at.key("damage").damage(e.Damage),
		Mana:   at.key("mana").number(e.Mana, 0, maxStat),
		Radius: at.key("radius").number(e.Radius, 0, maxRadius),
	}
}

type itemEntry struct {
	Name      string
	Slot      game.Slot
	Reach     game.Reach
	Damage    [2]int
	AC, Focus int
	Favours   []loot.Stat
}

func (e itemEntry) build(id string, at place) loot.Type {
	t := loot.Type{
		ItemType: game.ItemType{ID: game.ItemTypeID(id), Slot: e.Slot},
		Name:     at.key("name").name(e.Name, loot.MaxTypeName),
		Focus:    at.key("focus").number(e.Focus, 0, 100),
		Favours:  e.Favours,
	}
	switch {
	case !oneOf(at.key("slot"), e.Slot, game.Slots()...):
	case e.Slot == game.WeaponSlot:
		at.forbid("a weapon has damage and no AC", "ac")
		oneOf(at.key("reach"), e.Reach, game.Melee, game.Ranged)
		t.Reach, t.Damage = e.Reach, at.key("damage").damage(e.Damage)
	default:
		at.forbid("only a weapon has this", "damage", "reach")
		t.AC = at.key("ac").number(e.AC, 0, maxStat)
	}
	if len(e.Favours) == 0 {
		at.key("favours").wantf(`a list of stats, such as ["str", "def"]`)
	}
	for i, stat := range e.Favours {
		oneOf(at.key("favours").item(i), stat, loot.Stats()...)
	}
	return t
}
