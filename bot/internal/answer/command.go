package answer

import (
	"fmt"
	"slices"
	"strconv"

	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/spelling"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/grid"
	"troubadour/internal/phrase"
)

// Command is an order as a player typed it.
type Command struct {
	Verb                        game.Verb
	Target, From, Spell, Object string
	Ability                     string
	Quarter                     game.Corner // the one that Target names, in the player's language
	Amount                      *int64
	Tags                        Tagger // ignored
}

// Tagger is ignored wherever one is taken: a tag on the picture can always be typed.
type Tagger func(*Table) map[game.Seat]string

// Read turns a command into an order for the [Table.Actor]. Whether that order
// is legal is for the engine to say, but a word that names several things means the one that it is legal for.
func (t *Table) Read(c Command) (o game.Order, err error) {
	o.Verb = c.Verb
	if t.Actor() == 0 {
		return o, &Refusal{Reason: NotInBattle, Table: t}
	}
	if spelling.Fold(c.From) != "" {
		if o.From, err = ReadCell(t, c.From); err != nil {
			return o, err
		}
	}
	if c.Verb == game.Cast {
		if o.Spell, err = t.readSpell(c.Spell); err != nil {
			return o, err
		}
	}
	if c.Verb == game.Invoke {
		if o.Ability, err = t.readAbility(c.Ability); err != nil {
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
		return o, Refuse(t, &game.Refusal{Code: game.BadAmount}, t.Actor(), o)
	}
	return t.aimed(o, c)
}

// aimed gives an order the command's target, if it has one.
func (t *Table) aimed(o game.Order, c Command) (game.Order, error) {
	if spelling.Fold(c.Target) == "" {
		return o, nil
	}
	for _, q := range t.State.Quarters() {
		if t.State.IsGuess(o.Ability) && q.Corner == c.Quarter {
			o.At = q.Centre
			return o, nil
		}
	}
	found, err := t.findTarget(c.Target, func(at target) error {
		o.Target, o.At = at.ref, at.cell
		_, err := t.State.Preview(t.Actor(), o)
		return err
	})
	o.Target, o.At = found.ref, found.cell
	return o, err
}

// ReadCell reads a typed cell of the board.
func ReadCell(t *Table, typed string) (grid.Cell, error) {
	cell, err := grid.ParseCell(spelling.Head(typed))
	if err != nil {
		cell, err = grid.ParseCell(spelling.Gist(spelling.WithoutDetails(typed)))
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
		return BelongingKey(db.BelongingID(ref.N))
	default:
		return "#" + ref.String()
	}
}

// Label is a unit's or fixture's name and cell, which together can be typed for it.
func (t *Table) Label(piece game.Piece) string {
	if piece.Cell.IsZero() {
		return t.Name(piece.Ref)
	}
	return fmt.Sprintf("%s %s %s", t.Name(piece.Ref), spelling.Separator, piece.Cell)
}

func (t *Table) readSpell(typed string) (game.SpellID, error) {
	f := t.State.Hero(t.Actor())
	var candidates []spelling.Candidate[game.SpellID]
	for _, spell := range t.english().State.ClassOf(f).Spells {
		candidates = append(candidates, spelling.Candidate[game.SpellID]{
			Value: spell.ID, Name: t.language.Name(phrase.Skill, spell.Name), English: spell.Name, Keys: []string{string(spell.ID)}, Faint: spell.Level > f.Level,
		})
	}
	return Pick(ASpell, typed, candidates)
}

// readAbility knows the talents that the hero lacks too, so that naming one gets the real reason.
func (t *Table) readAbility(typed string) (game.AbilityID, error) {
	seat, stored := t.Actor(), t.english().State
	var candidates []spelling.Candidate[game.AbilityID]
	add := func(id game.AbilityID, name string, faint bool) {
		if !slices.ContainsFunc(candidates, func(c spelling.Candidate[game.AbilityID]) bool { return c.English == name }) {
			candidates = append(candidates, spelling.Candidate[game.AbilityID]{
				Value: id, Name: t.language.Name(phrase.Skill, name), English: name, Keys: []string{string(id)}, Faint: faint,
			})
		}
	}
	for _, a := range stored.Abilities(seat) {
		add(a.ID, a.Name, false)
	}
	class := stored.ClassOf(stored.Hero(seat))
	for _, a := range class.Abilities {
		add(a.ID, a.Name, true)
	}
	for _, talent := range class.Talents {
		add(talent.Ability.ID, talent.Ability.Name, true)
	}
	id, err := Pick(ASpell, typed, candidates)
	if err != nil {
		return "", Refuse(t, &game.Refusal{Code: game.UnknownAbility}, seat, game.Order{Verb: game.Invoke})
	}
	return id, nil
}

func (t *Table) readObject(c Command, o game.Order) (game.Ref, error) {
	var candidates []spelling.Candidate[game.Ref]
	var seen []game.Object
	for i, object := range t.State.Hero(t.Actor()).Objects {
		ref, english := object.ID.Ref(), t.english().State.Hero(t.Actor()).Objects[i].Name
		object.ID = 0
		candidates = append(candidates, spelling.Candidate[game.Ref]{
			Value: ref, Name: object.Name, English: english, Label: object.Name + " " + Key(ref),
			Keys: []string{Key(ref), english + " " + Key(ref)}, Faint: slices.Contains(seen, object),
		})
		seen = append(seen, object)
	}
	for piece := range t.State.Pieces() {
		if piece.Ref.Kind == game.FixtureRef {
			candidates = append(candidates, spelling.Candidate[game.Ref]{
				Value: piece.Ref, Name: t.Name(piece.Ref), English: t.english().Name(piece.Ref), Label: t.Label(piece),
				Keys: []string{Key(piece.Ref), piece.Cell.String(), t.english().Label(piece)},
			})
		}
	}
	for closeness, found := range spelling.Matches(c.Object, candidates) {
		if closeness == spelling.ByName && slices.ContainsFunc(found, func(f spelling.Candidate[game.Ref]) bool { return f.Value.Kind != found[0].Value.Kind }) {
			found = sift.Prefer(found, func(f spelling.Candidate[game.Ref]) bool { return t.canUse(f.Value, o, c) })
		}
		return settle(AnObject, c.Object, found, candidates)
	}
	return settle(AnObject, c.Object, nil, candidates)
}

func (t *Table) canUse(object game.Ref, o game.Order, c Command) bool {
	o.Object = object
	o, err := t.aimed(o, c)
	if err == nil {
		_, err = t.State.Preview(t.Actor(), o)
	}
	return err == nil
}

// BelongingKey is a way to type one belonging that no name can be mistaken for.
func BelongingKey(id db.BelongingID) string { return fmt.Sprintf("#%d", id) }
