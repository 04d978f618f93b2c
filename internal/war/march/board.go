package march

import (
	"slices"

	"troubadour/game"
	"troubadour/game/content"
	"troubadour/game/grid"
)

// Rounds is the most that a march lasts.
const Rounds = 4

const (
	mostAC       = 40 // so that no class is helpless against a mob
	usualBlow    = 370
	shrineHealth = 1200
	shrineLure   = 250
	captainShare = 45 // percent of the band's health
)

// draft is a stage while it is being drawn.
type draft struct {
	game.Stage
	scene
	dice *game.Dice
	free grid.Set
}

func draw(terrain game.Theme, sc scene, dice *game.Dice) game.Stage {
	d := draft{scene: sc, dice: dice}
	d.Stage = game.Stage{
		ID: StageID, Intro: d.intro, Theme: terrain, Mode: game.Raid, Goal: d.goal,
		Rounds: Rounds, Feat: d.feat, Board: drawGround(dice),
	}
	d.free = d.Board.Floor()
	camp := grid.Cell{Col: 2 + dice.Below(cols-2), Row: rows}
	if d.goal == game.Protect {
		d.Lure = shrineLure
		camp = d.build(game.Object{Kind: game.Shrine, Name: "Shrine", Health: shrineHealth, MaxHealth: shrineHealth}, d.free.Nearest(grid.Cell{Col: camp.Col, Row: rows - 1}))
	}
	d.Starts = []grid.Cell{d.take(d.free.Nearest(camp)), d.take(d.free.Nearest(camp))}
	d.placeBand(camp)
	d.placeKeg()
	omen := pick(dice, weathers[terrain])
	omen.Damage = d.omen
	d.Omens = []game.Omen{omen}
	return d.Stage
}

// take picks one of the cells, or any free one if there are none.
func (d *draft) take(cells grid.Set) grid.Cell {
	if cells.Empty() {
		cells = d.free
	}
	cell := d.dice.Pick(cells)
	d.free = d.free.Without(cell)
	return cell
}

// build puts an object on one of the cells, where it seals nothing off.
func (d *draft) build(object game.Object, cells grid.Set) grid.Cell {
	var built grid.Set
	for _, x := range d.Fixtures {
		built = built.With(x.Cell)
	}
	harmless := d.free.Least(func(c grid.Cell) int {
		return d.Board.Sealed(d.free.Without(c).First(), built.With(c)).Len()
	})
	if both := cells.Intersect(harmless); !both.Empty() {
		harmless = both
	}
	cell := d.take(harmless)
	d.Fixtures = append(d.Fixtures, game.Fixture{Object: object, Cell: cell})
	return cell
}

// lineUp is the order in which a band fills up.
var lineUp = []game.Reach{game.Melee, game.Ranged, game.Melee, game.Magic, game.Melee, game.Ranged}

// placeBand scales the terrain's mobs to the scene, each by half of how far it is from the band's mean.
func (d *draft) placeBand(camp grid.Cell) {
	natives, kinds := content.Builtin().Natives(d.Theme) // with a host's own, the board would not be the one that was tried
	band, whole := make([]game.Spawn, d.mobs), 0
	for i := range band {
		fitting := slices.DeleteFunc(slices.Clone(natives), func(m game.Spawn) bool { return kinds[m.Kind].Type != lineUp[i] })
		if len(fitting) == 0 {
			fitting = natives
		}
		band[i] = pick(d.dice, fitting)
		whole += band[i].Health
	}
	far := d.free.Minus(d.Board.Around(camp, 2))
	d.Kinds = map[game.MobKindID]game.MobKind{}
	for i := range band {
		m, kind := &band[i], kinds[band[i].Kind]
		m.Cell, m.Health = d.take(d.posts(far.Intersect(d.free), band[:i])), (d.health*m.Health/whole+d.health/len(band))/2
		if d.goal == game.SlayMarked {
			if m.Health = m.Health * (100 - captainShare) / 75; i == 0 {
				m.Health, m.Marked = d.health*captainShare/100, true
			}
		}
		kind.AC = min(kind.AC, mostAC)
		m.Health = tens(m.Health - kind.AC)
		blow := tens(usualBlow * reachPercent[kind.Type] / 100)
		kind.Damage = game.Range{Min: blow, Max: blow}
		d.Kinds[m.Kind] = kind
	}
	d.Waves = []game.Wave{{Round: 1, Mobs: band}}
}

// posts narrows the cells for the next mob to those where the feat is a push or two away.
func (d *draft) posts(cells grid.Set, placed []game.Spawn) grid.Set {
	var wanted grid.Set
	switch {
	case len(placed) >= 3:
	case d.feat.Kind == game.Dunks:
		wanted = d.Board.TouchingAny(d.Board.Of(grid.Water))
	case len(placed) > 0 && d.feat.Kind != game.ShrineKept && d.feat.Kind != game.ByRound:
		wanted = d.Board.Around(placed[0].Cell, 2)
	}
	if both := cells.Intersect(wanted); !both.Empty() {
		return both
	}
	return cells
}

// reachPercent is each type's share of the usual blow. Armour does not stop magic, and a melee mob can be dodged.
var reachPercent = map[game.Reach]int{game.Melee: 120, game.Ranged: 90, game.Magic: 70}

// placeKeg puts it beside one mob, with as many more as can be a push away.
func (d *draft) placeKeg() {
	var mobs grid.Set
	for _, m := range d.Waves[0].Mobs {
		mobs = mobs.With(m.Cell)
	}
	d.build(game.Object{Kind: game.Keg, Name: "Keg", Health: 1, MaxHealth: 1, Damage: d.keg}, d.free.Least(func(c grid.Cell) int {
		beside := d.Board.Around(c, 1).Intersect(mobs).Len()
		return 10*max(beside-1, 1-beside) - d.Board.Around(c, 2).Intersect(mobs).Len()
	}))
}

func tens(n int) int { return max(10, (n+5)/10*10) }
