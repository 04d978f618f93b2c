package render

import (
	"fmt"
	"strings"
	"unicode/utf16"

	"troubadour/game"
	"troubadour/game/grid"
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
// then detail, before it leaves out any piece. Heroes go by their labels.
func Alt(scene Scene) string {
	if !scene.hasBattle() {
		return ""
	}
	p := newPicture(scene)
	var text string
	for _, level := range []detail{inFull, withHealth, cellsOnly} {
		text = p.altHeading() + p.altPieces("Heroes", p.heroes, level) + p.altPieces("Mobs", p.mobs, level) + p.altPieces("Objects", p.fixtures, level)
		if whole := text + p.altTerrain(); fitsAlt(whole) {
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

func (p *picture) altHeading() string {
	board := p.State.Board()
	progress, aim := p.headlines()
	heading := fmt.Sprintf("%s, a board from A1 to %s. %s. %s.", typeface.Drawable(p.State.Setup.Stage.Name),
		grid.Cell{Col: board.Cols(), Row: board.Rows()}, strings.TrimSuffix(progress, "!"), aim)
	if p.Danger == nil {
		return heading
	}
	safest := board.Floor().Minus(p.taken).Least(func(c grid.Cell) int { return p.Danger.At(c).Damage }).Cells()
	const mostNamed = 8
	return heading + " Danger is shaded." + altCells("Safest free cells", safest[:min(mostNamed, len(safest))])
}

var statusWords = map[art.Mark]string{art.Acted: "acted", art.Awaited: "to act", art.Away: "away", art.Sealed: "order sealed", art.Crown: "winner"}

func (p *picture) altPieces(heading string, tokens []token, level detail) string {
	var entries []string
	for i := range tokens {
		if t := &tokens[i]; t.alive() || t.fell || t.Ref.Kind == game.HeroRef {
			entries = append(entries, p.altPiece(t, level))
		}
	}
	if len(entries) == 0 {
		return ""
	}
	return " " + heading + ": " + strings.Join(entries, "; ") + "."
}

func (p *picture) altPiece(t *token, level detail) string {
	text := t.label
	switch {
	case t.Ref.Kind == game.FixtureRef:
		text = string(t.figure)
	case t.Ref.Kind == game.MobRef && level != cellsOnly:
		text = typeface.Drawable(t.name) + " " + t.label
	case t.Ref.Kind == game.HeroRef && level == inFull:
		if class := strings.ToLower(typeface.Drawable(p.State.ClassOf(p.State.Hero(t.Ref.Seat())).Name)); !strings.EqualFold(t.label, class) {
			text += " the " + class
		}
	}
	if !t.alive() {
		return text + " has fallen"
	}
	if !t.Cell.IsZero() {
		text += " at " + t.Cell.String()
	}
	if t.quarry {
		text += ", marked"
	}
	if level != cellsOnly {
		text += fmt.Sprintf(", %d health", t.Health)
	}
	if level == inFull {
		for _, note := range []string{string(t.reach), statusWords[t.status]} {
			if note != "" {
				text += ", " + note
			}
		}
	}
	return text
}

func (p *picture) altTerrain() string {
	board := p.State.Board()
	return altCells("Hills", board.Of(grid.Hill).Cells()) + altCells("Cover", board.Of(grid.Cover).Cells()) + altCells("Water", board.Of(grid.Water).Cells())
}

func altCells(heading string, cells []grid.Cell) string {
	if len(cells) == 0 {
		return ""
	}
	names := make([]string, len(cells))
	for i, c := range cells {
		names[i] = c.String()
	}
	return " " + heading + ": " + strings.Join(names, ", ") + "."
}
