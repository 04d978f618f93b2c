package inventory

import "troubadour/db"

// Sieve narrows a list of things for one hero. Its values are in controls.
type Sieve string

// The sieves, from widest to narrowest.
const (
	Everything Sieve = ""
	Usable     Sieve = "usable"   // objects, and gear that their class can wear
	Upgrades   Sieve = "upgrades" // gear that is better than what they wear
)

// Passes reports whether a thing, wherever it is, belongs in the hero's narrowed list.
func (p *Pack) Passes(sieve Sieve, b db.Belonging) bool {
	switch sieve {
	case Usable:
		return b.Item == nil || p.Class.CanWear(*b.Item)
	case Upgrades:
		return b.Item != nil && p.Class.CanWear(*b.Item) && p.Merit(b) == db.Better
	case Everything:
	}
	return true
}
