package service

import (
	"cmp"
	"slices"
)

// Badge is all that marks a faction on the board, so two that had the same one would look allied.
type Badge struct {
	Colour Colour
	Emblem Emblem
}

// Palette is every badge that can be drawn, in the order that they are handed out.
type Palette []Badge

// Of is a faction's own badge or, for a built-in one, the one that its number gives it.
func (p Palette) Of(f Faction) Badge {
	given := p[int(f.ID-1)%len(p)]
	return Badge{cmp.Or(f.Colour, given.Colour), cmp.Or(f.Emblem, given.Emblem)}
}

// spare lists the badges that none of the factions has.
func (p Palette) spare(factions []Faction) []Badge {
	taken := map[Badge]bool{}
	for _, f := range factions {
		taken[p.Of(f)] = true
	}
	return keep(p, func(b Badge) bool { return !taken[b] })
}

// giveBadge finds a new faction a badge of its own, while there is one.
func (sc *scope) giveBadge(f *Faction, palette Palette) {
	if spare := palette.spare(sc.Factions()); len(spare) > 0 {
		f.Colour, f.Emblem = spare[0].Colour, spare[0].Emblem
	}
}

// changeBadge keeps whichever half of the wish is empty.
func (sc *scope) changeBadge(f *Faction, wish Badge, palette Palette) error {
	old := palette.Of(*f)
	wish = Badge{cmp.Or(wish.Colour, old.Colour), cmp.Or(wish.Emblem, old.Emblem)}
	others := keep(sc.Factions(), func(other Faction) bool { return other.ID != f.ID })
	holder := slices.IndexFunc(others, func(other Faction) bool { return palette.Of(other) == wish })
	if wish != old && holder >= 0 && len(palette.spare(others)) > 0 {
		return &Refusal{Reason: BadgeTaken, Name: others[holder].Name}
	}
	f.Colour, f.Emblem = wish.Colour, wish.Emblem
	return nil
}
