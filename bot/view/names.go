package view

import (
	"slices"
	"strings"
	"unicode"

	"troubadour/bot/service"
	"troubadour/game"
	"troubadour/render"
)

// called is a unit's or fixture's name in a sentence, as typed. A mob with a
// title of its own, such as the Pale King, needs no number.
func called(t *service.Table, ref game.Ref) string {
	s := t.State
	if mob := s.Mob(ref); mob != nil && strings.Contains(s.KindOf(mob).Name, " ") && isOneOfAKind(&s.Setup.Stage, mob.Kind) {
		return s.KindOf(mob).Name
	}
	if ref.Kind == game.FixtureRef {
		return capital(t.Name(ref))
	}
	return t.Name(ref)
}

func isOneOfAKind(stage *game.Stage, kind game.MobKindID) bool {
	spawns := slices.Clone(stage.Extras)
	for _, wave := range stage.Waves {
		spawns = append(spawns, wave.Mobs...)
	}
	return len(slices.DeleteFunc(spawns, func(s game.Spawn) bool { return s.Kind != kind })) == 1
}

func name(t *service.Table, ref game.Ref) string { return plain(called(t, ref)) }

func names(t *service.Table, seats []game.Seat) []string {
	return each(seats, func(seat game.Seat) string { return name(t, seat.Ref()) })
}

// Tags gives the picture's label for each hero who could not be known by it, as
// it is not the start of their name, or is another hero's whole name. It is a [service.Tagger].
func Tags(t *service.Table) map[game.Seat]string {
	tags := render.Labels(scene(t))
	for seat, tag := range tags {
		letters := strings.FieldsFunc(t.Name(seat.Ref()), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		if service.Fits(strings.Join(letters, ""), tag) && !namesAnother(t, seat, tag) {
			delete(tags, seat)
		}
	}
	return tags
}

func namesAnother(t *service.Table, seat game.Seat, tag string) bool {
	own := t.Name(seat.Ref())
	for other := range t.State.Seats() {
		if name := t.Name(other.Ref()); other != seat && !service.Fits(tag, own) && service.Fits(name, tag) && service.Fits(tag, name) {
			return true
		}
	}
	return false
}

// cast names those on the board so that each can be found in the picture.
type cast struct {
	*service.Table
	tags map[game.Seat]string
}

func castOf(t *service.Table) cast { return cast{t, Tags(t)} }

// call gives "Wolf 2", "Ann" or "勇者 (Ash)", as typed.
func (c cast) call(ref game.Ref) string {
	if tag := c.tags[ref.Seat()]; tag != "" {
		return anchored(c.Name(ref)) + " (" + tag + ")"
	}
	if ref.Kind == game.FixtureRef {
		return called(c.Table, ref)
	}
	return c.Name(ref)
}

func (c cast) name(seat game.Seat) string {
	tag := c.tags[seat]
	return name(c.Table, seat.Ref()) + when(tag != "", " ("+tag+")")
}

func (c cast) names(seats []game.Seat) []string { return each(seats, c.name) }
