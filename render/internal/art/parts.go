package art

func legs(p pen, c colour) {
	p.Box(37, 78, 11, 14, 4, c)
	p.Box(53, 78, 11, 14, 4, c)
}

func eyes(p pen, x, y float64) {
	for _, apart := range []float64{0, 13} {
		p.Spot(x+apart, y, 2.8, 4, Ink)
		p.Spot(x+apart+.8, y-1.6, 1, 1.2, White)
	}
}

func bow(p pen, c, fletch colour) {
	p.Line("M76 22 L62 58 76 92", Cream, 1.8)
	p.Limb("M76 20 Q77 28 86 36 Q99 57 86 77 Q77 85 76 93", c, 5)
	p.Limb("M60 58 L98 58", Cream, 2.2)
	p.Shape("M96 52 L108 58 96 64 Z", steel)
	p.Shape("M55 53 L63 54 67 58 63 62 55 63 58 58 Z", fletch)
}

// sockets are a skull's eyes and nose.
func sockets(p pen, x, y float64, glow colour) {
	for _, apart := range []float64{0, 17} {
		p.Spot(x+apart, y, 6, 6.5, Ink)
		p.Spot(x+apart+.5, y+.5, 2.6, 2.6, glow)
	}
	p.Moved(x+9, y+6, 1, func(p pen) { p.Patch("M0 0 L3 6 -3 6 Z", Ink) })
}

func robe(p pen, cloth, fold colour) {
	p.Shape("M35 52 L65 52 Q71 72 76 90 Q50 96 23 90 Q29 72 35 52 Z", cloth)
	p.Patch("M35 52 L43 52 Q37 72 38 93 L23 90 Q29 72 35 52 Z", fold)
}

// torch is a flame that stands on x, y.
func torch(p pen, x, y float64, outer, inner colour) {
	p.Moved(x, y, 1, func(p pen) {
		p.Shape("M1 -30 Q4 -22 9 -17 Q14 -3 0 0 Q-13 -3 -8 -15 Q-1 -20 1 -30 Z", outer)
		p.Spot(.5, -8, 5, 6, inner)
		p.Spot(.5, -6, 2.5, 3, White)
	})
}
