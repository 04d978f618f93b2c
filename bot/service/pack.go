package service

import (
	"cmp"
	"fmt"
	"slices"

	"troubadour/game"
	"troubadour/game/loot"
)

// PackSize is the most things that a hero can own, worn gear included.
const PackSize = 100

// Pack is all that a hero owns.
type Pack struct {
	Owner  Hero
	Class  *game.Class
	Things []Belonging // worn gear by slot, then objects, then the rest by slot and worth
}

// classOf is a bare class if the host has removed the hero's.
func (sc *scope) classOf(hero Hero) *game.Class {
	return cmp.Or(sc.service.content.Class(hero.Class), &game.Class{ID: hero.Class, Name: string(hero.Class)})
}

func (sc *scope) packOf(hero Hero) *Pack {
	p := &Pack{Owner: hero, Class: sc.classOf(hero), Things: sc.Pack(hero.ID)}
	shelf := func(b Belonging) int {
		slots := game.Slots()
		switch {
		case b.Item == nil:
			return len(slots)
		case b.Worn:
			return slices.Index(slots, b.Item.Type.Slot)
		}
		return len(slots) + 1 + slices.Index(slots, b.Item.Type.Slot)
	}
	slices.SortStableFunc(p.Things, func(a, b Belonging) int { return cmp.Or(shelf(a)-shelf(b), p.worth(b)-p.worth(a)) })
	return p
}

func (p *Pack) worth(b Belonging) int {
	if b.Item == nil {
		return b.Object.Health * max(1, b.Object.Damage)
	}
	if !p.Class.CanWear(*b.Item) {
		return -1
	}
	return loot.Worth(p.Class, *b.Item)
}

// WornIn is what the hero wears in a slot.
func (p *Pack) WornIn(slot game.Slot) (Belonging, bool) {
	return p.find(func(b Belonging) bool { return b.Worn && b.Item.Type.Slot == slot })
}

func (p *Pack) find(wanted func(Belonging) bool) (Belonging, bool) {
	i := slices.IndexFunc(p.Things, wanted)
	if i < 0 {
		return Belonging{}, false
	}
	return p.Things[i], true
}

// Merit compares gear with what the hero wears in its slot.
func (p *Pack) Merit(b Belonging) Merit {
	gain := p.worth(b)
	if worn, found := p.WornIn(b.Item.Type.Slot); found {
		gain -= p.worth(worn)
	}
	switch {
	case gain > 0:
		return Better
	case gain < 0:
		return Worse
	}
	return AsGood
}

// Worse lists the unworn gear that the hero could wear, and that is worse than what they do.
// What only another class can wear is left, as it may be meant for a friend.
func (p *Pack) Worse() []Belonging {
	return keep(p.Things, func(b Belonging) bool {
		return b.Item != nil && !b.Worn && p.Class.CanWear(*b.Item) && p.Merit(b) == Worse
	})
}

// weakestUnworn is the least of the unworn gear or, with none, of the objects. Worth
// alone would rank a plain helm above the finest boots, so bonuses count before it.
func (p *Pack) weakestUnworn() Belonging {
	spare := keep(p.Things, func(b Belonging) bool { return b.Item != nil && !b.Worn })
	if len(spare) == 0 {
		return slices.MinFunc(keep(p.Things, p.unworn), func(a, b Belonging) int { return p.worth(a) - p.worth(b) })
	}
	if lesser := keep(spare, func(b Belonging) bool { return p.Merit(b) != Better }); len(lesser) > 0 {
		spare = lesser
	}
	return slices.MinFunc(spare, func(a, b Belonging) int { return cmp.Or(bonuses(a.Item)-bonuses(b.Item), p.worth(a)-p.worth(b)) })
}

func bonuses(item *game.Item) int {
	b := item.Bonus
	return b.ATT + b.DEF + b.STR + b.ACC + b.INT + item.Damage.Plus
}

func (*Pack) worn(b Belonging) bool { return b.Worn }

func (*Pack) unworn(b Belonging) bool { return !b.Worn }

// partable is for what cannot be undone, where a worn item must not be passed over
// for a different one that the same words fit. It gives way only to its own spare.
func (p *Pack) partable(b Belonging) bool {
	return !b.Worn || !slices.ContainsFunc(p.Things, func(other Belonging) bool { return !other.Worn && alike(b, other) })
}

// BelongingKey is a way to type one belonging that no name can be mistaken for.
func BelongingKey(id BelongingID) string { return fmt.Sprintf("#%d", id) }

// pick finds a typed belonging. Of things that are exactly alike any will do,
// and those that fit the purpose come before those that do not.
func (p *Pack) pick(typed string, fits func(*Pack, Belonging) bool) (Belonging, error) {
	var candidates []candidate[Belonging]
	for i, b := range p.Things {
		twin := slices.ContainsFunc(p.Things[:i], func(other Belonging) bool { return fits(p, other) && alike(b, other) })
		key := BelongingKey(b.ID)
		candidates = append(candidates, candidate[Belonging]{
			value: b, name: b.Name(), label: b.Name() + " " + key, keys: []string{key, key[1:]}, faint: twin || !fits(p, b),
		})
	}
	return pick(AnItem, typed, candidates)
}

func alike(a, b Belonging) bool {
	return a.Item != nil && b.Item != nil && *a.Item == *b.Item || a.Object != nil && b.Object != nil && *a.Object == *b.Object
}

func (w *work) addBelonging(owner game.HeroID, b Belonging) Belonging {
	b.ID, b.Hero = BelongingID(w.tx.NextID()), owner
	w.tx.PutBelonging(&b)
	return b
}
