package stages

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/calendar"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/content"
)

// The stages that are chosen by a word.
const (
	TutorialStage = "tutorial"
	WeeklyStage   = "weekly"
)

// Offer is a stage that can be played.
type Offer struct {
	Key     string // what to type for it
	Stage   game.Stage
	Cleared bool
	// Stars and HeroicStars are the hero's best there.
	Stars, HeroicStars game.Stars
	Difficulty         game.Difficulty // that is asked for; empty for Normal
}

// Weekly is the server's stage for this week.
func Weekly(sc *work.Scope) game.Stage {
	return sc.Core.Content.Weekly(work.Mix(uint64(sc.Caller.Server), uint64(calendar.WeekOf(sc.Now))))
}

// OfferOf is a stage as it is offered to a hero.
func OfferOf(stage game.Stage, hero db.Hero) Offer {
	if stage.Number == 0 {
		return Offer{Key: string(stage.ID), Stage: stage, Stars: hero.StarsAt(db.Venue{Named: stage.ID})}
	}
	return Offer{
		Key: strconv.Itoa(stage.Number), Stage: stage, Cleared: slices.Contains(hero.Cleared, stage.Number),
		Stars: hero.StarsAt(db.Venue{Number: stage.Number}), HeroicStars: hero.StarsAt(db.Venue{Number: stage.Number, Heroic: true}),
	}
}

func weeklyOffer(sc *work.Scope, hero db.Hero) Offer {
	return Offer{Key: WeeklyStage, Stage: Weekly(sc), Stars: hero.StarsAt(db.Venue{Week: calendar.WeekOf(sc.Now)})}
}

// raids lists every raid stage that has a name to type, the hero's next one first.
func raids(sc *work.Scope, hero db.Hero) []Offer {
	library, next := sc.Core.Content, NextStage(hero)
	offers := []Offer{OfferOf(library.Stage(next), hero), weeklyOffer(sc, hero)}
	for _, stage := range library.Raids() {
		if stage.Number != next {
			offers = append(offers, OfferOf(stage, hero))
		}
	}
	return append(offers, Offer{Key: TutorialStage, Stage: library.Tutorial()})
}

// Raids lists the raid stages that the caller can open, with the one typed if it is a number.
func (a Area) Raids(ctx context.Context, c work.Caller, typed string) ([]Offer, error) {
	return work.Read(ctx, a.Core, c, func(sc *work.Scope) ([]Offer, error) {
		hero, _ := sc.HeroOf(c.User)
		open := sift.Keep(raidsWith(sc, hero, typed), func(o Offer) bool { return unlocked(hero, o.Stage.Number) })
		return append(open, ownOffersOf(sc, hero.ID, game.Raid)...), nil
	})
}

func raidsWith(sc *work.Scope, hero db.Hero, typed string) []Offer {
	offers := raids(sc, hero)
	if number, isNumber := stageNumber(typed); isNumber && number > content.CampaignLength && number != NextStage(hero) {
		offers = append(offers, OfferOf(sc.Core.Content.Stage(number), hero))
	}
	return offers
}

// HeroicRaids lists the stages that the caller can open on Heroic.
func (a Area) HeroicRaids(ctx context.Context, c work.Caller) ([]Offer, error) {
	return work.Read(ctx, a.Core, c, func(sc *work.Scope) (offers []Offer, _ error) {
		hero, _ := sc.HeroOf(c.User)
		for _, number := range sift.Keep(hero.Cleared, HasHeroic) {
			offers = append(offers, OfferOf(a.Core.Content.Stage(number), hero))
		}
		return offers, nil
	})
}

// Arenas lists the arena stages.
func (a Area) Arenas() []Offer { return arenaOffers(a.Core.Content) }

func arenaOffers(library *content.Library) (offers []Offer) {
	for _, stage := range library.Arenas() {
		offers = append(offers, Offer{Key: string(stage.ID), Stage: stage})
	}
	return offers
}

// stageNumber reads "7", "stage 7" or a label that has either as a part. Its details come before its name, which may be "Stage 2".
func stageNumber(typed string) (int, bool) {
	if meansOwn(typed) {
		return 0, false
	}
	for _, part := range slices.Backward(strings.Split(typed, spelling.Separator)) {
		if number, err := strconv.Atoi(strings.TrimPrefix(spelling.Gist(part), "stage")); err == nil && spelling.SignOf(part) != "-" {
			return number, number >= 1 && number <= content.MaxStage
		}
	}
	return 0, false
}

// namesake finds the stage whose own id or name is what would otherwise be read as a number, such as "stage1".
// Neither can start with a digit, so the bare number on a button always means the numbered stage.
func namesake(typed string, offers []Offer) (Offer, bool) {
	name, details, _ := strings.Cut(typed, spelling.Separator)
	if _, numbered := stageNumber(details); numbered {
		return Offer{}, false
	}
	name = strings.Join(strings.Fields(name), " ")
	i := slices.IndexFunc(offers, func(o Offer) bool { return strings.EqualFold(string(o.Stage.ID), name) })
	if i < 0 {
		i = slices.IndexFunc(offers, func(o Offer) bool { return strings.EqualFold(o.Stage.Name, name) })
	}
	if i < 0 {
		return Offer{}, false
	}
	return offers[i], true
}

// FindRaid reads a typed stage. Nothing means the hero's next.
func FindRaid(sc *work.Scope, hero db.Hero, typed string) (Offer, error) {
	offer, err := readRaid(sc, hero, typed)
	if err == nil && !unlocked(hero, offer.Stage.Number) {
		err = &answer.Refusal{Reason: answer.StageLocked, Number: offer.Stage.Number, Next: NextStage(hero)}
	}
	return offer, err
}

func readRaid(sc *work.Scope, hero db.Hero, typed string) (Offer, error) {
	switch number, isNumber := stageNumber(typed); {
	case isNumber:
		return numberedRaid(sc, hero, typed, number), nil
	case spelling.Fold(typed) == "":
		return OfferOf(sc.Core.Content.Stage(NextStage(hero)), hero), nil
	}
	return PickAmong(sc, typed, raids(sc, hero), ownOffersOf(sc, hero.ID, game.Raid))
}

func numberedRaid(sc *work.Scope, hero db.Hero, typed string, number int) Offer {
	var written []Offer
	for _, stage := range sc.Core.Content.Raids() {
		written = append(written, OfferOf(stage, hero))
	}
	if offer, found := namesake(typed, written); found {
		return offer
	}
	return OfferOf(sc.Core.Content.Stage(number), hero)
}

// FindArena reads a typed arena, by name or by its place in the list. With
// nothing typed they take turns, by the battle's number.
func FindArena(sc *work.Scope, typed string, battle db.BattleID) (Offer, error) {
	arenas := arenaOffers(sc.Core.Content)
	switch number, isNumber := stageNumber(typed); {
	case isNumber && number <= len(arenas):
		if offer, found := namesake(typed, arenas); found {
			return offer, nil
		}
		return arenas[number-1], nil
	case spelling.Fold(typed) == "":
		return arenas[int(battle-1)%len(arenas)], nil
	}
	return PickAmong(sc, typed, arenas, ownOffersOf(sc, 0, game.Arena))
}

func pickStage(sc *work.Scope, typed string, offers []Offer) (Offer, error) {
	var candidates []spelling.Candidate[Offer]
	for _, offer := range offers {
		candidates = append(candidates, spelling.Candidate[Offer]{Value: offer, Name: offer.Stage.Name, Keys: []string{offer.Key}, Aliases: []string{localName(sc, offer)}})
	}
	return answer.Pick(answer.AStage, typed, candidates)
}
