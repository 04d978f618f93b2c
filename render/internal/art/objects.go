package art

func shrine(p pen) {
	p.Box(6, 78, 88, 14, 2, boneDark)
	p.Box(14, 70, 72, 9, 2, bone)
	p.Shape("M22 32 L78 32 78 70 22 70 Z", leafDark)
	p.Spot(50, 52, 19, 18, Teal)
	p.Box(19, 32, 11, 38, 1, bone)
	p.Box(70, 32, 11, 38, 1, bone)
	p.Shape("M3 27 Q30 24 50 2 Q70 24 97 27 Q94 37 84 36 L16 36 Q6 37 3 27 Z", Gold)
	p.Patch("M50 2 Q70 24 97 27 Q94 37 84 36 L50 36 Z", goldDark)
	p.Oval(50, 23, 5, 5, Sky)
	p.Shape("M50 39 L61 53 50 68 39 53 Z", Sky)
	p.Patch("M50 39 L50 68 39 53 Z", White)
}

func fountain(p pen) {
	p.Shape("M6 66 L8 82 Q50 102 92 82 L94 66 Z", boneDark)
	p.Oval(50, 66, 44, 15, bone)
	p.Spot(50, 66, 36, 10, aqua)
	p.Box(44, 44, 12, 23, 4, bone)
	p.Shape("M28 40 L72 40 Q68 53 50 53 Q32 53 28 40 Z", bone)
	p.Oval(50, 40, 22, 5, aqua)
	p.Limb("M30 41 Q21 44 21 64 M70 41 Q79 44 79 64", Sky, 4)
	p.Shape("M44 4 L56 4 56 14 66 14 66 26 56 26 56 36 44 36 44 26 34 26 34 14 44 14 Z", Lime)
	p.Line("M48 8 L48 18 38 18", White, 2)
}

func grave(p pen) {
	p.Limb("M22 52 L78 88 M78 52 L22 88", bone, 7)
	p.Shape("M26 54 Q26 30 50 30 Q74 30 74 54 Q74 66 64 69 L63 80 37 80 36 69 Q26 66 26 54 Z", White)
	p.Line("M34 49 L45 60 M45 49 L34 60 M55 49 L66 60 M66 49 L55 60", Ink, 4.5)
	p.Line("M45 73 L45 80 M55 73 L55 80", Ink, 2.5)
}

func totem(p pen) {
	p.Box(20, 80, 60, 12, 3, stone)
	p.Shape("M34 24 L2 12 Q2 30 14 32 Q14 42 34 44 Z M66 24 L98 12 Q98 30 86 32 Q86 42 66 44 Z", Red)
	p.Line("M12 22 L32 30 M20 35 L32 37 M88 22 L68 30 M80 35 L68 37", Gold, 3)
	p.Box(30, 48, 40, 34, 4, wood)
	p.Box(29, 8, 42, 40, 9, Teal)
	p.Patch("M29 17 Q29 8 38 8 L37 48 Q29 48 29 39 Z", tealDark)
	for _, x := range []float64{41, 59} {
		p.Oval(x, 23, 6, 6, Cream)
		p.Spot(x, 23, 3, 3, Ink)
		p.Shape("M35 55 L46 58 37 62 Z M65 55 L54 58 63 62 Z", Gold)
	}
	p.Shape("M43 31 L57 31 50 45 Z", Gold)
	p.Box(38, 68, 24, 8, 2, White)
	p.Line("M46 68 L46 76 M54 68 L54 76", Ink, 2)
}

func keg(p pen) {
	p.Limb("M50 28 Q50 14 64 15", Cream, 3)
	p.Shape("M27 28 L73 28 Q88 59 73 91 L27 91 Q12 59 27 28 Z", Red)
	p.Patch("M62 28 L73 28 Q88 59 73 91 L62 91 Q72 59 62 28 Z", redDark)
	p.Limb("M23 40 L77 40 M23 80 L77 80", steelDark, 4)
	p.Oval(50, 28, 23, 6, wood)
	p.Star(49, 60, 15, 8, 7, Gold)
	p.Star(70, 14, 11, 5, 6, Gold)
}
