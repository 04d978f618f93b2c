package audit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"troubadour/bot/internal/deeds"
	"troubadour/bot/internal/stages"
	"troubadour/db"
	"troubadour/game"
)

// checkHeroes reads each of a server's heroes, and checks that play could have given them their record.
func (a *Audit) checkHeroes(ctx context.Context, database *db.DB, server db.ServerID) {
	const batch = 500
	for after, more := game.HeroID(0), true; more; {
		var heroes []db.Hero
		var faults []error
		if fault := database.Read(ctx, server, func(r *db.Reader) error {
			heroes, faults = r.HeroesAfter(after, batch), nil
			for _, hero := range heroes {
				faults = append(faults, cmp.Or(checkHero(hero), deeds.Check(r, hero), checkOwnResults(r, hero)))
			}
			return nil
		}); fault != nil {
			a.Faults = append(a.Faults, fmt.Errorf("server %d: a hero cannot be read: %w", server, fault))
			return
		}
		for i, hero := range heroes {
			if fault := faults[i]; fault != nil {
				a.Faults = append(a.Faults, fmt.Errorf("server %d, hero %d: %w", server, hero.ID, fault))
			}
			after = hero.ID
		}
		more = len(heroes) == batch
	}
}

func checkHero(hero db.Hero) error {
	var venues []db.Venue
	for _, best := range hero.Stars {
		switch venues = append(venues, best.Venue); {
		case !best.Won, best.Number > 0 && !slices.Contains(hero.Cleared, best.Number):
			return errors.New("they have stars on a stage that they have not won")
		case best.Heroic && !stages.HasHeroic(best.Number):
			return errors.New("they have Heroic stars on a stage that has no Heroic")
		}
	}
	if repeats(venues) || repeats(hero.Talents) || repeats(hero.FormerClasses) {
		return errors.New("a stage's stars, a talent or a former class is recorded twice")
	}
	return nil
}

func repeats[T comparable](list []T) bool {
	seen := map[T]bool{}
	for _, element := range list {
		seen[element] = true
	}
	return len(seen) < len(list)
}
