package view

import (
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/orders"
	"troubadour/game"
	"troubadour/game/grid"
	"troubadour/internal/phrase"
)

// Inspection describes a unit, an object or a cell, and what it means for the viewer.
func (v Voice) Inspection(i *orders.Inspection) Screen {
	s := i.State
	piece, isPiece := s.Piece(i.Target)
	if !isPiece {
		return v.inspectCell(i)
	}
	name := v.name(i.Table, i.Target)
	heading := "**" + name + "**"
	if !piece.Cell.IsZero() {
		heading = v.say("inspect.placed", with("name", name), with("cell", piece.Cell.String()))
	}
	lines := []string{details(heading, bar(piece.Health, piece.MaxHealth)+" "+v.healthOf(piece)), details(v.conditions(i.Table, i.Target)...)}
	if mob := s.Mob(i.Target); mob != nil {
		lines = append(lines, v.inspectMob(i, mob)...)
	} else if fixture := s.Fixture(i.Target); fixture != nil {
		use := "inspect.fixture." + phrase.Key(fixture.Kind)
		lines = append(lines, when(phrase.Has(use), v.say(use)))
	} else {
		lines = append(lines, v.inspectHero(i, s.Hero(i.Target.Seat()))...)
	}
	lines = append(lines, v.outlookFor(i.Table, piece)...)
	for _, option := range s.Options(i.Actor()) {
		if o := option.Order; o.Target == i.Target && o.Object.IsZero() {
			if preview, err := s.Preview(i.Actor(), o); err == nil {
				order, effect := v.orderLabel(i.Table, i.Actor(), preview.Order), v.effect(i.Table, i.Actor(), preview)
				lines = append(lines, "- "+plain(v.say("order.with_effect", with("order", order), with("effect", effect))))
			}
		}
	}
	return v.screen(lines...).withButtons(v.ownButtons(i.Table)...)
}

// outlookFor is the part of the forecast that is about one piece, with the omens that it casts.
func (v Voice) outlookFor(t *answer.Table, piece game.Piece) (lines []string) {
	if !hasForecast(t.State) || piece.Health == 0 {
		return nil
	}
	for _, mark := range t.State.Omens() {
		lines = append(lines, when(mark.Caster == piece.Ref, v.omenInWords(t, mark)))
	}
	hunters := each(t.State.Hunters(piece.Ref), func(mob game.Ref) string { return v.name(t, mob) })
	lines = append(lines, when(len(hunters) > 0, v.say("inspect.hunted", with("mobs", v.and(hunters)))))
	f := forecaster{t, new(t.State.Forecast()), v}
	for _, step := range f.Steps {
		step.Hinges = nil // there is no room to explain the mark
		if step.Actor == piece.Ref || slices.ContainsFunc(blows(step), func(h game.Hit) bool { return h.Target == piece.Ref }) {
			lines = append(lines, v.say("forecast.line.blow", with("blow", f.inFull(step))))
		}
	}
	return lines
}

func (v Voice) inspectMob(i *orders.Inspection, mob *game.Mob) []string {
	s := i.State
	kind := s.KindOf(mob)
	lines := []string{
		details(term(v, "inspect.mob.type.", kind.Type), v.say("inspect.unit.armour", with("armour", kind.AC)),
			v.say("inspect.mob.damage", with("damage", v.span(kind.Damage))), when(mob.Marked, v.say("inspect.mob.marked"))),
		sentences(term(v, "inspect.mob.reach.", kind.Type), v.counted("inspect.mob.walks", s.Steps(mob))),
		when(mob.Boss && s.Setup.Tactical(), v.say("inspect.mob.boss")),
		when(mob.Grudge != 0, v.say("inspect.mob.grudge", with("hero", v.name(i.Table, mob.Grudge.Ref())))),
	}
	if seat := i.Actor(); seat != 0 {
		taken := kind.Strike().Against(s.DefenceOf(seat.Ref()), false)
		lines = append(lines, v.say(either(taken.Max == 0, "inspect.mob.immune", "inspect.mob.would_hit"), with("damage", v.span(taken))))
	}
	return lines
}

func (v Voice) inspectHero(i *orders.Inspection, f *game.Fighter) []string {
	s, seat := i.State, i.Target.Seat()
	stats, factions := s.StatsOf(f), i.FactionsOf(seat)
	return []string{
		details(v.say("inspect.hero.class", with("level", f.Level), with("class", plain(s.ClassOf(f).Name))),
			v.say("inspect.hero.mana", with("mana", f.Mana), with("most", stats.INT)),
			v.say("inspect.unit.armour", with("armour", f.Outfit.AC)), v.stance(s, f)),
		v.statLine(stats), v.attackLine(stats, f.Outfit),
		v.list(each(s.Abilities(seat), func(a *game.Ability) string {
			return v.say("inspect.hero.ability", with("ability", plain(a.Name)), with("readiness", v.readiness(s, seat, a)))
		})),
		when(len(factions) > 0, v.say("inspect.hero.factions", with("factions", v.list(v.atMost(8, v.factionNames(factions)))))),
		when(s.Traits().Hills, v.counted("textboard.fact.hill_rounds", f.HillRounds)),
	}
}

var cellDescriptions = map[grid.Terrain]phrase.Key{
	grid.Floor: "inspect.cell.floor", grid.Hill: "inspect.cell.hill", grid.Cover: "inspect.cell.cover", grid.Water: "inspect.cell.water",
}

func (v Voice) inspectCell(i *orders.Inspection) Screen {
	s, seat := i.State, i.Actor()
	lines := []string{v.say(cellDescriptions[s.Board().At(i.Cell)], with("cell", i.Cell.String()))}
	if s.Walls.Has(i.Cell) {
		lines = []string{v.say("inspect.cell.wall", with("cell", i.Cell.String()))}
	}
	for _, mark := range s.Omens() {
		lines = append(lines, when(mark.Cells.Has(i.Cell), v.omenInWords(i.Table, mark)))
	}
	for _, spawn := range s.Arriving() {
		lines = append(lines, when(spawn.Cell == i.Cell && s.Setup.Tactical(), v.say("inspect.cell.arrival", with("mob", plain(s.Setup.Stage.Kinds[spawn.Kind].Name)))))
	}
	if hasForecast(s) {
		if _, err := s.Preview(seat, game.Order{Verb: game.Pass, From: i.Cell}); err == nil {
			lines = append(lines, v.say("forecast.heading_there"), v.standingOn(i.Table, seat, i.Cell).whole())
		}
		return v.screen(lines...).withButtons(v.ownButtons(i.Table)...)
	}
	if seat == 0 || s.Phase != game.Playing || !s.Hero(seat).Alive() || !s.Board().Floor().Has(i.Cell) {
		return v.screen(lines...)
	}
	lines = append(lines, v.risk("risk.there.", s, s.Danger(seat).At(i.Cell)))
	for _, threat := range s.Threats(seat) {
		if damage := threat.At(i.Cell); damage > 0 {
			lines = append(lines, "- "+v.say("inspect.cell.threat",
				with("name", v.name(i.Table, threat.Source)), with("reach", term(v, "word.reach.", threat.Strike.Reach)), with("damage", damage)))
		}
	}
	return v.screen(lines...).withButtons(v.ownButtons(i.Table)...)
}
