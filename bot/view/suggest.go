package view

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/factions"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/items"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/internal/stages"
	"troubadour/bot/service"
	"troubadour/game"
	"troubadour/game/grid"
)

// Fitting keeps the suggestions whose name, or whose value, fits what has been
// typed so far. Those that fit it letter for letter come first, as Discord shows only 25.
func Fitting(all []Suggestion, typed string) []Suggestion {
	typed = labelName(typed)
	all = slices.DeleteFunc(all, func(s Suggestion) bool {
		return !spelling.Fits(labelName(s.Label), typed) && (strings.HasPrefix(s.Value, "#") || !spelling.Fits(s.Value, typed))
	})
	distance := func(s Suggestion) int {
		switch name := labelName(s.Label); {
		case strings.EqualFold(name, typed), strings.EqualFold(s.Value, typed):
			return 0
		case strings.Contains(strings.ToLower(name), strings.ToLower(typed)), strings.HasPrefix(s.Value, typed):
			return 1
		}
		return 2
	}
	slices.SortStableFunc(all, func(a, b Suggestion) int { return distance(a) - distance(b) })
	return all
}

// labelName is a label less its details.
func labelName(label string) string {
	name, _, _ := strings.Cut(label, spelling.Separator)
	return strings.Trim(name, " \u200e")
}

// ValueOf is the value of the suggestion whose label has been typed back, as Discord sends one that was edited or
// pasted. Any other text stays as it is, and so does a label that is its own value, which a use case can read.
func ValueOf(suggestions []Suggestion, typed string) string {
	name := labelName(typed)
	for _, s := range suggestions {
		if strings.EqualFold(labelName(s.Label), name) && !strings.EqualFold(s.Value, name) {
			return s.Value
		}
	}
	return typed
}

// Classes suggests the classes in English.
func Classes(classes []game.Class) []Suggestion { return Voice{}.Classes(classes) }

// Classes suggests the classes.
func (v Voice) Classes(classes []game.Class) []Suggestion {
	return each(classes, func(c game.Class) Suggestion {
		return Suggestion{details(v.className(c.Name), v.prose(c.About)), string(c.ID)}
	})
}

// StageWords names the stages that a word stands for.
func (v Voice) StageWords() []Suggestion {
	return []Suggestion{{v.say("suggest.weekly"), stages.WeeklyStage}, {v.say("suggest.tutorial"), stages.TutorialStage}}
}

// Stages suggests stages to open.
func (v Voice) Stages(offers []stages.Offer) []Suggestion {
	words := map[string]string{}
	for _, word := range v.StageWords() {
		words[word.Value] = word.Label
	}
	return each(offers, func(o stages.Offer) Suggestion {
		stage := o.Stage
		var goal string
		if stage.Goal != "" { // an arena has none
			goal = term(v, "word.goal.", stage.Goal)
		}
		return Suggestion{Value: o.Key, Label: details(words[o.Key], v.stageName(stage.Name), when(stage.Number > 0, v.say("suggest.stage", with("stage", stage.Number))),
			goal, when(o.Cleared, v.say("suggest.cleared")))}
	})
}

// Paces suggests lengths of time.
func (v Voice) Paces() []Suggestion {
	const day = 24 * time.Hour
	return []Suggestion{
		{details(v.duration(5*time.Minute), v.say("suggest.fast_pace")), "5m"},
		{v.duration(time.Hour), "1h"},
		{v.duration(4 * time.Hour), "4h"},
		{v.duration(12 * time.Hour), "12h"},
		{details(v.duration(day), v.say("suggest.slow_pace")), "1d"},
		{v.duration(2 * day), "2d"},
		{v.duration(3 * day), "3d"},
	}
}

// Battles suggests battles.
func (v Voice) Battles(battles []service.Battle) []Suggestion {
	return each(battles, func(b service.Battle) Suggestion {
		return Suggestion{details(v.battleName(b), v.battleFacts(b)), fmt.Sprint(b.ID)}
	})
}

// Factions suggests the factions that pass a test.
func (v Voice) Factions(listings []factions.Listing, wanted func(factions.Listing) bool) (suggestions []Suggestion) {
	for _, l := range listings {
		if wanted(l) {
			suggestions = append(suggestions, Suggestion{details(v.factionName(l.Name), v.factionFacts(l)), l.Name})
		}
	}
	return suggestions
}

// Things suggests the belongings that pass a test.
func (v Voice) Things(p *inventory.Pack, wanted func(service.Belonging) bool) (suggestions []Suggestion) {
	for _, b := range p.Things {
		if key := answer.BelongingKey(b.ID); wanted(b) {
			suggestions = append(suggestions, Suggestion{details(v.thingName(b)+" "+key, v.comparison(p, b), v.describe(b)), key})
		}
	}
	return suggestions
}

// RubbishWords names what can be discarded at one go.
func (v Voice) RubbishWords() []Suggestion {
	return []Suggestion{{v.say("suggest.all_worse"), items.AllWorse}}
}

// Rubbish suggests what to discard.
func (v Voice) Rubbish(p *inventory.Pack) []Suggestion {
	suggestions := v.Things(p, func(b service.Belonging) bool { return !b.Worn })
	if worse := p.Worse(); len(worse) > 0 {
		all := Suggestion{details(v.say("suggest.all_worse"), v.say("suggest.worse_things", with("count", len(worse)))), items.AllWorse}
		return append([]Suggestion{all}, suggestions...)
	}
	return suggestions
}

// Spells suggests the spells that the viewer's hero knows.
func (v Voice) Spells(t *answer.Table) []Suggestion {
	f := t.State.Hero(t.Actor())
	return each(t.State.ClassOf(f).SpellsAt(f.Level), func(s game.Spell) Suggestion {
		return Suggestion{details(s.Name, v.spellFacts(s), when(s.Mana > f.Mana, v.say("suggest.no_mana"))), string(s.ID)}
	})
}

// Abilities suggests the hero's abilities, each with when it is ready and what it does.
func (v Voice) Abilities(t *answer.Table) []Suggestion {
	return each(t.State.Abilities(t.Actor()), func(a *game.Ability) Suggestion {
		return Suggestion{details(a.Name, v.readiness(t.State, t.Actor(), a), v.cost(game.Preview{Mana: a.Mana}), a.About), string(a.ID)}
	})
}

// Objects suggests what the viewer's hero could use.
func (v Voice) Objects(t *answer.Table) (suggestions []Suggestion) {
	who := v.castOf(t)
	for piece := range t.State.Pieces() {
		if fixture := t.State.Fixture(piece.Ref); fixture != nil && fixture.Heals() {
			suggestions = append(suggestions, who.suggestion(piece, ""))
		}
	}
	for _, object := range t.State.Hero(t.Actor()).Objects {
		key := answer.Key(object.ID.Ref())
		suggestions = append(suggestions, Suggestion{details(object.Name+" "+key, v.describe(service.Belonging{Object: &object})), key})
	}
	return suggestions
}

func (c cast) suggestion(p game.Piece, detail string) Suggestion {
	tag := c.tags[p.Ref.Seat()]
	label := details(c.v.typedName(c.Table, p.Ref), p.Cell.String(), when(tag != "", c.v.say("suggest.tag", with("tag", tag))),
		c.v.say("suggest.health", with("health", p.Health)), detail)
	return Suggestion{label, answer.Key(p.Ref)}
}

// Pieces suggests everything on the board.
func (v Voice) Pieces(t *answer.Table) (suggestions []Suggestion) {
	who := v.castOf(t)
	for piece := range t.State.Pieces() {
		suggestions = append(suggestions, who.suggestion(piece, ""))
	}
	return suggestions
}

// Targets suggests whom an order could be aimed at, each with what it would do to them.
func (v Voice) Targets(t *answer.Table, o game.Order) (suggestions []Suggestion) {
	seat, who := t.Actor(), v.castOf(t)
	for piece := range t.State.Pieces() {
		if !isFor(t.State, seat, o, piece.Ref) {
			continue
		}
		o.Target, o.At = piece.Ref, grid.Cell{}
		preview, err := t.State.Preview(seat, o)
		detail := ""
		if err == nil {
			detail = v.effect(t, seat, preview)
		}
		if rule, refused := errors.AsType[*game.Refusal](err); refused && rule.Code == game.HeldLastRound {
			detail = v.say("suggest.wary")
		}
		suggestions = append(suggestions, who.suggestion(piece, detail))
	}
	if o.Verb == game.Invoke {
		return append(suggestions, v.aimedCells(t, o)...)
	}
	return suggestions
}

// isFor reports whether a piece is of the kind that an order is aimed at.
func isFor(s *game.State, seat game.Seat, o game.Order, target game.Ref) bool {
	enemy := s.IsEnemy(seat, target)
	ally := target.Kind == game.HeroRef && !enemy
	switch aim := abilityOf(s, seat, o.Ability).Aim; {
	case o.Verb == game.Heal:
		return ally
	case o.Verb == game.Defend:
		return ally && target != seat.Ref()
	case aim == game.AtAlly:
		return ally || s.Fixture(target) != nil && s.Fixture(target).Kind == game.Shrine
	case aim == game.AtSelf, aim == game.AtFloor:
		return false
	}
	return enemy || isKeg(s, target)
}

// aimedCells suggests the bare cells that an ability could be aimed at, those where it does most first.
func (v Voice) aimedCells(t *answer.Table, o game.Order) []Suggestion {
	var previews []game.Preview
	for _, option := range t.State.Options(t.Actor()) {
		if !sameDeed(option.Order, o) || option.Order.At.IsZero() {
			continue
		}
		option.Order.From = o.From
		if preview, err := t.State.Preview(t.Actor(), option.Order); err == nil {
			previews = append(previews, preview)
		}
	}
	slices.SortStableFunc(previews, func(a, b game.Preview) int { return len(b.Effects) - len(a.Effects) })
	return each(previews, func(p game.Preview) Suggestion {
		return Suggestion{details(p.Order.At.String(), when(aimsAtQuarter(t.State, p.Order), v.quarterName(t.State, p.Order.At)), v.effect(t, t.Actor(), p)), p.Order.At.String()}
	})
}

// Cells suggests where to act from, safest first: the cells where the order works, if it is whole enough to tell.
func (v Voice) Cells(t *answer.Table, o game.Order) []Suggestion {
	s, seat := t.State, t.Actor()
	if !t.CanOrder(seat) {
		return nil
	}
	cells := s.Moves(seat)
	o.From = grid.Cell{}
	if preview, err := s.Preview(seat, o); err == nil {
		cells = cellsFor(s, seat, preview.Order)
	} else {
		o = game.Order{Verb: game.Pass}
	}
	if hasForecast(s) {
		return each(footings(s, seat, o, s.Safest(seat, cells)), func(f footing) Suggestion {
			return Suggestion{details(f.cell.String(), when(f.cell == s.Hero(seat).Cell, v.say("suggest.stay")), v.footingLabel(f)), f.cell.String()}
		})
	}
	danger := s.Danger(seat)
	return each(s.Safest(seat, cells), func(c grid.Cell) Suggestion {
		return Suggestion{details(c.String(), when(c == s.Hero(seat).Cell, v.say("suggest.stay")), v.briefRisk(s, danger.At(c))), c.String()}
	})
}
