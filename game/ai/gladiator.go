package ai

import (
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
)

var (
	// A round on a hill is worth little in a fight that will end in a death, and
	// more than a blow in one that will reach the round limit.
	hillWorth, decidingHillWorth = 15, 200
	// aggression is the chance that a rival attacks at all.
	aggression = 700
	// whim is the most that is added to an option, and to a cell, at random.
	// Orders are sealed, so a hero who can be predicted can be countered.
	optionWhim, cellWhim = 30, 10
)

// gladiator weighs one hero's options in an arena, where everyone moves at once.
type gladiator struct {
	*game.State
	seat   game.Seat
	hero   *game.Fighter
	rivals []rival
	hill   int // the worth of this round on a hill
	// exposure is the chance that a rival will have a clear line to a cell.
	exposure grid.Map[int]
	fancy    grid.Map[int]
	whims    game.Dice
}

// rival is a hostile hero, with the chance that they attack the chooser.
type rival struct {
	game.Threat
	chance int
}

func newGladiator(s *game.State, seat game.Seat) *gladiator {
	g := &gladiator{State: s, seat: seat, hero: s.Hero(seat), whims: whimsOf(s, seat)}
	for _, threat := range s.Threats(seat) {
		targets := slices.DeleteFunc(s.Living(), func(other game.Seat) bool { return !s.IsEnemy(threat.Source.Seat(), other.Ref()) })
		g.rivals = append(g.rivals, rival{threat, aggression / max(1, len(targets))})
	}
	floor := s.Board().Floor()
	for c := range floor.All() {
		g.exposure.Put(c, certain*s.Board().Sight(c).Intersect(floor).Len()/floor.Len())
		g.fancy.Put(c, g.whims.Below(cellWhim))
	}
	g.hill = g.hillStake()
	return g
}

// whimsOf seeds dice from what everyone can see. The place in the round's
// sequence stands in for the seat, so that no seat is luckier than another.
func whimsOf(s *game.State, seat game.Seat) game.Dice {
	dice := game.NewDice(uint64(s.Round*game.MaxGladiators + slices.Index(s.Sequence(), seat)))
	for _, other := range s.Sequence() {
		dice = game.NewDice(dice.Uint64() + uint64(s.Hero(other).Health))
	}
	return dice
}

func (g *gladiator) hillStake() int {
	roundsLeft, strike := g.Setup.Stage.Rounds-g.Round+1, firepower(g.State, g.hero)
	roundsToWin, lead := 0, roundsLeft+1
	for _, r := range g.rivals {
		f := g.Hero(r.Source.Seat())
		roundsToWin += f.Health / max(1, strike.Mean(g.Armour(r.Source, strike.Reach, false)))
		lead = min(lead, g.hero.HillRounds-f.HillRounds)
	}
	if roundsToWin < roundsLeft*2/3 || lead > roundsLeft || -lead > roundsLeft {
		return hillWorth
	}
	return decidingHillWorth
}

func (g *gladiator) judge(option game.Option) choice {
	best, guarding := choice{option: option}, option.Order.Verb == game.Defend
	for c := range option.Cells.All() {
		preview := option.From(c)
		worth := g.fancy.At(c) + g.gain(preview) - expense(preview) - preview.Mana/2 - g.cost(c, guarding)
		if g.Board().At(c) == grid.Hill && !guarding {
			worth += g.hill
		}
		best.consider(c, worth)
	}
	if option.Order.Verb == game.Pass || guarding && !option.Order.Target.IsZero() {
		best.worth -= passCost
	} else {
		best.worth += g.whims.Below(optionWhim)
	}
	return best
}

func (g *gladiator) gain(p game.Preview) int {
	gain := recovery(g.Hero(patientOf(p.Order, g.seat)), p.Healing) / 2
	for _, hit := range p.Hits {
		target, _ := g.Piece(hit.Target)
		worth := injury(hit.Damage, hit.Health, target.MaxHealth)
		switch {
		case p.Order.Verb == game.Attack:
		case hit.Target == p.Order.Target: // a spell fails if its target has moved out of sight
			worth = worth * g.exposure.At(p.Order.From) / certain
		default: // a bystander will hardly stay in the blast
			worth /= 4
		}
		gain += worth
	}
	return gain
}

// cost is the harm to expect on a cell. A melee attacker charges, so no cell is safe from one.
func (g *gladiator) cost(c grid.Cell, guarding bool) (cost int) {
	for _, r := range g.rivals {
		blow := func(hidden bool) int {
			armour := g.Armour(g.seat.Ref(), r.Strike.Reach, hidden)
			if guarding && r.Strike.Reach != game.Magic {
				armour = g.hero.Outfit.AC + g.StatsOf(g.hero).DEF
			}
			return injury(pastArmour(r.Strike, armour), g.hero.Health, g.hero.MaxHealth())
		}
		harm, seen := blow(false), g.exposure.At(c)
		switch {
		case r.Strike.Reach == game.Magic:
			harm = harm * seen / certain
		case r.Strike.Reach == game.Ranged:
			harm = (harm*seen + blow(true)*(certain-seen)) / certain
		case guarding:
			harm -= riposte(g.State, g.hero).Mean(g.Armour(r.Source, game.Melee, false))
		}
		cost += harm * r.chance / certain
	}
	return cost
}
