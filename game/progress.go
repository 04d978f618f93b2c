package game

import "slices"

// Levels and health.
const (
	MaxLevel         = 10
	FactionsPerLevel = 3

	baseHealth     = 1000
	veteranHealth  = 1500
	veteranLevel   = 6
	damagePerLevel = 1000
)

// FactionID names a faction within a server.
type FactionID int64

// party is the faction that raiders share for one battle.
const party FactionID = -1

// Progress is what a hero keeps from battle to battle. Its methods never write
// into its slices, so copies can share them.
type Progress struct {
	Level    int         `json:"level"`
	Survived int         `json:"survived,omitempty"` // toward the next level
	Factions []FactionID `json:"factions,omitempty"`
	Joined   []FactionID `json:"joined,omitempty"` // every faction ever joined
}

// NewProgress is a new hero's: level 1, in no faction.
func NewProgress() Progress { return Progress{Level: 1} }

// MaxHealth is the most health that a hero of this level can have.
func (p Progress) MaxHealth() int {
	if p.Level >= veteranLevel {
		return veteranHealth
	}
	return baseHealth
}

// DamageToLevel is the damage that a hero of the given level must survive to gain the next.
func DamageToLevel(level int) int { return damagePerLevel * level }

// In reports whether the hero belongs to the faction now.
func (p Progress) In(faction FactionID) bool { return slices.Contains(p.Factions, faction) }

// AlliedWith reports whether two heroes share a faction.
func (p Progress) AlliedWith(other Progress) bool { return slices.ContainsFunc(p.Factions, other.In) }

// Join adds a faction. Every third distinct one brings a level.
func (p *Progress) Join(faction FactionID) {
	if !p.In(faction) {
		p.Factions = append(slices.Clip(p.Factions), faction)
	}
	if slices.Contains(p.Joined, faction) {
		return
	}
	p.Joined = append(slices.Clip(p.Joined), faction)
	if len(p.Joined)%FactionsPerLevel == 0 {
		p.Level = min(p.Level+1, MaxLevel)
	}
}

// Leave drops a faction. It still counts as joined.
func (p *Progress) Leave(faction FactionID) {
	p.Factions = without(p.Factions, func(f FactionID) bool { return f == faction })
}

// survive counts damage lived through toward the next level.
func (p *Progress) survive(damage int) {
	p.Survived += damage
	for p.Level < MaxLevel && p.Survived >= DamageToLevel(p.Level) {
		p.Survived -= DamageToLevel(p.Level)
		p.Level++
	}
	if p.Level == MaxLevel {
		p.Survived = 0
	}
}

// without copies what is kept. It gives nil for nothing, as loading a saved state does.
func without[T comparable](list []T, drop func(T) bool) (kept []T) {
	for _, element := range list {
		if !drop(element) {
			kept = append(kept, element)
		}
	}
	return kept
}
