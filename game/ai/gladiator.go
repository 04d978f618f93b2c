package ai

import (
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
)

// strayCost is the price of an order that works from no cell of the quarter that was drawn to hide in.
const strayCost = 40

// gladiator weighs one hero's options in an arena, where everyone moves at once.
type gladiator struct {
	*game.State
	seat   game.Seat
	hero   *game.Fighter
	rivals []rival
	hill   int // the worth of this round on a hill
	jitter jitter
	hunch  hunch // zero in an arena that has no spell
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
	if s.Setup.Guess != nil && len(g.rivals) > 0 {
		g.hunch = g.newHunch()
	}
	return g
}

// hillStake asks whether the hills will decide the battle, and are still in doubt.
func (g *gladiator) hillStake() int {
	roundsLeft, strike := g.Setup.Stage.Rounds-g.Round+1, freeStrike(g.State, g.hero)
	roundsToWin, suffered, lead := 0, 0, roundsLeft+1
	for _, r := range g.rivals {
		f := g.Hero(r.Source.Seat())
		roundsToWin += g.stamina(f) / max(1, strike.MeanAgainst(r.defence, false), g.gamble(f))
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
	heals := f.Mana / game.HealMana
	if f.Mended {
		heals = 0
	} else if g.Setup.Tactical() {
		heals = min(heals, 1)
	}
	return f.Health + heals*game.HealAmount(g.StatsOf(f))
}

func (g *gladiator) judge(option game.Option) choice {
	best, defence := choice{option: option}, g.DefenceOf(g.seat.Ref())
	cells, exposure := option.Cells.Intersect(g.hunch.home), 0
	if cells.Empty() {
		if cells = option.Cells; !g.hunch.home.Empty() {
			exposure = strayCost
		}
	}
	var preview game.Preview
	for c := range cells.All() {
		// An ability is slow to preview, and the rivals will have moved anyway.
		if preview.Order.Verb != game.Invoke {
			preview = option.From(c)
		}
		preview.Order.From = c
		guards := len(preview.Only(game.GuardEffect)) > 0
		defence.Guarding = guards && g.Setup.Guess == nil // or else defenceWorth has weighed it
		worth := -expense(preview) - preview.Mana/2 - g.cost(c, defence) - exposure
		if g.IsGuess(preview.Order.Ability) {
			worth += g.hunch.of(preview.Order.At)
		}
		for _, e := range preview.Effects {
			worth += g.gain(preview.Order, e)
		}
		switch {
		case len(preview.Effects) == 0: // even on a hill, as the order is to fight
			worth -= passCost + verbJitter
		case !guards && g.Board().At(c) == grid.Hill:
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
	case hit.IfThere: // the hunch has weighed it
		return 0
	case o.Verb == game.Attack, hit.Target == o.Target && hit.Source == "" && !g.needsLine(o):
		return worth
	case hit.Target == o.Target && hit.Source == "": // a spell fails if its target has moved out of sight
		if o.Verb == game.Cast {
			return worth * g.spellSight(o.From) / certain
		}
		return worth * g.visibility(o.From, g.Board().Floor()) / certain
	}
	return worth / 4 // a bystander will hardly stay in the blast
}

func (g *gladiator) needsLine(o game.Order) bool {
	return o.Verb != game.Invoke || slices.ContainsFunc(g.Abilities(g.seat), func(a *game.Ability) bool { return a.ID == o.Ability && a.Reach == game.Magic })
}

// gain is the worth of one effect of an order.
func (g *gladiator) gain(o game.Order, e game.Effect) int {
	if e.Void != "" {
		return 0
	}
	switch e.Kind {
	case game.DamageEffect:
		return g.blowWorth(o, e)
	case game.HealingEffect:
		return g.healingWorth(g.Hero(e.Target.Seat()), e.Amount.Min)
	case game.GuardEffect:
		if !e.Target.IsZero() {
			return -1 // the ally may move away
		}
		return g.defenceWorth(g.parry)
	case game.WardEffect:
		if e.Target == g.seat.Ref() {
			return g.defenceWorth(func(r rival) (int, int) { return min(e.Amount.Min, r.OpenDamage), e.Sting })
		}
	case game.StunEffect: // it trades a turn for a turn
		return passCost
	case game.PushEffect, game.PullEffect, game.WallEffect: // they depend on where a rival will be
	case game.ExposeEffect, game.RootEffect, game.TauntEffect, game.JoinEffect, game.LeaveEffect:
	}
	return 0
}

// healingWorth saves a hero's only heal until none of it would be wasted, and prizes one that outlasts a right guess.
func (g *gladiator) healingWorth(patient *game.Fighter, amount int) int {
	switch {
	case !g.Setup.Tactical():
		return recovery(patient, amount) / 2
	case amount == patient.Missing():
		return 0
	}
	worth := recovery(patient, amount) * 4 / 5
	if blow := g.guessOn(patient); patient.Health <= blow && patient.Health+amount > blow {
		worth += vitality(patient.Health, patient.MaxHealth()) * blindLuck / certain
	}
	return worth
}

// visibility is the chance of a clear line to someone on any one of the other cells.
func (g *gladiator) visibility(c grid.Cell, others grid.Set) int {
	others = others.Intersect(g.Board().Floor())
	return certain * g.Board().Sight(c).Intersect(others).Len() / others.Len()
}

// spellSight is the chance that a spell from a cell finds its target, with a step aside where the rules allow one.
func (g *gladiator) spellSight(c grid.Cell) int {
	board, stands := g.Board(), grid.SetOf(c)
	if g.Setup.Tactical() {
		stands = stands.Union(board.Touching(c).Intersect(board.Floor()))
	}
	return certain * board.SightOfAny(stands).Intersect(board.Floor()).Len() / board.Floor().Len()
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
