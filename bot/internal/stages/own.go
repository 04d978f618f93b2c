package stages

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
	"troubadour/internal/phrase"
)

// StageRemoved refuses a server's stage that a button or a finished battle still names.
const StageRemoved answer.Reason = "stage_removed"

const (
	// ownPrefix starts no id of a host's and no name.
	ownPrefix = answer.OwnStagePrefix
	// OwnMark is in the label of a server's stage, in every language, and tells it from a built-in one with its name.
	OwnMark = "🛠"
)

// OwnID is the id, and the key, of a server's stage. Names that look alike have the same.
func OwnID(name string) game.StageID {
	sum := sha256.Sum256([]byte(spelling.Look(name)))
	return game.StageID(fmt.Sprintf("%s%x", ownPrefix, sum[:10]))
}

// IsOwn reports whether a key is that of a server's stage.
func IsOwn(key string) bool { return strings.HasPrefix(key, ownPrefix) }

// OwnOffers lists the server's stages by name, with a hero's stars. Each is only a heading until it has been picked.
func OwnOffers(sc *work.Scope, hero game.HeroID) (offers []Offer) {
	headings := sc.OwnHeadings()
	if len(headings) == 0 {
		return nil
	}
	stars := map[game.StageID]game.Stars{}
	for _, result := range sc.OwnResultsOf(hero) {
		stars[result.Stage] = result.Stars
	}
	for _, own := range headings {
		offers = append(offers, Offer{Key: string(own.ID), Stage: own.Stage, Stars: stars[own.ID]})
	}
	slices.SortFunc(offers, func(a, b Offer) int { return cmp.Compare(spelling.Fold(a.Stage.Name), spelling.Fold(b.Stage.Name)) })
	return offers
}

func ownOffersOf(sc *work.Scope, hero game.HeroID, mode game.Mode) []Offer {
	return sift.Keep(OwnOffers(sc, hero), func(o Offer) bool { return o.Stage.Mode == mode })
}

// AllArenas lists the arena stages, with the server's own.
func (a Area) AllArenas(ctx context.Context, c work.Caller) ([]Offer, error) {
	return work.Read(ctx, a.Core, c, func(sc *work.Scope) ([]Offer, error) {
		return append(a.Arenas(), ownOffersOf(sc, 0, game.Arena)...), nil
	})
}

// meansOwn reports whether what was typed is the key or the label of a server's stage.
func meansOwn(typed string) bool {
	return IsOwn(strings.TrimSpace(typed)) || strings.Contains(typed, OwnMark)
}

// Shadows reports whether the caller, by typing the name of a server's stage, would open one of the offers instead.
func Shadows(sc *work.Scope, offers []Offer, name string) bool {
	return readsAsNumber(sc.Caller.Language, name) || slices.ContainsFunc(offers, func(o Offer) bool {
		return slices.ContainsFunc([]string{o.Stage.Name, o.Key, localName(sc, o)}, func(word string) bool { return spelling.Look(word) == spelling.Look(name) })
	})
}

// readsAsNumber reports whether a name is like "Stage 7", in English or in a language.
func readsAsNumber(language *phrase.Language, name string) bool {
	_, numbered := stageNumber(name)
	return numbered || slices.ContainsFunc(strings.Fields(language.Say("typed.numbered.stage")), func(word string) bool {
		_, numbered := stageNumber(strings.TrimPrefix(spelling.Gist(name), spelling.Gist(word)))
		return numbered
	})
}

// localName is a built-in stage's name in the caller's language.
func localName(sc *work.Scope, o Offer) string {
	if IsOwn(o.Key) {
		return ""
	}
	return sc.Caller.Language.Name(phrase.Stage, o.Stage.Name)
}

// PickAmong reads a typed stage. A server's own never takes a word from a built-in one.
func PickAmong(sc *work.Scope, typed string, builtin, own []Offer) (offer Offer, err error) {
	switch key := strings.TrimSpace(typed); {
	case IsOwn(key):
		i := slices.IndexFunc(own, func(o Offer) bool { return o.Key == key })
		if i < 0 {
			return offer, &answer.Refusal{Reason: StageRemoved}
		}
		offer = own[i]
	case meansOwn(typed), len(builtin) == 0:
		offer, err = pickStage(sc, typed, own)
	default:
		offer, err = pickStage(sc, typed, slices.Concat(builtin, sift.Keep(own, func(o Offer) bool { return !Shadows(sc, builtin, o.Stage.Name) })))
	}
	if err == nil && IsOwn(offer.Key) {
		whole, _ := sc.OwnStage(offer.Stage.ID)
		offer.Stage, err = whole.Stage, sc.Err()
	}
	return offer, err
}

// Builtin lists every stage that has a name to type and is not the server's own, with the one typed if it is a number.
func Builtin(sc *work.Scope, hero db.Hero, typed string) []Offer {
	return slices.Concat(raidsWith(sc, hero, typed), arenaOffers(sc.Core.Content))
}

// FindAny reads a typed raid or arena, whether or not it is open to the hero.
func FindAny(sc *work.Scope, hero db.Hero, typed string) (Offer, error) {
	if number, isNumber := stageNumber(typed); isNumber {
		return numberedRaid(sc, hero, typed, number), nil
	}
	return PickAmong(sc, typed, Builtin(sc, hero, ""), OwnOffers(sc, hero.ID))
}
