package view

import (
	"fmt"
	"strings"

	"troubadour/bot/service"
	"troubadour/game"
)

// Inspection describes a unit, an object or a cell, and what it means for the viewer.
func (v Voice) Inspection(i *service.Inspection) Screen {
	s := i.State
	piece, isPiece := s.Piece(i.Target)
	if !isPiece {
		return v.inspectCell(i)
	}
	lines := []string{details("**"+v.name(i.Table, i.Target)+"**"+when(!piece.Cell.IsZero(), " at "+piece.Cell.String()),
		fmt.Sprintf("%s %d/%d health", bar(piece.Health, piece.MaxHealth), piece.Health, piece.MaxHealth))}
	if mob := s.Mob(i.Target); mob != nil {
		lines = append(lines, v.inspectMob(i, mob)...)
	} else if fixture := s.Fixture(i.Target); fixture != nil {
		lines = append(lines, fixtureUses[fixture.Kind])
	} else {
		lines = append(lines, v.inspectHero(i, s.Hero(i.Target.Seat()))...)
	}
	for _, option := range s.Options(i.Seat()) {
		if o := option.Order; o.Target == i.Target && o.Object.IsZero() {
			if preview, err := s.Preview(i.Seat(), o); err == nil {
				lines = append(lines, "- "+plain(v.orderLabel(i.Table, i.Seat(), preview.Order)+": "+v.effect(i.Table, i.Seat(), preview)))
			}
		}
	}
	return v.screen(lines...).withButtons(v.ownButtons(i.Table)...)
}

var fixtureUses = map[game.ObjectKind]string{
	game.Fountain: "A hero next to it can `/use` it to take any amount of its health.",
	game.Shrine:   "Mobs will attack it, and it cannot be healed. The raid is lost if it falls.",
	game.Totem:    "It has no armour. Destroy every totem to win.",
}

var reachRules = map[game.Reach]string{
	game.Melee:  "It hits only the eight cells around it.",
	game.Ranged: "It shoots anywhere, but cover adds half your DEF to your armour.",
	game.Magic:  "Its spell ignores armour, but cannot cross cover.",
}

func (v Voice) inspectMob(i *service.Inspection, mob *game.Mob) []string {
	s := i.State
	kind := s.KindOf(mob)
	lines := []string{
		details(capital(kind.Type), fmt.Sprintf("AC %d", kind.AC), v.span(kind.Damage)+" damage", when(mob.Marked, "marked: slay it to win")),
		fmt.Sprintf("%s It walks up to %s first.", reachRules[kind.Type], v.counted("count.steps", s.Steps(mob))),
		when(mob.Grudge != 0, v.name(i.Table, mob.Grudge.Ref())+" hurt it last, and is twice as likely to be its target."),
	}
	if seat := i.Seat(); seat != 0 {
		armour := s.Armour(seat.Ref(), kind.Type, false)
		taken := game.Range{Min: max(0, kind.Damage.Min-armour), Max: max(0, kind.Damage.Max-armour)}
		lines = append(lines, when(taken.Max == 0, "You are immune to it, so it will not attack you."), when(taken.Max > 0, "It would hit you for "+v.span(taken)+"."))
	}
	return lines
}

func (v Voice) inspectHero(i *service.Inspection, f *game.Fighter) []string {
	s, seat := i.State, i.Target.Seat()
	stats, factions := s.StatsOf(f), i.FactionsOf(seat)
	return []string{
		details(fmt.Sprintf("Level %d %s", f.Level, plain(s.ClassOf(f).Name)), fmt.Sprintf("%d/%d mana", f.Mana, stats.INT), fmt.Sprintf("AC %d", f.Outfit.AC), v.stance(s, f)),
		v.statLine(stats), v.attackLine(stats, f.Outfit),
		when(len(factions) > 0, "Factions: "+strings.Join(v.atMost(8, factionNames(factions)), ", ")),
		when(s.Mode() == game.Arena, v.counted("count.rounds", f.HillRounds)+" on a hill"),
	}
}

func (v Voice) inspectCell(i *service.Inspection) Screen {
	s, seat := i.State, i.Seat()
	lines := []string{fmt.Sprintf("**%s** is %s.", i.Cell, terrainNames[s.Board().At(i.Cell)])}
	if seat == 0 || s.Phase != game.Playing || !s.Hero(seat).Alive() || !s.Board().Floor().Has(i.Cell) {
		return v.screen(lines...)
	}
	lines = append(lines, "There, "+v.risk(s, s.Danger(seat).At(i.Cell))+".")
	for _, threat := range s.Threats(seat) {
		if damage := threat.At(i.Cell); damage > 0 {
			lines = append(lines, fmt.Sprintf("- %s: %s, about %d", v.name(i.Table, threat.Source), threat.Strike.Reach, damage))
		}
	}
	return v.screen(lines...).withButtons(v.ownButtons(i.Table)...)
}
