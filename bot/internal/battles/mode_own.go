package battles

import (
	"cmp"

	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/content"
)

// OwnRaid is a raid on a server's own stage. Whoever writes a stage can make it as easy as they like, so it changes no hero.
type OwnRaid struct{ Raid }

// OwnArena is an arena on a server's own stage, with no factions and no rating.
type OwnArena struct{ Arena }

func init() {
	AddMode(OwnRaid{})
	AddMode(OwnArena{})
}

// Name is its own.
func (OwnRaid) Name() game.Mode { return "own_raid" }

// Name is not the engine's, so that it counts as nobody's one arena.
func (OwnArena) Name() game.Mode { return "own_arena" }

// Terms let the party play it again.
func (OwnRaid) Terms() Terms { return Terms{Counted: true, GoesOn: true} }

// Terms take only a place among the hero's battles.
func (OwnArena) Terms() Terms { return Terms{Counted: true} }

// MayEnter sets no limit.
func (OwnArena) MayEnter([]db.Battle) error { return nil }

// Pay keeps only stars and a best result.
func (OwnRaid) Pay(w *work.Work, lb *Loaded) { keepResults(w, lb) }

// Pay gives nothing.
func (OwnArena) Pay(*work.Work, *Loaded) {}

// OnOwnStage reports whether a battle is played by stand-ins on a server's own stage.
func OnOwnStage(b db.Battle) bool { return b.Mode == OwnRaid{}.Name() || b.Mode == OwnArena{}.Name() }

// standInLuck is the same for all, so that results on a stage can be compared.
const standInLuck = 1

// StandIn takes a hero's seat on a server's own stage: of their class and talents, with the level and gear of its depth.
func StandIn(library *content.Library, stage *game.Stage, hero db.Hero) *game.Hero {
	standIn := library.Veteran(standInLuck, hero.Class, max(1, stage.Depth))
	standIn.ID, standIn.Talents, standIn.Standing, standIn.Unsettled = hero.ID, hero.Talents, hero.Standing, !stage.Mode.Traits().Lobby
	return &standIn
}

// keepResults credits a win, unless its stage has been changed or removed since it began.
func keepResults(w *work.Work, lb *Loaded) {
	played := lb.State.Setup.Stage
	if stage, stands := w.OwnStage(played.ID); !stands || !content.PlaysAlike(stage.Stage, played) {
		return
	}
	health, most := 0, 0
	for _, f := range lb.State.Seats() {
		health, most = health+f.Health, most+f.MaxHealth()
	}
	stars := lb.State.Outcome.Stars
	for _, seat := range lb.State.Outcome.Winners {
		player := lb.Players[lb.State.Hero(seat).ID]
		if player == nil {
			continue
		}
		result := db.OwnResult{Hero: player.ID, Stage: played.ID, Rounds: lb.Round, Lost: 100 - 100*health/most, Battle: lb.ID}
		had, wonBefore := w.OwnResult(player.ID, played.ID)
		if wonBefore && cmp.Or(had.Rounds-result.Rounds, had.Lost-result.Lost) <= 0 {
			result = had
		}
		result.Stars = had.Stars.Union(stars)
		w.Tx.PutOwnResult(&result)
		player.Entry.Reward.Stars = stars
		player.Entry.Reward.NewStars = game.Stars{Won: !wonBefore, NoneFell: stars.NoneFell && !had.Stars.NoneFell, Feat: stars.Feat && !had.Stars.Feat}
		w.Tx.PutEntry(&player.Entry)
	}
}
