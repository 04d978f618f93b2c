package db

import "strings"

// HeroesNamedWith lists the current heroes whose name's key holds the pieces, in
// that order. It may list others too, as a % or _ in a piece matches more than itself.
func (r *Reader) HeroesNamedWith(pieces []string) []Hero {
	return heroes.list(r, `AND retired_at = 0 AND name_key LIKE $2 ORDER BY id`, "%"+strings.Join(pieces, "%")+"%")
}
