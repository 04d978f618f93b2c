package game

import "slices"

// Apply takes one action and all that follows from it by the rules: the mobs'
// turns, the next round, the end. It never changes s. Its error is a *Refusal,
// and then nothing has happened.
func Apply(s *State, a Action) (*State, []Event, error) {
	if s.Phase == Over {
		return nil, nil, refuse(BattleOver)
	}
	t := &turn{State: s.clone()}
	if err := t.dispatch(a); err != nil {
		return nil, nil, err
	}
	t.proceed()
	return t.State, t.events, nil
}

// turn is a private copy of a state while it is being changed.
type turn struct {
	*State
	events []Event
	auto   bool
}

func (t *turn) emit(e Event) {
	e.Auto = t.auto
	t.events = append(t.events, e)
}

func (t *turn) dispatch(a Action) error {
	switch a.Kind {
	case DoOrder:
		return t.order(a)
	case DoMove:
		return t.move(a.Seat, a.Order.From)
	case DoJoin:
		return t.join(a.Hero)
	case DoLeave:
		return t.leave(a.Seat)
	case DoStart:
		return t.startArena()
	case DoTimeout:
		return t.timeout(a.Round)
	case DoAway, DoReturn:
		return t.declare(a.Seat, a.Kind == DoAway)
	case DoAsk:
		return t.ask(a.Request)
	case DoConsent:
		return t.consent(a.Consent)
	case DoRefresh:
		return t.refresh(a.Seat, a.Hero)
	case DoHalt:
		t.end(Outcome{Result: Halted})
		return nil
	}
	return refuse(NoSuchAction)
}

// proceed ends the battle if it is decided, and the round if every hero has acted.
func (t *turn) proceed() {
	if t.Phase != Playing || t.judge() || len(t.Pending()) > 0 {
		return
	}
	if t.Mode() == Arena {
		t.resolveArena()
	} else {
		t.mobsAct()
	}
	switch {
	case t.judge():
	case t.Round >= t.Setup.Stage.Rounds:
		t.end(t.outcomeAtLimit())
	default:
		t.beginRound()
	}
}

func (t *turn) beginRound() {
	t.Round++
	t.Overdue, t.Requests = false, nil
	for _, f := range t.Seats() {
		f.Acted, f.Guard, f.Drawn, f.Origin = false, Guard{}, 0, f.Cell
		f.unseal()
	}
	t.emit(Event{Kind: RoundBegan, Round: t.Round})
	if t.Mode() == Arena {
		t.rotate()
	} else {
		t.callWaves()
	}
}

// refresh brings in what has changed outside this battle, as a hero can be in several.
func (t *turn) refresh(seat Seat, hero *Hero) error {
	f := t.Hero(seat)
	if f == nil || hero == nil || f.IsCompanion() || f.ID != hero.ID {
		return refuse(NoSuchSeat)
	}
	t.catchUp(seat, &f.Hero, hero)
	if t.Phase == Lobby {
		f.Health = f.MaxHealth()
	}
	if t.Outfitting(seat) {
		f.Mana = t.StatsOf(f).INT
	}
	return nil
}

// Outfitting reports whether a hero's gear is yet to be fixed for this battle.
func (s *State) Outfitting(seat Seat) bool {
	f := s.Hero(seat)
	return s.Phase == Lobby || f.Drafted && s.Round == 1 && !f.Acted
}

func (s *State) catchUp(seat Seat, seated, current *Hero) {
	seated.Level, seated.Survived = max(seated.Level, current.Level), current.Survived
	seated.Objects, seated.Standing = slices.Clone(current.Objects), current.Standing
	if s.Mode() == Arena {
		seated.Factions, seated.Joined = current.Factions, current.Joined
	}
	if s.Outfitting(seat) {
		seated.Outfit = current.Outfit
	}
}

// Stale reports whether DoRefresh with this hero would change the seat.
func (s *State) Stale(seat Seat, current *Hero) bool {
	was := s.Hero(seat).Hero
	now := was
	s.catchUp(seat, &now, current)
	return now.Level != was.Level || now.Survived != was.Survived || now.Standing != was.Standing ||
		now.Outfit != was.Outfit || !slices.Equal(now.Objects, was.Objects) ||
		!slices.Equal(now.Factions, was.Factions) || !slices.Equal(now.Joined, was.Joined)
}
