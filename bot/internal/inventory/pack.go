// Package inventory holds heroes' packs and purses. It is the only code that makes, moves or
// destroys a belonging or a coin, and it enters each such change in a ledger.
package inventory

import (
	"cmp"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/loot"
)

// PackSize is the most things that a hero can own, worn gear included.
const PackSize = 100

// Pack is all that a hero owns.
type Pack struct {
	Owner  db.Hero
	Class  *game.Class
	Things []db.Belonging // worn gear by slot, then objects, then the rest by slot and worth
	Coins  int
}

// ClassOf is a bare class if the host has removed the hero's.
func ClassOf(sc *work.Scope, hero db.Hero) *game.Class {
	return cmp.Or(sc.Core.Content.Class(hero.Class), &game.Class{ID: hero.Class, Name: string(hero.Class)})
}

// PackOf reads all that a hero owns, in the order that it is shown.
func PackOf(sc *work.Scope, hero db.Hero) *Pack {
	p := &Pack{Owner: hero, Class: ClassOf(sc, hero), Things: sc.Pack(hero.ID), Coins: Coins(sc, hero.ID)}
	for i, b := range p.Things {
		p.Things[i] = appraised(sc, b)
	}
	shelf := func(b db.Belonging) int {
		slots := game.Slots()
		switch {
		case b.Item == nil:
			return len(slots)
		case b.Worn:
			return slices.Index(slots, b.Item.Type.Slot)
		}
		return len(slots) + 1 + slices.Index(slots, b.Item.Type.Slot)
	}
	slices.SortStableFunc(p.Things, func(a, b db.Belonging) int { return cmp.Or(shelf(a)-shelf(b), p.worth(b)-p.worth(a)) })
	return p
}

func (p *Pack) worth(b db.Belonging) int {
	if b.Item == nil {
		return b.Object.Health * max(1, b.Object.Damage)
	}
	if !p.Class.CanWear(*b.Item) {
		return -1
	}
	return loot.Worth(p.Class, *b.Item)
}

// WornIn is what the hero wears in a slot.
func (p *Pack) WornIn(slot game.Slot) (db.Belonging, bool) {
	return Find(p, func(b db.Belonging) bool { return b.Worn && b.Item.Type.Slot == slot })
}

// Worn lists the gear that the hero has on.
func (p *Pack) Worn() (gear []game.Item) {
	for _, b := range p.Things {
		if b.Worn {
			gear = append(gear, *b.Item)
		}
	}
	return gear
}

// Find gives the first thing that is wanted.
func Find(p *Pack, wanted func(db.Belonging) bool) (db.Belonging, bool) {
	i := slices.IndexFunc(p.Things, wanted)
	if i < 0 {
		return db.Belonging{}, false
	}
	return p.Things[i], true
}

// Thing refuses one that has left the pack.
func (p *Pack) Thing(id db.BelongingID) (db.Belonging, error) {
	thing, kept := Find(p, func(b db.Belonging) bool { return b.ID == id })
	if !kept {
		return thing, &answer.Refusal{Reason: answer.Gone, Thing: answer.AnItem}
	}
	return thing, nil
}

// Merit compares gear with what the hero wears in its slot. An object has no merit.
func (p *Pack) Merit(b db.Belonging) db.Merit {
	if b.Item == nil {
		return ""
	}
	gain := p.worth(b)
	if worn, found := p.WornIn(b.Item.Type.Slot); found {
		gain -= p.worth(worn)
	}
	switch {
	case gain > 0:
		return db.Better
	case gain < 0:
		return db.Worse
	}
	return db.AsGood
}

// Worse lists the unworn gear that the hero could wear, and that is worse than what they do.
// What only another class can wear is left, as it may be meant for a friend, and so is what is prized.
func (p *Pack) Worse() []db.Belonging {
	return sift.Keep(p.Things, func(b db.Belonging) bool {
		return b.Item != nil && !b.Worn && !prized(b) && p.Class.CanWear(*b.Item) && p.Merit(b) == db.Worse
	})
}
