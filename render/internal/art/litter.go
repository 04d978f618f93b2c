package art

// Decoration is flat and has no outline: anything tall or outlined would be taken for cover.

func grass(p pen, t *Theme) {
	p.Patch("M-6 0 L-8 -7 -3 -3 0 -11 2 -3 8 -8 5 0 Z", t.dark)
	p.Patch("M8 7 L7 2 10 4 12 -2 14 4 18 1 16 7 Z", t.light)
}

func cracks(p pen, t *Theme) {
	p.Line("M-10 -4 L-3 -1 0 5 8 6 M-3 -1 L3 -6", t.dark, 2)
	p.Spot(13, -4, 3, 2, t.light)
}

func drifts(p pen, t *Theme) {
	p.Patch("M-14 2 Q-3 -9 14 2 Q-1 -3 -14 2 Z", t.light)
	p.Patch("M-12 4 Q0 -2 16 4 Q0 2 -12 4 Z", t.dark)
}

func flowers(p pen, t *Theme) {
	for i, at := range [][2]float64{{-9, 3}, {1, -6}, {9, 5}} {
		p.Spot(at[0], at[1]+3, 3.5, 2.5, t.dark)
		p.Sparkle(at[0], at[1], 4.6, 3, 5, []colour{Cream, Pink, Cream}[i])
		p.Spot(at[0], at[1], 1.4, 1.4, goldDark)
	}
}

func bones(p pen, t *Theme) {
	p.Spot(0, 5, 13, 4, t.dark)
	p.Line("M-9 3 L8 -4 M-4 -5 L9 4", bone, 2.6)
	for _, end := range [][2]float64{{-10, 2}, {-9, 5}, {8, -6}, {10, -3}} {
		p.Spot(end[0], end[1], 2.2, 2.2, bone)
	}
}

func tracks(p pen, t *Theme) {
	for _, at := range [][2]float64{{-13, 8}, {-4, 8}, {0, -1}, {9, -1}, {13, -10}} {
		p.Spot(at[0], at[1], 3, 2.2, t.dark)
	}
}

func embers(p pen, t *Theme) {
	const fissure = "M-13 3 L-5 -1 1 4 12 -3 M-5 -1 L-3 -8"
	p.Line(fissure, t.dark, 6)
	p.Line(fissure, Orange, 2.2)
}

func lily(p pen, _ *Theme) {
	p.Patch("M0 0 L11 4 Q6 9 -3 8 Q-13 6 -12 -1 Q-9 -9 2 -8 Q12 -7 12 -1 Z", moss)
	p.Sparkle(-3, -3, 6, 3.2, 6, Pink)
}

func bubbles(p pen, t *Theme) {
	p.Spot(-3, 0, 6.5, 6, t.pool.ripple)
	p.Spot(-5, -2, 2, 2, t.pool.foam)
	p.Spot(9, 5, 3, 3, t.pool.ripple)
}

func floe(p pen, t *Theme) {
	p.Patch("M-12 0 L12 -1 11 4 3 9 -10 6 Z", t.pool.ripple)
	p.Patch("M-12 0 L-5 -7 7 -6 12 -1 3 5 -8 3 Z", t.light)
}
