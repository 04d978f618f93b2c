package render

import (
	"strconv"

	"troubadour/internal/phrase"
	"troubadour/render/internal/art"
	"troubadour/render/internal/paint"
)

// callout is a word or number that floats over a token.
type callout struct {
	text   string
	colour paint.Colour
}

// slot is a line for a callout: its baseline from the centre of the cell, and its size.
type slot struct{ baseline, size int }

var (
	openSlots = []slot{{-50, 34}, {2, 26}}
	// With a label in the cell above, callouts stay inside their own.
	crampedSlot  = []slot{{2, 28}}
	crampedSlots = []slot{{2, 22}, {-18, 22}}
	// A hunting mob's tag is higher than other labels.
	openHunterSlots = []slot{{-50, 32}, {-18, 24}}
	hunterSlots     = []slot{{-17, 26}}
)

func (p *picture) drawNumbers(board *paint.Canvas) {
	for _, t := range p.shown {
		callouts, slots := p.calloutsOf(t), openSlots
		switch cramped := p.isCramped(t); {
		case t.hunting && cramped:
			slots = hunterSlots
		case t.hunting:
			slots = openHunterSlots
		case cramped && len(callouts) > 1:
			slots = crampedSlots
		case cramped:
			slots = crampedSlot
		}
		for i := range min(len(callouts), len(slots)) {
			text := callouts[i].text
			if callouts[i].colour == tollColour {
				drawToll(board, text, shift(centre(t.Cell), 0, slots[i].baseline-8))
				continue
			}
			style := paint.Style{Size: slots[i].size, Colour: callouts[i].colour, Align: paint.Centre, Halo: true}
			board.Text(text, shift(centre(t.Cell), 0, slots[i].baseline), style.Shrunk(text, art.Tile-12, 20))
		}
	}
}

func (p *picture) isCramped(t *token) bool {
	return t.Cell.Row == 1 || p.taken.Has(neighbour(t.Cell, 0, -1))
}

func (p *picture) calloutsOf(t *token) []callout {
	switch {
	case t.brittle():
		return nil
	case p.planning:
		return t.foreseen()
	}
	return t.callouts(p.Language)
}

// callouts lists the most important first.
func (n *news) callouts(l *phrase.Language) (callouts []callout) {
	switch {
	case n.lost > 0:
		callouts = append(callouts, callout{"–" + strconv.Itoa(n.lost), art.White})
	case n.struck:
		callouts = append(callouts, callout{"0", art.Sky})
	}
	if n.gained > 0 {
		callouts = append(callouts, callout{"+" + strconv.Itoa(n.gained), art.Lime})
	}
	if n.newLevel > 0 {
		callouts = append(callouts, callout{l.Say("picture.level", phrase.With("level", n.newLevel)), art.Gold})
	}
	if n.idled {
		callouts = append(callouts, callout{l.Say("picture.sign.stunned"), art.Gold})
	}
	if n.resisted {
		callouts = append(callouts, callout{l.Say("picture.resisted"), art.Sky})
	}
	return callouts
}
