package inventory

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/spelling"
	"troubadour/db"
)

// IsWorn fits what can be taken off.
func IsWorn(_ *Pack, b db.Belonging) bool { return b.Worn }

// IsUnworn fits what can be put on.
func IsUnworn(_ *Pack, b db.Belonging) bool { return !b.Worn }

// IsTemperable fits what can take another tempering.
func IsTemperable(_ *Pack, b db.Belonging) bool { return b.Tempered < TemperCap(b) }

// IsPartable is for what cannot be undone, where a worn item must not be passed over
// for a different one that the same words fit. It gives way only to its own spare.
func IsPartable(p *Pack, b db.Belonging) bool {
	return !b.Worn || !slices.ContainsFunc(p.Things, func(other db.Belonging) bool { return !other.Worn && alike(b, other) })
}

// Pick finds a typed belonging. Of things that are exactly alike any will do,
// and those that fit the purpose come before those that do not.
func Pick(p *Pack, typed string, fits func(*Pack, db.Belonging) bool) (db.Belonging, error) {
	var candidates []spelling.Candidate[db.Belonging]
	for i, b := range p.Things {
		twin := slices.ContainsFunc(p.Things[:i], func(other db.Belonging) bool { return fits(p, other) && alike(b, other) })
		c := Candidate(b, b.Name(), answer.BelongingKey(b.ID), typed)
		c.Faint = twin || !fits(p, b)
		candidates = append(candidates, c)
	}
	return answer.Pick(answer.AnItem, typed, candidates)
}

// PickToMove is Pick for a thing that is to change hands. A key whose thing has gone is refused as that.
func PickToMove(p *Pack, typed string) (db.Belonging, error) {
	id, keyed := KeyIn(typed)
	if !keyed {
		return Pick(p, typed, IsPartable)
	}
	return p.Thing(db.BelongingID(id))
}

var (
	startsWithPlus = regexp.MustCompile(`^\+\d+`)
	endsInKey      = regexp.MustCompile(`#(\d{1,18})$`)
)

// Candidate is a thing with a key such as "#12". Gear's name can start with a number too, so
// "+12" means only that, and a bare "12" is asked about if it could mean either.
func Candidate[T any](value T, name, key, typed string) spelling.Candidate[T] {
	c := spelling.Candidate[T]{Value: value, Name: name, Label: name + " " + key, Keys: []string{key}}
	if !strings.Contains(spelling.Head(typed), "+") {
		c.Keys = append(c.Keys, key[1:])
	}
	if plus := startsWithPlus.FindString(name); plus != "" {
		c.Keys = append(c.Keys, plus, plus[1:])
	}
	return c
}

// KeyIn finds the number of a key, alone or after a name.
func KeyIn(typed string) (id int64, found bool) {
	key := endsInKey.FindStringSubmatch(strings.Map(spelling.ASCIIDigit, spelling.Head(typed)))
	if key == nil {
		return 0, false
	}
	id, err := strconv.ParseInt(key[1], 10, 64)
	return id, err == nil
}

func alike(a, b db.Belonging) bool {
	return a.Item != nil && b.Item != nil && *a.Item == *b.Item || a.Object != nil && b.Object != nil && *a.Object == *b.Object
}
