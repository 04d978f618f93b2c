package render

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"troubadour/game"
	"troubadour/render/internal/paint"
)

const (
	labelWidth    = 70 // what fits in a cell
	labelSize     = 22
	labelSmallest = 20
	shortLabel    = 4  // the letters kept of a name that does not fit
	longestName   = 64 // runes; nothing shows more
)

// Labels gives each seat the short name that the picture shows on its token. Labels can always be drawn,
// differ from each other to the eye, and never read as a cell or a mob's number. They hold only letters and
// digits. Only the scene's State and Heroes matter, and of two like names the earlier seat keeps the plainer label.
func Labels(scene Scene) map[game.Seat]string {
	labels, taken := map[game.Seat]string{}, map[string]bool{}
	if !scene.hasBattle() {
		return labels
	}
	// Every seat has its first choice before any has its second.
	for _, choices := range []func(game.Seat, []string) []string{plainLabel, variedLabels, spareLabels} {
		for seat := range scene.State.Seats() {
			if labels[seat] != "" {
				continue
			}
			words := strings.FieldsFunc(scene.name(seat), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
			for _, label := range choices(seat, words) {
				if look := lookOf(label); !taken[look] && fitsToken(label) {
					labels[seat], taken[look] = label, true
					break
				}
			}
		}
	}
	return labels
}

// name is what the font can draw of a seat's name, which may be nothing.
func (s Scene) name(seat game.Seat) string {
	if name := s.Heroes[seat].Name; name != "" {
		return drawable(name)
	}
	return drawable(s.State.ClassOf(s.State.Hero(seat)).Name)
}

// drawable turns styled letters into plain ones, drops accents and signs that the font lacks, and tidies spaces.
func drawable(text string) string {
	var kept []rune
	for _, r := range norm.NFKC.String(text) {
		if !paint.CanDraw(r) {
			r = []rune(norm.NFD.String(string(r)))[0]
		}
		switch {
		case unicode.IsSpace(r):
			kept = append(kept, ' ')
		case paint.CanDraw(r):
			kept = append(kept, r)
		}
		if len(kept) == longestName {
			break
		}
	}
	return strings.Join(strings.Fields(string(kept)), " ")
}

// stem is a name run together from its first two letters in a row on, so that no start of it is a cell or a number.
func stem(words []string) []rune {
	runes := []rune(strings.Join(words, ""))
	if len(runes) == 1 && unicode.IsLetter(runes[0]) {
		return runes
	}
	for ; len(runes) >= 2; runes = runes[1:] {
		if unicode.IsLetter(runes[0]) && unicode.IsLetter(runes[1]) {
			return runes
		}
	}
	return nil
}

// plainLabel offers the longest of these that fits: the whole name, its first word, its first letters.
func plainLabel(_ game.Seat, words []string) []string {
	whole := stem(words)
	if len(whole) == 0 {
		return nil
	}
	for _, label := range [][]rune{whole, stem(words[:1]), start(whole, shortLabel), start(whole, shortLabel-1), start(whole, 2)} {
		if len(label) >= min(2, len(whole)) && fitsToken(string(label)) {
			return []string{string(label)}
		}
	}
	return nil
}

// variedLabels offers the name's first letters with one more: the initial of its last word, its last sign, or B to Z.
func variedLabels(_ game.Seat, words []string) (labels []string) {
	whole := stem(words)
	if len(whole) < 2 {
		return nil
	}
	var endings []rune
	if len(words) > 1 {
		endings = append(endings, unicode.ToUpper([]rune(words[len(words)-1])[0]))
	}
	if len(whole) >= shortLabel {
		endings = append(endings, unicode.ToUpper(whole[len(whole)-1]))
	}
	for _, ending := range append(endings, []rune("BCDEFGHJKLNPRSTUVXYZ")...) {
		labels = append(labels, string(start(whole, shortLabel-1))+string(ending))
	}
	return labels
}

// spares are for names with no letters to use. There are more than a battle has seats.
var spares = []string{"Ash", "Bay", "Cedar", "Dill", "Elm", "Fern", "Gorse", "Hazel", "Ivy", "Jute", "Kelp", "Lily", "Moss", "Oak"}

func spareLabels(seat game.Seat, _ []string) []string {
	own := int(seat-1) % len(spares)
	return slices.Concat(spares[own:], spares[:own])
}

func start(runes []rune, n int) []rune { return runes[:min(n, len(runes))] }

func fitsToken(label string) bool {
	return paint.Style{Size: labelSmallest}.Width(label) <= labelWidth
}

// twins maps small letters and digits to the Latin letter that they or their capitals pass for.
var twins = func() map[rune]rune {
	from, to := []rune("l10авекмнорстухіјѕαβεζηικμνορτυχ"), []rune("iioabekmhopctyxijsabezhikmnoptyx")
	pairs := map[rune]rune{}
	for i, r := range from {
		pairs[r] = to[i]
	}
	return pairs
}()

// lookOf is the same for labels that would be hard to tell apart on a phone.
func lookOf(label string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsMark(r) {
			return -1
		}
		if twin, found := twins[r]; found {
			return twin
		}
		return r
	}, norm.NFD.String(strings.ToLower(label)))
}
