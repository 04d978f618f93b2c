package ai

import (
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
)

// gladiator weighs one hero's options in an arena, where everyone moves at once.
type gladiator struct {
	*game.State
	seat   game.Seat
	hero   *game.Fighter
	rivals []rival
	hill   int // the worth of this round on a hill
	whim   whim
}

// rival is a hostile hero, with the chance that they attack the chooser.
type rival struct {
	game.Threat
	chance int
}

func newGladiator(s *game.State, seat game.Seat) *gladiator {
	g := &gladiator{State: s, seat: seat, hero: s.Hero(seat), whim: whimOf(s, seat)}
	for _, threat := range s.Threats(seat) {
		targets := slices.DeleteFunc(s.Living(), func(other game.Seat) bool { return !s.IsEnemy(threat.Source.Seat(), other.Ref()) })
		g.rivals = append(g.rivals, rival{threat, aggression / max(1, len(targets))})
	}
	g.hill = g.hillStake()
	return g
}

// hillStake asks whether the hills will decide the battle, and are still in doubt.
func (g *gladiator) hillStake() int {
	roundsLeft, strike := g.Setup.Stage.Rounds-g.Round+1, firepower(g.State, g.hero)
	roundsToWin, suffered, lead := 0, 0, roundsLeft+1
	for _, r := range g.rivals {
		f := g.Hero(r.Source.Seat())
		roundsToWin += g.stamina(f) / max(1, strike.Mean(g.Armour(r.Source, strike.Reach, false)))
		suffered += roundsLeft * r.OpenDamage * r.chance / certain
		lead = min(lead, g.hero.HillRounds-f.HillRounds)
	}
	if roundsToWin < roundsLeft*3/4 || suffered > g.stamina(g.hero) || lead > roundsLeft || -lead > roundsLeft {
		return hillWorth
	}
	return decidingHillWorth
}

// stamina is a hero's health, and all that their mana could add to it.
func (g *gladiator) stamina(f *game.Fighter) int {
	return f.Health + f.Mana/game.HealMana*(game.HealBase+g.StatsOf(f).INT)
}

func (g *gladiator) judge(option game.Option) choice {
	best, guarding := choice{option: option}, option.Order.Verb == game.Defend
	for c := range option.Cells.All() {
		preview := option.From(c)
		worth := g.gain(preview) - expense(preview) - preview.Mana/2 - g.cost(c, guarding)
		switch {
		case option.Order.Verb == game.Pass: // even on a hill, as the order is to fight
			worth -= passCost + verbWhim
		case guarding && !option.Order.Target.IsZero(): // the ally may move away
			worth--
		case !guarding && g.Board().At(c) == grid.Hill:
			worth += g.hill
		}
		best.consider(c, g.whim.sway(worth, option.Order.Verb, c))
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
			worth = worth * g.visibility(p.Order.From, g.Board().Floor()) / certain
		default: // a bystander will hardly stay in the blast
			worth /= 4
		}
		gain += worth
	}
	return gain
}

// visibility is the chance of a clear line to someone on any one of the other cells.
func (g *gladiator) visibility(c grid.Cell, others grid.Set) int {
	others = others.Intersect(g.Board().Floor())
	return certain * g.Board().Sight(c).Intersect(others).Len() / others.Len()
}

// cost is the harm to expect on a cell. Rivals are taken to aim from a cell that
// sees where the hero is now. A melee attacker charges, so no cell is safe from one.
func (g *gladiator) cost(c grid.Cell, guarding bool) (cost int) {
	seen := g.visibility(c, g.Board().Sight(g.hero.Cell))
	for _, r := range g.rivals {
		blow := func(hidden bool) int {
			armour := g.Armour(g.seat.Ref(), r.Strike.Reach, hidden)
			if guarding && r.Strike.Reach != game.Magic {
				armour = g.hero.Outfit.AC + g.StatsOf(g.hero).DEF
			}
			return injury(pastArmour(r.Strike, armour), g.hero.Health, g.hero.MaxHealth())
		}
		harm := blow(false)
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
