package render

import (
	"image"
	"math"
	"strconv"

	"troubadour/game/grid"
	"troubadour/internal/phrase"
	"troubadour/render/internal/art"
	"troubadour/render/internal/paint"
)

const legendHeight = 50

// fewestAttackers is the least risk among the free cells. Archers reach everywhere, so shading
// counts from this and not from none.
func (p *picture) fewestAttackers() int {
	fewest := math.MaxInt
	for c := range p.State.Board().Floor().Minus(p.taken).All() {
		fewest = min(fewest, p.Danger.At(c).Attackers)
	}
	if fewest == math.MaxInt {
		return 0
	}
	return fewest
}

func (p *picture) drawDanger(board *paint.Canvas) {
	if p.Danger == nil {
		return
	}
	free, fewest := p.State.Board().Floor().Minus(p.taken), p.fewestAttackers()
	for c := range free.All() {
		if more := p.Danger.At(c).Attackers - fewest; more > 0 {
			board.Stamp(art.Hazard{Grave: more > 1, Side: art.Tile - 8}, centre(c))
		}
		if p.State.Board().At(c) == grid.Hill {
			board.Stamp(art.Crown, centre(c))
		}
	}
	for _, c := range p.Best {
		if free.Has(c) {
			board.Stamp(art.Haven{}, centre(c))
			board.Text(c.String(), shift(centre(c), 0, 24), paint.Style{Size: 24, Colour: art.Ink, Align: paint.Centre})
		}
	}
}

func (p *picture) drawLegend(page *paint.Canvas, top int) {
	page.Stamp(art.Card{Size: image.Pt(pageWidth-2*margin, legendHeight), Edge: art.Slate}, image.Pt(margin, top))
	middle, style := top+legendHeight/2, paint.Style{Size: 22, Colour: art.Cream}
	fewest := p.fewestAttackers()
	write := func(text string, left, right int) {
		fitted := style.Shrunk(text, right-left, 14)
		page.Text(fitted.Cut(text, right-left), image.Pt(left, middle+8), fitted)
	}
	write(p.Language.Say("picture.legend.attackers"), 2*margin+4, 243)

	const side = 30
	plain, risky, grave := image.Pt(260, middle), image.Pt(360, middle), image.Pt(460, middle)
	ground := art.ThemeNamed(string(p.State.Setup.Stage.Theme)).Ground[0]
	page.Fill(image.Rectangle{Min: plain, Max: plain}.Inset(-side/2), ground)
	page.Stamp(art.Hazard{Side: side}, risky)
	page.Stamp(art.Hazard{Grave: true, Side: side}, grave)
	page.Text(strconv.Itoa(fewest), shift(plain, 24, 8), style)
	page.Text(strconv.Itoa(fewest+1), shift(risky, 24, 8), style)
	write(p.Language.Say("picture.legend.or_more", phrase.With("least", fewest+2)), grave.X+24, 670)

	if len(p.Best) > 0 {
		style.Colour = art.Gold
		page.Stamp(art.Favourite, image.Pt(690, middle))
		write(p.Language.Say("picture.legend.good_cell"), 712, pageWidth-margin-4)
	}
}
