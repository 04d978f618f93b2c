package factions

import (
	"cmp"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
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

// bearers gives a way to find the oldest faction but one that has a badge, or 0. Of those with none
// of their own it knows as many as there are badges: a server with more has long run out.
func (p Palette) bearers(sc *work.Scope, except game.FactionID) func(Badge) game.FactionID {
	given := map[Badge][]game.FactionID{}
	for _, id := range sc.FactionsBearing("", "", len(p)) {
		badge := p.Of(db.Faction{ID: id})
		given[badge] = append(given[badge], id)
	}
	return func(b Badge) game.FactionID {
		ids := sift.Keep(slices.Concat(given[b], sc.FactionsBearing(b.Colour, b.Emblem, 2)), func(id game.FactionID) bool { return id != except })
		if len(ids) == 0 {
			return 0
		}
		return slices.Min(ids)
	}
}

// firstUnused is the index of the first badge that has no bearer, or -1.
func (p Palette) firstUnused(bearer func(Badge) game.FactionID) int {
	return slices.IndexFunc(p, func(b Badge) bool { return bearer(b) == 0 })
}

// GiveBadge finds a new faction a badge of its own, while there is one.
func GiveBadge(sc *work.Scope, f *db.Faction, palette Palette) {
	if i := palette.firstUnused(palette.bearers(sc, 0)); i >= 0 {
		f.Colour, f.Emblem = palette[i].Colour, palette[i].Emblem
	}
}

// changeBadge keeps whichever half of the wish is empty.
func changeBadge(sc *work.Scope, f *db.Faction, wish Badge, palette Palette) error {
	old := palette.Of(*f)
	if wish = (Badge{cmp.Or(wish.Colour, old.Colour), cmp.Or(wish.Emblem, old.Emblem)}); wish != old {
		bearer := palette.bearers(sc, f.ID)
		if holder, taken := sc.Faction(bearer(wish)); taken && palette.firstUnused(bearer) >= 0 {
			return &answer.Refusal{Reason: answer.BadgeTaken, Name: holder.Name}
		}
	}
	f.Colour, f.Emblem = wish.Colour, wish.Emblem
	return nil
}
