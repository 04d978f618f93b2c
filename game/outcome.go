package game

// Result is how a battle ended.
type Result string

// The results.
const (
	Won       Result = "won" // a raid by its party, an arena by Outcome.Winners
	Lost      Result = "lost"
	Abandoned Result = "abandoned"
	Halted    Result = "halted"
)

// Cause is why, where the result alone does not say.
type Cause string

// The causes.
const (
	AllDead    Cause = "all_dead"
	WardFell   Cause = "ward_fell"
	RoundLimit Cause = "round_limit"
	HeldHills  Cause = "held_hills"
	Healthiest Cause = "healthiest"
	AllAway    Cause = "all_away"
	NoContest  Cause = "no_contest" // a lobby closed without two rivals

	HeroFell    Cause = "hero_fell"     // in a puzzle
	TooMuchHarm Cause = "too_much_harm" // in a puzzle
)

// Outcome is the end of a battle. It is zero until then.
type Outcome struct {
	Result Result `json:"result"`
	Cause  Cause  `json:"cause,omitempty"`
	// Winners are the raiders who earned a drop, or the heroes who split an arena.
	Winners []Seat `json:"winners,omitempty"`
	Stars   Stars  `json:"stars,omitzero"`
}

// outcome is the zero Outcome while the battle is undecided.
func (s *State) outcome() Outcome {
	if s.Silence >= MaxSilence {
		return Outcome{Result: Abandoned, Cause: AllAway}
	}
	return s.Setup.rules().outcome(s)
}

func (s *State) undecided() bool { return s.outcome().Result == "" }

// judge ends the battle if it is decided, and reports whether it is over.
func (t *turn) judge() bool {
	if outcome := t.outcome(); outcome.Result != "" {
		t.end(outcome)
	}
	return t.Phase == Over
}

func (t *turn) end(outcome Outcome) {
	t.Phase, t.Outcome = Over, outcome
	for _, f := range t.Seats() {
		f.unseal()
	}
	t.emit(Event{Kind: Ended})
}
