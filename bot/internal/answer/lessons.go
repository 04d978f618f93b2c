package answer

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"troubadour/game"
	"troubadour/game/grid"
	"troubadour/internal/phrase"
)

// Teaches reports whether the stage has lessons.
func (t *Table) Teaches() bool {
	return len(t.State.Setup.Stage.Teaching)+len(t.State.Setup.Stage.Lessons) > 0
}

// Lesson is what a teaching stage teaches in this position, and otherwise empty.
func (t *Table) Lesson() string {
	text, _ := LessonOf(t)
	return text
}

// LessonOf is the stage's first that the player can follow, with its order, so that the two cannot disagree.
func LessonOf(t *Table) (string, game.Order) {
	s, stage := t.State, &t.State.Setup.Stage
	if !t.Teaches() || len(s.Players()) == 0 {
		return "", game.Order{}
	}
	pupil := pupil{s, s.Players()[0]}
	if s.Round >= 1 && s.Round <= len(stage.Lessons) {
		text := stage.Lessons[s.Round-1]
		return t.language.Prose(text), pupil.namedIn(text)
	}
	for _, lesson := range stage.Teaching {
		if lesson.Round != 0 && lesson.Round != s.Round {
			continue
		}
		if order, mob, possible := pupil.follow(lesson); possible {
			return t.language.Prose(lesson.Text, pupil.facts(order, mob)...), order
		}
	}
	return "", game.Order{}
}

// pupil is the player of a teaching stage.
type pupil struct {
	*game.State
	seat game.Seat
}

// follow finds the order that does what a lesson says, and the mob that it is about.
func (p pupil) follow(lesson game.Lesson) (order game.Order, mob game.Ref, possible bool) {
	if mob = p.weakest(lesson.Mob); p.Phase != game.Playing || !p.Hero(p.seat).Alive() || mob.IsZero() && lesson.Mob != "" {
		return order, mob, false
	}
	cells := p.Moves(p.seat)
	switch lesson.Action {
	case game.Attack, game.Cast:
		order = p.bestBlow(mob)
	case game.Invoke:
		order = p.spoiler(lesson.Ability, mob)
	case game.Defend:
		if lesson.Mob != "" {
			cells = cells.Minus(p.reachOf(mob))
		}
		if !cells.Empty() {
			order = game.Order{Verb: game.Defend, From: p.Safest(p.seat, cells)[0]}
		}
	default:
		order = p.healing()
	}
	preview, err := p.Preview(p.seat, order)
	order.From = preview.Order.From
	return order, mob, err == nil && order.Verb == lesson.Action && (order.Verb != game.Heal || healingOf(preview) > 0)
}

// bestBlow is the hardest that costs no mana, be it a weapon's or a spell's.
func (p pupil) bestBlow(mob game.Ref) (best game.Order) {
	most := 0
	for _, option := range p.Options(p.seat) {
		order := option.Order
		preview, err := p.Preview(p.seat, order)
		if err != nil || order.Target != mob || preview.Mana > 0 || order.Verb != game.Attack && order.Verb != game.Cast {
			continue
		}
		for _, hit := range preview.Only(game.DamageEffect) {
			if damage := hit.Amount.Min + hit.Amount.Max; hit.Target == mob && damage > most {
				best, most = order, damage
			}
		}
	}
	return best
}

// spoiler is the use of an ability on a mob that leaves the party least hurt, best of all by stopping that mob's attack.
func (p pupil) spoiler(ability game.AbilityID, mob game.Ref) (best game.Order) {
	const cellsTried, stopping = 8, 1 << 20
	least := math.MaxInt
	for _, option := range p.Options(p.seat) {
		order := option.Order
		if order.Verb != game.Invoke || ability != "" && order.Ability != ability {
			continue
		}
		cells := p.Safest(p.seat, option.Cells)
		if !slices.ContainsFunc(option.From(cells[0]).Effects, func(e game.Effect) bool { return e.Target == mob }) {
			continue
		}
		for _, order.From = range cells[:min(len(cells), cellsTried)] {
			outlook, err := p.ForecastAfter(p.seat, order)
			if err != nil || outlook.After == nil {
				continue
			}
			cost := outlook.After.Deeds.Harm
			if step, _ := outlook.StepOf(mob); step.Kind == game.AttackStep {
				cost += stopping
			}
			if cost < least {
				best, least = order, cost
			}
		}
	}
	return best
}

func (p pupil) healing() game.Order {
	return game.Order{Verb: game.Heal, Target: p.seat.Ref(), From: p.safestCell()}
}

func (p pupil) safestCell() grid.Cell { return p.Safest(p.seat, p.Moves(p.seat))[0] }

// reachOf is the cells that a mob can attack this round.
func (p pupil) reachOf(mob game.Ref) (cells grid.Set) {
	for _, threat := range p.Threats(p.seat) {
		for cell := range p.Board().Floor().All() {
			if threat.Source == mob && (threat.Open.Has(cell) || threat.Hidden.Has(cell)) {
				cells = cells.With(cell)
			}
		}
	}
	return cells
}

// weakest is the living mob with the least health, of one kind if that is given.
func (p pupil) weakest(kind game.MobKindID) game.Ref {
	var weakest game.Piece
	for piece := range p.Pieces() {
		if mob := p.Mob(piece.Ref); mob != nil && (kind == "" || isOfKind(mob, kind)) && (weakest.Health == 0 || piece.Health < weakest.Health) {
			weakest = piece
		}
	}
	return weakest.Ref
}

// isOfKind allows for the suffix of a kind that a stage has given its own numbers, as in "rat.r".
func isOfKind(mob *game.Mob, kind game.MobKindID) bool {
	return mob.Kind == kind || strings.HasPrefix(string(mob.Kind), string(kind)+".")
}

func (p pupil) facts(order game.Order, about game.Ref) []phrase.Fact {
	facts := []phrase.Fact{phrase.With("cell", order.From.String())}
	if mob := p.Mob(about); mob != nil {
		facts = append(facts, phrase.With("mob", p.KindOf(mob).Name))
	}
	for _, spell := range p.ClassOf(p.Hero(p.seat)).Spells {
		if spell.ID == order.Spell {
			facts = append(facts, phrase.With("spell", spell.Name))
		}
	}
	for _, ability := range p.Abilities(p.seat) {
		if ability.ID == order.Ability {
			facts = append(facts, phrase.With("ability", ability.Name))
		}
	}
	return facts
}

// namedIn reads a lesson that is only text, which names its action with a capital letter.
func (p pupil) namedIn(text string) game.Order {
	if !p.Hero(p.seat).Alive() || p.Phase != game.Playing {
		return game.Order{}
	}
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		switch word {
		case "Attack":
			return game.Order{Verb: game.Attack, Target: p.weakest("")}
		case "Guard":
			return game.Order{Verb: game.Defend, From: p.safestCell()}
		case "Heal":
			return p.healing()
		}
	}
	return game.Order{}
}
