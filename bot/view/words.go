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
func boardInWords(t *service.Table, sc render.Scene) string {
	s, board, who := t.State, t.State.Board(), castOf(t)
	lines := []string{fmt.Sprintf("**The board** runs from A1 to %s.", lastCell(t))}
	for piece := range s.Pieces() {
		lines = append(lines, "- "+plain(who.call(piece.Ref))+pieceInWords(t, piece))
	}
	for seat, f := range s.Seats() {
		if !f.Alive() {
			lines = append(lines, "- "+name(t, seat.Ref())+": out of the battle")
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
		lines = append(lines, fmt.Sprintf("Safest for %s: %s.", name(t, sc.Focus.Ref()), cellList(safest[:min(len(safest), 5)])))
	}
	return joinLines(lines...)
}

func lastCell(t *service.Table) grid.Cell {
	return grid.Cell{Col: t.State.Board().Cols(), Row: t.State.Board().Rows()}
}

func cellList(cells []grid.Cell) string { return strings.Join(each(cells, grid.Cell.String), ", ") }

func pieceInWords(t *service.Table, p game.Piece) string {
	s := t.State
	facts := []string{fmt.Sprintf("%d/%d health", p.Health, p.MaxHealth)}
	if mob := s.Mob(p.Ref); mob != nil {
		facts = append(facts, string(s.KindOf(mob).Type), when(mob.Marked, "marked"))
	}
	if f := s.Hero(p.Ref.Seat()); f != nil {
		facts = append(facts, fmt.Sprintf("%d mana", f.Mana), when(!f.IsCompanion(), plain(s.ClassOf(f).Name)), stance(s, f))
		if viewer := t.Seat(); viewer != 0 && s.IsEnemy(viewer, p.Ref) {
			facts = append(facts, "rival")
		}
		if factions := t.FactionsOf(p.Ref.Seat()); s.Mode() == game.Arena {
			facts = append(facts, when(f.HillRounds > 0, count(f.HillRounds, "round")+" on a hill"), when(len(factions) > 0, "in "+and(atMost(3, factionNames(factions)))))
		}
	}
	return when(!p.Cell.IsZero(), " at "+p.Cell.String()) + ": " + joinNonEmpty(", ", facts)
}

func stance(s *game.State, f *game.Fighter) string {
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
func Board(t *service.Table) Screen {
	screen := Screen{Text: joinLines(title(t), when(t.State.Phase != game.Over, sentences(goal(t), nextWave(t)))), Footer: waiting(t), Picture: picture(t)}
	buttons := append(ownButtons(t), wordsButton(inBattle(ShowBoard, t)))
	if t.State.Phase == game.Over {
		return screen.withButtons(buttons...).withButtons(afterButtons(t)...)
	}
	if t.State.Round > 0 {
		buttons = append(buttons, logButton(t))
	}
	return screen.withButtons(buttons...)
}

// ownButtons are what the viewer can do next in a battle.
func ownButtons(t *service.Table) []Button {
	switch {
	case t.State.Phase == game.Over:
		return nil
	case t.Seat() == 0 && hasSeat(t):
		return []Button{joinButton(t.Battle.ID)}
	case t.State.Phase == game.Lobby:
		return lobbyButtons(t)
	case t.CanOrder(t.Seat()):
		return []Button{takeTurnButton(t)}
	}
	return seatButtons(t, t.Seat())
}

// hasSeat reports whether a newcomer could join.
func hasSeat(t *service.Table) bool {
	newcomer := &game.Hero{ID: -1, Class: t.State.Setup.Classes[0].ID, Unsettled: true}
	return !t.Battle.Private() && t.State.MayJoin(newcomer) == nil
}
