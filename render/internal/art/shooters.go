package art

func archer(p pen) {
	p.Shape("M34 50 Q22 66 18 88 L28 82 33 89 41 82 58 80 62 50 Z", redDark)
	p.Limb("M44 76 L41 90 M56 76 L59 90", bone, 5)
	p.Shape("M38 56 L62 56 59 76 41 76 Z", soot)
	p.Line("M40 62 L60 62 M41 68 L59 68 M43 75 L57 75 M50 56 L50 76", bone, 3.2)
	p.Shape("M26 40 Q24 22 32 15 L27 4 Q74 6 74 38 Q72 56 50 58 Q28 57 26 40 Z", redDark)
	p.Shape("M35 35 Q35 18 54 18 Q73 18 73 35 Q73 44 66 46 L65 55 45 55 44 47 Q35 45 35 35 Z", bone)
	p.Patch("M35 35 Q35 21 47 18.5 Q38 30 44 47 Q35 45 35 35 Z", boneDark)
	p.Spot(49, 36, 5.5, 6, Ink)
	p.Spot(65, 36, 5, 6, Ink)
	p.Spot(50, 36.5, 2.2, 2.2, Red)
	p.Spot(65.5, 36.5, 2.2, 2.2, Red)
	p.Patch("M57 41 L60 47 54 47 Z", Ink)
	p.Line("M51 51 L51 55 M56 51 L56 55 M61 51 L61 55", Ink, 1.6)
	bow(p, wood, Red)
	p.Oval(88, 61, 4.5, 4.5, bone)
}

func crossbowman(p pen) {
	legs(p, Slate)
	p.Shape("M33 54 L66 54 69 82 Q50 87 30 82 Z", steelDark)
	p.Patch("M41 54 L59 54 60 85 40 85 Z", redDark)
	p.Oval(50, 40, 19, 17, skin)
	eyes(p, 46, 39)
	p.Shape("M41 51 Q46 44 53 47 Q60 44 66 51 Z", ginger)
	p.Shape("M30 26 Q30 6 50 6 Q70 6 70 26 Z", steel)
	p.Patch("M30 26 Q30 9 44 6.5 Q38 14 39 26 Z", steelDark)
	p.Shape("M28 23 L72 23 84 33 16 33 Z", stoneLight)
	p.Line("M82 42 L64 63 82 84", Cream, 2)
	p.Limb("M44 68 L58 63 96 63", wood, 7)
	p.Limb("M82 42 Q102 63 82 84", steel, 5)
	p.Shape("M98 57 L110 63 98 69 Z", White)
	p.Oval(62, 69, 5.5, 5.5, skin)
}

func slinger(p pen) {
	legs(p, tan)
	p.Shape("M35 57 L64 57 68 83 58 80 50 86 42 80 31 83 Z", ochre)
	p.Line("M38 58 L62 78", woodDark, 4)
	p.Oval(29, 74, 8, 9, wood)
	p.Limb("M64 62 L82 48", tan, 7)
	p.Shape("M28 36 L22 22 33 23 34 10 44 17 53 7 58 18 70 15 69 34 Z", soot)
	p.Oval(49, 43, 19, 16, tan)
	p.Shape("M30 34 L14 30 18 38 12 46 30 39 Z", Red)
	p.Shape("M30 30 Q49 24 68 30 L68 36 Q49 31 30 37 Z", Red)
	eyes(p, 45, 43)
	p.Patch("M46 51 L59 51 Q53 59 46 51 Z", White)
	p.Limb("M66 6 Q84 -4 100 6 M104 16 Q106 24 100 30", White, 2)
	p.Limb("M83 46 L80 18 M83 46 L94 19", wood, 2)
	p.Oval(87, 16, 9, 8, stoneLight)
	p.Oval(83, 47, 5.5, 5.5, tan)
}

func ballista(p pen) {
	p.Shape("M32 76 L44 42 58 42 68 76 Z", woodDark)
	p.Box(12, 68, 76, 10, 2, wood)
	p.Line("M60 6 L22 46 76 68", Cream, 2.5)
	p.Limb("M10 52 L82 34", wood, 10)
	p.Limb("M58 4 Q80 14 78 36 Q88 54 76 68", redDark, 7)
	p.Limb("M20 42 L90 25", bone, 3.5)
	p.Shape("M85 16 L108 21 90 35 Z", steel)
	p.Shape("M8 36 L20 35 28 40 22 47 11 50 16 43 Z", Red)
	for _, x := range []float64{24, 74} {
		p.Oval(x, 78, 14, 14, Slate)
		p.Spot(x, 78, 10, 10, tan)
		p.Sparkle(x, 78, 11, 2.5, 6, woodDark)
	}
}
