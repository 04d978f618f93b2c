package audit

import (
	"errors"
	"fmt"

	json "github.com/go-json-experiment/json/v1"

	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/realm"
	"troubadour/db"
	"troubadour/game"
	"troubadour/internal/war"
)

// checkWar recomputes each season's map from its marches.
func (a *Audit) checkWar(r *db.Reader, server db.ServerID) {
	last := r.LastSeason()
	for number := 1; number <= last.Number; number++ {
		if fault := checkSeason(r, number); fault != nil {
			a.Faults = append(a.Faults, fmt.Errorf("server %d, season %d of the war: %w", server, number, fault))
		}
	}
	if last.Number > 0 && last.EndedAt.IsZero() && !realm.DuskIsSet(r) {
		a.Faults = append(a.Faults, fmt.Errorf("server %d: its war is stuck, as no dusk is set", server))
	}
}

func checkSeason(r *db.Reader, number int) error {
	season, exists := r.Season(number)
	last, begun := r.LastDusk(number)
	switch {
	case !exists:
		return errors.New("it is missing")
	case begun == (season.Muster > 0):
		return errors.New("its muster disagrees with its dusks")
	case !begun:
		return nil
	}
	m, err := war.New(last.Map.Seed, len(season.Banners))
	for day := 0; day <= last.Day; day++ {
		dusk, found := r.Dusk(number, day)
		var report war.Report
		if day > 0 {
			m, report, err = m.Dusk(realm.DayOf(r.MarchesOn(number, day), dusk.Furled))
		}
		switch {
		case !found:
			return fmt.Errorf("dusk %d is missing", day)
		case dusk.Map.Rules != war.RulesVersion:
			return war.ErrRules
		case err != nil:
			return fmt.Errorf("dusk %d: %w", day, err)
		case !alike(m, dusk.Map) || !alike(realm.Abridged(report), realm.Abridged(dusk.Report)):
			return fmt.Errorf("dusk %d is not what its marches lead to", day)
		}
	}
	if realm.Ended(m) == season.EndedAt.IsZero() {
		return errors.New("its row disagrees with its last dusk")
	}
	return nil
}

func alike[T war.Season | war.Report](a, b T) bool {
	left, leftErr := json.Marshal(a)
	right, rightErr := json.Marshal(b)
	return leftErr == nil && rightErr == nil && string(left) == string(right)
}

// checkMarch compares what the war has of a march with its battle's last state.
func checkMarch(r *db.Reader, b db.Battle, state *game.State) error {
	if !battles.IsMarch(b) {
		return nil
	}
	switch m, found := r.March(b.ID); {
	case !found:
		return errors.New("it is a march of which the war has no record")
	case m.Stars != state.Outcome.Stars.Count():
		return fmt.Errorf("the war counts %d stars for it, and it won %d", m.Stars, state.Outcome.Stars.Count())
	case m.Day != db.MarchLapsed && (m.Day == db.MarchUnderWay) == (b.Phase == game.Over):
		return errors.New("the war's record of it disagrees with its last turn")
	}
	return nil
}
