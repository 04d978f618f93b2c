package poster

import (
	"slices"
	"strconv"

	"troubadour/internal/phrase"
	"troubadour/internal/war"
)

// Map is a war as it stands between two dusks, or its muster. It holds nothing of today's marches.
type Map struct {
	Language *phrase.Language
	// Number is the season's.
	Number int
	// Season is nil during the muster.
	Season *war.Season
	// Banners are in the order of the muster, so war.Banner 1 is first. Pledged counts the players of each.
	Banners []Banner
	Pledged []int
	// Last is the last dusk, if there has been one.
	Last *war.Report
	// Viewer is the banner whose reach is marked, if any.
	Viewer war.Banner
}

// Banner is how a side other than the Silence is known. One that the map was not told of has no name.
func (m *Map) Banner(b war.Banner) Banner {
	if b < 1 || int(b) > len(m.Banners) {
		return Banner{}
	}
	return m.Banners[b-1]
}

// Players says how many have pledged to a banner.
func (m *Map) Players(b war.Banner) string {
	count := 0
	if b >= 1 && int(b) <= len(m.Pledged) {
		count = m.Pledged[b-1]
	}
	return m.Language.Say("chart.pledged", phrase.With("count", count))
}

// Headlines say how far the season has got, and what that means.
func (m *Map) Headlines() (progress, meaning string) {
	switch l, s := m.Language, m.Season; {
	case s == nil:
		return l.Say("chart.muster"), l.Say("chart.banners", phrase.With("count", len(m.Banners)), phrase.With("most", war.MaxBanners))
	case s.Over():
		return l.Say("chart.over"), l.Say("chart.final")
	default:
		return l.Say("chart.day", phrase.With("day", s.Day+1), phrase.With("days", war.Days)), l.Say("chart.rate", phrase.With("count", s.Rate()))
	}
}

// Sides lists those with a score to show: the best first, and the furled last.
func (m *Map) Sides() []war.Banner {
	sides := m.Season.Standings()
	for b, side := range m.Season.Sides {
		if side.Furled {
			sides = append(sides, war.Banner(b))
		}
	}
	return sides
}

// Gain is what a side scored at the last dusk.
func (m *Map) Gain(b war.Banner) int {
	if m.Last == nil || int(b) >= len(m.Last.Points) {
		return 0
	}
	return m.Last.Points[b]
}

// Change is what the last dusk did to a region.
type Change int

// The changes.
const (
	Unchanged   Change = iota
	NewOwner           // it was taken, or forsaken
	Withstood          // it was attacked in vain
	WallsRaised        // nobody attacked, and its defenders built
)

// ChangeIn is what the last dusk did to a region.
func (m *Map) ChangeIn(id war.RegionID) Change {
	if m.Last == nil {
		return Unchanged
	}
	for _, clash := range m.Last.Clashes {
		switch {
		case clash.Region != id:
		case clash.After.Owner != clash.Before.Owner:
			return NewOwner
		case len(clash.Attackers) > 0:
			return Withstood
		case clash.After.Walls > clash.Before.Walls:
			return WallsRaised
		}
	}
	return Unchanged
}

// Frontier reports whether the viewer can march on a region that they do not hold.
func (m *Map) Frontier(id war.RegionID) bool {
	return m.Season.CanMarch(m.Viewer, id) == nil && m.Season.Holds[id].Owner != m.Viewer
}

// Force is a force in stars, rounded up to a tenth so that what matches it is enough.
func (m *Map) Force(f war.Force) string {
	tenths := int((f*10 + war.Star - 1) / war.Star)
	if tenths%10 == 0 {
		return strconv.Itoa(tenths / 10)
	}
	return m.Language.Say("chart.decimal", phrase.With("whole", tenths/10), phrase.With("tenths", tenths%10))
}

// Alt describes the map in at most 1024 characters. It shortens the banners' names before it leaves anything out.
func (m *Map) Alt() string {
	if words := m.Words(spoken); fitsAlt(words...) {
		return asAlt(words)
	}
	return asAlt(m.Words(func(name string) string { return shortened(name, shortName) }))
}

// Words are all that the map shows, the most pressing first. Each banner's name passes through escape.
func (m *Map) Words(escape func(string) string) []string {
	l := m.Language
	progress, meaning := m.Headlines()
	words := []string{l.Say("chart.words.heading", phrase.With("season", m.Number), phrase.With("progress", progress), phrase.With("meaning", meaning))}
	if m.Season == nil {
		for i, b := range m.Banners {
			words = append(words, l.Say("chart.words.mustered", phrase.With("banner", escape(b.Name)), phrase.With("badge", b.Badge(l)), phrase.With("pledged", m.Players(war.Banner(i+1)))))
		}
		return words
	}
	changed := func(c Change) func(war.RegionID) bool {
		return func(id war.RegionID) bool { return m.ChangeIn(id) == c }
	}
	words = append(words, m.listed("chart.words.strikes", func(id war.RegionID) bool { return m.Season.StrikeOn(id) > 0 }, m.struck),
		m.listed("chart.words.taken", changed(NewOwner), m.RegionName))
	sides := m.Sides()
	if !slices.Contains(sides, war.Silence) {
		sides = append(sides, war.Silence)
	}
	for _, b := range sides {
		words = append(words, m.side(b, escape))
	}
	return present(append(words, m.listed("chart.words.reach", m.Frontier, m.RegionName),
		m.listed("chart.words.withstood", changed(Withstood), m.RegionName), m.listed("chart.words.raised", changed(WallsRaised), m.RegionName)))
}

func (m *Map) side(b war.Banner, escape func(string) string) string {
	l, s, banner := m.Language, m.Season, m.Banner(b)
	land := m.listed("chart.words.holds", func(id war.RegionID) bool { return s.Holds[id].Owner == b && s.Regions[id].Worth > 0 }, m.walled)
	switch score := phrase.With("count", s.Sides[b].Score); {
	case b == war.Silence && s.Alone():
		return joined(l.Say("chart.words.silence_score", score), land)
	case b == war.Silence && land == "":
		return ""
	case b == war.Silence:
		return joined(l.Say("chart.words.silence"), land)
	case s.Sides[b].Furled:
		return l.Say("chart.words.furled", phrase.With("banner", escape(banner.Name)))
	default:
		return joined(l.Say("chart.words.banner", phrase.With("banner", escape(banner.Name)), phrase.With("camp", m.RegionName(s.Camp(b))), score), land)
	}
}

// listed is a sentence about the regions that pass a test, or nothing if none does.
func (m *Map) listed(key phrase.Key, passes func(war.RegionID) bool, word func(war.RegionID) string) string {
	var regions []string
	for id := range war.RegionID(len(m.Season.Regions)) {
		if passes(id) {
			regions = append(regions, word(id))
		}
	}
	if len(regions) == 0 {
		return ""
	}
	return m.Language.Say(key, phrase.With("regions", m.Language.List(regions)))
}

// RegionName is a region's, in the map's language.
func (m *Map) RegionName(id war.RegionID) string {
	return m.Language.Name(phrase.Region, m.Season.Regions[id].Name)
}

func (m *Map) struck(id war.RegionID) string {
	return m.Language.Say("chart.words.struck", phrase.With("region", m.RegionName(id)), phrase.With("force", m.Force(m.Season.StrikeOn(id))))
}

func (m *Map) walled(id war.RegionID) string {
	l, walls := m.Language, m.Season.Holds[id].Walls
	if worth := m.Season.Regions[id].Worth; worth > 1 {
		return l.Say("chart.words.prize", phrase.With("region", m.RegionName(id)), phrase.With("walls", walls), phrase.With("worth", worth))
	}
	return l.Say("chart.words.walled", phrase.With("region", m.RegionName(id)), phrase.With("walls", walls))
}
