package game

import "slices"

// TalentID names a talent, such as "chain-hook".
type TalentID string

// Talent is one of the two choices that a class has at a level.
type Talent struct {
	ID    TalentID `json:"id"`
	Name  string   `json:"name"`
	Level int      `json:"level"`
	// Ability is a new one, or takes the place of the class's own with the same ID. Its About says what the talent does.
	Ability Ability `json:"ability"`
}

// TalentLevels lists the levels at which a hero picks a talent.
func TalentLevels() []int { return []int{2, 3, 6} }

// Talent finds one of the class's talents, or gives nil.
func (c *Class) Talent(id TalentID) *Talent {
	for i := range c.Talents {
		if c.Talents[i].ID == id {
			return &c.Talents[i]
		}
	}
	return nil
}

// TalentsAt lists the talents in force: for each level reached, the one picked, or else the first.
// Picks that are not the class's count for nothing.
func (c *Class) TalentsAt(level int, picks []TalentID) (talents []*Talent) {
	for i := range c.Talents {
		if c.inForce(i, level, picks) {
			talents = append(talents, &c.Talents[i])
		}
	}
	return talents
}

func (c *Class) inForce(i, level int, picks []TalentID) bool {
	tier := c.Talents[i].Level
	if tier > level {
		return false
	}
	chosen := slices.IndexFunc(c.Talents, func(t Talent) bool { return t.Level == tier && slices.Contains(picks, t.ID) })
	return chosen == i || chosen < 0 && (i == 0 || c.Talents[i-1].Level != tier)
}

// Pick gives the picks with a talent in place of the other of its level. Those of other classes are kept.
func (c *Class) Pick(picks []TalentID, talent *Talent) []TalentID {
	return append(without(picks, func(id TalentID) bool {
		other := c.Talent(id)
		return other != nil && other.Level == talent.Level
	}), talent.ID)
}

// AbilitiesAt lists the abilities of a hero with a level and picks, the class's own first.
func (c *Class) AbilitiesAt(level int, picks []TalentID) []*Ability {
	abilities := make([]*Ability, len(c.Abilities), len(c.Abilities)+len(c.Talents))
	for i := range c.Abilities {
		abilities[i] = &c.Abilities[i]
	}
	for _, talent := range c.TalentsAt(level, picks) {
		if i := slices.IndexFunc(abilities, func(a *Ability) bool { return a.ID == talent.Ability.ID }); i >= 0 {
			abilities[i] = &talent.Ability
		} else {
			abilities = append(abilities, &talent.Ability)
		}
	}
	return abilities
}

// ability finds one of those that AbilitiesAt lists, or says why it is not among them.
func (c *Class) ability(id AbilityID, level int, picks []TalentID) (*Ability, error) {
	var locked *Talent
	for i := len(c.Talents) - 1; i >= 0; i-- {
		if talent := &c.Talents[i]; talent.Ability.ID == id {
			if locked = talent; c.inForce(i, level, picks) {
				return &talent.Ability, nil
			}
		}
	}
	for i := range c.Abilities {
		if c.Abilities[i].ID == id {
			return &c.Abilities[i], nil
		}
	}
	if locked != nil {
		return nil, &Refusal{Code: NeedsTalent, Need: locked.Level, Have: level}
	}
	return nil, refuse(UnknownAbility)
}
