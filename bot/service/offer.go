package service

import (
	"slices"
	"strings"
	"unicode"

	"troubadour/game"
	"troubadour/game/ai"
	"troubadour/game/grid"
)

// rank lists a seat's options, best first. After a move, those that work from the new cell lead.
func rank(s *game.State, seat game.Seat) []game.Preview {
	ranked, here := ai.Rank(s, seat), s.Standpoint(seat)
	if here == s.Hero(seat).Origin {
		return ranked
	}
	var fromHere, elsewhere []game.Preview
	for _, best := range ranked {
		order := best.Order
		order.From = here
		if preview, err := s.Preview(seat, order); err == nil {
			fromHere = append(fromHere, preview)
		} else {
			elsewhere = append(elsewhere, best)
		}
	}
	return append(fromHere, elsewhere...)
}

// offer is the first that is legal of the draft, the order already sealed, the lesson's and the best.
func (p *Panel) offer(draft game.Order) game.Preview {
	for _, order := range []game.Order{draft, p.State.Hero(p.Acting).Sealed, p.taught()} {
		if preview, err := p.State.Preview(p.Acting, order); err == nil && len(order.Factions) == 0 {
			return preview
		}
	}
	// A suggestion never spends what the player may be saving. Passing is always among the options.
	return p.Ranked[slices.IndexFunc(p.Ranked, func(r game.Preview) bool { return r.Order.Object.Kind != game.CarriedRef })]
}

// Lesson is what this round of a teaching stage teaches, and otherwise empty.
func (t *Table) Lesson() string {
	if lessons := t.State.Setup.Stage.Lessons; t.State.Round >= 1 && t.State.Round <= len(lessons) {
		return lessons[t.State.Round-1]
	}
	return ""
}

// taught is the action that the lesson names with a capital letter, so that the two cannot disagree.
func (p *Panel) taught() game.Order {
	for word := range strings.FieldsFuncSeq(p.Lesson(), func(r rune) bool { return !unicode.IsLetter(r) }) {
		switch word {
		case "Attack":
			return game.Order{Verb: game.Attack, Target: p.weakestMob()}
		case "Guard":
			return game.Order{Verb: game.Defend, From: p.safestCell()}
		case "Heal":
			return game.Order{Verb: game.Heal, Target: p.Acting.Ref(), From: p.safestCell()}
		}
	}
	return game.Order{}
}

func (p *Panel) safestCell() grid.Cell { return p.State.Safest(p.Acting, p.State.Moves(p.Acting))[0] }

func (p *Panel) weakestMob() game.Ref {
	var weakest game.Piece
	for piece := range p.State.Pieces() {
		if piece.Ref.Kind == game.MobRef && (weakest.Health == 0 || piece.Health < weakest.Health) {
			weakest = piece
		}
	}
	return weakest.Ref
}
