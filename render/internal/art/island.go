package art

import (
	"fmt"
	"image"
	"math"
	"strings"
)

// The size of the sea in which the war's island lies. The island's sprites have their origin at its centre.
const (
	SeaWidth  = 824
	SeaHeight = 800
)

// Wedge is a part of the island, which is a wheel of three rings. Its angles are in
// turns, clockwise from the top. Ring 0 is the hub.
type Wedge struct {
	Ring     int
	From, To float64
}

var (
	radii = [...]float64{0, 92, 232, 372}
	whole = Wedge{Ring: -1}
)

type point struct{ x, y float64 }

// warped is where a point of the wheel lies. The wheel swells towards the corners, to give the rim
// room, and ripples, to look like land. Both depend only on the point, so neighbours keep their border.
func warped(radius, turn float64) point {
	sin, cos := math.Sincos(2 * math.Pi * turn)
	out := radius / radii[len(radii)-1]
	diagonal := 2 * sin * cos
	radius *= 1 + out*.15*(diagonal*diagonal)
	x, y := radius*sin*1.045, -radius*cos
	return point{x + 3.5*math.Sin(y/19+x/53) + 2*math.Sin(y/8.3+1), y + 3.5*math.Sin(x/21-y/47+2) + 2*math.Sin(x/9.1)}
}

// Heart is where a wedge's name and signs go.
func (w Wedge) Heart() image.Point {
	if w.Ring == 0 {
		return image.Point{}
	}
	at := warped((radii[w.Ring]+radii[w.Ring+1])/2+4, (w.From+w.To)/2)
	return image.Pt(int(at.x), int(at.y))
}

// edge is the wedge's border, moved inwards.
func (w Wedge) edge(inset float64) (points []point) {
	const step = 4
	arc := func(radius, from, to float64) {
		n := math.Ceil(math.Abs(to-from) * 2 * math.Pi * radius / step)
		for i := 0.0; i < n; i++ {
			points = append(points, warped(radius, from+(to-from)*i/n))
		}
	}
	if w == whole {
		arc(radii[len(radii)-1]-inset, 0, 1)
		return points
	}
	inner, outer := radii[w.Ring]+inset, radii[w.Ring+1]-inset
	if w.Ring == 0 {
		arc(outer, 0, 1)
		return points
	}
	in := func(radius float64) float64 { return inset / radius / (2 * math.Pi) }
	arc(outer, w.From+in(outer), w.To-in(outer))
	for r := outer; r > inner; r -= step {
		points = append(points, warped(r, w.To-in(r)))
	}
	arc(inner, w.To-in(inner), w.From+in(inner))
	for r := inner; r < outer; r += step {
		points = append(points, warped(r, w.From+in(r)))
	}
	return points
}

func (w Wedge) outline(inset float64) string { return pathOf(w.edge(inset)) + " Z" }

func (w Wedge) bounds() (r image.Rectangle) {
	for _, at := range w.edge(0) {
		r = r.Union(square(4).Add(image.Pt(int(at.x), int(at.y))))
	}
	return r
}

func pathOf(points []point) string {
	var path strings.Builder
	for i, at := range points {
		fmt.Fprintf(&path, " %c%.1f %.1f", "ML"[min(i, 1)], at.x, at.y)
	}
	return path.String()
}

func within(edge []point, at point) (inside bool) {
	a := edge[len(edge)-1]
	for _, b := range edge {
		if (a.y > at.y) != (b.y > at.y) && at.x < a.x+(at.y-a.y)/(b.y-a.y)*(b.x-a.x) {
			inside = !inside
		}
		a = b
	}
	return inside
}

// Sea is the water around the island, and its shore.
type Sea struct{}

// Bounds implements paint.Sprite.
func (Sea) Bounds() image.Rectangle {
	return image.Rect(-SeaWidth/2, -SeaHeight/2, SeaWidth/2, SeaHeight/2)
}

// Draw implements paint.Sprite.
func (Sea) Draw(p pen) {
	water := ThemeNamed("meadow").pool
	p.Slab(-SeaWidth/2, -SeaHeight/2, SeaWidth, SeaHeight, 0, water.deep)
	p.Patch(whole.outline(-38), water.middle)
	p.Patch(whole.outline(-22), water.shallow)
	p.Patch(whole.outline(-10), water.foam)
	p.Patch(whole.outline(-7), boneDark)
	for _, at := range []point{{-370, -372}, {-330, -352}, {-384, -322}, {376, 366}, {334, 376}, {384, 326}, {-310, 382}, {318, -380}} {
		p.Moved(at.x, at.y, 1, func(p pen) { p.Line("M-12 0 Q-6 5 0 0 Q6 5 12 0", water.ripple, 2.4) })
	}
	p.Moved(368, -356, 1, func(p pen) {
		p.Turned(45, func(p pen) { p.Star(0, 0, 22, 7, 4, Brass) })
		p.Star(0, 0, 33, 8, 4, Cream)
		p.Patch("M0 -33 L5.6 -5.6 0 0 -5.6 -5.6 Z", Red)
	})
	p.Moved(-366, 370, 1, func(p pen) {
		p.Limb("M0 0 L0 -44", wood, 3)
		p.Shape("M3 -42 Q26 -28 22 -8 L3 -8 Z M-4 -34 L-4 -8 -22 -8 Z", Cream)
		p.Shape("M-28 -2 L28 -2 Q22 13 12 13 L-16 13 Q-25 10 -28 -2 Z", wood)
	})
}
