package content

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"sync"

	"troubadour/game"
)

//go:generate go run troubadour/game/sim/fitstages fits.json

// LastFitted is the deepest stage that was fitted by play.
const LastFitted = CampaignLength + 200

// encores is how many of the last fitted stages come round again, with harder blows. A board
// that was never played might be beyond any party, and would bar the way to all after it.
const encores = 100

// Fit is a recipe that was corrected by playing it, as boards differ too much for a formula.
type Fit struct {
	Recipe
	Played Fingerprint `json:"played"`
}

// Fingerprint tells one board, with its objects, omens and mobs, from another, whatever the pressure.
type Fingerprint uint32

func fingerprintOf(stage *game.Stage, band []bandMob) Fingerprint {
	text := []byte(stage.Board.String())
	for i := range stage.Fixtures {
		text = fmt.Appendln(text, stage.Fixtures[i].Kind, stage.Fixtures[i].Cell)
	}
	for _, o := range stage.Omens {
		text = fmt.Appendln(text, o.Shape, o.Size, o.Focus, o.First, o.Every, o.Tie)
	}
	for _, r := range band {
		text = fmt.Appendln(text, r.id, r.round, r.health, r.AC, r.Damage.Min, r.Damage.Max)
	}
	return Fingerprint(crc32.ChecksumIEEE(text))
}

// FittedSlots lists the stages that have a [Fit].
func FittedSlots() (slots []Slot) {
	for n := CampaignLength + 1; n <= LastFitted; n++ {
		slots = append(slots, Slot{Series: Endless, Number: n})
	}
	for n := range weeklyPool {
		slots = append(slots, Slot{Series: Weekly, Number: n})
	}
	return slots
}

//go:embed fits.json
var fitsJSON []byte

var fits = sync.OnceValue(func() map[Slot]Fit {
	var list []Fit
	if err := json.Unmarshal(fitsJSON, &list); err != nil {
		panic(fmt.Sprintf("fits.json is broken: %v", err))
	}
	bySlot := make(map[Slot]Fit, len(list))
	for _, fit := range list {
		bySlot[fit.Slot] = fit
	}
	return bySlot
})

// fitted follows the slot's fit, unless a host's mobs make it another stage than the one that was played.
func (l *Library) fitted(slot Slot) game.Stage {
	original := slot
	if slot.Number > LastFitted {
		original.Number = LastFitted - encores + 1 + (slot.Number-LastFitted-1)%encores
	}
	if fit, found := fits()[original]; found {
		fit.Volley = fit.Volley * slot.Formula().Volley / original.Formula().Volley
		if stage, fingerprint := l.Generate(fit.Recipe); fingerprint == fit.Played {
			heading := slot.heading()
			stage.ID, stage.Number, stage.Depth = heading.ID, heading.Number, heading.Depth
			return stage
		}
	}
	stage, _ := l.Generate(slot.Formula())
	return stage
}
