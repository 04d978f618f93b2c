package game

import "slices"

// Request is a hero's open wish to join a faction. It binds them to nothing.
type Request struct {
	Guest   Seat      `json:"guest"`
	Faction FactionID `json:"faction"`
}

// HasAsked reports whether the request has been made this round.
func (s *State) HasAsked(r Request) bool { return slices.Contains(s.Requests, r) }

func (t *turn) ask(r Request) error {
	if t.Mode() != Arena {
		return refuse(NoSuchAction)
	}
	if err := t.mayAct(r.Guest); err != nil {
		return err
	}
	if !t.HasAsked(r) {
		t.Requests = append(t.Requests, r)
	}
	return nil
}

// Consent is a member's word that another hero in the arena may join their faction.
type Consent struct {
	Member  Seat      `json:"member"`
	Guest   Seat      `json:"guest"`
	Faction FactionID `json:"faction"`
}

func (t *turn) consent(c Consent) error {
	member := t.Hero(c.Member)
	switch {
	case t.Phase == Lobby:
		return refuse(NotStarted)
	case t.Mode() != Arena:
		return refuse(NoSuchAction)
	case member == nil || t.Hero(c.Guest) == nil:
		return refuse(NoSuchSeat)
	case !member.Alive():
		return refuse(Dead)
	case !member.In(c.Faction):
		return refuse(NotMember)
	case !slices.Contains(t.Consents, c):
		t.Consents = append(t.Consents, c)
	}
	return nil
}

// Objectors lists the living members of a faction who have not consented to the guest.
func (s *State) Objectors(guest Seat, faction FactionID) []Seat {
	return without(s.Living(), func(member Seat) bool {
		return !s.Hero(member).In(faction) || slices.Contains(s.Consents, Consent{member, guest, faction})
	})
}

func (s *State) mayChangeSides(seat Seat, o Order) error {
	f := s.Hero(seat)
	switch {
	case s.Mode() != Arena || len(o.Factions) == 0 || o.Verb == JoinFaction && len(o.Factions) > 1:
		return refuse(NoSuchAction)
	case o.Verb == LeaveFactions && !slices.ContainsFunc(o.Factions, f.In):
		return refuse(NotMember)
	case o.Verb == LeaveFactions:
		return nil
	case f.In(o.Factions[0]):
		return refuse(AlreadyMember)
	}
	if objectors := s.Objectors(seat, o.Factions[0]); len(objectors) > 0 {
		return &Refusal{Code: NeedsConsent, Seats: objectors}
	}
	return nil
}

// changeSides plays the sealed joins and leaves. A join is checked again, as
// someone who has not consented may have joined a moment before.
func (t *turn) changeSides(sequence []Seat) {
	for _, seat := range sequence {
		f := t.Hero(seat)
		if !f.Alive() || f.Sealed.Verb != JoinFaction && f.Sealed.Verb != LeaveFactions {
			continue
		}
		if err := t.mayChangeSides(seat, f.Sealed); err != nil {
			t.fail(seat, err)
			continue
		}
		for _, faction := range f.Sealed.Factions {
			switch level := f.Level; {
			case f.Sealed.Verb == JoinFaction:
				f.Join(faction)
				// Consent is spent, so that one who leaves must ask again.
				t.Consents = without(t.Consents, func(c Consent) bool { return c.Guest == seat && c.Faction == faction })
				t.emit(Event{Kind: JoinedFaction, Actor: seat.Ref(), Faction: faction})
				t.announceLevels(seat, level)
			case f.In(faction):
				f.Leave(faction)
				t.emit(Event{Kind: LeftFaction, Actor: seat.Ref(), Faction: faction})
			}
		}
	}
}
