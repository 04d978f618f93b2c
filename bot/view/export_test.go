package view

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io/fs"
	"slices"
	"testing"

	"troubadour/bot/internal/privacy"
	"troubadour/bot/service"
)

func TestAnExportTooLargeForOneArchiveComesInPartsThatHoldEachBattleOnce(t *testing.T) {
	const limit = 2000
	dossier := &privacy.Dossier{Heroes: make([]privacy.HeroDossier, 3)}
	var want, got []service.BattleID
	for id := range service.BattleID(1500) {
		hero := &dossier.Heroes[id/600]
		hero.Battles, want = append(hero.Battles, privacy.BattleDossier{Number: id}), append(want, id)
	}
	parts := 0
	for more := true; more; parts++ {
		screen, err := english.exportPart(dossier, parts, limit)
		if err != nil || len(screen.File.Data) > limit {
			t.Fatalf("part %d does not fit: %v", parts, err)
		}
		archive, err := zip.NewReader(bytes.NewReader(screen.File.Data), int64(len(screen.File.Data)))
		if err != nil {
			t.Fatal(err)
		}
		var part privacy.Dossier
		if data, err := fs.ReadFile(archive, "troubadour-export.json"); err != nil || json.Unmarshal(data, &part) != nil {
			t.Fatalf("part %d cannot be read: %v", parts, err)
		}
		for _, hero := range part.Heroes {
			for _, battle := range hero.Battles {
				got = append(got, battle.Number)
			}
		}
		more = len(screen.Rows) > 0 && slices.ContainsFunc(screen.Rows[0].Buttons, func(b Button) bool { return b.Control.Page == parts+1 })
	}
	if parts < 2 || !slices.Equal(got, want) {
		t.Errorf("%d parts hold %d of %d battles", parts, len(got), len(want))
	}
}
