package service

import (
	"fmt"
	"slices"
	"strconv"

	"troubadour/game"
	"troubadour/game/grid"
)

// Command is an order as a player typed it.
type Command struct {
	Verb                        game.Verb
	Target, From, Spell, Object string
	Amount                      *int64
	Tags                        Tagger
}

// Tagger gives the heroes who are shown under another name than their own, which can then be typed too.
type Tagger func(*Table) map[game.Seat]string

// Read turns a command into an order for the viewer's hero. Whether that order
// is legal is for the engine to say, but a word that names several things means the one that it is legal for.
func (t *Table) Read(c Command) (o game.Order, err error) {
	o.Verb = c.Verb
	if fold(c.From) != "" {
		if o.From, err = t.readCell(c.From); err != nil {
			return o, err
		}
	}
	if c.Verb == game.Cast {
		if o.Spell, err = t.readSpell(c.Spell); err != nil {
			return o, err
		}
	}
	if c.Amount != nil {
		o.Amount = int(min(*c.Amount, 1<<30))
	}
	if c.Verb == game.Use {
		if o.Object, err = t.readObject(c, o); err != nil {
			return o, err
		}
	}
	if c.Amount != nil && *c.Amount <= 0 {
		return o, t.refusal(&game.Refusal{Code: game.BadAmount}, t.Seat(), o)
	}
	return t.aimed(o, c)
}

// aimed gives an order the command's target, if it has one.
func (t *Table) aimed(o game.Order, c Command) (game.Order, error) {
	if fold(c.Target) == "" {
		return o, nil
	}
	found, err := t.findTarget(c.Target, c.Tags, func(at target) error {
		o.Target, o.At = at.ref, at.cell
		_, err := t.State.Preview(t.Seat(), o)
		return err
	})
	o.Target, o.At = found.ref, found.cell
	return o, err
}

func (t *Table) readCell(typed string) (grid.Cell, error) {
	cell, err := grid.ParseCell(head(typed))
	if err != nil {
		cell, err = grid.ParseCell(gist(withoutDetails(typed)))
	}
	if err != nil || !t.State.Board().Cells().Has(cell) {
		return grid.Cell{}, &Refusal{Reason: BadCell, Text: typed, Table: t}
	}
	return cell, nil
}

// Key is a way to type a unit or object that no name can be mistaken for.
func Key(ref game.Ref) string {
	switch ref.Kind {
	case game.MobRef:
		return strconv.FormatInt(ref.N, 10)
	case game.CarriedRef:
		return BelongingKey(BelongingID(ref.N))
	default:
		return "#" + ref.String()
	}
}

// Label is a unit's or fixture's name and cell, which together can be typed for it.
func (t *Table) Label(piece game.Piece) string {
	if piece.Cell.IsZero() {
		return t.Name(piece.Ref)
	}
	return fmt.Sprintf("%s %s %s", t.Name(piece.Ref), Separator, piece.Cell)
}

func (t *Table) readSpell(typed string) (game.SpellID, error) {
	f := t.State.Hero(t.Seat())
	var candidates []candidate[game.SpellID]
	for _, spell := range t.State.ClassOf(f).Spells {
		candidates = append(candidates, candidate[game.SpellID]{
			value: spell.ID, name: spell.Name, keys: []string{string(spell.ID)}, faint: spell.Level > f.Level,
		})
	}
	return pick(ASpell, typed, candidates)
}

func (t *Table) readObject(c Command, o game.Order) (game.Ref, error) {
	var candidates []candidate[game.Ref]
	var seen []game.Object
	for _, object := range t.State.Hero(t.Seat()).Objects {
		ref := object.ID.Ref()
		object.ID = 0
		candidates = append(candidates, candidate[game.Ref]{
			value: ref, name: object.Name, label: object.Name + " " + Key(ref), keys: []string{Key(ref)}, faint: slices.Contains(seen, object),
		})
		seen = append(seen, object)
	}
	for piece := range t.State.Pieces() {
		if piece.Ref.Kind == game.FixtureRef {
			candidates = append(candidates, candidate[game.Ref]{
				value: piece.Ref, name: t.Name(piece.Ref), label: t.Label(piece), keys: []string{Key(piece.Ref), piece.Cell.String()},
			})
		}
	}
	for closeness, found := range matches(c.Object, candidates) {
		if closeness == byName && slices.ContainsFunc(found, func(f candidate[game.Ref]) bool { return f.value.Kind != found[0].value.Kind }) {
			found = prefer(found, func(f candidate[game.Ref]) bool { return t.canUse(f.value, o, c) })
		}
		return settle(AnObject, c.Object, found, candidates)
	}
	return settle(AnObject, c.Object, nil, candidates)
}

func (t *Table) canUse(object game.Ref, o game.Order, c Command) bool {
	o.Object = object
	o, err := t.aimed(o, c)
	if err == nil {
		_, err = t.State.Preview(t.Seat(), o)
	}
	return err == nil
}
