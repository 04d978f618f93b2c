package art

// Cover is drawn in the same box as a figure. All of it is dark, outlined and fills its cell,
// which no decoration does.

func tree(p pen) {
	p.Shape("M40 60 L60 60 Q60 82 72 91 L57 89 50 94 43 89 28 91 Q40 82 40 60 Z", woodDark)
	p.Line("M47 72 L45 85", wood, 3)
	crown := [][3]float64{{22, 52, 20}, {78, 52, 20}, {50, 56, 21}, {28, 28, 20}, {72, 28, 20}, {50, 18, 21}}
	for _, b := range crown {
		p.Oval(b[0], b[1], b[2], b[2], leafDark)
	}
	for _, b := range crown {
		p.Spot(b[0], b[1], b[2], b[2], leafDark)
	}
	for _, b := range [][3]float64{{20, 46, 14}, {46, 46, 18}, {72, 43, 14}, {28, 27, 17}, {68, 25, 15}, {49, 17, 18}} {
		p.Spot(b[0], b[1], b[2], b[2], leaf)
	}
	for _, b := range [][3]float64{{25, 23, 10}, {45, 12, 11}, {38, 26, 9}, {56, 19, 7}, {16, 42, 6}} {
		p.Spot(b[0], b[1], b[2], b[2]*.9, leafLight)
	}
	p.Line("M34 46 Q39 52 45 47 M56 37 Q61 43 67 38 M20 35 Q24 39 28 37", leafDark, 2.5)
	p.Line("M39 9 Q43 5 48 6 M20 21 Q22 17 26 17", moss, 3)
}

func pillar(p pen) {
	p.Box(8, 72, 84, 22, 3, Slate)
	p.Shape("M14 60 L86 60 92 76 8 76 Z", stone)
	p.Shape("M24 14 L36 4 48 12 58 8 66 20 76 18 76 66 Q50 77 24 66 Z", stone)
	p.Patch("M62 18 L66 20 76 18 76 66 62 70.5 Z", Slate)
	p.Patch("M24 14 L33 16 33 69 24 66 Z", stoneLight)
	p.Shape("M24 14 L36 4 48 12 58 8 66 20 76 18 Q66 32 46 27 Q30 25 24 14 Z", stoneLight)
	p.Line("M42 33 L42 67 M53 34 L53 68 M64 33 L64 66", Groove, 2.2)
	p.Line("M38 78 L38 93 M66 78 L66 93", Ink, 1.8)
}

func ivyPillar(p pen) {
	pillar(p)
	p.Line("M25 36 Q44 56 75 46", leaf, 3.5)
	for _, at := range [][2]float64{{28, 42}, {38, 44}, {47, 53}, {59, 47}, {70, 51}, {14, 76}, {22, 78}, {80, 90}} {
		p.Spot(at[0], at[1], 5.5, 4.2, moss)
	}
}

// masonry is the colours of something built or broken from rock.
type masonry struct{ top, face, shadow, growth colour }

func (m masonry) wall(p pen) {
	p.Shape("M1 20 L30 20 30 8 72 8 72 20 99 20 99 94 1 94 Z", m.shadow)
	p.Patch("M1 20 L30 20 30 8 72 8 72 20 99 20 99 38 72 38 72 26 30 26 30 38 1 38 Z", m.top)
	for _, brick := range [][4]float64{
		{32, 28, 38, 13}, {3, 41, 26, 16}, {32, 44, 30, 13}, {65, 44, 32, 13}, {3, 60, 42, 14},
		{48, 60, 34, 14}, {85, 60, 12, 14}, {3, 77, 20, 14}, {26, 77, 38, 14}, {67, 77, 30, 14},
	} {
		p.Slab(brick[0], brick[1], brick[2], brick[3], 2.5, m.face)
	}
	p.Patch("M1 20 L24 20 Q28 32 21 36 Q22 52 15 50 Q11 40 8 44 Q3 48 1 40 Z", m.growth)
	p.Line("M54 9 L49 16 55 22", m.shadow, 2)
}

func (m masonry) boulder(p pen) {
	p.Shape("M4 80 L10 42 32 14 64 10 88 34 96 78 80 92 20 92 Z", m.face)
	p.Patch("M64 10 L88 34 96 78 80 92 50 92 66 46 Z", m.shadow)
	p.Patch("M10 42 L32 14 64 10 76 24 66 46 34 52 Z", m.top)
	p.Patch("M22 27 L32 14 64 10 70 17 Q62 30 52 26 Q46 38 38 30 Q28 36 22 27 Z", m.growth)
	p.Line("M34 52 L29 68 36 78", m.shadow, 2.5)
	p.Shape("M62 94 L66 78 82 72 96 82 96 94 Z", m.face)
	p.Patch("M66 78 L82 72 96 82 80 85 Z", m.top)
}

func (m masonry) obelisk(p pen) {
	p.Box(8, 76, 84, 18, 2, m.shadow)
	p.Shape("M22 78 L30 20 50 0 70 20 78 78 Z", m.face)
	p.Patch("M50 0 L70 20 78 78 60 78 58 22 Z", m.shadow)
	p.Patch("M30 20 L50 0 58 22 Z", m.top)
	p.Line("M36 36 Q44 28 52 36 Q44 43 36 36 M44 48 L44 68 M36 55 L52 55", m.growth, 3)
	p.Line("M12 80 L88 80", m.face, 4)
}

func (m masonry) spires(p pen) {
	p.Shape("M4 88 L6 38 20 26 38 60 40 92 Z M96 88 L95 44 82 30 62 60 60 92 Z", m.shadow)
	p.Patch("M6 38 L20 26 22 90 4 88 Z M82 30 L80 90 60 92 62 60 Z", m.face)
	p.Shape("M30 93 L28 26 50 0 72 24 70 93 Z", m.face)
	p.Patch("M50 0 L72 24 70 93 54 93 55 30 Z", m.shadow)
	p.Patch("M28 26 L50 0 55 30 Z", m.top)
	p.Line("M42 42 L37 56 46 66 41 84 M86 54 L89 70", m.growth, 3)
}

func pine(p pen) {
	p.Box(42, 76, 16, 17, 2, woodDark)
	p.Shape("M50 30 L96 80 Q50 90 4 80 Z", leafDark)
	p.Shape("M50 12 L86 58 Q50 68 14 58 Z", leaf)
	p.Shape("M50 -3 L75 35 Q50 43 25 35 Z", leaf)
	p.Patch("M50 -3 L66 21 Q60 28 54 21 Q46 31 42 22 L33 23 Z M14 58 L25 44 Q36 46 38 52 Q28 52 26 58 Z M96 80 L82 65 Q70 68 68 73 Q80 72 84 80 Z", White)
}

func cactus(p pen) {
	p.Shape("M8 92 L16 78 40 74 80 76 92 92 Z", woodDark)
	p.Limb("M42 62 Q15 64 15 48 L15 30 M58 52 Q85 54 85 38 L85 22", leaf, 17)
	p.Box(34, 4, 32, 84, 15, leaf)
	p.Line("M57 14 L57 80 M88 24 L88 40 M18 32 L18 48", leafDark, 4)
	p.Line("M43 14 L43 80 M81 22 L81 38 M11 30 L11 48", leafLight, 3.5)
	p.Star(60, 7, 8, 5, 6, Pink)
}

func tomb(p pen) {
	p.Box(6, 76, 88, 18, 3, Groove)
	p.Shape("M16 78 L16 34 Q16 4 50 4 Q84 4 84 34 L84 78 Z", Slate)
	p.Patch("M16 78 L16 34 Q16 4 50 4 Q74 8 74 34 L74 78 Z", stone)
	p.Line("M45 20 L45 56 M32 32 L58 32", Groove, 7)
	p.Line("M30 68 L60 68 M64 10 L60 18 66 24", Groove, 2.5)
}

func deadTree(p pen) {
	p.Limb("M44 54 Q16 50 12 24 M20 42 L4 46 M56 44 Q84 42 88 14 M80 34 L96 42 M48 30 L34 6 M52 28 L64 4", soot, 8)
	p.Shape("M36 26 L64 26 Q62 72 88 92 L62 88 50 95 38 88 12 92 Q40 72 36 26 Z", soot)
	p.Line("M44 36 L44 60 36 80", furDark, 4)
	p.Line("M56 46 L52 60 58 70 55 82", flame, 3)
}
