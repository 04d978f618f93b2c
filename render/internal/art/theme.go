package art

import (
	"sync"

	"troubadour/render/internal/paint"
)

// Tile is the side of a cell.
const Tile = 80

// shadeStrength is the opacity of shadows and grid lines.
const shadeStrength = 25

// Theme is the look of a place. Floors are light and cover and water are dark, so the three differ in grey.
type Theme struct {
	Ground  [2]colour // alternating, as on a chessboard
	Palette func() *paint.Palette

	dark, light, shade colour // details on the ground, and shadows
	trail              [2]colour
	slab               [2]colour
	slabEdge           colour
	pool               poolColours
	rock               masonry
	wild               []func(pen)       // cover in the open
	built              func(pen)         // cover on paving
	tuft, find         func(pen, *Theme) // common and rare decoration of the floor
	afloat             func(pen, *Theme)
}

type poolColours struct{ bank, foam, shallow, middle, deep, ripple colour }

var (
	mossy     = masonry{stoneLight, stone, Slate, moss}
	dank      = masonry{stone, Slate, Groove, tealDark}
	sandstone = masonry{tan, 0x9c5f35, woodDark, Gold}
	frozen    = masonry{steelDark, stone, Slate, White}
	ice       = masonry{Sky, blue, Navy, Sky}
	basalt    = masonry{fur, furDark, soot, flame}
)

var themes = map[string]*Theme{
	"meadow": withPalette(Theme{
		Ground: [2]colour{0x86b862, 0x7daf5c}, dark: 0x6ba251, light: 0xa5cd74, shade: leafDark,
		trail: [2]colour{0x9db56a, 0xc0b57c}, slab: [2]colour{0xcdc7a8, 0xc2bc9c}, slabEdge: 0xa39e82,
		pool: poolColours{0x7c6644, 0xbdeef0, 0x3596bd, 0x287aa8, 0x206496, 0x6fc0dc},
		rock: mossy, wild: []func(pen){tree, tree, tree, mossy.boulder}, built: ivyPillar,
		tuft: grass, find: flowers, afloat: lily,
	}),
	"crypt": withPalette(Theme{
		Ground: [2]colour{0x9892ae, 0x8f89a6}, dark: 0x7a7493, light: 0xaea9c2, shade: 0x241c40,
		trail: [2]colour{0x8a949f, 0x84a094}, slab: [2]colour{0xbcb5c6, 0xb2abbe}, slabEdge: 0x7a7493,
		pool: poolColours{Slate, 0x9be8b0, 0x2c8468, 0x1f6656, 0x174e48, 0x5cc08c},
		rock: dank, wild: []func(pen){tomb, tomb, pillar}, built: pillar,
		tuft: cracks, find: bones, afloat: bubbles,
	}),
	"desert": withPalette(Theme{
		Ground: [2]colour{0xe8c888, 0xe0be7c}, dark: 0xcba562, light: 0xf5dfa8, shade: 0x7a4020,
		trail: [2]colour{0xdcb577, 0xd2a66c}, slab: [2]colour{0xf0dfbc, 0xe7d3ac}, slabEdge: 0xbf9f6e,
		pool: poolColours{moss, 0xc8f5e8, 0x27a5b0, 0x1c879e, 0x176d8c, 0x74d6d6},
		rock: sandstone, wild: []func(pen){cactus, cactus, sandstone.boulder}, built: sandstone.obelisk,
		tuft: drifts, find: bones, afloat: lily,
	}),
	"snow": withPalette(Theme{
		Ground: [2]colour{0xdde9f4, 0xd1e0ee}, dark: 0xb4c9e0, light: 0xf4f9ff, shade: 0x3c5c9a,
		trail: [2]colour{0xc6d7e9, 0xb9cbe0}, slab: [2]colour{0xb9c3d2, 0xafb9ca}, slabEdge: 0x8d9ab2,
		pool: poolColours{0x8fb4d8, White, 0x3f7fba, 0x2d62a0, 0x224c86, 0x82b8e6},
		rock: frozen, wild: []func(pen){pine, pine, pine, frozen.boulder}, built: ice.spires,
		tuft: drifts, find: tracks, afloat: floe,
	}),
	"volcano": withPalette(Theme{
		Ground: [2]colour{0xa8918a, 0x9f8780}, dark: 0x866e6a, light: 0xbca69c, shade: 0x40161a,
		trail: [2]colour{0xb08c78, 0xbd9070}, slab: [2]colour{0xc0b0a6, 0xb6a59b}, slabEdge: 0x866e6a,
		pool: poolColours{soot, Gold, flame, 0xb82c22, 0x861a20, Orange},
		rock: basalt, wild: []func(pen){basalt.spires, deadTree, basalt.boulder}, built: basalt.obelisk,
		tuft: cracks, find: embers, afloat: bubbles,
	}),
}

// ThemeNamed returns the named theme, or the meadow if there is none.
func ThemeNamed(name string) *Theme {
	if t, known := themes[name]; known {
		return t
	}
	return themes["meadow"]
}

func withPalette(t Theme) *Theme {
	t.Palette = sync.OnceValue(func() *paint.Palette { return newPalette(&t) })
	return &t
}

func (t *Theme) colours() []colour {
	floor := []colour{t.Ground[0], t.Ground[1], t.dark, t.light, t.trail[0], t.trail[1], t.slab[0], t.slab[1], t.slabEdge}
	all := []colour{t.pool.bank, t.pool.foam, t.pool.shallow, t.pool.middle, t.pool.deep, t.pool.ripple, t.rock.face, t.shade}
	for _, c := range floor {
		shaded := c.Mixed(t.shade, shadeStrength)
		all = append(all, c, shaded, shaded.Mixed(t.shade, shadeStrength))
	}
	return all
}
