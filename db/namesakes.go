package db

import (
	"fmt"
)

// straightened is a hero's name key with plain quotes and dashes, spelt as the index heroes_by_look spells it.
var straightened = func() string {
	key := "name_key"
	for _, signs := range [][2]string{{"‘’‛ʻʼ′", "''"}, {"“”‟", `"`}, {"֊־᐀᠆‐‒–—―⁓−⸗⸚⸺⸻⹀⹝𐺭", "-"}} {
		for _, sign := range signs[0] {
			key = fmt.Sprintf("REPLACE(%s, '%c', '%s')", key, sign, signs[1])
		}
	}
	return key
}()

var looksLike = `AND retired_at = 0 AND name_key <> ` + straightened + ` AND ` + straightened + ` = $2`

// HeroesLookingLike lists the current heroes whose name's key is the one given, once its quotes and dashes are made plain.
func (r *Reader) HeroesLookingLike(plainKey string) []Hero {
	return append(heroes.list(r, `AND retired_at = 0 AND name_key = $2`, plainKey), heroes.list(r, looksLike, plainKey)...)
}
