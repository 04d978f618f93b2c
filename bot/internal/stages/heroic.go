package stages

import (
	"slices"
	"strconv"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/content"
)

// The reasons why a raid cannot be opened on Heroic.
const (
	HeroicLocked answer.Reason = "heroic_locked" // Number, the stage asked for; Next, the one that is open
	NoHeroic     answer.Reason = "no_heroic"     // Name of the stage; Number, the campaign's length
)

// HasHeroic reports whether there is a Heroic form of the stage with a number.
func HasHeroic(number int) bool { return number >= 1 && number <= content.CampaignLength }

// HeroicOpen reports whether a hero may host a stage on Heroic.
func HeroicOpen(hero db.Hero, number int) bool {
	return HasHeroic(number) && slices.Contains(hero.Cleared, number)
}

// nextHeroic is the first stage that is open on Heroic and not yet won there, or else the last that is open.
func nextHeroic(hero db.Hero) int {
	next := 1
	for _, number := range hero.Cleared {
		if !HasHeroic(number) {
			break
		}
		if next = number; !hero.StarsAt(db.Venue{Number: number, Heroic: true}).Won {
			break
		}
	}
	return next
}

// FindHeroic reads a typed stage that is to be played on Heroic. Nothing means the hero's next there.
func FindHeroic(sc *work.Scope, hero db.Hero, typed string) (Offer, error) {
	if spelling.Fold(typed) == "" {
		typed = strconv.Itoa(nextHeroic(hero))
	}
	offer, err := readRaid(sc, hero, typed)
	offer.Difficulty = game.Heroic
	switch number := offer.Stage.Number; {
	case err != nil:
	case !HasHeroic(number):
		err = &answer.Refusal{Reason: NoHeroic, Name: offer.Stage.Name, Number: content.CampaignLength}
	case !HeroicOpen(hero, number):
		err = &answer.Refusal{Reason: HeroicLocked, Number: number, Next: NextStage(hero)}
	}
	return offer, err
}

// SequelDifficulty is that of the raid that a finished one's party goes on to.
// They stay on Heroic for as long as one of them could open the stage there.
func SequelDifficulty(t *answer.Table) game.Difficulty {
	if t.Battle.Result != game.Won {
		return t.Battle.Difficulty
	}
	for _, player := range t.Players {
		if player.Entry.Status == db.Finished && HeroicOpen(player.Hero, t.SequelNumber()) {
			return t.Battle.Difficulty
		}
	}
	return ""
}
