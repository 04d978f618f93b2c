package view

import (
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/game"
	"troubadour/game/grid"
	"troubadour/internal/phrase"
	"troubadour/render"
)

// boardInWords is all that the picture shows, as lists that a screen reader can follow.
func (v Voice) boardInWords(t *answer.Table, sc render.Scene) string {
	s, board, who := t.State, t.State.Board(), v.castOf(t)
	lines := []string{v.say("textboard.size", with("cell", lastCell(t).String()))}
	lines = append(lines, v.hazardsInWords(t)...) // first, as a very crowded board loses its last lines
	for piece := range s.Pieces() {
		name := who.call(piece.Ref)
		if piece.Ref.Kind == game.FixtureRef { // the line gives its cell
			name = v.called(t, piece.Ref)
		}
		lines = append(lines, "- "+v.pieceInWords(t, piece, plain(name)))
	}
	for seat, f := range s.Seats() {
		if !f.Alive() {
			lines = append(lines, "- "+v.say("textboard.out", with("name", v.name(t, seat.Ref()))))
		}
	}
	for _, terrain := range []struct {
		kind grid.Terrain
		line phrase.Key
	}{{grid.Cover, "textboard.cover"}, {grid.Water, "textboard.water"}, {grid.Hill, "textboard.hills"}} {
		if cells := board.Of(terrain.kind).Minus(s.Walls); !cells.Empty() {
			lines = append(lines, v.say(terrain.line, with("cells", v.cellList(cells.Cells()))))
		}
	}
	if t.CanOrder(sc.Focus) {
		safest := s.Safest(sc.Focus, s.Moves(sc.Focus))
		if hasForecast(s) {
			safest = each(footings(s, sc.Focus, game.Order{Verb: game.Pass}, safest), func(f footing) grid.Cell { return f.cell })
		}
		lines = append(lines, v.say("textboard.safest", with("hero", v.name(t, sc.Focus.Ref())), with("cells", v.cellList(safest[:min(len(safest), 5)]))))
	}
	if hasForecast(s) {
		outlook := sc.Outlook
		if outlook == nil {
			outlook = new(s.Forecast())
		}
		lines = append(lines, v.starsInReach(t), v.say(either(sc.Draft != nil, "forecast.heading_drafted", "forecast.heading")), forecaster{t, outlook, v}.whole())
	}
	return joinLines(lines...)
}

// hazardsInWords lists the walls, the omens and the wave that is about to come.
func (v Voice) hazardsInWords(t *answer.Table) []string {
	s := t.State
	if !s.Setup.Tactical() || s.Phase != game.Playing {
		return nil
	}
	lines := []string{when(!s.Walls.Empty(), v.say("textboard.walls", with("cells", v.cellList(s.Walls.Cells()))))}
	for _, mark := range s.Omens() {
		lines = append(lines, v.omenInWords(t, mark))
	}
	arrivals := each(s.Arriving(), func(spawn game.Spawn) string {
		return v.say("story.arrival", with("actor", plain(s.Setup.Stage.Kinds[spawn.Kind].Name)), with("cell", spawn.Cell.String()))
	})
	return append(lines, when(len(arrivals) > 0, v.say("textboard.arriving", with("arrivals", v.and(arrivals)))))
}

func (v Voice) omenInWords(t *answer.Table, mark game.Mark) string {
	return v.say(either(mark.Caster.IsZero(), "textboard.omen", "textboard.omen_cast"),
		with("omen", omenName(t.State, mark.Omen)), with("caster", v.name(t, mark.Caster)), with("damage", mark.Damage), with("cells", v.cellList(mark.Cells.Cells())))
}

// conditions are what a piece is up to, and what has been done to it.
func (v Voice) conditions(t *answer.Table, ref game.Ref) []string {
	s, status := t.State, t.State.StatusOf(ref)
	var facts []string
	if mob := s.Mob(ref); mob != nil && s.Setup.Tactical() {
		facts = append(facts, when(mob.Boss, v.say("textboard.fact.boss")),
			when(!mob.Quarry.IsZero(), v.say("textboard.fact.quarry", with("quarry", v.name(t, mob.Quarry)))))
	}
	if isKeg(s, ref) {
		facts = append(facts, v.say("textboard.fact.keg", with("damage", s.Fixture(ref).Damage)))
	}
	return slices.DeleteFunc(append(facts,
		when(status.Stunned, v.say("textboard.fact.stunned")), when(status.Rooted, v.say("textboard.fact.rooted")),
		when(status.Wary, v.say("textboard.fact.wary")), when(status.Taunted, v.say("textboard.fact.taunted")),
		when(status.Exposed > 0, v.say("textboard.fact.exposed", with("hero", v.name(t, status.ExposedBy.Ref())), with("amount", status.Exposed))),
		when(status.Ward > 0, v.say("textboard.fact.ward", with("amount", status.Ward))),
		when(status.Sting > 0, v.say("textboard.fact.sting", with("amount", status.Sting))),
	), func(fact string) bool { return fact == "" })
}

func lastCell(t *answer.Table) grid.Cell {
	return grid.Cell{Col: t.State.Board().Cols(), Row: t.State.Board().Rows()}
}

func (v Voice) cellList(cells []grid.Cell) string { return v.list(each(cells, grid.Cell.String)) }

func (v Voice) healthOf(p game.Piece) string {
	return v.say("textboard.fact.health", with("health", p.Health), with("most", p.MaxHealth))
}

func (v Voice) pieceInWords(t *answer.Table, p game.Piece, name string) string {
	s := t.State
	facts := []string{v.healthOf(p)}
	if mob := s.Mob(p.Ref); mob != nil {
		facts = append(facts, term(v, "word.reach.", s.KindOf(mob).Type), when(mob.Marked, v.say("textboard.fact.marked")))
	}
	if f := s.Hero(p.Ref.Seat()); f != nil {
		facts = append(facts, v.counted("textboard.fact.mana", f.Mana), when(!f.IsCompanion(), plain(s.ClassOf(f).Name)), v.stance(s, f))
		if viewer := t.Seat(); viewer != 0 && s.IsEnemy(viewer, p.Ref) {
			facts = append(facts, v.say("textboard.fact.rival"))
		}
		if s.Traits().Hills && f.HillRounds > 0 {
			facts = append(facts, v.counted("textboard.fact.hill_rounds", f.HillRounds))
		}
		if factions := t.FactionsOf(p.Ref.Seat()); s.Traits().Sides && len(factions) > 0 {
			facts = append(facts, v.say("textboard.fact.factions", with("factions", v.and(v.atMost(3, v.factionNames(factions))))))
		}
	}
	listed := v.list(slices.DeleteFunc(append(facts, v.conditions(t, p.Ref)...), func(fact string) bool { return fact == "" }))
	if p.Cell.IsZero() {
		return v.say("textboard.unplaced", with("name", name), with("facts", listed))
	}
	return v.say("textboard.placed", with("name", name), with("cell", p.Cell.String()), with("facts", listed))
}

func (v Voice) stance(s *game.State, f *game.Fighter) string {
	switch {
	case s.Phase != game.Playing:
		return ""
	case f.Guarding():
		return v.say("textboard.fact.guarding")
	case f.Acted && s.Traits().Sealed:
		return v.say("textboard.fact.sealed")
	case f.Acted:
		return v.say("textboard.fact.acted")
	case f.Away:
		return v.say("textboard.fact.away")
	}
	return when(f.IsCompanion(), v.say("textboard.fact.companion"))
}

// Board shows a battle as it stands.
func (v Voice) Board(t *answer.Table) Screen {
	goesOn := t.State.Phase != game.Over
	screen := Screen{
		v: v, Text: joinLines(v.title(t), when(goesOn, sentences(v.goal(t), v.featInReach(t), v.nextWave(t)))),
		Footer: v.waiting(t), Picture: v.picture(t), hasGoal: goesOn,
	}
	buttons := append(v.ownButtons(t), v.wordsButton(inBattle(ShowBoard, t)))
	if !goesOn {
		return screen.withButtons(buttons...).withButtons(v.afterButtons(t)...)
	}
	if t.State.Round > 0 {
		buttons = append(buttons, v.logButton(t))
	}
	return screen.withButtons(buttons...)
}

// ownButtons are what the viewer can do next in a battle.
func (v Voice) ownButtons(t *answer.Table) []Button {
	switch {
	case t.State.Phase == game.Over:
		return nil
	case t.Seat() == 0 && hasSeat(t):
		return []Button{v.joinButton(t.Battle.ID)}
	case t.State.Phase == game.Lobby:
		return v.lobbyButtons(t)
	case t.CanOrder(t.Actor()):
		return []Button{v.takeTurnButton(t)}
	}
	return v.seatButtons(t, t.Seat())
}

// hasSeat reports whether a newcomer could join.
func hasSeat(t *answer.Table) bool {
	newcomer := &game.Hero{ID: -1, Class: t.State.Setup.Classes[0].ID, Unsettled: true}
	return !t.Battle.Private() && (t.Battle.Guest == 0 || t.Battle.Guest == t.Viewer) && t.State.MayJoin(newcomer) == nil
}
