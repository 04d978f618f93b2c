package privacy

import (
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
	"troubadour/internal/war"
)

// PledgeDossier is a player's part in the season under way.
type PledgeDossier struct {
	Banner   string `json:"banner"`
	Carried  bool   `json:"carried_over,omitempty"`
	Saved    int    `json:"saved_marches"`
	ExtraDay int    `json:"day_of_last_extra_march,omitempty"`
	Stars    int    `json:"stars"`
}

// MarchDossier is a march that a hero set out on.
type MarchDossier struct {
	Battle db.BattleID `json:"battle"`
	Season int         `json:"season"`
	Banner string      `json:"banner"`
	Region string      `json:"region"`
	SetOut int         `json:"set_out_on_day"`
	Day    int         `json:"counted_on_day,omitempty"`
	Stars  int         `json:"stars"`
}

// HonourDossier is a title that a season brought.
type HonourDossier struct {
	Season int            `json:"season"`
	Title  db.SeasonTitle `json:"title"`
	Banner string         `json:"banner"`
	Stars  int            `json:"stars"`
}

func pledgeDossier(sc *work.Scope, user db.UserID) *PledgeDossier {
	pledge, pledged := sc.PledgeOf(user)
	if !pledged {
		return nil
	}
	faction, _ := sc.Faction(pledge.Faction)
	return &PledgeDossier{faction.Name, pledge.Carried, len(sc.SavedMarches(user)), pledge.ExtraDay, pledge.Stars}
}

// bannerName is empty for a faction that has been deleted.
func bannerName(sc *work.Scope, number int, banner war.Banner) string {
	season, _ := sc.Season(number)
	if banner < 1 || int(banner) > len(season.Banners) {
		return ""
	}
	faction, _ := sc.Faction(season.Banners[banner-1])
	return faction.Name
}

func marchDossiers(sc *work.Scope, hero game.HeroID) (dossiers []MarchDossier) {
	for _, m := range sc.MarchesOf(hero) {
		battle, _ := sc.Battle(m.Battle)
		dossiers = append(dossiers, MarchDossier{m.Battle, m.Season, bannerName(sc, m.Season, m.Banner), battle.Title, m.SetOut, max(m.Day, 0), m.Stars})
	}
	return dossiers
}

func honourDossiers(sc *work.Scope, hero game.HeroID) (dossiers []HonourDossier) {
	for _, h := range sc.HonoursOf(hero) {
		dossiers = append(dossiers, HonourDossier{h.Season, h.Title, bannerName(sc, h.Season, h.Banner), h.Stars})
	}
	return dossiers
}
