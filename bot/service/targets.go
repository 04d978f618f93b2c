package service

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"troubadour/game"
	"troubadour/game/grid"
)

// target is a unit or fixture, or else a cell.
type target struct {
	ref  game.Ref
	cell grid.Cell
}

// trial says why the order being given could not be aimed at a target, if it could not.
type trial func(target) error

var (
	mention   = regexp.MustCompile(`^<@!?(\d+)>$`)
	cellShape = regexp.MustCompile(`^(?:[a-z]{1,2}\d+|\d+[a-z])$`)
	selfWords = []string{"me", "myself", "self"}
	// senseless are the refusals that say that an order is not for such a target, rather than not at this moment.
	senseless = []game.Code{
		game.HarmsSelf, game.HarmsAlly, game.HarmsWard, game.HealsNonAlly, game.HealsNonHero,
		game.GuardsNonAlly, game.NotAHero, game.DealsNoDamage, game.EmptyArea,
	}
)

// readTarget gives a unit or fixture, or else a cell, when any will do.
func (t *Table) readTarget(typed string, tagger Tagger) (game.Ref, grid.Cell, error) {
	found, err := t.findTarget(typed, tagger, func(target) error { return nil })
	return found.ref, found.cell, err
}

func (t *Table) findTarget(typed string, tagger Tagger, try trial) (target, error) {
	if _, err := grid.ParseCell(head(typed)); err == nil {
		cell, err := t.readCell(typed)
		return target{cell: cell}, err
	}
	wanted, user := typed, mention.FindStringSubmatch(fold(typed))
	if user != nil {
		wanted = "<@" + user[1] + ">"
	}
	var tags map[game.Seat]string
	if tagger != nil {
		tags = tagger(t)
	}
	candidates := t.targets(tags)
	// A cell with punctuation about it, such as "C8.", may be a hero's name too.
	if cell, err := grid.ParseCell(keyGist(withoutDetails(typed))); err == nil && t.State.Board().Cells().Has(cell) {
		candidates = append(candidates, candidate[target]{value: target{cell: cell}, keys: []string{cell.String()}, faint: true})
	}
	found, err := settle(ATarget, wanted, try.narrow(wanted, candidates), candidates)
	if refusal, refused := errors.AsType[*Refusal](err); refused {
		refusal.Table, refusal.Text = t, typed
		if refusal.Reason == Unknown && signOf(typed) == "" && cellShape.MatchString(gist(withoutDetails(typed))) {
			refusal.Reason = BadCell
		}
		if user != nil {
			refusal.Reason = NotSeated
		}
	}
	return found, err
}

// narrow gives the closest matches that the order makes sense for, or with none, the closest of all.
// So a friend called Wolf does not shield a wolf. But a hero who is named in full never gives way to
// a part of another hero's name, and nothing is chosen by part of its name only for being in reach.
func (try trial) narrow(typed string, candidates []candidate[target]) (closest []candidate[target]) {
	heroNamed := false
	for closeness, found := range matches(typed, candidates) {
		if closest == nil {
			closest, heroNamed = found, closeness == byName && slices.ContainsFunc(found, isHero)
		} else if heroNamed {
			found = slices.DeleteFunc(found, isHero)
		}
		if closeness == byKey && len(found) > 0 {
			return found
		}
		if found = keep(found, try.makesSense); len(found) > 1 && closeness == byName && slices.ContainsFunc(found, isHero) {
			found = prefer(found, func(c candidate[target]) bool { return try(c.value) == nil })
		}
		if len(found) > 0 {
			return told(found)
		}
		if slices.Contains(selfWords, gist(typed)) && heroNamed {
			break
		}
	}
	return told(closest)
}

func (try trial) makesSense(c candidate[target]) bool {
	refusal, refused := errors.AsType[*game.Refusal](try(c.value))
	return !refused || !slices.Contains(senseless, refusal.Code)
}

func isHero(c candidate[target]) bool { return c.value.ref.Kind == game.HeroRef }

// told labels each of several matches so that it can be typed, even with no cell to know it by.
func told(found []candidate[target]) []candidate[target] {
	for i, c := range found {
		if c.label == "" {
			found[i].label = keyedLabel(c.name, c.value.ref)
		}
	}
	return found
}

func keyedLabel(name string, ref game.Ref) string { return name + " " + Separator + " " + Key(ref) }

// targets includes the fallen, so that naming one gets the real reason.
func (t *Table) targets(tags map[game.Seat]string) (candidates []candidate[target]) {
	var heroNames []string
	for seat := range t.State.Seats() {
		heroNames = append(heroNames, gist(t.Name(seat.Ref())), gist(tags[seat]))
	}
	for _, kind := range []game.RefKind{game.MobRef, game.HeroRef, game.FixtureRef} {
		for ref := (game.Ref{Kind: kind, N: 1}); ; ref.N++ {
			piece, exists := t.State.Piece(ref)
			if !exists {
				break
			}
			c := candidate[target]{value: target{ref: ref}, name: t.Name(ref), faint: piece.Health == 0}
			if c.keys = []string{Key(ref), keyedLabel(c.name, ref)}; !piece.Cell.IsZero() {
				c.label = t.Label(piece)
			}
			if kind == game.HeroRef {
				t.addHeroWords(&c, tags[ref.Seat()])
			} else {
				t.addThingWords(&c, heroNames)
			}
			candidates = append(candidates, c)
		}
	}
	return candidates
}

func (t *Table) addHeroWords(c *candidate[target], tag string) {
	seat := c.value.ref.Seat()
	if player := t.PlayerAt(seat); player != nil {
		c.keys = append(c.keys, fmt.Sprintf("<@%d>", player.User), fmt.Sprintf("@%d", player.User), "@"+c.name)
	}
	if c.aliases = []string{tag}; seat == t.Seat() {
		c.aliases = append(c.aliases, selfWords...)
	}
}

// addThingWords gives a mob or fixture as good a claim to its kind, or a word of that, as a hero who is called so.
func (t *Table) addThingWords(c *candidate[target], heroNames []string) {
	kind := c.name
	if mob := t.State.Mob(c.value.ref); mob != nil {
		kind, c.keys = t.State.KindOf(mob).Name, append(c.keys, "#"+Key(c.value.ref))
	}
	c.aliases = keep(append(strings.Fields(kind), kind, "the "+kind), func(word string) bool { return slices.Contains(heroNames, gist(word)) })
}
