package game

// Difficulty is how hard a raid is. The zero value is as Normal.
type Difficulty string

// The difficulties.
const (
	Normal Difficulty = "normal"
	Heroic Difficulty = "heroic" // its mobs grow to match the party
)

// Hardening is how a stage differs on Heroic. It is applied before the battle, so no setup keeps it.
type Hardening struct {
	Damage, Health, OmenDamage int    // percentages of the stage's own; 0 is the usual
	Rounds                     int    // 0 for the stage's own
	Feat                       Feat   // zero for the stage's own
	Omens                      []Omen // more
	Waves                      []Wave // more
}

// Growth is what a Heroic stage has gained to match a party that is past its depth.
// It shrinks only when a hero leaves without having taken a turn.
type Growth struct {
	Health int `json:"health,omitempty"` // percent more for mobs and totems, and for the damage of kegs
	Damage int `json:"damage,omitempty"` // percent more for mobs and omens
	Pierce int `json:"pierce,omitempty"` // more on each blow that armour counts against
}

const (
	// overmatch is the percentage of a party's lead that the mobs gain. It is more than all
	// of it, as a deeper party has more talents, mana and healing too.
	overmatch = 108
	// luck is the lead, in percent, that is put down to good drops at the stage's own depth.
	luck = 5
	// piercePerPercent turns Pierce into a share of a usual blow, for a shrine, which has no armour.
	piercePerPercent = 3
)

func grown(n, by int) int { return percent(n, 100+by) }

// might is what a party adds up to.
type might struct{ blows, health, armour int }

func (s *State) addMight(m *might, hero *Hero) {
	f := Fighter{Character: Character{Hero: *hero}}
	m.blows += 2*s.BestStrike(&f, 0).Mean(0) + s.BestStrike(&f, s.StatsOf(&f).INT).Mean(0)
	m.health += hero.MaxHealth()
	m.armour += hero.Outfit.AC
}

// lead compares each hero with the setup's companion of their class, who is geared for the stage.
func (s *State) lead() Growth {
	var party, par might
	for _, f := range s.Seats() {
		for i := range s.Setup.Companions {
			if peer := &s.Setup.Companions[i]; peer.Class == f.Class {
				s.addMight(&party, &f.Hero)
				s.addMight(&par, peer)
			}
		}
	}
	ahead := func(have, usual int) int { return max(0, 100*have/max(1, usual)-100-luck) * overmatch / 100 }
	return Growth{
		Health: ahead(party.blows, par.blows), Damage: ahead(party.health, par.health),
		Pierce: max(0, party.armour-grown(par.armour, luck)) / max(1, len(s.Heroes)),
	}
}

// matchLeaver follows a departure, so that a strong hero cannot spoil a raid by only looking in.
func (t *turn) matchLeaver(fought bool) {
	if fought {
		t.Kept = t.Growth
	} else {
		t.matchParty(t.Kept)
	}
}

func (g Growth) atLeast(least Growth) Growth {
	return Growth{max(g.Health, least.Health), max(g.Damage, least.Damage), max(g.Pierce, least.Pierce)}
}

// matchParty follows a change of heroes or of their gear. Every piece keeps its share of health.
func (t *turn) matchParty(least Growth) {
	if t.Setup.Difficulty != Heroic || t.Setup.Puzzle != nil || t.Phase != Playing {
		return
	}
	old := t.Growth
	if t.Growth = t.lead().atLeast(least); t.Growth == old {
		return
	}
	regrow := func(from, to int, values ...*int) {
		for _, n := range values {
			*n = max(min(*n, 1), *n*(100+to)/(100+from))
		}
	}
	for i := range t.Mobs {
		regrow(old.Health, t.Growth.Health, &t.Mobs[i].Health, &t.Mobs[i].MaxHealth)
	}
	for i := range t.Fixtures {
		switch x := &t.Fixtures[i]; x.Kind {
		case Totem:
			regrow(old.Health, t.Growth.Health, &x.Health, &x.MaxHealth)
		case Keg:
			regrow(old.Health, t.Growth.Health, &x.Damage)
		case Shrine:
			regrow(old.Damage+old.Pierce/piercePerPercent, t.Growth.Damage+t.Growth.Pierce/piercePerPercent, &x.Health, &x.MaxHealth)
		case Fountain, Potion, MagicalWeapon:
		}
	}
	t.Marks = append([]Mark(nil), t.Marks...)
	for i := range t.Marks {
		t.Marks[i].Damage = grown(t.Setup.Stage.Omens[t.Marks[i].Omen].Damage, t.Growth.Damage)
	}
	if old.atLeast(t.Growth) != old {
		t.emit(Event{Kind: Grew, Amount: t.Growth.Health})
	}
}

func (g Growth) apply(kind MobKind) MobKind {
	if g.Damage == 0 && g.Pierce == 0 {
		return kind
	}
	if kind.Type == Magic {
		g.Pierce = 0
	}
	kind.Damage = Range{grown(kind.Damage.Min, g.Damage) + g.Pierce, grown(kind.Damage.Max, g.Damage) + g.Pierce}
	return kind
}
