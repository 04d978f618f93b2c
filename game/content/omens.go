package content

import (
	"cmp"
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
)

type omenEntry struct {
	Name                       string
	Element                    game.Element
	Shape                      game.Shape
	Focus                      game.Focus
	Size, Damage, First, Every int
	TiedTo                     string `toml:"tied_to"`
	At                         string
}

// omenSizes are the least, usual and greatest size of each shape.
var omenSizes = map[game.Shape][3]int{
	game.LineShape: {0, 0, 1}, game.RingShape: {1, 2, 4}, game.SquareShape: {0, 1, 3},
	game.ConeShape: {1, 4, 9}, game.HeroesShape: {0, 0, 1}, game.SafestShape: {1, 12, 40},
}

func (e stageEntry) readOmens(entries []omenEntry, stage *game.Stage, at place) (omens []game.Omen) {
	for i, entry := range atMost(at, entries, maxOmens) {
		omen := entry.build(stage, at.item(i))
		if tie := at.item(i).key("tied_to"); tie.written() {
			e.checkTie(entry.TiedTo, tie)
		}
		omens = append(omens, omen)
	}
	return omens
}

func (e stageEntry) checkTie(letter string, at place) {
	if _, isMob := e.Mobs[letter]; !isMob && e.Objects[letter].Kind != game.Totem && !at.partial {
		at.as("tie").wantf("the letter of a mob or a totem on the map")
	}
}

// tagOf is the letter, if an omen is tied to it.
func (e stageEntry) tagOf(letter string) game.Tag {
	if slices.ContainsFunc(slices.Concat(e.Omen, e.Heroic.Omen), func(o omenEntry) bool { return o.TiedTo == letter }) {
		return game.Tag(letter)
	}
	return ""
}

func (e omenEntry) build(stage *game.Stage, at place) game.Omen {
	omen := game.Omen{
		Name: at.key("name").name(e.Name, maxName), Element: cmp.Or(e.Element, game.Arcane), Shape: e.Shape, Tie: game.Tag(e.TiedTo),
		Damage: at.key("damage").number(e.Damage, 1, maxDamage),
		First:  at.key("first").numberOr(1, e.First, 1, stage.Rounds), Every: at.key("every").numberOr(1, e.Every, 1, maxRounds),
	}
	oneOf(at.key("element"), omen.Element, game.Elements()...)
	if !oneOf(at.key("shape"), e.Shape, game.Shapes()...) {
		return omen
	}
	sizes := omenSizes[e.Shape]
	omen.Size = at.key("size").numberOr(sizes[1], e.Size, sizes[0], sizes[2])
	if e.Shape == game.HeroesShape || e.Shape == game.SafestShape {
		at.as("own_cells").forbid("this shape chooses its own cells", "focus", "at")
	} else {
		e.readPlace(&omen, stage, at)
	}
	return omen
}

func (e omenEntry) readPlace(omen *game.Omen, stage *game.Stage, at place) {
	round := e.Shape == game.RingShape || e.Shape == game.SquareShape
	omen.Focus = game.OnHeroes
	if cell := at.key("at"); cell.written() {
		if omen.At, _ = grid.ParseCell(e.At); stage.Board != nil && (!stage.Board.Cells().Has(omen.At) || stage.Board.At(omen.At) == grid.Cover) {
			cell.as("omen_cell").wantf(`a cell of the map that is not cover, such as "C4"`)
		}
		if round {
			omen.Focus = game.OnOrigin
		}
	}
	override(at.key("focus"), &omen.Focus, e.Focus)
	hasOrigin := e.At != "" || e.TiedTo != ""
	switch focus := at.key("focus"); {
	case !oneOf(focus, omen.Focus, game.Focuses()...):
	case omen.Focus == game.OnOrigin && !round:
		focus.as("not_round").failf("only a ring or a square can be centred on its origin")
	case !hasOrigin && (omen.Focus == game.OnOrigin || e.Shape == game.ConeShape):
		at.as("no_origin").failf(`it needs an origin; give it tied_to, or a cell as at = "C4"`)
	case round && e.At != "" && omen.Focus != game.OnOrigin:
		focus.as("centred").failf("a ring or a square is centred on its cell; remove this key, or at")
	case at.partial:
	case omen.Focus == game.OnFountain && !hasFixture(stage, game.Fountain), omen.Focus == game.OnShrine && !hasFixture(stage, game.Shrine):
		focus.as("no_object", "kind").failf("the map has no %s", omen.Focus)
	}
}

func hasFixture(stage *game.Stage, kind game.ObjectKind) bool {
	return slices.ContainsFunc(stage.Fixtures, func(x game.Fixture) bool { return x.Kind == kind })
}
