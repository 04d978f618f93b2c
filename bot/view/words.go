package view

import (
	"fmt"
	"strings"

	"troubadour/bot/service"
	"troubadour/game"
	"troubadour/game/grid"
	"troubadour/render"
)

// boardInWords is all that the picture shows, as lists that a screen reader can follow.
func (v Voice) boardInWords(t *service.Table, sc render.Scene) string {
	s, board, who := t.State, t.State.Board(), v.castOf(t)
	lines := []string{fmt.Sprintf("**The board** runs from A1 to %s.", lastCell(t))}
	for piece := range s.Pieces() {
		lines = append(lines, "- "+plain(who.call(piece.Ref))+v.pieceInWords(t, piece))
	}
	for seat, f := range s.Seats() {
		if !f.Alive() {
			lines = append(lines, "- "+v.name(t, seat.Ref())+": out of the battle")
		}
	}
	for _, terrain := range []struct {
		kind  grid.Terrain
		label string
	}{{grid.Cover, "Cover"}, {grid.Water, "Water"}, {grid.Hill, "Hills"}} {
		if cells := board.Of(terrain.kind); !cells.Empty() {
			lines = append(lines, terrain.label+": "+cellList(cells.Cells())+".")
		}
	}
	if t.CanOrder(sc.Focus) {
		safest := s.Safest(sc.Focus, s.Moves(sc.Focus))
		lines = append(lines, fmt.Sprintf("Safest for %s: %s.", v.name(t, sc.Focus.Ref()), cellList(safest[:min(len(safest), 5)])))
	}
	return joinLines(lines...)
}

func lastCell(t *service.Table) grid.Cell {
	return grid.Cell{Col: t.State.Board().Cols(), Row: t.State.Board().Rows()}
}

func cellList(cells []grid.Cell) string { return strings.Join(each(cells, grid.Cell.String), ", ") }

func (v Voice) pieceInWords(t *service.Table, p game.Piece) string {
	s := t.State
	facts := []string{fmt.Sprintf("%d/%d health", p.Health, p.MaxHealth)}
	if mob := s.Mob(p.Ref); mob != nil {
		facts = append(facts, string(s.KindOf(mob).Type), when(mob.Marked, "marked"))
	}
	if f := s.Hero(p.Ref.Seat()); f != nil {
		facts = append(facts, fmt.Sprintf("%d mana", f.Mana), when(!f.IsCompanion(), plain(s.ClassOf(f).Name)), v.stance(s, f))
		if viewer := t.Seat(); viewer != 0 && s.IsEnemy(viewer, p.Ref) {
			facts = append(facts, "rival")
		}
		if factions := t.FactionsOf(p.Ref.Seat()); s.Mode() == game.Arena {
			facts = append(facts, when(f.HillRounds > 0, v.counted("count.rounds", f.HillRounds)+" on a hill"), when(len(factions) > 0, "in "+v.and(v.atMost(3, factionNames(factions)))))
		}
	}
	return when(!p.Cell.IsZero(), " at "+p.Cell.String()) + ": " + joinNonEmpty(", ", facts)
}

func (v Voice) stance(s *game.State, f *game.Fighter) string {
	switch {
	case s.Phase != game.Playing:
		return ""
	case f.Guarding():
		return "guarding"
	case f.Acted && s.Mode() == game.Arena:
		return "order sealed"
	case f.Acted:
		return "has acted"
	case f.Away:
		return "away"
	}
	return when(f.IsCompanion(), "companion")
}

// Board shows a battle as it stands.
func (v Voice) Board(t *service.Table) Screen {
	screen := Screen{v: v, Text: joinLines(v.title(t), when(t.State.Phase != game.Over, sentences(v.goal(t), v.nextWave(t)))), Footer: v.waiting(t), Picture: v.picture(t)}
	buttons := append(v.ownButtons(t), v.wordsButton(inBattle(ShowBoard, t)))
	if t.State.Phase == game.Over {
		return screen.withButtons(buttons...).withButtons(v.afterButtons(t)...)
	}
	if t.State.Round > 0 {
		buttons = append(buttons, v.logButton(t))
	}
	return screen.withButtons(buttons...)
}

// ownButtons are what the viewer can do next in a battle.
func (v Voice) ownButtons(t *service.Table) []Button {
	switch {
	case t.State.Phase == game.Over:
		return nil
	case t.Seat() == 0 && hasSeat(t):
		return []Button{v.joinButton(t.Battle.ID)}
	case t.State.Phase == game.Lobby:
		return v.lobbyButtons(t)
	case t.CanOrder(t.Seat()):
		return []Button{v.takeTurnButton(t)}
	}
	return v.seatButtons(t, t.Seat())
}

// hasSeat reports whether a newcomer could join.
func hasSeat(t *service.Table) bool {
	newcomer := &game.Hero{ID: -1, Class: t.State.Setup.Classes[0].ID, Unsettled: true}
	return !t.Battle.Private() && t.State.MayJoin(newcomer) == nil
}
