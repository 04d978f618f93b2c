package content

import (
	"cmp"
	"slices"
	"strings"

	"troubadour/game"
	"troubadour/game/grid"
)

// figure is what one letter of an exported map stands for: a mob with its time of coming, or an object.
type figure struct {
	spawn         game.Spawn // with no cell
	round         int
	extra, heroic bool
	object        game.Object
	tag           game.Tag
}

// legend gives a letter to each figure of a stage.
type legend struct {
	figures []figure // in reading order
	letters map[figure]rune
	cells   map[grid.Cell]figure
}

func legendOf(stage *game.Stage) legend {
	l := legend{letters: map[figure]rune{}, cells: map[grid.Cell]figure{}}
	place := func(f figure, spawns []game.Spawn) {
		for _, s := range spawns {
			f.spawn, f.tag, f.spawn.Cell = s, s.Tag, grid.Cell{}
			l.cells[s.Cell] = f
		}
	}
	for _, wave := range stage.Waves {
		place(figure{round: wave.Round}, wave.Mobs)
	}
	for _, wave := range stage.Heroic.Waves {
		place(figure{round: wave.Round, heroic: true}, wave.Mobs)
	}
	place(figure{extra: true}, stage.Extras)
	for _, x := range stage.Fixtures {
		l.cells[x.Cell] = figure{object: x.Object, tag: x.Tag}
	}
	for cell := range stage.Board.Cells().All() {
		if f, there := l.cells[cell]; there && !slices.Contains(l.figures, f) {
			l.figures = append(l.figures, f)
		}
	}
	l.deal()
	return l
}

// deal keeps the letters that omens are tied to, and takes the others from the figures' names where it can.
func (l legend) deal() {
	const alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	taken := map[rune]bool{}
	give := func(f figure, wishes string) {
		for _, letter := range wishes {
			if l.letters[f] == 0 && isMapLetter(letter) && !taken[letter] {
				l.letters[f], taken[letter] = letter, true
			}
		}
	}
	for _, f := range l.figures {
		if len(f.tag) == 1 {
			give(f, string(f.tag))
		}
	}
	for _, f := range l.figures {
		wishes := cmp.Or(string(f.spawn.Kind), string(f.object.Kind))
		if f.spawn.Boss || f.object.Kind != "" {
			wishes = strings.ToUpper(wishes)
		}
		give(f, wishes+alphabet)
	}
}

func (l legend) letterOf(tag game.Tag) string {
	if i := slices.IndexFunc(l.figures, func(f figure) bool { return f.tag == tag }); i >= 0 && tag != "" {
		return string(l.letters[l.figures[i]])
	}
	return ""
}

func (l legend) draw(stage *game.Stage) (rows []string) {
	for row := 1; row <= stage.Board.Rows(); row++ {
		var signs []string
		for col := 1; col <= stage.Board.Cols(); col++ {
			cell := grid.Cell{Col: col, Row: row}
			sign := rune(stage.Board.At(cell))
			if f, there := l.cells[cell]; there {
				sign = l.letters[f]
			} else if slices.Contains(stage.Starts, cell) {
				sign = startMark
			}
			signs = append(signs, string(sign))
		}
		rows = append(rows, strings.Join(signs, " "))
	}
	return rows
}

// baseOf is the kind that one with a letter's own name or damage was made from.
func baseOf(id game.MobKindID) game.MobKindID {
	base, _, _ := strings.Cut(string(id), ".")
	return game.MobKindID(base)
}

// model is the mob that a kind's table describes: the first that is no variant, or else the first.
func (l legend) model(base game.MobKindID) game.Spawn {
	i := slices.IndexFunc(l.figures, func(f figure) bool { return f.spawn.Kind == base })
	if i < 0 {
		i = slices.IndexFunc(l.figures, func(f figure) bool { return baseOf(f.spawn.Kind) == base })
	}
	return l.figures[i].spawn
}
