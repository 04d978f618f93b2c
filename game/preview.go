package game

import "troubadour/game/grid"

// Preview is what an order would do. In a raid the result always lies within
// it; in an arena it holds if the others stay as they are.
type Preview struct {
	Order   Order // with From and Target filled in
	Hits    []Forecast
	Healing int // health that would be gained
	Mana    int
}

// Forecast is the damage that one target would take.
type Forecast struct {
	Target Ref
	Damage Range
	Health int // the target's, now
}

// Preview checks an order exactly as Apply would, and rolls no dice.
func (s *State) Preview(seat Seat, o Order) (Preview, error) {
	p, err := s.planOrder(seat, o)
	if err != nil {
		return Preview{}, err
	}
	return s.preview(p, p.order.From), nil
}

func (s *State) preview(p *plan, from grid.Cell) Preview {
	preview := Preview{Order: p.order, Mana: p.mana}
	preview.Order.From = from
	if p.strike.Reach != "" {
		for _, victim := range s.victims(p, from) {
			damage := func(roll int) int { return s.blow(p.strike, roll, &p.hero.Character, from, victim).Damage }
			preview.Hits = append(preview.Hits, Forecast{
				Target: victim.Ref, Health: victim.Health,
				Damage: Range{Min: damage(p.strike.Damage.Min), Max: damage(p.strike.Damage.Max)},
			})
		}
	}
	patient := p.hero
	if p.order.Verb == Heal {
		patient = s.Hero(p.target.Ref.Seat())
	}
	preview.Healing = min(p.amount, patient.Missing())
	return preview
}
