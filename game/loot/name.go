package loot

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"troubadour/game"
)

// The most characters in an item's name, and in a type's so that this holds.
const (
	MaxName     = 40
	MaxTypeName = 18
)

// emblemStep is how much more bonus each grander emblem stands for.
const emblemStep = 25

var emblems = map[Stat][]string{
	ATT: {"Stoat", "Wolf", "Tiger", "Dragon"},
	DEF: {"Beetle", "Tortoise", "Bastion", "Mountain"},
	STR: {"Ox", "Bear", "Giant", "Titan"},
	ACC: {"Kestrel", "Hawk", "Eagle", "Griffin"},
	INT: {"Raven", "Owl", "Sage", "Sphinx"},
}

var adjectives = map[Stat]string{ATT: "Fierce", DEF: "Stout", STR: "Mighty", ACC: "Keen", INT: "Runed"}

// itemName tells the numbers: the plus, then an adjective for the second
// greatest bonus if there is room, then an emblem for the greatest.
func itemName(noun string, plus int, bonus game.Stats) string {
	ranked := Stats()
	slices.SortStableFunc(ranked, func(a, b Stat) int { return *b.in(&bonus) - *a.in(&bonus) })
	prefix := ""
	if plus > 0 {
		prefix = fmt.Sprintf("+%d ", plus)
	}
	if greatest := *ranked[0].in(&bonus); greatest > 0 {
		noun = WithEmblem(noun, ranked[0], greatest/emblemStep)
	}
	if full := prefix + adjectives[ranked[1]] + " " + noun; *ranked[1].in(&bonus) > 0 && utf8.RuneCountInString(full) <= MaxName {
		return full
	}
	return prefix + noun
}

// WithEmblem names a thing after one of a stat's emblems, which grow grander from height 0.
func WithEmblem(noun string, stat Stat, height int) string {
	return noun + " of the " + rung(emblems[stat], height)
}

// NameOf is the name that follows from the numbers of an item of this type.
func (t Type) NameOf(item game.Item) string {
	return itemName(t.Name, item.Damage.Plus+item.AC-t.AC, item.Bonus)
}
