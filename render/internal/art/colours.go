// Package art holds the picture's drawings: figures, terrain, effects and marks, each a paint.Sprite.
// It knows their names but none of the game's rules.
package art

import "troubadour/render/internal/paint"

type (
	pen    = paint.Pen
	colour = paint.Colour
)

// The colours that the picture's layout shares with the drawings.
const (
	Ink           = paint.Ink
	White  colour = 0xffffff
	Cream  colour = 0xfff4da
	Gold   colour = 0xffcb45
	Orange colour = 0xff8a2b
	Salmon colour = 0xff8a70
	Red    colour = 0xe5423c
	Blood  colour = 0x74142a
	Wine   colour = 0x4a0f22
	Lime   colour = 0x7fe36a
	Teal   colour = 0x1fae8c
	Sky    colour = 0x9fe4ff
	Azure  colour = 0x6aa8ff
	Navy   colour = 0x2850b0
	Violet colour = 0xd67bff
	Pink   colour = 0xffa3c7
	Muted  colour = 0xaab5cb
	Slate  colour = 0x444b60
	Groove colour = 0x343a4c
	Panel  colour = 0x252d3f
	Night  colour = 0x161b26
	Brass  colour = 0x8a7443
)

const (
	goldDark   colour = 0xd48f2a
	steel      colour = 0xdbe4ee
	steelDark  colour = 0x93a3bd
	blue       colour = 0x3b7ff0
	aqua       colour = 0x3fd0d6
	tealDark   colour = 0x12756a
	redDark    colour = 0x9c1f30
	flame      colour = 0xf0582b
	ginger     colour = 0xd9662b
	skin       colour = 0xffd2a6
	tan        colour = 0xd69767
	wood       colour = 0xb0723c
	woodDark   colour = 0x6b4129
	bone       colour = 0xf1e9d2
	boneDark   colour = 0xc2b596
	lilac      colour = 0xeab4ff
	plum       colour = 0x7a3aa0
	plumDark   colour = 0x4f2772
	stoneLight colour = 0xa9b3bd
	stone      colour = 0x687286
	soot       colour = 0x3a3040
	moss       colour = 0x5c9a45
	leafLight  colour = 0x408a50
	leaf       colour = 0x27684a
	leafDark   colour = 0x1b4a3c
	rust       colour = 0xee8458
	rustDark   colour = 0xbd5340
	fur        colour = 0x94706a
	furDark    colour = 0x5d4249
	ochre      colour = 0xd9c23f
	ochreDark  colour = 0xa88f2c
)

// shared are the flat colours of every theme's palette.
var shared = []colour{
	Ink, White, Cream, Gold, Orange, Salmon, Red, Blood, Lime, Teal, Sky, Azure, Violet, Pink, Muted, Slate,
	Groove, Panel, Night, Brass, goldDark, steel, steelDark, blue, Navy, aqua, tealDark, redDark, Wine,
	flame, ginger, skin, tan, wood, woodDark, bone, boneDark, lilac, plum, plumDark, stoneLight, stone, soot,
	moss, leafLight, leaf, leafDark, rust, rustDark, fur, furDark, ochre, ochreDark,
	riskyGround, riskyMark, deadlyGround, deadlyMark,
}

// newPalette keeps the shared and the theme's colours exact, and offers the blends that smooth edges
// make of them: anything with an outline or a highlight, and anything with the ground.
func newPalette(t *Theme) *paint.Palette {
	flat := append(t.colours(), shared...)
	var blends []colour
	for _, c := range flat {
		blends = append(blends, c.Mixed(Ink, 25), c.Mixed(Ink, 50), c.Mixed(Ink, 75), c.Mixed(White, 50), c.Mixed(t.Ground[0], 50))
	}
	for _, text := range []colour{White, Gold, Sky} {
		flat = append(flat, text.Mixed(Panel, 25), text.Mixed(Panel, 50), text.Mixed(Panel, 75))
	}
	return paint.NewPalette(flat, blends)
}
