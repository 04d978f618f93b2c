package game

// Stars are what a raid earned. A lost one earns none, and nor does one under rules that have no stars.
type Stars struct {
	Won      bool `json:"won,omitempty"`
	NoneFell bool `json:"none_fell,omitempty"`
	Feat     bool `json:"feat,omitempty"`
}

// Count is from 0 to 3.
func (s Stars) Count() (n int) {
	for _, earned := range [...]bool{s.Won, s.NoneFell, s.Feat} {
		if earned {
			n++
		}
	}
	return n
}

// Union has the stars of either.
func (s Stars) Union(t Stars) Stars {
	return Stars{s.Won || t.Won, s.NoneFell || t.NoneFell, s.Feat || t.Feat}
}

// FeatKind is what a stage's third star asks for.
type FeatKind string

// The kinds of feat, with what Count means to each.
const (
	ByRound    FeatKind = "round"  // win by this round
	KegKills   FeatKind = "keg"    // one keg, with those that it sets off, kills this many
	Dunks      FeatKind = "water"  // push or pull a mob into water this many times
	OmenKills  FeatKind = "omen"   // omens kill this many
	CrashKills FeatKind = "crash"  // crashes kill this many
	OrderKills FeatKind = "stroke" // one order kills this many
	ShrineKept FeatKind = "shrine" // the shrines keep this percentage of their health
)

// FeatKinds lists every kind of feat.
func FeatKinds() []FeatKind {
	return []FeatKind{ByRound, KegKills, Dunks, OmenKills, CrashKills, OrderKills, ShrineKept}
}

// Feat is the deed that earns a stage's third star.
type Feat struct {
	Kind  FeatKind `json:"kind"`
	Count int      `json:"count"`
}

// What is asked on a stage that names no feat, as percentages.
const (
	usualShrine = 75 // of its health
	usualPace   = 60 // of the round limit
)

// FeatOrDefault is the stage's feat, or a fair one if it names none.
func (st *Stage) FeatOrDefault() Feat {
	switch {
	case st.Feat.Kind != "":
		return st.Feat
	case st.Goal == Protect:
		return Feat{ShrineKept, usualShrine}
	}
	round := percent(st.Rounds, usualPace)
	for _, wave := range st.Waves {
		round = max(round, wave.Round+1)
	}
	return Feat{ByRound, min(round, st.Rounds)}
}

// Deeds is what has been done in a raid, as feats and puzzles count it.
type Deeds struct {
	Kills      int `json:"kills,omitempty"`
	KegKills   int `json:"keg_kills,omitempty"`   // the most by one chain
	OrderKills int `json:"order_kills,omitempty"` // the most by one order
	OmenKills  int `json:"omen_kills,omitempty"`
	CrashKills int `json:"crash_kills,omitempty"`
	Dunks      int `json:"dunks,omitempty"`
	Harm       int `json:"harm,omitempty"`   // health lost by the heroes and what they protect
	Fallen     int `json:"fallen,omitempty"` // heroes
}

// count adds a loss of health to the deeds.
func (t *turn) count(source Source, target Piece, lost int) {
	if !t.Setup.Tactical() || !t.Traits().Mobs {
		return
	}
	if target.Ref.Kind == HeroRef || t.isWard(target.Ref) {
		t.Deeds.Harm += lost
	}
	switch {
	case target.Health > 0:
	case target.Ref.Kind == HeroRef:
		t.Deeds.Fallen++
	case target.Ref.Kind == MobRef:
		t.Deeds.Kills++
		switch source {
		case FromOmen:
			t.Deeds.OmenKills++
		case FromCrash:
			t.Deeds.CrashKills++
		case FromKeg, FromWard:
		}
	}
}

// FeatProgress is how a feat stands.
type FeatProgress struct {
	Feat
	Have int  // in the unit of Count
	Met  bool // a win at this moment would earn the star
	Lost bool // it can no longer be earned
}

// Feat is the progress toward the stage's feat.
func (s *State) Feat() FeatProgress {
	p := FeatProgress{Feat: s.Setup.Stage.FeatOrDefault()}
	switch p.Kind {
	case ByRound:
		p.Have, p.Met, p.Lost = s.Round, s.Round <= p.Count, s.Round > p.Count
		return p
	case ShrineKept:
		p.Have = s.shrineShare()
		p.Lost = p.Have < p.Count
	case KegKills:
		p.Have = s.Deeds.KegKills
		p.Lost = p.Have < p.Count && !s.anyFixture(Keg, true)
	case Dunks:
		p.Have = s.Deeds.Dunks
	case OmenKills:
		p.Have = s.Deeds.OmenKills
	case CrashKills:
		p.Have = s.Deeds.CrashKills
	case OrderKills:
		p.Have = s.Deeds.OrderKills
	}
	p.Met = p.Have >= p.Count
	return p
}

// shrineShare rounds down, so that 100 is no damage at all.
func (s *State) shrineShare() int {
	health, whole := 0, 0
	for i := range s.Fixtures {
		if x := &s.Fixtures[i]; x.Kind == Shrine {
			health, whole = health+x.Health, whole+x.MaxHealth
		}
	}
	return 100 * health / max(1, whole)
}

// StarsInReach are those that a win at this moment would earn. A tutorial has none.
func (s *State) StarsInReach() Stars {
	if !s.Setup.Tactical() || !s.Traits().Drops && !s.Setup.IsMarch() || len(s.Setup.Stage.Teaching)+len(s.Setup.Stage.Lessons) > 0 {
		return Stars{}
	}
	return Stars{Won: true, NoneFell: s.Deeds.Fallen == 0, Feat: s.Feat().Met}
}
