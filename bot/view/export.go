package view

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"troubadour/bot/internal/privacy"
)

// ShowExport hands over one part of an export. It reads Page.
const ShowExport Kind = "export"

const (
	exportName = "troubadour-export"
	// fileLimit is the largest file that Discord takes in every server.
	fileLimit = 10 << 20
)

// Export hands a player their data, or its first part.
func (v Voice) Export(d *privacy.Dossier) (Screen, error) { return v.ExportPart(d, 0) }

// ExportPart hands a player one file of their data: plain JSON if Discord takes
// that, else zipped, else one of several archives that share out the battles.
func (v Voice) ExportPart(d *privacy.Dossier, number int) (Screen, error) {
	return v.exportPart(d, number, fileLimit)
}

func (v Voice) exportPart(d *privacy.Dossier, number, limit int) (Screen, error) {
	private := v.say("privacy.unseen")
	data, err := json.MarshalIndent(d, "", "  ")
	screen := v.screen(sentences(v.say("privacy.export"), private))
	if err != nil || len(data) <= limit {
		screen.File = &File{Name: exportName + ".json", ContentType: "application/json", Data: data}
		return screen, err
	}
	battles := 0
	for _, hero := range d.Heroes {
		battles += len(hero.Battles)
	}
	archives, err := v.zipped(d, 0, battles, limit)
	if err != nil {
		return Screen{}, err
	}
	part, shown, parts := page(archives, number, 1)
	name := exportName
	if parts > 1 {
		name = fmt.Sprintf("%s-%d", exportName, shown+1)
		screen = v.screen(sentences(v.say("privacy.export_part", with("part", shown+1), with("parts", parts)), private))
	}
	screen.File = &File{Name: name + ".zip", ContentType: "application/zip", Data: part[0]}
	return screen.withPager(Control{Kind: ShowExport}, shown, shown+1 < parts), nil
}

// zipped packs a dossier with a range of its battles, halving the range until each archive fits.
func (v Voice) zipped(d *privacy.Dossier, from, to, limit int) ([][]byte, error) {
	archive, err := v.zipJSON(withBattles(*d, from, to))
	switch {
	case err != nil || len(archive) <= limit:
		return [][]byte{archive}, err
	case to-from <= 1:
		return nil, errors.New("an export is too large for Discord even without its battles")
	}
	middle := (from + to) / 2
	early, err := v.zipped(d, from, middle, limit)
	if err != nil {
		return nil, err
	}
	late, err := v.zipped(d, middle, to, limit)
	return append(early, late...), err
}

// withBattles keeps a range of a dossier's battles, counted across its heroes.
func withBattles(d privacy.Dossier, from, to int) privacy.Dossier {
	d.Heroes = slices.Clone(d.Heroes)
	for i, hero := range d.Heroes {
		n := len(hero.Battles)
		d.Heroes[i].Battles = hero.Battles[min(max(from, 0), n):min(max(to, 0), n)]
		from, to = from-n, to-n
	}
	return d
}

func (v Voice) zipJSON(d privacy.Dossier) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	file, err := archive.CreateHeader(&zip.FileHeader{Name: exportName + ".json", Method: zip.Deflate, Modified: d.Exported})
	if err != nil {
		return nil, err
	}
	encoder := json.NewEncoder(file)
	encoder.SetIndent("", "  ")
	err = errors.Join(encoder.Encode(d), archive.Close())
	return packed.Bytes(), err
}
