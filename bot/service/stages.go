package service

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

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
}

// weekOf counts from the Monday before 1970, which began on a Thursday.
func weekOf(t time.Time) db.Week { return db.Week((t.Unix()/int64(Day/time.Second) + 3) / 7) }

func weekEnd(week db.Week) time.Time {
	return time.Unix(0, 0).UTC().AddDate(0, 0, (int(week)+1)*7-3)
}

func (sc *scope) weekly() game.Stage {
	return sc.service.content.Weekly(mix(uint64(sc.caller.Server), uint64(weekOf(sc.now))))
}

func offerOf(stage game.Stage, hero Hero) Offer {
	if stage.Number == 0 {
		return Offer{Key: string(stage.ID), Stage: stage}
	}
	return Offer{Key: strconv.Itoa(stage.Number), Stage: stage, Cleared: slices.Contains(hero.Cleared, stage.Number)}
}

// raids lists every raid stage that has a name to type, the hero's next one first.
func (sc *scope) raids(hero Hero) []Offer {
	library, next := sc.service.content, nextStage(hero)
	offers := []Offer{offerOf(library.Stage(next), hero), {Key: WeeklyStage, Stage: sc.weekly()}}
	for _, stage := range library.Raids() {
		if stage.Number != next {
			offers = append(offers, offerOf(stage, hero))
		}
	}
	return append(offers, Offer{Key: TutorialStage, Stage: library.Tutorial()})
}

// Raids lists the raid stages that the caller can open, with the one typed if it is a number.
func (s *Service) Raids(ctx context.Context, c Caller, typed string) ([]Offer, error) {
	return read(ctx, s, c, func(sc *scope) ([]Offer, error) {
		hero, _ := sc.HeroOf(c.User)
		offers := sc.raids(hero)
		if number, isNumber := stageNumber(typed); isNumber && number > content.CampaignLength && number != nextStage(hero) {
			offers = append(offers, offerOf(s.content.Stage(number), hero))
		}
		return keep(offers, func(o Offer) bool { return unlocked(hero, o.Stage.Number) }), nil
	})
}

// Arenas lists the arena stages.
func (s *Service) Arenas() (offers []Offer) {
	for _, stage := range s.content.Arenas() {
		offers = append(offers, Offer{Key: string(stage.ID), Stage: stage})
	}
	return offers
}

// stageNumber reads "7", "stage 7" or a label that has either as a part. Its details come before its name, which may be "Stage 2".
func stageNumber(typed string) (int, bool) {
	for _, part := range slices.Backward(strings.Split(typed, Separator)) {
		if number, err := strconv.Atoi(strings.TrimPrefix(gist(part), "stage")); err == nil && signOf(part) != "-" {
			return number, number >= 1 && number <= content.MaxStage
		}
	}
	return 0, false
}

// namesake finds the stage whose own id or name is what would otherwise be read as a number, such as "stage1".
// Neither can start with a digit, so the bare number on a button always means the numbered stage.
func namesake(typed string, offers []Offer) (Offer, bool) {
	name, details, _ := strings.Cut(typed, Separator)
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

// findRaid reads a typed stage. Nothing means the hero's next.
func (sc *scope) findRaid(hero Hero, typed string) (offer Offer, err error) {
	switch number, isNumber := stageNumber(typed); {
	case isNumber:
		offer = sc.numberedRaid(hero, typed, number)
	case fold(typed) == "":
		offer = offerOf(sc.service.content.Stage(nextStage(hero)), hero)
	default:
		offer, err = pickStage(typed, sc.raids(hero))
	}
	if err == nil && !unlocked(hero, offer.Stage.Number) {
		err = &Refusal{Reason: StageLocked, Number: offer.Stage.Number, Next: nextStage(hero)}
	}
	return offer, err
}

func (sc *scope) numberedRaid(hero Hero, typed string, number int) Offer {
	var written []Offer
	for _, stage := range sc.service.content.Raids() {
		written = append(written, offerOf(stage, hero))
	}
	if offer, found := namesake(typed, written); found {
		return offer
	}
	return offerOf(sc.service.content.Stage(number), hero)
}

// findArena reads a typed arena, by name or by its place in the list. With
// nothing typed they take turns, by the battle's number.
func (s *Service) findArena(typed string, battle BattleID) (Offer, error) {
	arenas := s.Arenas()
	switch number, isNumber := stageNumber(typed); {
	case isNumber && number <= len(arenas):
		if offer, found := namesake(typed, arenas); found {
			return offer, nil
		}
		return arenas[number-1], nil
	case fold(typed) == "":
		return arenas[int(battle-1)%len(arenas)], nil
	}
	return pickStage(typed, arenas)
}

func pickStage(typed string, offers []Offer) (Offer, error) {
	var candidates []candidate[Offer]
	for _, offer := range offers {
		candidates = append(candidates, candidate[Offer]{value: offer, name: offer.Stage.Name, keys: []string{offer.Key}})
	}
	return pick(AStage, typed, candidates)
}
