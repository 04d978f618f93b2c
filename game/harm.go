package game

// Source is where damage comes from when it is no blow. Such damage is fixed, and armour does not stop it.
type Source string

// The sources, with the Actor of each.
const (
	FromOmen  Source = "omen"  // the mob or totem that it is tied to, if any
	FromKeg   Source = "keg"   // the keg
	FromCrash Source = "crash" // the hero who pushed or pulled
	FromWard  Source = "ward"  // whoever is warded
)

// harm deals fixed damage to a target, if there is one and it stands.
func (t *turn) harm(source Source, actor, target Ref, amount int) {
	before := t.piece(target)
	if before.Health == 0 || amount == 0 {
		return
	}
	if t.sight != nil {
		t.sight.note(Effect{Kind: DamageEffect, Target: target, Health: before.Health, Amount: exactly(max(0, amount-t.status(target).Ward)), Source: source})
		t.suppose(Hit{Actor: actor, Target: target, Source: source, Damage: exactly(amount)})
		return
	}
	e := Event{Kind: Harmed, Actor: actor, Target: target, From: t.piece(actor).Cell, To: before.Cell, Source: source}
	level := t.levelOf(target)
	e.Absorbed = t.absorb(target, amount)
	before.body.lose(amount - e.Absorbed)
	t.report(e, before, level)
}

func (s *State) levelOf(r Ref) int {
	if f := s.Hero(r.Seat()); f != nil {
		return f.Level
	}
	return 0
}

// report tells of damage that has been taken, and of all that comes of it.
func (t *turn) report(e Event, before Piece, level int) {
	e.Health = t.piece(e.Target).Health
	e.Amount = before.Health - e.Health
	victim := t.Hero(e.Target.Seat())
	if victim != nil {
		e.Level, e.Survived = victim.Level, victim.Survived
	}
	t.emit(e)
	t.suffer(e.Source, e.Actor, e.Target, e.Amount)
	if victim != nil {
		t.announceLevels(e.Target.Seat(), level)
	}
}

// suffer is what follows from a loss of health, whether it is played or forecast.
func (t *turn) suffer(source Source, actor, target Ref, lost int) {
	if mob := t.Mob(target); mob != nil && lost > 0 && actor.Kind == HeroRef {
		mob.Grudge = actor.Seat()
	}
	piece := t.piece(target)
	t.count(source, piece, lost)
	if piece.Health > 0 {
		return
	}
	t.emit(Event{Kind: Fell, Target: target, To: piece.Cell})
	t.noteFall(target.Seat())
	if t.isKeg(target) {
		t.burst(target)
	}
}
