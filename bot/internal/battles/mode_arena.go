package battles

import (
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/factions"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// Arena is players' own heroes against each other, for rating.
type Arena struct{}

func init() { AddMode(Arena{}) }

// Name is the engine's.
func (Arena) Name() game.Mode { return game.Arena }

// Terms leave no party.
func (Arena) Terms() Terms { return Terms{Counted: true, OwnHeroes: true} }

// MayEnter allows one at a time, as a hero's factions are their side.
func (Arena) MayEnter(others []db.Battle) error {
	if slices.ContainsFunc(others, hasSides) {
		return &answer.Refusal{Reason: answer.OneArena}
	}
	return nil
}

// Fighter is the hero as they are.
func (Arena) Fighter(sc *work.Scope, battle db.BattleID, hero db.Hero) *game.Hero {
	fighter, _ := Outfit(sc, battle, hero)
	return fighter
}

// MayKick allows only an absent player once it has begun, or that would be a way to win.
func (Arena) MayKick(lb *Loaded, seat game.Seat) error {
	if lb.Phase == game.Playing && !lb.State.Hero(seat).Away {
		return &answer.Refusal{Reason: answer.KickRival}
	}
	return nil
}

// CarryBack keeps a change of sides too.
func (Arena) CarryBack(w *work.Work, lb *Loaded, f *game.Fighter) {
	player := lb.Players[f.ID]
	joinedAt := player.NewFactionAt
	carryFactions(w, lb, player, f.Factions)
	if carryProgress(w, lb, f); !player.NewFactionAt.Equal(joinedAt) {
		w.Tx.PutHero(&player.Hero)
	}
}

// Pay moves rating.
func (Arena) Pay(w *work.Work, lb *Loaded) { rate(w, lb) }

func carryFactions(w *work.Work, lb *Loaded, player *answer.Player, now []game.FactionID) {
	was := answer.ProgressOf(player.Hero, player.Ties)
	for _, id := range was.Factions {
		if !slices.Contains(now, id) {
			factions.RecordLeave(w, player.Hero, lb.Factions[id])
		}
	}
	for _, id := range now {
		if was.In(id) {
			continue
		}
		// A faction deleted since the order was sealed still counts as joined.
		faction, exists := w.Faction(id)
		if !exists {
			w.Tx.PutMembership(db.Membership{Hero: player.ID, Faction: id, Status: db.Former})
			continue
		}
		lb.Factions[id] = faction
		factions.RecordJoin(w, &player.Hero, was, faction)
	}
}
