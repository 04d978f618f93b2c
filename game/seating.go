package game

import "slices"

// MayJoin checks whether a hero could take a seat now.
func (s *State) MayJoin(hero *Hero) error {
	if err := s.Setup.CheckRules(); err != nil {
		return err
	}
	switch {
	case hero == nil || hero.ID == 0:
		return refuse(NotAHero)
	case s.Phase == Over:
		return refuse(BattleOver)
	case slices.Contains(s.Leavers, hero.ID):
		return refuse(LeftBefore)
	case s.SeatOf(hero.ID) != 0:
		return refuse(AlreadySeated)
	case s.Traits().Lobby && s.Phase != Lobby:
		return refuse(AlreadyStarted)
	case s.Setup.Class(hero.Class) == nil:
		return refuse(UnknownClass)
	case len(s.Players()) >= s.Capacity(), !s.Setup.rules().hasSeatFor(s, hero):
		return refuse(BattleFull)
	}
	return nil
}

// Capacity is the most players that the battle can seat.
func (s *State) Capacity() int {
	if s.Traits().Companions && len(s.Setup.Stage.Escort) > 0 {
		return 1
	}
	return s.Traits().MaxHeroes
}

// Players lists the seats of the players who are still in the battle, dead or alive.
func (s *State) Players() []Seat {
	return s.seatsWhere(func(f *Fighter) bool { return !f.IsCompanion() && !f.Left })
}

func (t *turn) join(hero *Hero, excused bool) error {
	if err := t.MayJoin(hero); err != nil {
		return err
	}
	t.Silence = 0
	seat := t.Setup.rules().seat(t, *hero)
	t.Hero(seat).Excused = excused
	return nil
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

func (t *turn) leave(seat Seat) error {
	f := t.Hero(seat)
	if !slices.Contains(t.Players(), seat) {
		return refuse(NoSuchSeat)
	}
	e := Event{Kind: Departed, Actor: seat.Ref(), Hero: f.ID}
	last, fought := len(t.Players()) == 1, !f.Unsettled
	if t.Phase == Lobby {
		t.Heroes, e.Actor = slices.Delete(t.Heroes, int(seat-1), int(seat)), Ref{}
	} else {
		t.Leavers = append(t.Leavers, f.ID)
		if t.Traits().Companions && len(t.Setup.Companions) > 0 {
			t.handOver(seat, t.companionFor(seat))
		} else {
			f.Left, f.Health, f.Guard = true, 0, Guard{}
			f.unseal()
			t.noteFall(seat)
		}
	}
	t.emit(e)
	if last {
		t.end(Outcome{Result: Abandoned})
	}
	t.matchLeaver(fought)
	return nil
}
