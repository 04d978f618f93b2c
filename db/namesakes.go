package db

import (
	"fmt"
	"slices"
	"strings"
)

// straightening is pairs of some signs and the plain one that they look like.
type straightening [][2]string

// These are spelt as the indexes heroes_by_look and heroes_with_rare_dashes spell them.
var (
	commonSigns = straightening{{"‘’‛ʻʼ′", "'"}, {"“”‟", `"`}, {"‐‒–—―−", "-"}}
	rareSigns   = straightening{{"֊־᐀᠆⁓⸗⸚⸺⸻⹀⹝𐺭", "-"}}

	byLook         = `AND retired_at = 0 AND name_key <> ` + commonSigns.sql() + ` AND ` + commonSigns.sql() + ` = $2`
	withRareDashes = `AND retired_at = 0 AND name_key <> ` + rareSigns.sql()
)

func (s straightening) sql() string {
	key := "name_key"
	for _, signs := range s {
		for _, sign := range signs[0] {
			key = fmt.Sprintf("REPLACE(%s, '%c', '%s')", key, sign, strings.ReplaceAll(signs[1], "'", "''"))
		}
	}
	return key
}

func (s straightening) apply(key string) string {
	for _, signs := range s {
		for _, sign := range signs[0] {
			key = strings.ReplaceAll(key, string(sign), signs[1])
		}
	}
	return key
}

// HeroesLookingLike lists the current heroes whose name's key is the one given, once its quotes and dashes are made plain.
func (r *Reader) HeroesLookingLike(plainKey string) []Hero {
	found := slices.Concat(heroes.list(r, `AND retired_at = 0 AND name_key = $2`, plainKey), heroes.list(r, byLook, plainKey), heroes.list(r, withRareDashes))
	return slices.DeleteFunc(found, func(h Hero) bool { return rareSigns.apply(commonSigns.apply(h.NameKey)) != plainKey })
}
