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
	if !t.Traits().Sides {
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
	case !t.Traits().Sides:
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
