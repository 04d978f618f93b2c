package game

// The effects on the factions of Target, who is the hero acting.
const (
	JoinEffect  EffectKind = "join"  // Faction; Amount is exactly the levels that it brings
	LeaveEffect EffectKind = "leave" // Faction
)

type joining struct{ faction FactionID }

func (j joining) forecast(s *State, actor, _ Piece) Effect {
	before := s.Hero(actor.Ref.Seat()).Progress
	after := before
	after.Join(j.faction)
	return Effect{Kind: JoinEffect, Target: actor.Ref, Health: actor.Health, Faction: j.faction, Amount: exactly(after.Level - before.Level)}
}

func (j joining) apply(t *turn, actor, _ Ref) {
	seat := actor.Seat()
	level := t.Hero(seat).Level
	t.Hero(seat).Join(j.faction)
	// Consent is spent, so that one who leaves must ask again.
	t.Consents = without(t.Consents, func(c Consent) bool { return c.Guest == seat && c.Faction == j.faction })
	t.emit(Event{Kind: JoinedFaction, Actor: actor, Faction: j.faction})
	t.announceLevels(seat, level)
}

type leaving struct{ faction FactionID }

func (l leaving) forecast(_ *State, actor, _ Piece) Effect {
	return Effect{Kind: LeaveEffect, Target: actor.Ref, Health: actor.Health, Faction: l.faction}
}

func (l leaving) apply(t *turn, actor, _ Ref) {
	t.Hero(actor.Seat()).Leave(l.faction)
	t.emit(Event{Kind: LeftFaction, Actor: actor, Faction: l.faction})
}
