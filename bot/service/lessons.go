package service

import (
	"strings"
	"unicode"

	"troubadour/game"
	"troubadour/game/grid"
)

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
