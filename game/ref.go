package game

import (
	"fmt"
	"strconv"
)

// Seat is a hero's place in a battle, counted from 1.
type Seat int

// Ref refers to the hero in the seat.
func (s Seat) Ref() Ref { return Ref{Kind: HeroRef, N: int64(s)} }

// RefKind is the kind of thing that a Ref refers to.
type RefKind byte

// The kinds of Ref. Each value is its letter in text.
const (
	HeroRef    RefKind = 'h' // N is a Seat
	MobRef     RefKind = 'm' // N is the mob's number
	FixtureRef RefKind = 'f' // N counts State.Fixtures from 1
	CarriedRef RefKind = 'c' // N is an ObjectID
)

// Ref refers to a unit or object in one battle. The zero Ref is nothing.
type Ref struct {
	Kind RefKind
	N    int64
}

// MobAt refers to State.Mobs[i].
func MobAt(i int) Ref { return Ref{Kind: MobRef, N: int64(i + 1)} }

// FixtureAt refers to State.Fixtures[i].
func FixtureAt(i int) Ref { return Ref{Kind: FixtureRef, N: int64(i + 1)} }

// Ref refers to the object in its owner's pack.
func (id ObjectID) Ref() Ref { return Ref{Kind: CarriedRef, N: int64(id)} }

// IsZero reports whether r is nothing.
func (r Ref) IsZero() bool { return r == Ref{} }

// Seat is the seat referred to, or 0 if r is not a hero.
func (r Ref) Seat() Seat {
	if r.Kind != HeroRef {
		return 0
	}
	return Seat(r.N)
}

func (r Ref) String() string {
	if r.IsZero() {
		return ""
	}
	return string(r.Kind) + strconv.FormatInt(r.N, 10)
}

// MarshalText writes the kind's letter and then N: "m3".
func (r Ref) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (r *Ref) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*r = Ref{}
		return nil
	}
	switch kind := RefKind(text[0]); kind {
	case HeroRef, MobRef, FixtureRef, CarriedRef:
		if n, err := strconv.ParseInt(string(text[1:]), 10, 64); err == nil && n > 0 {
			*r = Ref{Kind: kind, N: n}
			return nil
		}
	}
	return fmt.Errorf("%q refers to no unit or object", text)
}
