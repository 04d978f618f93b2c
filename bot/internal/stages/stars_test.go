package stages

import (
	"testing"

	"troubadour/db"
	"troubadour/game"
	"troubadour/game/content"
)

var threeStars = game.Stars{Won: true, NoneFell: true, Feat: true}

func TestEachWeekHasStarsOfItsOwnAndOldWeeksAreDropped(t *testing.T) {
	var hero db.Hero
	for week := db.Week(100); week < 110; week++ {
		if fresh := AddStars(&hero, db.Venue{Week: week}, threeStars); fresh != threeStars {
			t.Errorf("in week %d only %+v are new", week, fresh)
		}
	}
	if late := AddStars(&hero, db.Venue{Week: 108}, threeStars); late.Count() > 0 || len(hero.Stars) != 2 {
		t.Errorf("a late win gave %+v, and the record is %+v", late, hero.Stars)
	}
}

func TestOnlyTheCampaignCountsInTheTotal(t *testing.T) {
	var hero db.Hero
	for number := 1; number <= content.CampaignLength+3; number++ {
		AddStars(&hero, db.Venue{Number: number}, threeStars)
		AddStars(&hero, db.Venue{Number: number, Heroic: true}, threeStars)
	}
	if total := hero.StarTotal(); total != MostStars {
		t.Errorf("every star comes to %d, want %d", total, MostStars)
	}
}
