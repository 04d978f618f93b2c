package game

// HeroID names a player's hero within a server. Companions have none.
type HeroID int64

// Hero is what enters a battle.
type Hero struct {
	ID    HeroID  `json:"id,omitempty"`
	Class ClassID `json:"class"`
	Progress
	Outfit   Outfit   `json:"outfit"`
	Objects  []Object `json:"objects,omitempty"` // potions and magical weapons
	Standing Standing `json:"standing,omitempty"`
	// Talents are the hero's picks. A battle keeps those that the hero came with.
	Talents []TalentID `json:"talents,omitempty"`
	// Unsettled marks a raider who has yet to give their first order in this battle.
	// They can change gear until then, and can take an added seat in any round.
	Unsettled bool `json:"unsettled,omitempty"`
	// Drafted marks a raider whom another player brought in. They can change gear until they act in round 1.
	Drafted bool `json:"drafted,omitempty"`
}

// Standing is what a hero does when nobody gives them an order.
type Standing string

// The standing orders. The zero value fights.
const (
	StandFight Standing = "fight"
	StandGuard Standing = "guard"
	StandIdle  Standing = "idle" // for a stage's own companions
)

// Character is a hero with health: all that the rules beneath the board need.
type Character struct {
	Hero
	Health int `json:"health"`
}

// newCharacter brings a hero in whole.
func newCharacter(hero Hero) Character { return Character{Hero: hero, Health: hero.MaxHealth()} }

// Alive reports whether the hero has any health.
func (c *Character) Alive() bool { return c.Health > 0 }

// Missing is how much health the hero could gain.
func (c *Character) Missing() int { return max(0, c.MaxHealth()-c.Health) }

// lose takes health away. A blow that is survived counts toward a level, directly afterwards.
func (c *Character) lose(damage int) int {
	lost := drain(&c.Health, damage)
	if c.Alive() {
		c.survive(lost)
	}
	return lost
}

func (c *Character) gain(health int) int {
	gained := min(health, c.Missing())
	c.Health += gained
	return gained
}
