package game

// Mode is who fights whom.
type Mode string

// The modes.
const (
	Raid  Mode = "raid"  // heroes against mobs
	Arena Mode = "arena" // heroes against heroes
)

// Modes lists every mode.
func Modes() []Mode { return []Mode{Raid, Arena} }

// Traits are a mode's answers to what does not depend on the state of a battle.
type Traits struct {
	// Lobby: heroes gather before round 1, and nobody joins after it.
	Lobby bool
	// Sealed: orders and moves are secret, can be changed, and play out once all are in.
	// Otherwise each is played as it is given.
	Sealed bool
	// Sides: heroes fight each other, allied by their own factions, which they can change.
	// Otherwise they are one party, who win or lose together.
	Sides bool
	// Mobs: the stage has mobs, a goal and a depth.
	Mobs bool
	// Companions: they fill the empty seats, and take a leaver's.
	Companions bool
	// Hills: rounds spent on a hill are counted.
	Hills bool
	// Drops and Rated say what a win pays: loot and progress, or rating.
	Drops, Rated bool
	// StandIns: the heroes are given, and are nobody's. They take nothing from a player and carry nothing back.
	StandIns bool
	// MaxHeroes is the most seats on any stage.
	MaxHeroes int
}

// Traits says how the mode is played.
func (m Mode) Traits() Traits { return m.rules().traits() }

// modeRules are a mode's answers to what does depend on the battle.
type modeRules interface {
	traits() Traits
	begin(setup *Setup, dice Dice, heroes []Hero) (*State, []Event, error)
	// start closes the lobby.
	start(t *turn) error

	// hasSeatFor is asked about a hero who has passed every other check, and seat then tells of their coming.
	hasSeatFor(s *State, hero *Hero) bool
	seat(t *turn, hero Hero) Seat

	beginRound(t *turn)
	// finishRound plays what follows once every hero has acted.
	finishRound(t *turn)

	// outcome is zero while the battle is undecided.
	outcome(s *State) Outcome
	outcomeAtLimit(s *State) Outcome
}

func (m Mode) rules() modeRules {
	switch m {
	case Arena:
		return arena{}
	case Raid:
	}
	return raid{}
}

func (s *Setup) rules() modeRules {
	if s.Puzzle != nil {
		return puzzle{}
	}
	if s.IsMarch() {
		return march{}
	}
	return s.Stage.Mode.rules()
}

// Mode is the stage's mode.
func (s *State) Mode() Mode { return s.Setup.Stage.Mode }

// Traits are those of the battle's mode.
func (s *State) Traits() Traits { return s.Setup.rules().traits() }

// Begin opens a battle of any mode, and seats the given heroes.
func Begin(setup *Setup, dice Dice, heroes ...Hero) (*State, []Event, error) {
	if err := setup.CheckRules(); err != nil {
		return nil, nil, err
	}
	return setup.rules().begin(setup, dice, heroes)
}
