package render

import (
	"image"
	"slices"

	"troubadour/game"
	"troubadour/internal/phrase"
	"troubadour/internal/typeface"
	"troubadour/render/internal/art"
	"troubadour/render/internal/paint"
)

// The key lies under the board, and names the stars and each sign that is on it.
const (
	keyRow      = 36
	keyPadding  = 5
	keyRoom     = pageWidth - 4*margin
	iconRoom    = 38
	entryGap    = 20
	awardHeight = 112
)

var keyStyle = paint.Style{Size: 22, Colour: art.Cream}

// entry is a sign and what it means.
type entry struct {
	icon paint.Sprite
	text string
}

func (e entry) width() int { return iconRoom + keyStyle.Width(e.text) + entryGap }

// layKey puts the stars on a row of their own.
func (p *picture) layKey() {
	if p.State.Phase == game.Playing {
		p.key = slices.Concat(inRows(p.starEntries()), inRows(p.signEntries()))
	}
}

func inRows(entries []entry) (rows [][]entry) {
	room := 0
	for _, e := range entries {
		if e.text = keyStyle.Cut(e.text, keyRoom-iconRoom); e.width()-entryGap > room {
			rows, room = append(rows, nil), keyRoom
		}
		rows[len(rows)-1], room = append(rows[len(rows)-1], e), room-e.width()
	}
	return rows
}

func (p *picture) signEntries() (entries []entry) {
	add := func(icon paint.Sprite, text string) {
		if e := (entry{icon, text}); !slices.Contains(entries, e) {
			entries = append(entries, e)
		}
	}
	l := p.Language
	for _, mark := range p.omens {
		omen := p.omenOf(mark)
		icon, name, damage := art.Rune{Element: string(omen.Element)}, typeface.Drawable(omen.Name), mark.Damage
		if caster := p.token(mark.Caster); caster != nil {
			add(icon, l.Say("picture.key.omen_of", phrase.With("omen", name), phrase.With("damage", damage), phrase.With("caster", p.casterName(caster))))
		} else {
			add(icon, l.Say("picture.key.omen", phrase.With("omen", name), phrase.With("damage", damage)))
		}
	}
	for i := range p.fixtures {
		if t := &p.fixtures[i]; t.isKeg() && t.alive() {
			add(art.KegIcon{}, l.Say("picture.key.keg", phrase.With("damage", p.State.Fixtures[i].Damage)))
		}
	}
	if !p.arrivals.Empty() {
		add(art.Coming, l.Say("picture.key.wave"))
	}
	for _, c := range conditions {
		if slices.ContainsFunc(p.shown, func(t *token) bool { return t.standing() && c.has(t) }) {
			add(c.sign, l.Say("picture.sign."+c.name))
		}
	}
	return entries
}

func (p *picture) casterName(t *token) string {
	if t.Ref.Kind == game.FixtureRef {
		return p.Language.Say("picture.key.object", phrase.With("object", t.label), phrase.With("cell", t.Cell.String()))
	}
	return p.altName(t, inFull)
}

func (p *picture) keyHeight() int {
	switch {
	case p.awarded():
		return awardHeight + cardGap
	case len(p.key) > 0:
		return len(p.key)*keyRow + 2*keyPadding + cardGap
	}
	return 0
}

func (p *picture) drawKey(page *paint.Canvas, top int) {
	if p.keyHeight() == 0 {
		return
	}
	page.Fill(image.Rect(margin, top, pageWidth-margin, top+p.keyHeight()-cardGap), art.Panel)
	if p.awarded() {
		p.drawAward(page, top)
	}
	for i, row := range p.key {
		at := image.Pt(2*margin, top+keyPadding+i*keyRow+keyRow/2)
		for _, e := range row {
			page.Stamp(e.icon, shift(at, 15, 0))
			page.Text(e.text, shift(at, iconRoom, 8), keyStyle)
			at.X += e.width()
		}
	}
}
