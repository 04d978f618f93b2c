package render

import (
	"troubadour/game/grid"
	"troubadour/internal/phrase"
	"troubadour/internal/typeface"
	"troubadour/render/internal/art"
)

// altProspect is the notes that rules 2 add to a piece.
func (p *picture) altProspect(t *token, level detail) (notes []string) {
	l := p.Language
	if t.slain {
		return []string{l.Say("alt.slain")}
	}
	if t.boss {
		notes = append(notes, l.Say("alt.boss"))
	}
	if t.isKeg() && level != cellsOnly {
		notes = append(notes, l.Say("alt.bursts", phrase.With("damage", p.State.Fixture(t.Ref).Damage)))
	}
	if t.dealt.Max > 0 && level != cellsOnly {
		notes = append(notes, l.Say("alt.dealt", phrase.With("damage", l.Span(t.dealt.Min, t.dealt.Max))))
	}
	if t.quarry != nil && t.quarry != t.victim && (level != cellsOnly || t.victim == nil) {
		notes = append(notes, l.Say("alt.after", phrase.With("quarry", p.altName(t.quarry, cellsOnly))))
	}
	if t.victim != nil {
		notes = append(notes, l.Say("alt.hits", phrase.With("victim", p.altName(t.victim, cellsOnly))))
	}
	if t.toll.Max > 0 && level != cellsOnly {
		notes = append(notes, l.Say("alt.toll", phrase.With("damage", l.Span(t.toll.Min, t.toll.Max))))
	}
	for _, c := range conditions {
		if c.has(t) {
			notes = append(notes, l.Say("alt.sign."+c.name))
		}
	}
	return notes
}

// altGround tells of omens, guesses, walls and the coming wave.
func (p *picture) altGround(level detail) string {
	var told []string
	l := p.Language
	for _, mark := range p.omens {
		name, cells := typeface.Drawable(p.omenOf(mark).Name), p.runs(mark.Cells.Intersect(p.State.Board().Floor()))
		if caster := p.token(mark.Caster); caster != nil && level != cellsOnly {
			told = append(told, l.Say("alt.omen_of", phrase.With("omen", name), phrase.With("caster", p.casterName(caster)),
				phrase.With("damage", mark.Damage), phrase.With("cells", cells)))
		} else {
			told = append(told, l.Say("alt.omen", phrase.With("omen", name), phrase.With("damage", mark.Damage), phrase.With("cells", cells)))
		}
	}
	for _, e := range p.guesses {
		if hero, cells := p.token(e.Actor), e.Cells.Cells(); level != cellsOnly && len(cells) > 0 {
			told = append(told, l.Say("alt.guess", phrase.With("hero", hero.label), phrase.With("spell", hero.used),
				phrase.With("first", cells[0].String()), phrase.With("last", cells[len(cells)-1].String())))
		}
	}
	return sentences(append(told, p.altCells("alt.cells.walls", p.State.Walls.Cells()), p.altCells("alt.cells.wave", p.arrivals.Cells()))...)
}

// runs lists cells, with three or more in a row as the first and the last.
func (p *picture) runs(cells grid.Set) string {
	var names []string
	for !cells.Empty() {
		first := cells.First()
		last := first
		for cells.Has(neighbour(first, 2, 0)) && cells.Has(neighbour(last, 1, 0)) {
			last = neighbour(last, 1, 0)
		}
		for c := first; c.Col <= last.Col; c.Col++ {
			cells = cells.Without(c)
		}
		if first == last {
			names = append(names, first.String())
		} else {
			names = append(names, p.Language.Say("alt.run", phrase.With("first", first.String()), phrase.With("last", last.String())))
		}
	}
	return p.Language.List(names)
}

var starWords = map[art.Sign]phrase.Key{art.StarHeld: "alt.star.held", art.StarOpen: "alt.star.open", art.StarLost: "alt.star.lost"}

func (p *picture) altStars(level detail) string {
	entries := p.starEntries()
	if len(entries) == 0 || level == cellsOnly {
		return ""
	}
	var told []string
	if p.awarded() {
		told = append(told, p.Language.Say("alt.stars", phrase.With("count", p.State.Outcome.Stars.Count())))
	}
	for _, e := range entries[1:] {
		if sign, is := e.icon.(art.Sign); is {
			told = append(told, p.Language.Say(starWords[sign], phrase.With("star", e.text)))
		}
	}
	return sentences(told...)
}

func (p *picture) altDraft() string {
	if p.Draft == nil {
		return ""
	}
	return p.Language.Say("alt.draft", phrase.With("hero", p.token(p.Focus.Ref()).label))
}
