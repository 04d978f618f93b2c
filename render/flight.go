package render

import (
	"image"
	"iter"
	"math"
)

// flight is the line from one point to another.
type flight struct {
	from, to image.Point
	// lift is how high the middle of the line bows upward.
	lift float64
}

func (f flight) length() float64 {
	d := f.to.Sub(f.from)
	return math.Hypot(float64(d.X), float64(d.Y))
}

// at is the point so far along the line; a negative distance counts from its end.
func (f flight) at(distance float64) image.Point {
	t, d := distance/max(1, f.length()), f.to.Sub(f.from)
	if distance < 0 {
		t++
	}
	return shift(f.from, int(math.Round(float64(d.X)*t)), int(math.Round(float64(d.Y)*t-4*f.lift*t*(1-t))))
}

// beads yields a point every gap, leaving the given lengths bare at the start and the end.
func (f flight) beads(start, gap, end float64) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for distance, last := start, f.length()-end; distance <= last; distance += gap {
			if !yield(f.at(distance)) {
				return
			}
		}
	}
}

// heading is the direction in which the line arrives. It is rounded to 5 degrees, so that few stamps serve all.
func (f flight) heading() int {
	d := f.to.Sub(f.from)
	return 5 * int(math.Round(math.Atan2(float64(d.Y)+3*f.lift, float64(d.X))*36/math.Pi))
}
