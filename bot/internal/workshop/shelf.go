package workshop

import (
	"context"
	"strings"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/stages"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/content"
)

// NoOwnStages refuses to pick one where there is none.
const NoOwnStages answer.Reason = "no_own_stages"

// OwnStages lists the server's stages, with the caller's stars if they have a hero.
func (a Area) OwnStages(ctx context.Context, c work.Caller) ([]stages.Offer, error) {
	return work.Read(ctx, a.Core, c, func(sc *work.Scope) ([]stages.Offer, error) {
		hero, _ := sc.HeroOf(c.User)
		return stages.OwnOffers(sc, hero.ID), nil
	})
}

// Showing is one of the server's stages, as a player considers it.
type Showing struct {
	db.OwnStage
	Board *answer.Table
	// Best is the caller's, and is zero until they have won.
	Best db.OwnResult
	// Record is the server's best, and Holders name the heroes who set it.
	Record  db.OwnResult
	Holders []string
}

// ShowOwnStage describes the server's stage with a key.
func (a Area) ShowOwnStage(ctx context.Context, c work.Caller, key string) (*Showing, error) {
	return work.Read(ctx, a.Core, c, func(sc *work.Scope) (s *Showing, err error) {
		stage, stands := sc.OwnStage(game.StageID(key))
		if !stands {
			return nil, &answer.Refusal{Reason: stages.StageRemoved}
		}
		hero, _ := sc.HeroOf(c.User)
		s = &Showing{OwnStage: stage}
		s.Best, _ = sc.OwnResult(hero.ID, stage.ID)
		for i, result := range sc.BestOwnResults(stage.ID, game.MaxRaiders) {
			if i == 0 {
				s.Record = result
			}
			if holder, _ := sc.Hero(result.Hero); result.Battle == s.Record.Battle {
				s.Holders = append(s.Holders, holder.Name)
			}
		}
		s.Board, err = boardOf(a.Core.Content, stage.Stage)
		return s, err
	})
}

// Blueprint is a stage that can be handed over as a file.
type Blueprint struct{ Stage game.Stage }

// File is the stage as TOML, with a note above each part.
func (b *Blueprint) File(note func(part string) string) []byte {
	return content.WriteStage(b.Stage, note)
}

// FileName has what is ASCII of the stage's name, as Discord drops the rest.
func (b *Blueprint) FileName() string {
	words := strings.FieldsFunc(strings.ToLower(strings.ReplaceAll(b.Stage.Name, "'", "")), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	if len(words) == 0 {
		words = []string{"stage"}
	}
	return strings.Join(words, "-") + ".toml"
}

// ExportStage finds any stage, whether or not the caller could open it.
func (a Area) ExportStage(ctx context.Context, c work.Caller, typed string) (*Blueprint, error) {
	return work.Read(ctx, a.Core, c, func(sc *work.Scope) (*Blueprint, error) {
		hero, _ := sc.HeroOf(c.User)
		offer, err := stages.FindAny(sc, hero, typed)
		return &Blueprint{offer.Stage}, err
	})
}

// Exportable lists the stages that have a name, the server's own first, with the one typed if it is a number.
func (a Area) Exportable(ctx context.Context, c work.Caller, typed string) ([]stages.Offer, error) {
	return work.Read(ctx, a.Core, c, func(sc *work.Scope) ([]stages.Offer, error) {
		hero, _ := sc.HeroOf(c.User)
		return append(stages.OwnOffers(sc, hero.ID), stages.Builtin(sc, hero, typed)...), nil
	})
}
