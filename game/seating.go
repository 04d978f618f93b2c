package game

import "slices"

// MayJoin checks whether a hero could take a seat now.
func (s *State) MayJoin(hero *Hero) error {
	switch {
	case hero == nil || hero.ID == 0:
		return refuse(NotAHero)
	case s.Phase == Over:
		return refuse(BattleOver)
	case slices.Contains(s.Leavers, hero.ID):
		return refuse(LeftBefore)
	case s.SeatOf(hero.ID) != 0:
		return refuse(AlreadySeated)
	case s.Mode() == Arena && s.Phase != Lobby:
		return refuse(AlreadyStarted)
	case s.Setup.Class(hero.Class) == nil:
		return refuse(UnknownClass)
	case len(s.Players()) >= s.Capacity(), s.vacancyFor(hero.Class) == 0 && !s.mayAddSeat(hero):
		return refuse(BattleFull)
	}
	return nil
}

func (s *State) mayAddSeat(hero *Hero) bool {
	if s.Mode() == Arena {
		// Nobody in a lobby holds a cell yet.
		return len(s.Heroes) < s.free().Len()
	}
	if len(s.Heroes) >= MaxRaiders || s.Held() {
		return false
	}
	if s.Round == 1 {
		return !s.free().Empty()
	}
	// A crowded board must not spare a late seat its extras.
	return hero.Unsettled && s.free().Len() > len(s.Setup.Stage.Extras)
}

// Players lists the seats of the players who are still in the battle, dead or alive.
func (s *State) Players() []Seat {
	return s.seatsWhere(func(f *Fighter) bool { return !f.IsCompanion() && !f.Left })
}

// vacancyFor is a living companion's seat, or 0. One who is yet to act is best,
// and then one of the joiner's class.
func (s *State) vacancyFor(class ClassID) (best Seat) {
	bestFit := -1
	for seat, f := range s.Seats() {
		fit := 0
		if !f.Acted {
			fit += 2
		}
		if f.Class == class {
			fit++
		}
		if f.IsCompanion() && f.Alive() && fit > bestFit {
			best, bestFit = seat, fit
		}
	}
	return best
}

func (t *turn) join(hero *Hero, excused bool) error {
	if err := t.MayJoin(hero); err != nil {
		return err
	}
	t.Silence = 0
	e := Event{Kind: Seated, Hero: hero.ID}
	switch seat := t.vacancyFor(hero.Class); {
	case t.Mode() == Arena:
		t.Heroes = append(t.Heroes, t.newFighter(*hero))
		e.Actor = Seat(len(t.Heroes)).Ref()
		t.emit(e)
	case seat != 0:
		e.Actor, e.Class = seat.Ref(), t.Hero(seat).Class
		t.handOver(seat, *hero)
		t.emit(e)
	default:
		e.Actor = t.addSeat(*hero).Ref()
		t.emit(e)
		t.spawnExtras(e.Actor.Seat())
	}
	t.Hero(e.Actor.Seat()).Excused = excused
	return nil
}

func (t *turn) leave(seat Seat) error {
	f := t.Hero(seat)
	if !slices.Contains(t.Players(), seat) {
		return refuse(NoSuchSeat)
	}
	e := Event{Kind: Departed, Actor: seat.Ref(), Hero: f.ID}
	last := len(t.Players()) == 1
	if t.Phase == Lobby {
		t.Heroes, e.Actor = slices.Delete(t.Heroes, int(seat-1), int(seat)), Ref{}
	} else {
		t.Leavers = append(t.Leavers, f.ID)
		if t.Mode() == Raid && len(t.Setup.Companions) > 0 {
			t.handOver(seat, t.companionFor(seat))
		} else {
			f.Left, f.Health, f.Guard = true, 0, Guard{}
			f.unseal()
		}
	}
	t.emit(e)
	if last {
		t.end(Outcome{Result: Abandoned})
	}
	return nil
}

// handOver gives a seat to another hero, with its cell, its turn, and its share
// of health and mana. Shares round down, so that swapping never gains anything.
func (t *turn) handOver(seat Seat, hero Hero) {
	old, f := t.Hero(seat), t.newFighter(hero)
	f.Health = max(min(old.Health, 1), f.Health*old.Health/old.MaxHealth())
	mana := t.manaShare(old)
	if f.Mana = mana.of(f.Mana); f.Unsettled {
		f.ManaShare = mana
	}
	f.Cell, f.Origin, f.Acted, f.Guard, f.Drawn = old.Cell, old.Origin, old.Acted, old.Guard, old.Drawn
	*old = f
}
