package game

import "slices"

// The seats of a raid.
const (
	PartySize  = 4 // what stages are built for
	MaxRaiders = 8
)

// NewRaid begins a raid with the given heroes, and companions in the seats left over.
func NewRaid(setup *Setup, dice Dice, heroes ...Hero) (*State, []Event, error) {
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
	t.beginRound()
	for seat := range t.Seats() {
		t.spawnExtras(seat)
	}
	return t.State, t.events, nil
}

// Capacity is the most players that the battle can seat.
func (s *State) Capacity() int {
	switch {
	case s.Mode() == Arena:
		return MaxGladiators
	case len(s.Setup.Stage.Escort) > 0:
		return 1
	}
	return MaxRaiders
}

// addSeat puts a hero on the next starting cell.
func (t *turn) addSeat(hero Hero) Seat {
	starts := t.Setup.Stage.Starts
	f := t.newFighter(hero)
	f.Cell = t.nearestFree(starts[len(t.Heroes)%len(starts)])
	f.Origin = f.Cell
	t.Heroes = append(t.Heroes, f)
	return Seat(len(t.Heroes))
}

// companionFor is the companion whose class the other seats have least of.
func (s *State) companionFor(seat Seat) Hero {
	peers := func(companion Hero) int {
		return len(s.seatsWhere(func(f *Fighter) bool { return f != s.Hero(seat) && f.Class == companion.Class }))
	}
	return slices.MinFunc(s.Setup.Companions, func(a, b Hero) int { return peers(a) - peers(b) })
}

// callWaves brings in each wave that is due. An empty board calls the next one early.
func (t *turn) callWaves() {
	for _, wave := range t.Setup.Stage.Waves[t.Waves:] {
		if wave.Round > t.Round && t.MobsLeft() > 0 {
			return
		}
		t.Waves++
		t.spawn(wave.Mobs)
	}
}

// extrasHealth is the percentage of their health that each seat past the fourth gives its
// extras. It rises, since a party's strength grows faster than its numbers.
var extrasHealth = [MaxRaiders - PartySize]int{70, 110, 135, 135}

func (t *turn) spawnExtras(seat Seat) {
	if seat <= PartySize || seat > MaxRaiders {
		return
	}
	extras := slices.Clone(t.Setup.Stage.Extras)
	for i := range extras {
		extras[i].Health = max(1, extras[i].Health*extrasHealth[seat-PartySize-1]/100)
	}
	t.spawn(extras)
}

func (t *turn) spawn(spawns []Spawn) {
	for _, spawn := range spawns {
		cell := t.nearestFree(spawn.Cell)
		if cell.IsZero() {
			return
		}
		t.Mobs = append(t.Mobs, Mob{Kind: spawn.Kind, Cell: cell, Health: spawn.Health, MaxHealth: spawn.Health, Marked: spawn.Marked})
		t.emit(Event{Kind: Arrived, Actor: MobAt(len(t.Mobs) - 1), To: cell})
	}
}

// MobsLeft is the number of living mobs on the board.
func (s *State) MobsLeft() (n int) {
	for i := range s.Mobs {
		if s.Mobs[i].Alive() {
			n++
		}
	}
	return n
}

// WavesToCome lists the waves that have not yet arrived.
func (s *State) WavesToCome() []Wave { return s.Setup.Stage.Waves[s.Waves:] }

// raidOutcome is the zero Outcome while the raid is undecided.
func (s *State) raidOutcome() Outcome {
	goal := s.Setup.Stage.Goal
	cleared := s.MobsLeft() == 0 && len(s.WavesToCome()) == 0
	switch {
	case goal == Protect && s.anyFixture(Shrine, false):
		return Outcome{Result: Lost, Cause: WardFell}
	case goal == SlayMarked && !s.markedRemain(),
		goal == Destroy && !s.anyFixture(Totem, true),
		(goal == DefeatAll || goal == Protect) && cleared:
		return s.victory()
	case len(s.Living()) == 0:
		return Outcome{Result: Lost, Cause: AllDead}
	}
	return Outcome{}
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
	return Outcome{Result: Won, Winners: s.seatsWhere(func(f *Fighter) bool {
		idle := f.Ordered == 0 && f.Alive()
		return !f.IsCompanion() && !f.Left && f.Ordered >= f.Missed && !idle
	})}
}
