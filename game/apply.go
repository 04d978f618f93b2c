package game

// Apply takes one action and all that follows from it by the rules: the mobs'
// turns, the next round, the end. It never changes s. Its error is a *Refusal,
// and then nothing has happened.
func Apply(s *State, a Action) (*State, []Event, error) {
	t := &turn{State: s.clone()}
	if err := t.apply(a); err != nil {
		return nil, nil, err
	}
	return t.State, t.events, nil
}

func (t *turn) apply(a Action) error {
	if err := t.Setup.CheckRules(); err != nil {
		return err
	}
	if t.Phase == Over {
		return refuse(BattleOver)
	}
	if err := t.dispatch(a); err != nil {
		return err
	}
	if a.Kind == DoJoin || a.Kind == DoRefresh {
		t.matchParty(t.Growth)
	}
	if !a.Held {
		t.proceed()
	}
	return nil
}

// turn is a private copy of a state while it is being changed.
type turn struct {
	*State
	events []Event
	auto   bool
	mute   bool       // nobody will read the events
	sight  *foresight // set while the turn is only forecast
}

func (t *turn) emit(e Event) {
	if t.mute || t.sight != nil {
		return
	}
	e.Auto = t.auto
	t.events = append(t.events, e)
}

func (t *turn) announceLevels(seat Seat, before int) {
	for level := before + 1; level <= t.Hero(seat).Level; level++ {
		t.emit(Event{Kind: Levelled, Actor: seat.Ref(), Level: level})
	}
}

func (t *turn) dispatch(a Action) error {
	switch a.Kind {
	case DoOrder:
		return t.order(a)
	case DoMove:
		return t.move(a.Seat, a.Order.From)
	case DoJoin:
		return t.join(a.Hero, a.Excused)
	case DoLeave:
		return t.leave(a.Seat)
	case DoStart:
		return t.Setup.rules().start(t)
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
	case DoResume:
		return nil
	}
	return refuse(NoSuchAction)
}

// Held reports whether DoResume has anything to do: a held action has decided
// the battle, or left nobody to act in this round.
func (s *State) Held() bool {
	return s.Phase == Playing && (!s.undecided() || len(s.Pending()) == 0)
}

// proceed ends the battle if it is decided, and the round if every hero has acted.
func (t *turn) proceed() {
	if t.Phase != Playing || t.judge() || len(t.Pending()) > 0 {
		return
	}
	t.Setup.rules().finishRound(t)
	switch {
	case t.judge():
	case t.Round >= t.Setup.Stage.Rounds:
		t.end(t.Setup.rules().outcomeAtLimit(t.State))
	default:
		t.beginRound()
	}
}

func (t *turn) beginRound() {
	t.Round++
	t.Overdue, t.Requests = false, nil
	for _, f := range t.Seats() {
		f.Acted, f.Guard, f.Drawn, f.Origin = false, Guard{}, 0, f.Cell
		f.Excused, f.Lapsed = false, false
		f.unseal()
	}
	t.wearOff()
	t.emit(Event{Kind: RoundBegan, Round: t.Round})
	t.Setup.rules().beginRound(t)
}
