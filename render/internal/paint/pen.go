package paint

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/fogleman/gg"
)

const (
	outlineWidth    = 3.6
	silhouetteWidth = 3
)

// Pen draws flat shapes with or without an outline. Paths are written as in SVG, with the
// commands M, L, Q and Z and a space between numbers.
type Pen struct {
	dc *gg.Context
	// scale is carried here because gg does not scale line widths.
	scale float64
	// silhouette is set during the pass that draws only a heavy outline.
	silhouette bool
}

// Shape draws an outlined path.
func (p Pen) Shape(path string, c Colour) { p.trace(path); p.inked(c) }

// Patch draws a path with no outline.
func (p Pen) Patch(path string, c Colour) { p.trace(path); p.fill(c) }

// Oval draws an outlined ellipse about x, y.
func (p Pen) Oval(x, y, rx, ry float64, c Colour) { p.dc.DrawEllipse(x, y, rx, ry); p.inked(c) }

// Spot draws an ellipse with no outline.
func (p Pen) Spot(x, y, rx, ry float64, c Colour) { p.dc.DrawEllipse(x, y, rx, ry); p.fill(c) }

// Box draws an outlined rectangle with rounded corners.
func (p Pen) Box(x, y, w, h, radius float64, c Colour) {
	p.dc.DrawRoundedRectangle(x, y, w, h, radius)
	p.inked(c)
}

// Slab draws a rounded rectangle with no outline.
func (p Pen) Slab(x, y, w, h, radius float64, c Colour) {
	p.dc.DrawRoundedRectangle(x, y, w, h, radius)
	p.fill(c)
}

// Star draws an outlined star.
func (p Pen) Star(x, y, outer, inner float64, points int, c Colour) {
	p.traceStar(x, y, outer, inner, points)
	p.inked(c)
}

// Sparkle draws a star with no outline.
func (p Pen) Sparkle(x, y, outer, inner float64, points int, c Colour) {
	p.traceStar(x, y, outer, inner, points)
	p.fill(c)
}

// Line draws a line with no outline.
func (p Pen) Line(path string, c Colour, width float64) {
	if !p.silhouette {
		p.trace(path)
		p.stroke(c, width)
	}
}

// Limb draws an outlined line.
func (p Pen) Limb(path string, c Colour, width float64) {
	p.trace(path)
	p.stroke(Ink, width+p.outline())
	p.Line(path, c, width)
}

// Arc draws part of a circle about the origin, with angles in degrees.
func (p Pen) Arc(radius, from, to float64, c Colour, width float64) {
	p.dc.DrawArc(0, 0, radius, gg.Radians(from), gg.Radians(to))
	p.stroke(c, width)
}

// Moved runs draw with the origin at x, y and everything scaled.
func (p Pen) Moved(x, y, scale float64, draw func(Pen)) {
	p.dc.Push()
	defer p.dc.Pop()
	p.dc.Translate(x, y)
	p.dc.Scale(scale, scale)
	p.scale *= scale
	draw(p)
}

// Stretched runs draw with each axis scaled; a negative factor mirrors it. Lines keep their width.
func (p Pen) Stretched(x, y float64, draw func(Pen)) {
	p.dc.Push()
	defer p.dc.Pop()
	p.dc.Scale(x, y)
	draw(p)
}

// Turned runs draw turned clockwise about the origin.
func (p Pen) Turned(degrees float64, draw func(Pen)) {
	p.dc.Push()
	defer p.dc.Pop()
	p.dc.Rotate(gg.Radians(degrees))
	draw(p)
}

// Bold runs draw twice, so that the whole has a heavier outline than its parts.
func (p Pen) Bold(draw func(Pen)) {
	behind := p
	behind.silhouette = true
	draw(behind)
	draw(p)
}

func (p Pen) outline() float64 {
	if p.silhouette {
		return outlineWidth + silhouetteWidth
	}
	return outlineWidth
}

func (p Pen) inked(c Colour) {
	p.dc.SetColor(Ink.nrgba())
	p.dc.SetLineWidth(p.outline() * p.scale)
	p.dc.StrokePreserve()
	p.fill(c)
}

func (p Pen) fill(c Colour) {
	if p.silhouette {
		p.dc.ClearPath()
		return
	}
	p.dc.SetColor(c.nrgba())
	p.dc.Fill()
}

func (p Pen) stroke(c Colour, width float64) {
	p.dc.SetColor(c.nrgba())
	p.dc.SetLineWidth(width * p.scale)
	p.dc.Stroke()
}

func (p Pen) traceStar(x, y, outer, inner float64, points int) {
	p.dc.NewSubPath()
	for i := range 2 * points {
		radius := [2]float64{outer, inner}[i%2]
		sin, cos := math.Sincos(float64(i) * math.Pi / float64(points))
		p.dc.LineTo(x+radius*sin, y-radius*cos)
	}
	p.dc.ClosePath()
}

// trace panics on a malformed path: paths are constants, and the tests draw them all.
func (p Pen) trace(path string) {
	var command byte
	var args []float64
	for word := range strings.FieldsSeq(path) {
		if word == "Z" {
			p.dc.ClosePath()
			continue
		}
		if word[0] >= 'A' {
			if len(args) > 0 {
				break
			}
			command, word = word[0], word[1:]
		}
		number, err := strconv.ParseFloat(word, 64)
		if err != nil {
			panic(fmt.Sprintf("paint: path %q: %v", path, err))
		}
		args = append(args, number)
		switch {
		case command == 'M' && len(args) == 2:
			p.dc.MoveTo(args[0], args[1])
		case command == 'L' && len(args) == 2:
			p.dc.LineTo(args[0], args[1])
		case command == 'Q' && len(args) == 4:
			p.dc.QuadraticTo(args[0], args[1], args[2], args[3])
		default:
			continue
		}
		args = args[:0]
	}
	if len(args) > 0 {
		panic(fmt.Sprintf("paint: path %q has numbers left over", path))
	}
}
