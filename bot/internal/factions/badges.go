package factions

import (
	"cmp"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/work"
	"troubadour/db"
)

// Badge is all that marks a faction on the board, so two that had the same one would look allied.
type Badge struct {
	Colour db.Colour
	Emblem db.Emblem
}

// Palette is every badge that can be drawn, in the order that they are handed out.
type Palette []Badge

// Of is a faction's own badge or, for a built-in one, the one that its number gives it.
func (p Palette) Of(f db.Faction) Badge {
	given := p[int(f.ID-1)%len(p)]
	return Badge{cmp.Or(f.Colour, given.Colour), cmp.Or(f.Emblem, given.Emblem)}
}

// unused lists the badges that none of the factions has.
func (p Palette) unused(factions []db.Faction) []Badge {
	taken := map[Badge]bool{}
	for _, f := range factions {
		taken[p.Of(f)] = true
	}
	return sift.Keep(p, func(b Badge) bool { return !taken[b] })
}

// GiveBadge finds a new faction a badge of its own, while there is one.
func GiveBadge(sc *work.Scope, f *db.Faction, palette Palette) {
	if unused := palette.unused(sc.Factions()); len(unused) > 0 {
		f.Colour, f.Emblem = unused[0].Colour, unused[0].Emblem
	}
}

// changeBadge keeps whichever half of the wish is empty.
func changeBadge(sc *work.Scope, f *db.Faction, wish Badge, palette Palette) error {
	old := palette.Of(*f)
	wish = Badge{cmp.Or(wish.Colour, old.Colour), cmp.Or(wish.Emblem, old.Emblem)}
	others := sift.Keep(sc.Factions(), func(other db.Faction) bool { return other.ID != f.ID })
	holder := slices.IndexFunc(others, func(other db.Faction) bool { return palette.Of(other) == wish })
	if wish != old && holder >= 0 && len(palette.unused(others)) > 0 {
		return &answer.Refusal{Reason: answer.BadgeTaken, Name: others[holder].Name}
	}
	f.Colour, f.Emblem = wish.Colour, wish.Emblem
	return nil
}
