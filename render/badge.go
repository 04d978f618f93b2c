package render

import (
	"troubadour/render/internal/art"
	"troubadour/render/internal/paint"
)

// Badge is the sign of a faction: a shape in a colour.
type Badge struct {
	Colour Colour
	Emblem Emblem
}

// Colour is the colour of a badge. An unknown one is drawn white.
type Colour string

// The colours.
const (
	Red    Colour = "red"
	Blue   Colour = "blue"
	Green  Colour = "green"
	Yellow Colour = "yellow"
	Purple Colour = "purple"
	Orange Colour = "orange"
	Teal   Colour = "teal"
	Pink   Colour = "pink"
	White  Colour = "white"
)

// Colours lists every colour.
func Colours() []Colour { return []Colour{Red, Blue, Green, Yellow, Purple, Orange, Teal, Pink, White} }

// Emblem is the shape of a badge. An unknown one is drawn as a circle.
type Emblem string

// The emblems.
const (
	Circle   Emblem = "circle"
	Triangle Emblem = "triangle"
	Square   Emblem = "square"
	Star     Emblem = "star"
	Moon     Emblem = "moon"
	Diamond  Emblem = "diamond"
	Cross    Emblem = "cross"
	Heart    Emblem = "heart"
	Bolt     Emblem = "bolt"
	Tower    Emblem = "tower"
)

// Emblems lists every emblem.
func Emblems() []Emblem {
	return []Emblem{Circle, Triangle, Square, Star, Moon, Diamond, Cross, Heart, Bolt, Tower}
}

// NthBadge is the badge for a server's nth faction. Neighbours differ in both colour and emblem,
// and every badge is used before any repeats.
func NthBadge(n uint64) Badge {
	colours, emblems := Colours(), Emblems()
	return Badge{colours[n%uint64(len(colours))], emblems[n%uint64(len(emblems))]}
}

var badgeColours = map[Colour]paint.Colour{
	Red: art.Red, Blue: art.Azure, Green: art.Lime, Yellow: art.Gold,
	Purple: art.Violet, Orange: art.Orange, Teal: art.Teal, Pink: art.Pink,
}

func (b Badge) sprite() art.Emblem {
	colour, known := badgeColours[b.Colour]
	if !known {
		colour = art.White
	}
	return art.Emblem{Shape: string(b.Emblem), Colour: colour}
}
