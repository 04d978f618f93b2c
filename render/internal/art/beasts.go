package art

func wolf(p pen) {
	p.Shape("M20 62 Q0 56 4 28 Q12 40 20 42 Q27 48 27 56 Z", furDark)
	p.Limb("M33 74 L36 89 M68 74 L74 89", furDark, 8)
	p.Shape("M15 62 Q17 48 32 47 L35 39 42 43 46 32 53 37 56 28 72 50 Q74 78 52 79 L26 78 Q14 74 15 62 Z", fur)
	p.Limb("M24 72 L18 81 21 90 M56 72 L58 90", fur, 8.5)
	p.Shape("M72 30 L79 10 86 34 Z", furDark)
	p.Shape("M58 54 L77 54 74 68 69 66 65 77 60 68 54 68 Z", bone)
	p.Shape("M72 52 L98 53 94 66 Q80 70 70 60 Z", redDark)
	p.Limb("M73 62 Q82 69 93 67", bone, 3.5)
	p.Shape("M50 46 L54 33 56 9 70 27 Q84 27 88 39 L103 44 Q104 53 96 55 L76 55 66 62 52 59 56 54 46 53 Z", fur)
	p.Patch("M58 18 L65 29 58 32 Z", redDark)
	p.Patch("M72 50 Q82 45 102 49 Q101 54 96 55 L76 55 66 62 62 60 Z", bone)
	p.Patch("M80 56 L83 63 86 56 Z M89 56 L92 63 95 56 Z", White)
	p.Spot(101, 45, 4, 3.5, Ink)
	p.Shape("M69 36 L81 41 72 43 Z", Gold)
}

func rat(p pen) {
	p.Limb("M22 72 Q0 70 4 50 Q8 38 18 34", Pink, 4)
	p.Limb("M34 80 L32 90 40 90 M60 78 L62 90 69 90", Pink, 4.5)
	p.Shape("M16 70 Q16 38 46 38 Q72 42 72 66 Q70 84 44 84 Q18 86 16 70 Z", stoneLight)
	p.Patch("M16 70 Q16 46 32 40 Q26 68 48 84 Q18 86 16 70 Z", stone)
	p.Oval(76, 26, 10, 12, stone)
	p.Box(84, 60, 8, 11, 1, White)
	p.Shape("M50 46 Q54 30 72 33 Q86 38 100 54 Q92 66 68 66 Q50 62 50 46 Z", stoneLight)
	p.Oval(51, 26, 13, 14, stoneLight)
	p.Spot(52, 27, 8, 9, Pink)
	p.Oval(99, 54, 4, 4, Pink)
	p.Oval(75, 46, 3.5, 4, Red)
	p.Line("M68 38 L81 43 M84 56 L70 55 M84 59 L72 63", Ink, 2)
}

func spider(p pen) {
	p.Limb("M36 54 L14 26 2 52 M34 60 L12 50 2 76 M36 66 L18 68 14 90 M42 70 L33 78 33 91", plum, 4.5)
	p.Limb("M66 54 L88 26 100 52 M68 60 L90 50 100 76 M66 66 L84 68 88 90 M60 70 L69 78 69 91", plum, 4.5)
	p.Oval(48, 32, 25, 24, soot)
	p.Patch("M40 13 L56 13 50 23 56 33 40 33 46 23 Z", Red)
	p.Line("M29 27 Q30 19 35 15", fur, 3)
	p.Shape("M42 68 Q42 78 49 81 L50 70 Z M64 68 Q64 78 57 81 L56 70 Z", White)
	p.Oval(52, 56, 21, 16, plum)
	for _, x := range []float64{45, 61} {
		p.Oval(x, 57, 5.5, 5.5, Gold)
		p.Spot(x+1, 57.5, 2.5, 3, Ink)
	}
	for _, at := range [][2]float64{{37, 50}, {48, 46}, {58, 46}, {68, 50}} {
		p.Spot(at[0], at[1], 2.4, 2.4, Gold)
	}
}

func boar(p pen) {
	p.Limb("M12 52 Q0 50 5 40", tan, 3)
	p.Limb("M34 76 L36 89 M68 76 L72 89", woodDark, 9)
	p.Shape("M18 42 L18 28 28 32 32 18 42 25 50 12 56 24 67 17 70 38 Z", soot)
	p.Shape("M9 58 Q10 32 48 29 Q76 29 88 52 L88 70 Q70 82 40 80 Q10 80 9 58 Z", wood)
	p.Patch("M9 58 Q22 74 52 70 Q60 76 70 77 Q54 81 40 80 Q10 80 9 58 Z", woodDark)
	p.Limb("M22 76 L20 89 M54 78 L54 89", wood, 9)
	p.Line("M24 46 L21 54 M34 42 L31 52 M44 44 L42 52", woodDark, 2.5)
	p.Shape("M54 42 L52 22 68 35 Z", tan)
	p.Oval(92, 59, 9, 11, Pink)
	p.Line("M90 57 L90 61 M96 57 L96 61", Ink, 2.5)
	p.Shape("M66 44 L77 48 69 51 Z", Red)
	p.Shape("M68 68 Q80 66 80 50 Q90 72 72 76 Z", White)
}

func slime(p pen) {
	p.Shape("M6 82 Q12 70 14 54 Q20 28 44 22 Q52 18 52 8 Q66 14 68 26 Q88 36 88 60 Q89 72 96 82 Q94 92 78 89 Q66 95 52 90 Q36 95 26 89 Q8 92 6 82 Z", aqua)
	p.Patch("M6 82 Q12 70 14 58 Q22 82 60 80 Q80 80 91 74 L96 82 Q94 92 78 89 Q66 95 52 90 Q36 95 26 89 Q8 92 6 82 Z", Teal)
	p.Line("M24 48 Q28 35 40 31", White, 5)
	p.Spot(22, 58, 2.5, 2.5, White)
	for _, x := range []float64{49, 71} {
		p.Oval(x, 48, 7, 8, White)
		p.Spot(x+2, 49, 3.5, 4.5, Ink)
	}
	p.Patch("M49 62 Q61 66 72 61 Q62 78 49 62 Z", Ink)
	p.Oval(88, 22, 4, 5, aqua)
}

func scorpion(p pen) {
	p.Limb("M30 74 L16 80 12 91 M40 76 L31 83 30 92 M52 78 L49 92", rustDark, 4)
	for _, joint := range [][3]float64{{22, 64, 11}, {13, 49, 10}, {13, 33, 9.5}, {22, 19, 9}, {37, 13, 10}} {
		p.Oval(joint[0], joint[1], joint[2], joint[2], Orange)
		p.Spot(joint[0]-2, joint[1]-3, 4, 3, Gold)
	}
	p.Shape("M44 6 Q62 6 66 27 Q56 18 44 21 Z", Lime)
	p.Limb("M64 58 L80 48", rustDark, 6)
	p.Shape("M76 48 Q70 28 92 24 L86 38 101 33 Q100 54 76 48 Z", Orange)
	p.Oval(48, 64, 25, 16, Orange)
	p.Line("M34 53 Q30 64 35 76 M44 50 Q39 64 44 78", rustDark, 2.5)
	for _, x := range []float64{55, 66} {
		p.Oval(x, 56, 4.5, 5.5, White)
		p.Spot(x+1, 57, 2.4, 3, Ink)
	}
	p.Limb("M60 74 L76 76", rustDark, 6)
	p.Shape("M73 76 Q78 56 101 64 L88 73 103 79 Q86 94 73 76 Z", Orange)
}

func harpy(p pen) {
	p.Shape("M38 52 Q20 44 0 14 Q-4 34 6 42 L0 46 Q6 58 16 58 L12 64 Q26 72 38 66 Z", wood)
	p.Shape("M64 52 Q82 44 102 14 Q106 34 96 42 L102 46 Q96 58 86 58 L90 64 Q76 72 64 66 Z", wood)
	p.Line("M6 30 Q16 48 32 56 M14 51 L30 61 M96 30 Q86 48 70 56 M88 51 L72 61", Cream, 3)
	p.Limb("M44 76 L43 87 37 91 M43 87 L47 92 M58 76 L59 87 65 91 M59 87 L55 92", Gold, 3)
	p.Shape("M37 50 L65 50 66 72 59 80 51 76 43 80 36 72 Z", bone)
	p.Line("M43 62 Q47 68 51 62 Q55 68 59 62", boneDark, 2.2)
	p.Shape("M30 50 L33 36 24 28 33 22 28 8 43 12 52 1 58 12 Q76 16 73 38 L74 52 Z", Violet)
	p.Oval(53, 37, 16, 15, skin)
	p.Patch("M35 36 Q34 19 54 19 Q71 20 71 34 L60 27 54 33 48 27 Z", Violet)
	eyes(p, 48, 38)
	p.Shape("M52 43 L61 44 55 51 Z", Gold)
}

func dragon(p pen) {
	p.Shape("M28 78 Q8 84 2 62 L-3 64 0 48 12 58 8 60 Q14 70 28 64 Z", redDark)
	p.Shape("M44 50 L34 0 Q10 4 -2 32 Q10 26 14 38 Q24 32 28 50 Z", Orange)
	p.Line("M33 3 L14 36 M34 3 L28 46", redDark, 2.5)
	p.Limb("M44 50 L34 0", Red, 4)
	p.Box(56, 76, 17, 16, 5, redDark)
	p.Shape("M22 70 Q22 48 48 46 L54 26 76 36 Q70 48 76 62 Q78 86 48 86 Q22 86 22 70 Z", Red)
	p.Patch("M64 42 L73 44 Q72 52 76 62 Q77 80 58 85 Q54 64 64 42 Z", Gold)
	p.Line("M61 56 L73 56 M59 65 L75 65 M58 74 L73 74", goldDark, 2)
	p.Box(28, 72, 20, 20, 7, Red)
	p.Shape("M57 18 Q46 12 46 -4 Q54 6 66 10 Z M68 12 Q64 4 67 -5 Q71 5 77 12 Z", bone)
	p.Shape("M50 26 Q52 9 70 10 Q80 11 85 19 L102 22 Q107 34 98 37 L82 37 96 43 Q90 51 72 46 Q52 44 50 26 Z", Red)
	p.Patch("M82 37 L85 42 88 37 Z M91 37 L94 42 97 37 Z", White)
	p.Shape("M66 20 L79 25 69 28 Z", Gold)
	p.Spot(98, 27, 2, 2, Ink)
}
