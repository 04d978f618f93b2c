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
	jitter jitter
}

// rival is a hostile hero, with the chance that they attack the chooser.
type rival struct {
	game.Threat
	defence game.Defence
	chance  int
}

func newGladiator(s *game.State, seat game.Seat) *gladiator {
	g := &gladiator{State: s, seat: seat, hero: s.Hero(seat), jitter: jitterOf(s, seat)}
	for _, threat := range s.Threats(seat) {
		targets := slices.DeleteFunc(s.Living(), func(other game.Seat) bool { return !s.IsEnemy(threat.Source.Seat(), other.Ref()) })
		g.rivals = append(g.rivals, rival{threat, s.DefenceOf(threat.Source), aggression / max(1, len(targets))})
	}
	g.hill = g.hillStake()
	return g
}

// hillStake asks whether the hills will decide the battle, and are still in doubt.
func (g *gladiator) hillStake() int {
	roundsLeft, strike := g.Setup.Stage.Rounds-g.Round+1, freeStrike(g.State, g.hero)
	roundsToWin, suffered, lead := 0, 0, roundsLeft+1
	for _, r := range g.rivals {
		f := g.Hero(r.Source.Seat())
		roundsToWin += g.stamina(f) / max(1, strike.MeanAgainst(r.defence, false))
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
	return f.Health + f.Mana/game.HealMana*game.HealAmount(g.StatsOf(f))
}

func (g *gladiator) judge(option game.Option) choice {
	best, defence := choice{option: option}, g.DefenceOf(g.seat.Ref())
	for c := range option.Cells.All() {
		preview := option.From(c)
		defence.Guarding = len(preview.Only(game.GuardEffect)) > 0
		worth := -expense(preview) - preview.Mana/2 - g.cost(c, defence)
		for _, e := range preview.Effects {
			worth += g.gain(preview.Order, e)
		}
		switch {
		case len(preview.Effects) == 0: // even on a hill, as the order is to fight
			worth -= passCost + verbJitter
		case !defence.Guarding && g.Board().At(c) == grid.Hill:
			worth += g.hill
		}
		best.consider(c, g.jitter.addTo(worth, option.Order.Verb, c))
	}
	return best
}

func (g *gladiator) blowWorth(o game.Order, hit game.Effect) int {
	target, _ := g.Piece(hit.Target)
	worth := injury(hit.Amount, hit.Health, target.MaxHealth)
	switch {
	case o.Verb == game.Attack:
		return worth
	case hit.Target == o.Target: // a spell fails if its target has moved out of sight
		return worth * g.visibility(o.From, g.Board().Floor()) / certain
	}
	return worth / 4 // a bystander will hardly stay in the blast
}

// visibility is the chance of a clear line to someone on any one of the other cells.
func (g *gladiator) visibility(c grid.Cell, others grid.Set) int {
	others = others.Intersect(g.Board().Floor())
	return certain * g.Board().Sight(c).Intersect(others).Len() / others.Len()
}

// cost is the harm to expect on a cell. Rivals are taken to aim from a cell that
// sees where the hero is now. A melee attacker charges, so no cell is safe from one.
func (g *gladiator) cost(c grid.Cell, defence game.Defence) (cost int) {
	seen := g.visibility(c, g.Board().Sight(g.hero.Cell))
	for _, r := range g.rivals {
		injured := func(hidden bool) int {
			return injury(r.Strike.Against(defence, hidden), g.hero.Health, g.hero.MaxHealth())
		}
		harm := injured(false)
		switch {
		case r.Strike.Reach == game.Magic:
			harm = harm * seen / certain
		case r.Strike.Reach == game.Ranged:
			harm = (harm*seen + injured(true)*(certain-seen)) / certain
		case defence.Guarding:
			harm -= g.CounterStrike(g.hero).MeanAgainst(r.defence, false)
		}
		cost += harm * r.chance / certain
	}
	return cost
}
