package herald

import (
	"cmp"
	"slices"

	"troubadour/db"
	"troubadour/internal/war"
)

// MostFeats is how many regions a dusk's post tells one by one.
const MostFeats = 4

// featKinds are in the order of their telling: a region taken from a banner or from the Silence,
// an attack beaten off, tied or fallen short, and a defence that met none.
var featKinds = []Kind{"seized", "freed", "held", "level", "failed", "built"}

// Feat is a region's dusk as one banner's doing.
type Feat struct {
	Item
	war.Clash
	Kind Kind
	Army war.Army
}

// featOf has no kind where no banner did anything of note.
func featOf(c war.Clash) Feat {
	f := Feat{Clash: c}
	if i := slices.IndexFunc(c.Attackers, func(a war.Army) bool { return a.Banner != war.Silence }); i >= 0 {
		f.Army = c.Attackers[i]
	}
	switch {
	case c.Result == war.Taken && c.After.Owner == war.Silence:
	case c.Result == war.Taken && c.Before.Owner == war.Silence:
		f.Kind = "freed"
	case c.Result == war.Taken:
		f.Kind = "seized"
	case c.Result == war.Deadlock:
		f.Kind = "level"
	case c.Result == war.Held && c.Defenders.Banner != war.Silence && c.Defenders.Force > 0:
		f.Kind, f.Army = "held", c.Defenders
	case c.Result == war.Held && f.Army.Force > 0:
		f.Kind = "failed"
	case c.Result == war.Fortified && c.Defenders.Banner != war.Silence && c.Defenders.Force > 0:
		f.Kind, f.Army = "built", c.Defenders
	}
	return f
}

// featsOf lists a dusk's, the greatest first.
func featsOf(dusk db.Dusk) (feats []Feat) {
	for _, c := range dusk.Report.Clashes {
		if f := featOf(c); f.Kind != "" {
			feats = append(feats, f)
		}
	}
	slices.SortStableFunc(feats, func(a, b Feat) int {
		return cmp.Or(slices.Index(featKinds, a.Kind)-slices.Index(featKinds, b.Kind),
			dusk.Map.Regions[b.Region].Worth-dusk.Map.Regions[a.Region].Worth, cmp.Compare(b.Army.Force, a.Army.Force))
	})
	return feats
}

// countFeats gives each that will be told a wording of its own.
func countFeats(h *db.Herald, dusk db.Dusk) {
	feats := featsOf(dusk)
	for _, f := range feats[:min(len(feats), MostFeats)] {
		h.Counts[f.Kind]++
	}
}

// wordedFeats counts back from the herald's totals, which end with this dusk's, as only the latest is ever sent.
func wordedFeats(h *db.Herald, dusk db.Dusk) []Feat {
	feats, later := featsOf(dusk), map[Kind]int{}
	for i, f := range slices.Backward(feats[:min(len(feats), MostFeats)]) {
		feats[i].Variant = max(0, h.Counts[f.Kind]-later[f.Kind])
		later[f.Kind]++
	}
	return feats
}
