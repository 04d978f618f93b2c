package game

import "slices"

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
		f.Mana = f.ManaShare.of(t.StatsOf(f).INT)
	}
	return nil
}

// Outfitting reports whether a hero's gear is yet to be fixed for this battle.
func (s *State) Outfitting(seat Seat) bool {
	f := s.Hero(seat)
	return s.Phase == Lobby || f.Unsettled || f.Drafted && s.Round == 1 && !f.Acted
}

func (s *State) catchUp(seat Seat, seated, current *Hero) {
	seated.Level, seated.Survived = max(seated.Level, current.Level), current.Survived
	seated.Objects, seated.Standing = slices.Clone(current.Objects), current.Standing
	if s.Traits().Sides {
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

// Share is a fraction. The zero Share is the whole.
type Share struct {
	Part  int `json:"part"`
	Whole int `json:"whole"`
}

// of rounds down, so that sharing never gains anything.
func (s Share) of(n int) int {
	if s.Whole == 0 {
		return n
	}
	return n * s.Part / s.Whole
}

func (s *State) manaShare(f *Fighter) Share { return Share{f.Mana, max(1, s.StatsOf(f).INT)} }
