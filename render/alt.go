package render

import (
	"slices"
	"strings"
	"unicode/utf16"

	"troubadour/game"
	"troubadour/game/grid"
	"troubadour/internal/phrase"
	"troubadour/internal/typeface"
	"troubadour/render/internal/art"
)

// altLimit is Discord's limit on a picture's description.
const altLimit = 1024

// detail is how much Alt says of each piece.
type detail int

const (
	inFull detail = iota
	withHealth
	cellsOnly
)

// Alt describes the position in at most 1024 characters. On a crowded board it gives up terrain and
// then detail, before it leaves out any piece. Players go by their labels.
func Alt(scene Scene) string {
	if !scene.hasBattle() {
		return ""
	}
	p := newPicture(scene)
	var text string
	for _, level := range []detail{inFull, withHealth, cellsOnly} {
		text = sentences(p.altHeading(), p.altDraft(), p.altPieces("alt.pieces.heroes", p.heroes, level),
			p.altPieces("alt.pieces.mobs", p.mobs, level), p.altPieces("alt.pieces.objects", p.fixtures, level),
			p.altGround(level), p.altStars(level))
		if whole := sentences(text, p.altTerrain()); fitsAlt(whole) {
			return whole
		}
		if fitsAlt(text) {
			return text
		}
	}
	for !fitsAlt(text + "…") {
		text = text[:strings.LastIndex(text, " ")]
	}
	return text + "…"
}

// fitsAlt counts in UTF-16, the strictest way that Discord might.
func fitsAlt(text string) bool { return len(utf16.Encode([]rune(text))) <= altLimit }

// sentences joins those that are not empty.
func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

func (p *picture) altHeading() string {
	board := p.State.Board()
	progress, aim := p.headlines("alt.won.")
	heading := p.Language.Say("alt.heading", phrase.With("stage", typeface.Drawable(p.State.Setup.Stage.Name)),
		phrase.With("first", grid.Cell{Col: 1, Row: 1}.String()), phrase.With("last", grid.Cell{Col: board.Cols(), Row: board.Rows()}.String()),
		phrase.With("progress", progress), phrase.With("aim", aim))
	if p.heroic() {
		heading = sentences(heading, p.Language.Say("alt.heroic"))
	}
	if p.Danger == nil {
		return heading
	}
	safest := board.Floor().Minus(p.taken).Least(func(c grid.Cell) int { return p.Danger.At(c).Damage }).Cells()
	const mostNamed = 8
	return sentences(heading, p.Language.Say("alt.danger"), p.altCells("alt.cells.safest", safest[:min(mostNamed, len(safest))]))
}

var statusWords = map[art.Mark]phrase.Key{
	art.Acted: "alt.status.acted", art.Awaited: "alt.status.awaited", art.Away: "alt.status.away",
	art.Sealed: "alt.status.sealed", art.Crown: "alt.status.winner",
}

func (p *picture) altPieces(sentence phrase.Key, tokens []token, level detail) string {
	var entries []string
	for i := range tokens {
		if t := &tokens[i]; t.alive() || t.fell || t.Ref.Kind == game.HeroRef {
			entries = append(entries, p.altPiece(t, level))
		}
	}
	if len(entries) == 0 {
		return ""
	}
	return p.Language.Say(sentence, phrase.With("pieces", p.Language.Clauses(entries)))
}

func (p *picture) altPiece(t *token, level detail) string {
	l, name := p.Language, p.altName(t, level)
	if !t.alive() {
		return l.Say("alt.fallen", phrase.With("piece", name))
	}
	notes := []string{name}
	if !t.Cell.IsZero() {
		notes[0] = l.Say("alt.placed", phrase.With("piece", name), phrase.With("cell", t.Cell.String()))
	}
	if t.marked {
		notes = append(notes, l.Say("alt.marked"))
	}
	if level != cellsOnly && !t.brittle() {
		notes = append(notes, l.Say("alt.health", phrase.With("count", t.Health)))
	}
	if level == inFull && t.reach != "" {
		notes = append(notes, l.Say("word.reach."+phrase.Key(t.reach)))
	}
	if status, told := statusWords[t.status]; level == inFull && told {
		notes = append(notes, l.Say(status))
	}
	return l.List(append(notes, p.altProspect(t, level)...))
}

func (p *picture) altName(t *token, level detail) string {
	switch {
	case t.Ref.Kind == game.FixtureRef:
		return p.Language.Say("alt.object." + phrase.Key(t.figure))
	case t.Ref.Kind == game.MobRef && level != cellsOnly:
		return p.Language.Say("alt.mob", phrase.With("kind", typeface.Drawable(t.name)), phrase.With("number", t.label))
	case t.Ref.Kind == game.HeroRef && level != cellsOnly:
		return p.altHero(t, level)
	}
	return t.label
}

// altHero calls a companion, or a hero who is named for their class, by the whole name. Any other goes by their label.
func (p *picture) altHero(t *token, level detail) string {
	f := p.State.Hero(t.Ref.Seat())
	switch class := typeface.Drawable(p.State.ClassOf(f).Name); {
	case strings.EqualFold(t.name, class), f.IsCompanion() && strings.HasPrefix(t.name, class):
		return t.name
	case level == inFull && !strings.EqualFold(t.label, class):
		return p.Language.Say("alt.hero", phrase.With("hero", t.label), phrase.With("class", p.Language.InSentence(class)))
	}
	return t.label
}

func (p *picture) altTerrain() string {
	board := p.State.Board()
	return sentences(p.altCells("alt.cells.hills", board.Of(grid.Hill).Cells()),
		p.altCells("alt.cells.cover", board.Of(grid.Cover).Cells()), p.altCells("alt.cells.water", board.Of(grid.Water).Cells()))
}

func (p *picture) altCells(sentence phrase.Key, cells []grid.Cell) string {
	if len(cells) == 0 {
		return ""
	}
	names := make([]string, len(cells))
	for i, c := range cells {
		names[i] = c.String()
	}
	return p.Language.Say(sentence, phrase.With("cells", p.Language.List(names)))
}
