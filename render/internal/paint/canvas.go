package paint

import "image"

// Zoom is a scale in quarters.
type Zoom int

// Life is the zoom at which one unit is one pixel.
const Life Zoom = 4

// Pixels converts a length or a coordinate, rounding down.
func (z Zoom) Pixels(units int) int { return units * int(z) >> 2 }

func (z Zoom) point(p image.Point) image.Point { return image.Pt(z.Pixels(p.X), z.Pixels(p.Y)) }

func (z Zoom) rect(r image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: z.point(r.Min), Max: z.point(r.Max)}
}

// Stamps keeps sprites once they are drawn. It is safe for concurrent use.
type Stamps struct {
	cache *Cache[stampKey, *stamp]
	// letters are most of what is stamped, and a key with no interface in it is found sooner and allocates nothing.
	letters *Cache[letterKey, *stamp]
}

type letterKey struct {
	glyph   glyph
	zoom    Zoom
	palette *Palette
	on      Colour
}

func bakeLetter(key letterKey) *stamp {
	return bake(stampKey{key.glyph, key.on, key.zoom, key.palette})
}

type stampKey struct {
	sprite  Sprite
	on      Colour // what it will lie on, if that is known
	zoom    Zoom
	palette *Palette
}

// NewStamps returns a store that holds at most budget bytes.
func NewStamps(budget int) Stamps {
	return Stamps{NewCache[stampKey, *stamp](budget - budget/4), NewCache[letterKey, *stamp](budget / 4)}
}

// Canvas draws on a frame, with its own origin, zoom and clip. Nothing drawn can fall outside the frame.
type Canvas struct {
	// Overhear, if set, is told each text that is drawn.
	Overhear func(text string)

	frame  *Frame
	stamps Stamps
	origin image.Point
	zoom   Zoom
	clip   image.Rectangle
	paper  Colour
}

// NewCanvas returns a canvas over the whole frame.
func NewCanvas(frame *Frame, stamps Stamps) *Canvas {
	return &Canvas{frame: frame, stamps: stamps, zoom: Life, clip: frame.bounds()}
}

// Zoomed returns a canvas whose origin is the given point of this one.
func (c *Canvas) Zoomed(origin image.Point, zoom Zoom) *Canvas {
	inner := *c
	inner.origin, inner.zoom = c.pixel(origin), zoom
	return &inner
}

// Clipped returns a canvas that draws only inside r.
func (c *Canvas) Clipped(r image.Rectangle) *Canvas {
	inner := *c
	inner.clip = c.pixels(r)
	return &inner
}

// Stamp draws a sprite with its origin at the given point.
func (c *Canvas) Stamp(sprite Sprite, at image.Point) {
	key := stampKey{sprite, Unknown, c.zoom, c.frame.palette}
	c.stamps.cache.Get(key, bake).press(c.frame, c.pixel(at), c.clip)
}

// Fill paints a rectangle in an opaque colour.
func (c *Canvas) Fill(r image.Rectangle, colour Colour) {
	c.frame.fill(c.pixels(r), colour)
}

func (c *Canvas) pixel(p image.Point) image.Point { return c.zoom.point(p).Add(c.origin) }

func (c *Canvas) pixels(r image.Rectangle) image.Rectangle {
	return c.zoom.rect(r).Add(c.origin).Intersect(c.clip)
}
