package game

import "troubadour/game/grid"

// Goal is how a raid is won.
type Goal string

// The goals. An arena has none.
const (
	DefeatAll  Goal = "defeat"
	SlayMarked Goal = "slay"
	Protect    Goal = "protect" // every shrine
	Destroy    Goal = "destroy" // every totem
)

// StageID names a stage, such as "mossy-shrine".
type StageID string

// Stage is a board and all that is placed on it.
type Stage struct {
	ID     StageID     `json:"id"`
	Number int         `json:"number,omitempty"` // its place in the campaign or beyond, if it has one
	Depth  int         `json:"depth,omitempty"`  // the grade of its loot and companions
	Name   string      `json:"name"`
	Intro  string      `json:"intro,omitempty"`
	Theme  Theme       `json:"theme"`
	Mode   Mode        `json:"mode"`
	Goal   Goal        `json:"goal,omitempty"`
	Rounds int         `json:"rounds"`
	Board  *grid.Board `json:"board"`
	// Starts are the seats' first cells. Further seats take the nearest free ones.
	Starts   []grid.Cell `json:"starts"`
	Fixtures []Fixture   `json:"fixtures,omitempty"`

	Kinds  map[MobKindID]MobKind `json:"kinds,omitempty"`  // at this stage's strength
	Waves  []Wave                `json:"waves,omitempty"`  // by round; the first is there from the start
	Extras []Spawn               `json:"extras,omitempty"` // what each hero past the fourth brings
	Lure   int                   `json:"lure,omitempty"`   // a shrine's weight in a mob's draw

	Omens  []Omen    `json:"omens,omitempty"`
	Feat   Feat      `json:"feat,omitzero"` // see FeatOrDefault
	Heroic Hardening `json:"-"`

	// A teaching stage brings its own companions and seats one player, who
	// starts with Wounds missing. It has Teaching, or else a text in Lessons for each round.
	// In an arena the escort are the player's rivals, and it starts at once.
	Escort  []Hero   `json:"escort,omitempty"`
	Wounds  int      `json:"wounds,omitempty"`
	Lessons []string `json:"lessons,omitempty"`

	Teaching []Lesson `json:"teaching,omitempty"`
}

// Lesson is advice for a player who can take its action. The first that fits the position is given.
type Lesson struct {
	Round   int       `json:"round,omitempty"` // 0 for any
	Action  Verb      `json:"action"`
	Mob     MobKindID `json:"mob,omitempty"`     // whom to strike, or to guard out of the reach of
	Ability AbilityID `json:"ability,omitempty"` // for the action Invoke; with none, any
	Text    string    `json:"text"`              // with {mob}, {spell}, {ability} and {cell} to fill in
}

// Wave is the mobs that arrive as a round begins, or sooner on an empty board.
type Wave struct {
	Round int     `json:"round"`
	Mobs  []Spawn `json:"mobs"`
}

// Spawn places one mob, on the nearest free cell if its own is taken.
type Spawn struct {
	Kind   MobKindID `json:"kind"`
	Cell   grid.Cell `json:"cell"`
	Health int       `json:"health"`
	Marked bool      `json:"marked,omitempty"`
	Boss   bool      `json:"boss,omitempty"`
	Tag    Tag       `json:"tag,omitempty"`
}

// Targeting is how mobs choose among the heroes they can reach and hurt.
type Targeting string

// The ways of targeting. The zero value is Weighted; LowestAC exists to be compared with it.
const (
	Weighted Targeting = "weighted"
	LowestAC Targeting = "lowest-ac"
)

// Setup is all the content that one battle uses. It never changes, so retuning
// the content changes no battle that has begun.
type Setup struct {
	Stage   Stage   `json:"stage"`
	Classes []Class `json:"classes"`
	// Companions fill a raid's empty seats: one of each class, geared for the stage.
	Companions []Hero    `json:"companions,omitempty"`
	Targeting  Targeting `json:"targeting,omitempty"`
	// Rules is the version that the battle is played by. Absent, it is 1: see Version.
	Rules int `json:"rules,omitempty"`

	Difficulty Difficulty `json:"difficulty,omitempty"`
	// NoDice makes every roll its middle, and each mob's quarry its heaviest weight.
	NoDice bool `json:"no_dice,omitempty"`
	// Commanded has the companions wait for the host's orders: see State.Commanded.
	Commanded bool    `json:"commanded,omitempty"`
	Puzzle    *Puzzle `json:"puzzle,omitempty"`
	// StandIns are the whole party of a march, which is begun with no heroes.
	StandIns []Hero `json:"stand_ins,omitempty"`
	// Guess is the spell that every hero has in an arena. Its one effect's Percent is of a rival's health limit.
	Guess *Ability `json:"guess,omitempty"`
}

// Class finds a class, or gives nil.
func (s *Setup) Class(id ClassID) *Class {
	for i := range s.Classes {
		if s.Classes[i].ID == id {
			return &s.Classes[i]
		}
	}
	return nil
}
