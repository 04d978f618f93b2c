package game

// TaskKind is what a puzzle asks for.
type TaskKind string

// The kinds of task, with the fields that each reads. Any is failed if a hero or a shrine falls.
const (
	SlayCount  TaskKind = "slay"   // Count mobs
	SlayTarget TaskKind = "target" // Target: a mob or a totem
	Endure     TaskKind = "endure" // lose at most Count health until the rounds are over
	DoFeat     TaskKind = "feat"   // the stage's, which must be a deed
)

// Task is a puzzle's goal.
type Task struct {
	Kind   TaskKind `json:"kind"`
	Count  int      `json:"count,omitempty"`
	Target Ref      `json:"target,omitzero"`
	Rounds int      `json:"rounds"`
}

// Puzzle makes a raid begin from a position, with a task in place of its goal.
type Puzzle struct {
	Task    Task  `json:"task"`
	Opening State `json:"opening"` // without a Setup
}

// NewPuzzle is the setup of a puzzle that opens as a raid stands, which is best as a round begins.
// Its heroes become stand-ins, who carry nothing and are nobody's. Begin it with no heroes.
func NewPuzzle(s *State, task Task) *Setup {
	from := s.clone()
	opening := State{
		Phase: Playing, Round: s.Round, Waves: s.Waves, Heroes: from.Heroes, Mobs: from.Mobs, Fixtures: from.Fixtures,
		Walls: s.Walls, Marks: s.Marks, Growth: s.Growth,
	}
	for _, f := range opening.Seats() {
		hero := Hero{Class: f.Class, Progress: Progress{Level: f.Level, Factions: f.Factions}, Outfit: f.Outfit, Talents: f.Talents}
		*f = Fighter{
			Character: Character{Hero: hero, Health: f.Health},
			Mana:      f.Mana, Cell: f.Cell, Origin: f.Origin, Acted: f.Acted, Guard: f.Guard, Status: f.Status, Rests: f.Rests,
		}
	}
	setup := *s.Setup
	setup.Puzzle, setup.NoDice, setup.Commanded, setup.Companions = &Puzzle{Task: task, Opening: opening}, true, true, nil
	setup.Stage.Rounds = s.Round + task.Rounds - 1
	return &setup
}

// puzzle is a raid that nobody joins and that pays nothing.
type puzzle struct{ raid }

func (puzzle) traits() Traits { return Traits{Mobs: true, StandIns: true} }

func (puzzle) begin(setup *Setup, _ Dice, heroes []Hero) (*State, []Event, error) {
	if len(heroes) > 0 {
		return nil, nil, refuse(BattleFull)
	}
	s := setup.Puzzle.Opening.clone()
	s.Setup = setup
	return s, []Event{{Kind: RoundBegan, Round: s.Round}}, nil
}

func (puzzle) hasSeatFor(*State, *Hero) bool { return false }

func (puzzle) outcome(s *State) Outcome {
	task, met := s.Setup.Puzzle.Task, false
	switch task.Kind {
	case SlayCount:
		met = s.Deeds.Kills >= task.Count
	case SlayTarget:
		met = s.piece(task.Target).Health == 0
	case DoFeat:
		met = s.Feat().Met
	case Endure: // judged at the end, or the forecast would stop at the first wound
	}
	switch {
	case s.Deeds.Fallen > 0:
		return Outcome{Result: Lost, Cause: HeroFell}
	case s.anyFixture(Shrine, false):
		return Outcome{Result: Lost, Cause: WardFell}
	case met:
		return Outcome{Result: Won}
	}
	return Outcome{}
}

func (puzzle) outcomeAtLimit(s *State) Outcome {
	switch task := s.Setup.Puzzle.Task; {
	case task.Kind != Endure:
		return Outcome{Result: Lost, Cause: RoundLimit}
	case s.Deeds.Harm > task.Count:
		return Outcome{Result: Lost, Cause: TooMuchHarm}
	}
	return Outcome{Result: Won}
}
