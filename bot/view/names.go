package view

import (
	"slices"
	"strings"

	"troubadour/bot/internal/answer"
	"troubadour/game"
)

// heroName is a hero's name as typed, or a stand-in if their data has been deleted.
func (v Voice) heroName(t *answer.Table, id game.HeroID) string {
	if player := t.Players[id]; player != nil {
		return player.Name
	}
	return v.say("word.someone")
}

// typedName is what can be typed for a unit or fixture: "Ann", "Cleric", "Wolf 2".
func (v Voice) typedName(t *answer.Table, ref game.Ref) string {
	if f := t.State.Hero(ref.Seat()); f != nil && !f.IsCompanion() {
		return v.heroName(t, f.ID)
	}
	if _, exists := t.State.Piece(ref); !exists {
		return v.say("word.someone")
	}
	return t.Name(ref)
}

// called is a unit's or fixture's name in a sentence, as typed. A mob with a
// title of its own, such as the Pale King, needs no number.
func (v Voice) called(t *answer.Table, ref game.Ref) string {
	s := t.State
	if mob := s.Mob(ref); mob != nil && strings.Contains(t.AsStored().State.KindOf(mob).Name, " ") && isOneOfAKind(&s.Setup.Stage, mob.Kind) {
		return s.KindOf(mob).Name
	}
	if ref.Kind == game.FixtureRef {
		return capital(t.Name(ref))
	}
	return v.typedName(t, ref)
}

// singledOut tells an object from any others of its name, as they have no numbers.
func (v Voice) singledOut(t *answer.Table, ref game.Ref) string {
	s := t.State
	isTwin := func(other game.Fixture) bool {
		x := s.Fixture(ref)
		return x != nil && other.Name == x.Name && other.Cell != x.Cell && other.Alive()
	}
	if s.Setup.Tactical() && slices.ContainsFunc(s.Fixtures, isTwin) {
		return v.say("order.twin", with("name", v.called(t, ref)), with("cell", s.Fixture(ref).Cell.String()))
	}
	return v.called(t, ref)
}

func isKeg(s *game.State, ref game.Ref) bool {
	fixture := s.Fixture(ref)
	return fixture != nil && fixture.Kind == game.Keg
}

// together lists several, as typed.
func (v Voice) together(t *answer.Table, refs []game.Ref) string {
	return v.and(v.atMost(4, each(refs, func(ref game.Ref) string { return anchored(v.singledOut(t, ref)) })))
}

func isOneOfAKind(stage *game.Stage, kind game.MobKindID) bool {
	spawns := slices.Clone(stage.Extras)
	for _, wave := range stage.Waves {
		spawns = append(spawns, wave.Mobs...)
	}
	return len(slices.DeleteFunc(spawns, func(s game.Spawn) bool { return s.Kind != kind })) == 1
}

func (v Voice) name(t *answer.Table, ref game.Ref) string { return plain(v.called(t, ref)) }

func (v Voice) names(t *answer.Table, seats []game.Seat) []string {
	return each(seats, func(seat game.Seat) string { return v.name(t, seat.Ref()) })
}

// cast names those on the board so that each can be found in the picture.
type cast struct {
	*answer.Table
	tags map[game.Seat]string
	v    Voice
}

func (v Voice) castOf(t *answer.Table) cast { return cast{t, Tags(t), v} }

// call gives "Wolf 2", "Ann" or "勇者 (Ash)", as typed.
func (c cast) call(ref game.Ref) string {
	if tag := c.tags[ref.Seat()]; tag != "" {
		return anchored(c.v.typedName(c.Table, ref)) + " (" + tag + ")"
	}
	if ref.Kind == game.FixtureRef {
		return c.v.singledOut(c.Table, ref)
	}
	return c.v.typedName(c.Table, ref)
}

func (c cast) name(seat game.Seat) string {
	tag := c.tags[seat]
	return c.v.name(c.Table, seat.Ref()) + when(tag != "", " ("+tag+")")
}

func (c cast) names(seats []game.Seat) []string { return each(seats, c.name) }
