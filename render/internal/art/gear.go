package art

import "image"

// Gear is an item's picture in its frame, centred on its origin. Kind is an item type that has a
// drawing of its own; any other is drawn as Slot, which for a weapon is its reach.
type Gear struct {
	Kind, Slot string
	Frame      colour
	Empty      bool
}

// Each is drawn within 24 of its origin.
var gear = map[string]func(pen){
	"melee": sword, "ranged": longbow, "magic": staff, "shield": kiteShield, "head": helm,
	"body": breastplate, "hands": glove, "feet": boot, "trinket": amulet,

	"battleaxe": axe, "mace": mace, "warhammer": hammer, "staff": staff, "grimoire": book,
	"hat": pointedHat, "hood": hood, "robe": tunic(blue, Gold), "jerkin": tunic(wood, woodDark), "ring": ring,
}

// Bounds implements paint.Sprite.
func (Gear) Bounds() image.Rectangle { return square(30) }

// Draw implements paint.Sprite.
func (g Gear) Draw(p pen) {
	p.Slab(-28, -28, 56, 56, 9, g.Frame)
	if g.Empty {
		p.Slab(-26, -26, 52, 52, 7, Night)
		p.Line("M-7 0 L7 0", g.Frame, 4)
		return
	}
	p.Slab(-25, -25, 50, 50, 6, g.Frame.Mixed(Ink, 50))
	for _, name := range []string{g.Kind, g.Slot} {
		if draw, known := gear[name]; known {
			p.Moved(0, 0, .92, draw)
			return
		}
	}
}

func slanted(p pen, draw func(pen)) { p.Turned(45, draw) }

func sword(p pen) {
	slanted(p, func(p pen) {
		p.Limb("M0 12 L0 23", wood, 4)
		p.Shape("M-5 12 L-5 -20 0 -29 5 -20 5 12 Z", White)
		p.Patch("M0 -29 L5 -20 5 12 0 12 Z", steelDark)
		p.Limb("M-10 12 L10 12", Gold, 4.5)
	})
}

func axe(p pen) {
	slanted(p, func(p pen) {
		p.Limb("M0 -22 L0 26", wood, 4.5)
		p.Shape("M0 -15 L-10 -22 Q-21 -10 -10 2 L0 -5 10 2 Q21 -10 10 -22 Z", steel)
	})
}

func mace(p pen) {
	slanted(p, func(p pen) {
		p.Limb("M0 -8 L0 26", wood, 4.5)
		p.Star(0, -11, 15, 10, 8, steelDark)
		p.Spot(0, -11, 7, 7, steel)
	})
}

func hammer(p pen) {
	slanted(p, func(p pen) {
		p.Limb("M0 -8 L0 26", wood, 4.5)
		p.Box(-14, -20, 28, 17, 2, steel)
		p.Slab(-3, -20, 6, 17, 0, Gold)
	})
}

func staff(p pen) {
	slanted(p, func(p pen) {
		p.Limb("M0 -10 L0 27", wood, 4.5)
		p.Shape("M0 -28 L9 -16 0 -5 -9 -16 Z", Violet)
		p.Patch("M0 -28 L0 -5 -9 -16 Z", lilac)
	})
}

func longbow(p pen) {
	slanted(p, func(p pen) {
		p.Line("M-24 3 L0 12 24 3", Cream, 2)
		p.Limb("M-24 3 Q0 -22 24 3", wood, 5)
		p.Limb("M0 18 L0 -18", Cream, 2.5)
		p.Shape("M-6 -16 L0 -28 6 -16 Z", steel)
	})
}

func kiteShield(p pen) {
	p.Shape("M-17 -17 Q0 -23 17 -17 Q19 10 0 22 Q-19 10 -17 -17 Z", steel)
	p.Patch("M-12.5 -14 Q0 -18 12.5 -14 Q13 7 0 16 Q-13 7 -12.5 -14 Z", blue)
	p.Sparkle(0, -3, 10, 3.5, 4, White)
}

func book(p pen) {
	p.Box(-15, -19, 31, 38, 3, plum)
	p.Slab(-11, 12, 27, 5, 1, Cream)
	p.Sparkle(1, -4, 10, 4, 4, Gold)
}

func helm(p pen) {
	p.Shape("M-17 0 Q-17 -20 0 -20 Q17 -20 17 0 L17 15 0 21 -17 15 Z", steel)
	p.Patch("M0 -20 Q17 -20 17 0 L17 15 0 21 Z", steelDark)
	p.Patch("M-13 -4 L13 -4 13 2 3 2 3 14 -3 14 -3 2 -13 2 Z", Ink)
	p.Slab(-2.5, -20, 5, 13, 0, Gold)
}

func hood(p pen) {
	p.Shape("M0 -22 Q19 -12 17 10 L21 19 -21 19 -17 10 Q-19 -12 0 -22 Z", Teal)
	p.Patch("M0 -10 Q12 -2 9 12 L-9 12 Q-12 -2 0 -10 Z", Ink)
}

func pointedHat(p pen) {
	p.Oval(0, 13, 22, 6, Navy)
	p.Shape("M-13 11 L-4 -13 -11 -19 Q4 -25 13 11 Q0 16 -13 11 Z", blue)
	p.Patch("M-11 5 Q0 9 12 5 L13 11 Q0 16 -13 11 Z", Gold)
}

const torso = "M-8 -19 Q0 -12 8 -19 L22 -12 18 -1 13 -3 14 20 -14 20 -13 -3 -18 -1 -22 -12 Z"

func breastplate(p pen) {
	p.Shape(torso, steel)
	p.Patch("M0 -15.5 Q4 -15.5 8 -19 L22 -12 18 -1 13 -3 14 20 0 20 Z", steelDark)
	p.Slab(-13.5, 9, 27, 5, 0, woodDark)
	p.Slab(-3, 8, 6, 7, 1, Gold)
}

func tunic(cloth, trim colour) func(pen) {
	return func(p pen) {
		p.Shape(torso, cloth)
		p.Line("M-7 -16 L0 -6 7 -16 M0 -6 L0 18 M-11 7 L11 7", trim, 3)
	}
}

func glove(p pen) {
	p.Shape("M-9 11 L-20 -2 -15 -7 -10 -2 -10 -15 Q2 -25 14 -15 L14 11 Z", tan)
	p.Line("M-3 -17 L-3 -6 M3 -18 L3 -6 M9 -16 L9 -6", woodDark, 2)
	p.Box(-12, 10, 28, 10, 2, steel)
}

func boot(p pen) {
	p.Shape("M-13 -14 L6 -14 6 4 Q21 6 21 19 L-13 19 Z", wood)
	p.Slab(-13, 14, 34, 5, 0, woodDark)
	p.Box(-16, -20, 25, 9, 2, tan)
}

func amulet(p pen) {
	p.Limb("M-14 -19 Q-13 -4 0 0 Q13 -4 14 -19", Gold, 2.5)
	p.Oval(0, 9, 12, 12, Gold)
	p.Spot(0, 9, 7.5, 7.5, Red)
	p.Spot(-2.5, 6.5, 2.5, 2.5, White)
}

func ring(p pen) {
	p.Limb("M-13 7 Q-12 -6 0 -6 Q12 -6 13 7 Q12 19 0 19 Q-12 19 -13 7 Z", Gold, 4.5)
	p.Shape("M-10 -14 L-5 -21 5 -21 10 -14 0 -4 Z", Sky)
}

// Gem is one of the pips that count an item's rarity, so that it reads in grey.
type Gem struct{ Colour colour }

// Bounds implements paint.Sprite.
func (Gem) Bounds() image.Rectangle { return square(9) }

// Draw implements paint.Sprite.
func (g Gem) Draw(p pen) { p.Patch("M0 -8 L7 0 0 8 -7 0 Z", g.Colour) }

// Laurel is the sign of a deed.
type Laurel struct{}

// Bounds implements paint.Sprite.
func (Laurel) Bounds() image.Rectangle { return square(21) }

// Draw implements paint.Sprite.
func (Laurel) Draw(p pen) {
	p.Shape("M-8 2 L-12 18 -5 15 -1 18 1 4 Z M8 2 L12 18 5 15 1 18 -1 4 Z", Red)
	p.Star(0, -4, 14, 11.5, 10, Gold)
	p.Spot(0, -4, 7, 7, goldDark)
	p.Sparkle(0, -4, 6.5, 3, 5, Cream)
}

// Padlock stands for what is yet to be reached.
type Padlock struct{}

// Bounds implements paint.Sprite.
func (Padlock) Bounds() image.Rectangle { return square(21) }

// Draw implements paint.Sprite.
func (Padlock) Draw(p pen) {
	p.Limb("M-7 -2 L-7 -7 Q-7 -14 0 -14 Q7 -14 7 -7 L7 -2", stone, 3.5)
	p.Box(-12, -3, 24, 17, 3, stone)
	p.Line("M0 3 L0 8", Ink, 4.5)
}
