package art

import (
	"image"
	"maps"
	"slices"
)

// Each figure is drawn facing right in a box of 100 by 100, with its feet at 50, 92.
var figures = map[string]func(pen){
	"knight": knight, "ranger": ranger, "mage": mage, "cleric": cleric,

	"troubadour": troubadour, "goblin": goblin, "wolf": wolf, "ogre": ogre, "sentinel": sentinel,
	"orc": orc, "rat": rat, "skeleton": skeleton, "spider": spider, "bandit": bandit,
	"troll": troll, "golem": golem, "boar": boar, "slime": slime, "warlord": warlord,

	"archer": archer, "crossbowman": crossbowman, "slinger": slinger,
	"harpy": harpy, "scorpion": scorpion, "ballista": ballista,

	"hexer": hexer, "warlock": warlock, "wisp": wisp, "shaman": shaman,
	"imp": imp, "wraith": wraith, "lich": lich, "dragon": dragon,

	"fountain": fountain, "shrine": shrine, "totem": totem, "keg": keg,

	Grave: grave,
}

// Grave is the figure of the fallen.
const Grave = "grave"

// Figures lists the names that have a drawing, sorted.
func Figures() []string { return slices.Sorted(maps.Keys(figures)) }

// Figure is a hero, mob or object, with its origin between its feet. An unknown name is drawn as a wisp,
// so that a battle stored by a newer version still has a picture.
type Figure struct {
	Name      string
	Height    int
	FacesLeft bool
}

// Bounds implements paint.Sprite.
func (f Figure) Bounds() image.Rectangle {
	return image.Rect(-f.Height*7/10, -f.Height*11/10, f.Height*7/10, f.Height/6)
}

// Draw implements paint.Sprite.
func (f Figure) Draw(p pen) {
	draw, known := figures[f.Name]
	if !known {
		draw = wisp
	}
	stand(p, draw, float64(f.Height), f.FacesLeft)
}

// stand draws something made in a figure's box with its feet at the origin.
func stand(p pen, draw func(pen), height float64, mirrored bool) {
	facing, scale := 1.0, height/100
	if mirrored {
		facing = -1
	}
	p.Stretched(facing, 1, func(p pen) {
		p.Moved(-50*scale, -92*scale, scale, func(p pen) { p.Bold(draw) })
	})
}
