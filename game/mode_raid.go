package game

import "slices"

// The seats of a raid.
const (
	PartySize  = 4 // what stages are built for
	MaxRaiders = 8
)

// raid is a party against a stage's mobs. Heroes act in any order, and then the mobs do.
type raid struct{}

func (raid) traits() Traits {
	return Traits{Mobs: true, Companions: true, Drops: true, MaxHeroes: MaxRaiders}
}

// NewRaid begins a raid with the given heroes, and companions in the seats left over.
func NewRaid(setup *Setup, dice Dice, heroes ...Hero) (*State, []Event, error) {
	if err := setup.CheckRules(); err != nil {
		return nil, nil, err
	}
	if setup.Puzzle != nil || setup.IsMarch() {
		return setup.rules().begin(setup, dice, heroes)
	}
	stage := &setup.Stage
	t := &turn{State: &State{Setup: setup, Phase: Playing, Dice: dice, Fixtures: slices.Clone(stage.Fixtures)}}
	if len(heroes) > t.Capacity() {
		return nil, nil, refuse(BattleFull)
	}
	for _, hero := range slices.Concat(heroes, stage.Escort) {
		switch {
		case setup.Class(hero.Class) == nil:
			return nil, nil, refuse(UnknownClass)
		case t.SeatOf(hero.ID) != 0:
			return nil, nil, refuse(AlreadySeated)
		case t.free().Empty():
			return nil, nil, refuse(BattleFull)
		}
		t.addSeat(hero)
	}
	for len(t.Heroes) < PartySize && len(stage.Escort) == 0 && len(setup.Companions) > 0 && !t.free().Empty() {
		t.addSeat(t.companionFor(0))
	}
	if first := t.Hero(1); first != nil {
		first.Health = max(1, first.Health-stage.Wounds)
	}
	t.matchParty(Growth{})
	t.beginRound()
	for seat := range t.Seats() {
		t.spawnExtras(seat)
	}
	return t.State, t.events, nil
}

func (raid) begin(setup *Setup, dice Dice, heroes []Hero) (*State, []Event, error) {
	return NewRaid(setup, dice, heroes...)
}

func (raid) start(*turn) error { return refuse(AlreadyStarted) }

func (raid) hasSeatFor(s *State, hero *Hero) bool {
	switch {
	case s.vacancyFor(hero.Class) != 0:
		return true
	case len(s.Heroes) >= MaxRaiders || s.Held():
		return false
	case s.Round == 1:
		return !s.free().Empty()
	}
	// A crowded board must not spare a late seat its extras.
	return hero.Unsettled && s.free().Len() > len(s.Setup.Stage.Extras)
}

// seat takes over from a companion, or else adds a seat with its extras.
func (raid) seat(t *turn, hero Hero) Seat {
	if seat := t.vacancyFor(hero.Class); seat != 0 {
		t.emit(Event{Kind: Seated, Actor: seat.Ref(), Hero: hero.ID, Class: t.Hero(seat).Class})
		t.handOver(seat, hero)
		return seat
	}
	seat := t.addSeat(hero)
	t.emit(Event{Kind: Seated, Actor: seat.Ref(), Hero: hero.ID})
	t.spawnExtras(seat)
	return seat
}

func (raid) beginRound(t *turn) {
	t.callWaves()
	t.drawQuarries()
	t.castOmens()
}

func (raid) finishRound(t *turn) { t.enemyTurn() }

func (raid) outcomeAtLimit(s *State) Outcome {
	if s.Setup.Stage.Goal == Protect {
		return s.victory()
	}
	return Outcome{Result: Lost, Cause: RoundLimit}
}

func (raid) outcome(s *State) Outcome {
	goal := s.Setup.Stage.Goal
	cleared := s.MobsLeft() == 0 && len(s.WavesToCome()) == 0
	switch {
	case goal == Protect && s.anyFixture(Shrine, false):
		return Outcome{Result: Lost, Cause: WardFell}
	case goal == SlayMarked && !s.markedRemain(),
		goal == Destroy && !s.anyFixture(Totem, true),
		(goal == DefeatAll || goal == Protect) && cleared:
		return s.victory()
	case !s.anyoneAlive():
		return Outcome{Result: Lost, Cause: AllDead}
	}
	return Outcome{}
}

func (s *State) anyoneAlive() bool {
	for _, f := range s.Seats() {
		if f.Alive() {
			return true
		}
	}
	return false
}

func (s *State) anyFixture(kind ObjectKind, alive bool) bool {
	return slices.ContainsFunc(s.Fixtures, func(x Fixture) bool { return x.Kind == kind && x.Alive() == alive })
}

func (s *State) markedRemain() bool {
	return slices.ContainsFunc(s.Mobs, func(m Mob) bool { return m.Marked && m.Alive() }) ||
		slices.ContainsFunc(s.WavesToCome(), func(w Wave) bool {
			return slices.ContainsFunc(w.Mobs, func(spawn Spawn) bool { return spawn.Marked })
		})
}

// victory rewards each player, alive or dead, who gave their own orders in at
// least half the rounds they could have. The round that was cut short counts
// only against a living player who has given none, so joining alone earns nothing.
func (s *State) victory() Outcome {
	return Outcome{Result: Won, Stars: s.StarsInReach(), Winners: s.seatsWhere(func(f *Fighter) bool {
		idle := f.Ordered == 0 && f.Alive()
		return !f.IsCompanion() && !f.Left && f.Ordered >= f.Missed && !idle
	})}
}
