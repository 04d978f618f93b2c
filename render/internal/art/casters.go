package art

func hexer(p pen) {
	p.Limb("M38 22 Q26 16 25 2 M29 15 L16 13 M62 22 Q72 16 72 2 M69 14 L79 9", bone, 3.5)
	p.Shape("M34 50 L66 50 Q72 70 77 92 L66 87 59 94 50 87 41 94 34 87 22 92 Q28 70 34 50 Z", plum)
	p.Patch("M34 50 L43 50 Q37 70 41 94 L34 87 22 92 Q28 70 34 50 Z", plumDark)
	p.Shape("M27 44 Q28 18 50 8 Q72 18 74 44 Q70 60 50 61 Q30 60 27 44 Z", plum)
	p.Patch("M27 44 Q28 18 50 8 Q33 30 38 59 Q29 55 27 44 Z", plumDark)
	p.Patch("M38 44 Q40 28 54 22 Q68 29 70 44 Q66 56 54 56 Q41 55 38 44 Z", Ink)
	p.Patch("M42 37 L52 42 45 46 Z M67 37 L57 42 64 46 Z", Violet)
	p.Line("M38 62 Q52 74 66 62", bone, 2.5)
	p.Oval(52, 71, 4, 4.5, Red)
	p.Limb("M66 62 L80 68", plum, 9)
	p.Oval(86, 67, 5, 4, bone)
	p.Spot(90, 44, 20, 20, Violet.Faded(35))
	p.Oval(90, 44, 12, 12, Violet)
	p.Sparkle(90, 44, 12, 3.5, 4, White)
}

func warlock(p pen) {
	p.Limb("M84 92 L86 34", soot, 4.5)
	p.Shape("M36 58 L16 26 40 38 62 38 80 26 66 58 Z", Gold)
	robe(p, redDark, Wine)
	p.Line("M52 58 L52 90", Gold, 4)
	p.Limb("M64 62 L78 66", redDark, 10)
	p.Oval(85, 65, 5, 5, steel)
	p.Shape("M37 22 Q22 16 28 0 Q32 10 44 13 Z M66 22 Q78 14 72 0 Q70 10 59 13 Z", Red)
	p.Oval(52, 35, 18, 20, steel)
	p.Patch("M33 34 Q32 13 52 13 Q72 13 71 34 L65 24 53 31 41 24 Z", soot)
	p.Shape("M42 34 L51 38 44 40 Z M66 34 L58 38 64 40 Z", Lime)
	p.Shape("M45 47 Q54 44 63 47 L54 66 Z", soot)
	p.Line("M50 49 L58 49", White, 2)
	torch(p, 87, 36, Teal, Lime)
}

func wisp(p pen) {
	p.Shape("M52 -2 Q58 14 70 22 L76 12 Q88 32 84 52 Q80 74 56 76 Q44 80 46 92 Q28 84 30 68 Q16 58 18 40 Q20 28 28 18 L32 30 Q46 20 52 -2 Z", Azure)
	p.Patch("M52 16 Q60 28 72 32 Q82 48 74 62 Q62 74 42 68 Q24 58 28 42 Q44 36 52 16 Z", Sky)
	p.Spot(53, 51, 19, 17, White)
	eyes(p, 48, 48)
	p.Spot(55, 59, 3, 3.5, Ink)
	p.Star(8, 66, 7, 3, 4, Sky)
	p.Star(94, 70, 8, 3, 4, Sky)
	p.Star(16, 10, 6, 2.5, 4, White)
}

func shaman(p pen) {
	p.Limb("M84 92 L87 30", wood, 4.5)
	legs(p, tan)
	p.Shape("M34 56 L66 56 75 85 64 81 58 88 50 82 42 88 36 81 25 85 Z", ochre)
	p.Limb("M64 62 L82 65", tan, 7)
	for i, feather := range []colour{Teal, Gold, Red, Gold, Teal} {
		p.Moved(50, 34, 1, func(p pen) {
			p.Turned(float64(i-2)*30, func(p pen) { p.Shape("M0 -10 Q-13 -26 0 -39 Q13 -26 0 -10 Z", feather) })
		})
	}
	p.Shape("M32 22 Q51 12 70 22 Q74 54 51 68 Q28 54 32 22 Z", bone)
	p.Patch("M48 17 L55 17 54 44 49 44 Z", Red)
	p.Patch("M36 30 L47 34 45 40 37 38 Z M67 30 L56 34 58 40 66 38 Z", Ink)
	p.Line("M36 44 L43 46 M67 44 L60 46", Teal, 3)
	p.Slab(43, 50, 17, 8, 3, Ink)
	p.Line("M48 51 L48 54 M55 51 L55 54", White, 2.5)
	p.Shape("M92 2 L78 23 87 23 82 40 101 16 91 16 99 2 Z", Gold)
	p.Oval(85, 65, 5, 5, tan)
}

func imp(p pen) {
	p.Limb("M38 76 Q16 88 12 70", Red, 3)
	p.Shape("M5 72 L10 58 19 69 Z", Red)
	p.Shape("M38 58 L18 26 Q2 36 2 52 Q10 46 14 56 Q22 52 26 64 Z", plumDark)
	p.Limb("M44 76 L41 89 M56 76 L60 89 M60 64 L82 62", Red, 6)
	p.Oval(50, 68, 14, 13, Red)
	p.Spot(53, 70, 7, 8, Salmon)
	p.Shape("M35 30 Q24 20 32 6 Q35 18 46 22 Z M67 30 Q78 20 70 6 Q67 18 57 22 Z", bone)
	p.Oval(51, 41, 22, 19, Red)
	p.Shape("M39 34 L50 40 42 43 Z M68 34 L57 40 65 43 Z", Gold)
	p.Shape("M42 49 Q54 53 66 48 Q56 61 42 49 Z", White)
	torch(p, 88, 56, Orange, Gold)
}

func wraith(p pen) {
	p.Limb("M80 90 L86 10", soot, 4)
	p.Shape("M88 4 Q62 -8 42 6 Q66 2 86 17 Z", Sky)
	p.Shape("M28 42 Q28 20 38 16 L30 8 Q74 12 73 42 Q78 66 66 88 L59 78 48 93 42 80 26 90 27 77 6 78 Q26 64 28 42 Z", steel)
	p.Patch("M28 42 Q28 20 38 16 Q34 50 42 80 L26 90 27 77 6 78 Q26 64 28 42 Z", steelDark)
	p.Patch("M40 40 Q42 24 55 23 Q69 26 69 42 Q66 56 55 58 Q42 54 40 40 Z", Ink)
	p.Spot(49, 39, 3.5, 5, aqua)
	p.Spot(62, 39, 3.5, 5, aqua)
	p.Line("M52 64 L50 78 M62 63 L62 72", steelDark, 2.5)
	p.Limb("M68 60 L80 60", steel, 8)
	p.Oval(83, 59, 4.5, 5, aqua)
}

func lich(p pen) {
	p.Limb("M85 92 L87 30", boneDark, 4.5)
	p.Shape("M34 60 L12 34 26 38 22 22 40 36 64 36 78 24 76 42 68 60 Z", plum)
	robe(p, Navy, plumDark)
	p.Shape("M44 56 L60 56 57 88 52 93 47 88 Z", aqua)
	p.Limb("M65 63 L78 66", Navy, 10)
	p.Oval(86, 65, 5, 5, bone)
	p.Shape("M32 32 Q32 16 52 16 Q72 16 72 32 Q72 43 65 46 L64 57 42 57 41 47 Q32 44 32 32 Z", bone)
	sockets(p, 45, 35, aqua)
	p.Line("M47 52 L47 57 M53 52 L53 57 M59 52 L59 57", Ink, 1.8)
	p.Shape("M32 24 L29 3 41 13 52 -3 63 13 75 3 72 24 Z", Gold)
	p.Spot(52, 16, 3.5, 4.5, plum)
	p.Shape("M89 2 L99 20 87 38 78 20 Z", aqua)
	p.Patch("M89 2 L87 38 78 20 Z", White)
}
