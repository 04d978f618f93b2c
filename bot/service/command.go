package service

import (
	"errors"
	"fmt"
	"regexp"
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
// is legal is for the engine to say.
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
	if c.Verb == game.Use {
		if o.Object, err = t.readObject(c.Object); err != nil {
			return o, err
		}
	}
	if c.Amount != nil {
		if o.Amount = int(min(*c.Amount, 1<<30)); *c.Amount <= 0 {
			return o, t.refusal(&game.Refusal{Code: game.BadAmount}, t.Seat(), o)
		}
	}
	if fold(c.Target) != "" {
		o.Target, o.At, err = t.readTarget(c.Target, c.Tags)
	}
	return o, err
}

func (t *Table) readCell(typed string) (grid.Cell, error) {
	cell, err := grid.ParseCell(head(typed))
	if err != nil || !t.State.Board().Cells().Has(cell) {
		return grid.Cell{}, &Refusal{Reason: BadCell, Text: typed, Table: t}
	}
	return cell, nil
}

var (
	mention   = regexp.MustCompile(`^<@!?(\d+)>$`)
	cellShape = regexp.MustCompile(`^(?:[a-z]{1,2}-?\d+|\d+-?[a-z])$`)
)

// readTarget gives a unit or fixture, or else a cell.
func (t *Table) readTarget(typed string, tagger Tagger) (game.Ref, grid.Cell, error) {
	if _, err := grid.ParseCell(head(typed)); err == nil {
		cell, err := t.readCell(typed)
		return game.Ref{}, cell, err
	}
	wanted, user := typed, mention.FindStringSubmatch(fold(typed))
	if user != nil {
		wanted = "@" + user[1]
	}
	var tags map[game.Seat]string
	if tagger != nil {
		tags = tagger(t)
	}
	ref, err := pick(ATarget, wanted, t.targets(tags))
	if refusal := (*Refusal)(nil); errors.As(err, &refusal) {
		refusal.Table, refusal.Text = t, typed
		if refusal.Reason == Unknown && cellShape.MatchString(head(typed)) {
			refusal.Reason = BadCell
		}
		if user != nil {
			refusal.Reason = NotSeated
		}
	}
	return ref, grid.Cell{}, err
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

// targets includes the fallen, so that naming one gets the real reason.
func (t *Table) targets(tags map[game.Seat]string) (candidates []candidate[game.Ref]) {
	for _, kind := range []game.RefKind{game.MobRef, game.HeroRef, game.FixtureRef} {
		for ref := (game.Ref{Kind: kind, N: 1}); ; ref.N++ {
			piece, exists := t.State.Piece(ref)
			if !exists {
				break
			}
			c := candidate[game.Ref]{value: ref, name: t.Name(ref), label: t.Label(piece), keys: []string{Key(ref), tags[ref.Seat()]}, faint: piece.Health == 0}
			if kind == game.HeroRef && t.PlayerAt(ref.Seat()) != nil {
				c.keys = append(c.keys, fmt.Sprintf("@%d", t.PlayerAt(ref.Seat()).User), "@"+c.name)
			}
			candidates = append(candidates, c)
		}
	}
	if t.Seat() != 0 && !slices.ContainsFunc(candidates, func(c candidate[game.Ref]) bool { return fold(c.name) == "me" }) {
		candidates = append(candidates, candidate[game.Ref]{value: t.Seat().Ref(), keys: []string{"me", "myself", "self"}, faint: true})
	}
	return candidates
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

func (t *Table) readObject(typed string) (game.Ref, error) {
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
	return pick(AnObject, typed, candidates)
}
