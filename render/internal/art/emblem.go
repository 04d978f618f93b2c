package art

import "image"

// Emblem is a faction's badge. The shape alone tells it from others, so it reads in grey.
// An unknown shape is drawn as a circle.
type Emblem struct {
	Shape  string
	Colour colour
}

// Bounds implements paint.Sprite.
func (Emblem) Bounds() image.Rectangle { return square(16) }

// Draw implements paint.Sprite.
func (e Emblem) Draw(p pen) {
	switch e.Shape {
	case "square":
		p.Box(-8.5, -8.5, 17, 17, 1, e.Colour)
	case "triangle":
		p.Shape("M0 -11 L11 9 -11 9 Z", e.Colour)
	case "diamond":
		p.Shape("M0 -12 L9 0 0 12 -9 0 Z", e.Colour)
	case "star":
		p.Star(0, 1, 12.5, 5.5, 5, e.Colour)
	case "cross":
		p.Shape("M-3.5 -11 L3.5 -11 3.5 -3.5 11 -3.5 11 3.5 3.5 3.5 3.5 11 -3.5 11 -3.5 3.5 -11 3.5 -11 -3.5 -3.5 -3.5 Z", e.Colour)
	case "moon":
		p.Shape("M4 -11 Q-10 -11 -10 1 Q-9 11 2 11 Q8 11 11 5 Q-1 7 -1 -3 Q-1 -8 4 -11 Z", e.Colour)
	case "heart":
		p.Shape("M0 11 Q-12 2 -11 -5 Q-7 -14 0 -5 Q7 -14 11 -5 Q12 2 0 11 Z", e.Colour)
	case "bolt":
		p.Shape("M-2 -12 L8 -12 3 -3 10 -3 -5 13 -2 2 -9 2 Z", e.Colour)
	case "tower":
		p.Shape("M-10 -11 L-4 -11 -4 -6 4 -6 4 -11 10 -11 10 -1 6 1 7 11 -7 11 -6 1 -10 -1 Z", e.Colour)
	default:
		p.Oval(0, 0, 9.5, 9.5, e.Colour)
	}
}
