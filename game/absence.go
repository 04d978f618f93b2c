package game

// MaxSilence is how many deadlines in a row, with every living player away, end a battle.
const MaxSilence = 3

// Pending lists the living heroes who are yet to act this round.
func (s *State) Pending() []Seat {
	return s.seatsWhere(func(f *Fighter) bool { return s.Phase == Playing && f.Alive() && !f.Acted })
}

// Awaited lists the players whom the round is waiting for.
func (s *State) Awaited() []Seat {
	return s.seatsWhere(func(f *Fighter) bool { return s.Phase == Playing && f.present() && !f.Acted && !f.Lapsed })
}

func (f *Fighter) livingPlayer() bool { return f.Alive() && !f.IsCompanion() }

func (f *Fighter) present() bool { return f.livingPlayer() && !f.Away }

// Deserted reports whether there are living players and all of them are away.
func (s *State) Deserted() bool {
	return len(s.seatsWhere((*Fighter).livingPlayer)) > 0 && len(s.seatsWhere((*Fighter).present)) == 0
}

// Unattended is the next seat whose turn must be played for it, or 0 if the
// battle is over, held, or waits for a player or a deadline. Absent players go before companions.
func (s *State) Unattended() Seat {
	pending := s.Pending()
	if len(pending) == 0 || len(s.Awaited()) > 0 || s.Deserted() && !s.Overdue || s.Held() {
		return 0
	}
	for _, seat := range pending {
		if !s.Hero(seat).IsCompanion() {
			return seat
		}
	}
	if len(s.Commanded()) > 0 {
		return 0
	}
	return pending[0]
}

// Commanded lists the companions who wait for the host's orders: in a battle
// where the host commands them, until the round's deadline has passed.
func (s *State) Commanded() []Seat {
	return s.seatsWhere(func(f *Fighter) bool {
		return s.Setup.Commanded && !s.Overdue && s.Phase == Playing && f.IsCompanion() && f.Alive() && !f.Acted
	})
}

// timeout is the round's deadline. Those who missed it are away from now on, unless excused.
// It can come again only for a player who has returned or joined since.
func (t *turn) timeout(round int) error {
	if round != t.Round || t.Overdue && len(t.Awaited()) == 0 {
		return refuse(StaleRound)
	}
	if t.Phase == Lobby {
		if t.Setup.rules().start(t) != nil {
			t.end(Outcome{Result: Abandoned, Cause: NoContest})
		}
		return nil
	}
	for _, f := range t.Seats() {
		f.Lapsed = f.Excused
	}
	for _, seat := range t.Awaited() {
		t.Hero(seat).Away = true
		t.emit(Event{Kind: TimedOut, Actor: seat.Ref()})
	}
	t.Overdue = true
	if t.Deserted() {
		t.Silence++
	}
	return nil
}

// declare is a player saying that they are away, or back.
func (t *turn) declare(seat Seat, away bool) error {
	f := t.Hero(seat)
	switch {
	case f == nil || f.IsCompanion():
		return refuse(NoSuchSeat)
	case !f.Alive():
		return refuse(Dead)
	case !away:
		t.showUp(seat)
	case !f.Away:
		f.Away = true
		t.emit(Event{Kind: WentAway, Actor: seat.Ref()})
	}
	return nil
}

func (t *turn) showUp(seat Seat) {
	t.Silence = 0
	if f := t.Hero(seat); f.Away {
		f.Away = false
		t.emit(Event{Kind: CameBack, Actor: seat.Ref()})
	}
}
