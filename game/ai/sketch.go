package ai

import (
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
)

// This file makes a first guess at what an order is worth, from its preview.

// sketch is what a preview's effects come to.
type sketch struct {
	worth   int
	touched []touch
	deeds   game.Deeds // that the order would add
	braced  bool       // the hero's guard goes up
	ward    int        // on the hero
}

// touch is what an order does to one enemy or keg.
type touch struct {
	game.Piece
	to       grid.Cell
	damage   game.Range
	fatality int
	exposed  int
	hush     int     // the chance that its attack is spoilt
	menace   *menace // nil for an object
}

func (t *tactician) touch(k *sketch, r game.Ref) *touch {
	i := slices.IndexFunc(k.touched, func(x touch) bool { return x.Ref == r })
	if i < 0 {
		piece, _ := t.Piece(r)
		x := touch{Piece: piece, to: piece.Cell}
		for j := range t.menaces {
			if t.menaces[j].Source == r {
				x.menace = &t.menaces[j]
			}
		}
		i, k.touched = len(k.touched), append(k.touched, x)
	}
	return &k.touched[i]
}

// sketchOf is good until the next is made.
func (t *tactician) sketchOf(p *game.Preview) *sketch {
	k := &t.sketch
	*k = sketch{touched: k.touched[:0], worth: -p.Mana * t.mana / 100}
	for i := range p.Effects {
		if e := &p.Effects[i]; e.Void == "" {
			t.add(k, e)
		}
	}
	for i := range k.touched {
		x := &k.touched[i]
		x.fatality = fatality(x.damage, x.Health)
		x.hush = max(x.hush, x.fatality)
		k.worth += t.gain(k, x)
	}
	k.worth += t.aim.bounty(t.State, k)
	return k
}

func (t *tactician) add(k *sketch, e *game.Effect) {
	switch e.Kind {
	case game.DamageEffect:
		x := t.touch(k, e.Target)
		lived := mean(x.damage) < x.Health
		x.damage = game.Range{Min: x.damage.Min + e.Amount.Min, Max: x.damage.Max + e.Amount.Max}
		if x.menace != nil && lived && mean(x.damage) >= x.Health {
			k.noteKill(e.Source)
		}
	case game.PushEffect, game.PullEffect:
		x := t.touch(k, e.Target)
		if x.to = e.To; e.To != e.From {
			x.spoil(game.Melee, pushHush)
			x.spoil(game.Magic, pushHush/2)
		}
		if e.Stop == game.ByWater && x.menace != nil {
			k.deeds.Dunks++
		}
	case game.StunEffect:
		t.touch(k, e.Target).hush = certain
	case game.RootEffect:
		x := t.touch(k, e.Target)
		if x.menace == nil {
			break
		}
		if victim, found := t.Piece(x.menace.target); !found || !t.Board().Touching(x.to).Has(victim.Cell) || t.mayMove(victim.Ref) {
			x.spoil(game.Melee, rootHush)
		}
		x.spoil(game.Magic, rootHush/3)
	case game.TauntEffect:
		if x := t.touch(k, e.Target); x.menace != nil {
			k.worth += x.menace.away * tauntShare / 100
		}
	case game.ExposeEffect:
		t.touch(k, e.Target).exposed = e.Amount.Min
	case game.WardEffect:
		if e.Target == t.seat.Ref() {
			k.ward = e.Amount.Min + e.Sting
		} else {
			k.worth += t.relief(e.Target, e.Amount.Min+e.Sting)
		}
	case game.HealingEffect:
		patient := t.Hero(e.Target.Seat())
		k.worth += recovery(patient, e.Amount.Min)
		if toll, falls := t.course.Toll(e.Target); falls && toll.Min < patient.Health+e.Amount.Min {
			k.worth += t.stake(t.State, e.Target)
		}
	case game.GuardEffect:
		if k.braced = true; !e.Target.IsZero() {
			k.worth += t.shielded(e.Target) - 1 // name an ally only if it helps them
		}
	case game.WallEffect, game.JoinEffect, game.LeaveEffect: // only a forecast shows what a wall does, and only players change sides
	}
}

func (t *tactician) mayMove(r game.Ref) bool {
	f := t.Hero(r.Seat())
	return f != nil && !f.Acted
}

func (k *sketch) noteKill(source game.Source) {
	k.deeds.Kills++
	switch source {
	case game.FromKeg:
		k.deeds.KegKills++
	case game.FromCrash:
		k.deeds.CrashKills++
	case game.FromOmen, game.FromWard:
	}
}

func (x *touch) spoil(reach game.Reach, chance int) {
	if x.menace != nil && x.menace.Strike.Reach == reach {
		x.hush = max(x.hush, chance)
	}
}

// relief is the worth of sparing an ally up to so much of what is coming to them.
func (t *tactician) relief(ally game.Ref, amount int) int {
	piece, _ := t.Piece(ally)
	toll, _ := t.course.Toll(ally)
	return t.harm(t.State, piece, toll) - t.harm(t.State, piece, game.Range{Min: max(0, toll.Min-amount), Max: max(0, toll.Max-amount)})
}

// shielded is the worth of taking the blows that are coming to an ally. No guard stops magic.
func (t *tactician) shielded(ally game.Ref) (worth int) {
	for i := range t.menaces {
		if m := &t.menaces[i]; m.target == ally && m.Strike.Reach != game.Magic {
			worth += m.away * (100 - shelterShare) / 100
		}
	}
	return worth
}

// gain counts the omens on the cell that an enemy leaves, and on the one where it ends.
func (t *tactician) gain(k *sketch, x *touch) int {
	value := t.valueOf(x.Ref)
	if value == nil {
		return 0
	}
	before, after := t.OmenDamage(x.Cell), t.OmenDamage(x.to)
	total := game.Range{Min: x.damage.Min + after, Max: x.damage.Max + after}
	gain := value.burden(x.Health-before) - value.burdenAfter(x.Health, total)
	switch doomed := mean(x.damage) < x.Health && mean(total) >= x.Health; {
	case x.menace == nil || doomed == (before >= x.Health):
	case doomed:
		k.deeds.OmenKills, x.hush = k.deeds.OmenKills+1, certain
	default:
		k.deeds.OmenKills--
	}
	if t.aim != nil {
		gain += t.opening(t.State, x.Ref, x.Health-mean(x.damage), x.exposed, t.seat)
	}
	return gain + t.finishing(x.Ref)*x.fatality/certain
}

// finishing is the worth of the victory, if felling this piece is all that it takes.
func (t *tactician) finishing(r game.Ref) int {
	if t.task.pieces == 1 && t.valueOf(r).progress > 0 {
		return t.aim.victory(t.State)
	}
	return 0
}

// cost is that of the mobs' turn with the hero in a zone, after the order.
func (k *sketch) cost(z *zone) int {
	cost := z.cost
	if k.braced {
		cost = z.braced
	}
	if k.ward > 0 && z.damage > 0 {
		cost -= z.hurt * min(k.ward, z.damage) / z.damage
	}
	for i := range k.touched {
		if x := &k.touched[i]; x.hush > 0 && x.menace != nil {
			cost -= z.share(x.menace) * x.hush / certain
		}
	}
	return cost
}
