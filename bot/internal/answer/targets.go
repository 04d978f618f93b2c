package answer

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/spelling"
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
		game.GuardsNonAlly, game.NotAHero, game.DealsNoDamage, game.EmptyArea, game.HelpsNonAlly,
	}
)

// ReadTarget gives a unit or fixture, or else a cell, when any will do.
func ReadTarget(t *Table, typed string) (game.Ref, grid.Cell, error) {
	found, err := t.findTarget(typed, func(target) error { return nil })
	return found.ref, found.cell, err
}

func (t *Table) findTarget(typed string, try trial) (target, error) {
	if _, err := grid.ParseCell(spelling.Head(typed)); err == nil {
		cell, err := ReadCell(t, typed)
		return target{cell: cell}, err
	}
	wanted, user := typed, mention.FindStringSubmatch(spelling.Fold(typed))
	if user != nil {
		wanted = "<@" + user[1] + ">"
	}
	candidates := t.targets(TagsOf(t))
	// A cell with punctuation about it, such as "C8.", may be a hero's name too.
	if cell, err := grid.ParseCell(spelling.KeyGist(spelling.WithoutDetails(typed))); err == nil && t.State.Board().Cells().Has(cell) {
		candidates = append(candidates, spelling.Candidate[target]{Value: target{cell: cell}, Keys: []string{cell.String()}, Faint: true})
	}
	found, err := settle(ATarget, wanted, try.narrow(wanted, candidates), candidates)
	if refusal, refused := errors.AsType[*Refusal](err); refused {
		refusal.Table, refusal.Text = t, typed
		if refusal.Reason == Unknown && spelling.SignOf(typed) == "" && cellShape.MatchString(spelling.Gist(spelling.WithoutDetails(typed))) {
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
func (try trial) narrow(typed string, candidates []spelling.Candidate[target]) (closest []spelling.Candidate[target]) {
	heroNamed := false
	for closeness, found := range spelling.Matches(typed, candidates) {
		if closest == nil {
			closest, heroNamed = found, closeness == spelling.ByName && slices.ContainsFunc(found, isHero)
		} else if heroNamed {
			found = slices.DeleteFunc(found, isHero)
		}
		if closeness == spelling.ByKey && len(found) > 0 {
			return found
		}
		if found = sift.Keep(found, try.makesSense); len(found) > 1 && closeness == spelling.ByName && slices.ContainsFunc(found, isHero) {
			found = sift.Prefer(found, func(c spelling.Candidate[target]) bool { return try(c.Value) == nil })
		}
		if len(found) > 0 {
			return told(found)
		}
		if slices.Contains(selfWords, spelling.Gist(typed)) && heroNamed {
			break
		}
	}
	return told(closest)
}

func (try trial) makesSense(c spelling.Candidate[target]) bool {
	refusal, refused := errors.AsType[*game.Refusal](try(c.Value))
	return !refused || !slices.Contains(senseless, refusal.Code)
}

func isHero(c spelling.Candidate[target]) bool { return c.Value.ref.Kind == game.HeroRef }

// told labels each of several matches so that it can be typed, even with no cell to know it by.
func told(found []spelling.Candidate[target]) []spelling.Candidate[target] {
	for i, c := range found {
		if c.Label == "" {
			found[i].Label = keyedLabel(c.Name, c.Value.ref)
		}
	}
	return found
}

func keyedLabel(name string, ref game.Ref) string {
	return name + " " + spelling.Separator + " " + Key(ref)
}

// targets includes the fallen, so that naming one gets the real reason.
func (t *Table) targets(tags map[game.Seat]string) (candidates []spelling.Candidate[target]) {
	var heroNames []string
	for seat := range t.State.Seats() {
		heroNames = append(heroNames, spelling.Gist(t.Name(seat.Ref())), spelling.Gist(tags[seat]))
	}
	for _, kind := range []game.RefKind{game.MobRef, game.HeroRef, game.FixtureRef} {
		for ref := (game.Ref{Kind: kind, N: 1}); ; ref.N++ {
			piece, exists := t.State.Piece(ref)
			if !exists {
				break
			}
			c := spelling.Candidate[target]{Value: target{ref: ref}, Name: t.Name(ref), English: t.english().Name(ref), Faint: piece.Health == 0}
			if c.Keys = []string{Key(ref), keyedLabel(c.Name, ref), keyedLabel(c.English, ref)}; !piece.Cell.IsZero() {
				c.Label, c.Keys = t.Label(piece), append(c.Keys, t.english().Label(piece))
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

func (t *Table) addHeroWords(c *spelling.Candidate[target], tag string) {
	seat := c.Value.ref.Seat()
	if player := t.PlayerAt(seat); player != nil {
		c.Keys = append(c.Keys, fmt.Sprintf("<@%d>", player.User), fmt.Sprintf("@%d", player.User), "@"+c.Name)
	}
	if c.Aliases = []string{tag}; seat == t.Actor() {
		c.Aliases = slices.Concat(c.Aliases, selfWords, strings.Fields(t.language.Say("typed.self")))
	}
}

// addThingWords gives a mob or fixture as good a claim to its kind, or a word of that, as a hero who is called so.
func (t *Table) addThingWords(c *spelling.Candidate[target], heroNames []string) {
	kind, english := c.Name, c.English
	if mob := t.State.Mob(c.Value.ref); mob != nil {
		kind, english, c.Keys = t.State.KindOf(mob).Name, t.english().State.KindOf(mob).Name, append(c.Keys, "#"+Key(c.Value.ref))
	}
	c.Aliases = sift.Keep(append(strings.Fields(kind+" "+english), kind, english, "the "+english), func(word string) bool { return slices.Contains(heroNames, spelling.Gist(word)) })
}
