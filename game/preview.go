package game

import "troubadour/game/grid"

// Preview is what an order would do. The result always lies within it, but
// that of a sealed order only if the others stay as they are.
type Preview struct {
	Order Order // with From and Target filled in
	// Deprecated: use the Effects of kind DamageEffect.
	Hits []Forecast
	// Deprecated: use the Effects of kind HealingEffect.
	Healing int
	Mana    int
	Effects []Effect // in the order that they are applied; none for a pass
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
	preview := Preview{Order: p.order, Mana: p.mana, Effects: s.forecast(p, from, nil)}
	preview.Order.From = from
	return preview.withReleasedFields()
}

// Only lists the effects of one kind.
func (p Preview) Only(kind EffectKind) []Effect {
	return without(p.Effects, func(e Effect) bool { return e.Kind != kind })
}
