package content

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"troubadour/game"
)

// PlaysAlike reports whether two stages differ only in their words, their looks and the letters of their files.
func PlaysAlike(a, b game.Stage) bool {
	first, err := json.Marshal(mechanics(a))
	second, other := json.Marshal(mechanics(b))
	return err == nil && other == nil && bytes.Equal(first, second)
}

// mechanics is what decides a battle on Normal. A kind is named by its numbers, and a tag by the first omen that is tied to it.
func mechanics(s game.Stage) game.Stage {
	tagOf := func(tag game.Tag) game.Tag {
		return game.Tag(fmt.Sprint(slices.IndexFunc(s.Omens, func(o game.Omen) bool { return tag != "" && o.Tie == tag })))
	}
	bare := func(spawns []game.Spawn) (mobs []game.Spawn) {
		for _, mob := range spawns {
			kind := s.Kinds[mob.Kind]
			mob.Kind, mob.Tag = game.MobKindID(fmt.Sprint(kind.Type, kind.AC, kind.Damage)), tagOf(mob.Tag)
			mobs = append(mobs, mob)
		}
		return mobs
	}
	m := s
	m.ID, m.Name, m.Intro, m.Theme, m.Lessons, m.Teaching = "", "", "", "", nil, nil
	m.Kinds, m.Waves, m.Fixtures, m.Omens, m.Extras = nil, nil, nil, nil, bare(s.Extras)
	for _, wave := range s.Waves {
		m.Waves = append(m.Waves, game.Wave{Round: wave.Round, Mobs: bare(wave.Mobs)})
	}
	for _, x := range s.Fixtures {
		x.Name, x.Tag = "", tagOf(x.Tag)
		m.Fixtures = append(m.Fixtures, x)
	}
	for _, omen := range s.Omens {
		omen.Name, omen.Element, omen.Tie = "", "", tagOf(omen.Tie)
		m.Omens = append(m.Omens, omen)
	}
	return m
}
