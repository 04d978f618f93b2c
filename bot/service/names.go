package service

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"troubadour/game/grid"
)

// MaxName is the length of the longest name, in characters as a reader counts them.
const MaxName = 24

const (
	// maxNameRunes bounds what MaxName characters can cost in a message or a label.
	maxNameRunes = 36
	maxMarks     = 3
	// forbidden could make a mention or a link, or end a name inside a label.
	forbidden = "@<>`/\\" + Separator
	// blanks are letters and symbols that draw nothing.
	blanks = "\u115f\u1160\u2800\u3164\uffa0\ufffd"
)

// Separator parts a name from the details that follow it in a label, so that
// a label can be typed in place of the name.
const Separator = "·"

// cleanName tidies the spacing of a hero's or faction's name, or refuses it.
func cleanName(typed string) (string, error) {
	name := norm.NFC.String(strings.Join(strings.Fields(typed), " "))
	marks := 0
	for _, r := range name {
		if marks++; !unicode.IsMark(r) {
			marks = 0
		}
		switch {
		case strings.ContainsAny(norm.NFKC.String(string(r)), forbidden):
			return "", &Refusal{Reason: NameForbidden, Text: string(r)}
		case marks > maxMarks, strings.ContainsRune(blanks, r), !unicode.IsGraphic(r) && !isJoiner(r):
			return "", &Refusal{Reason: NameHidden}
		}
	}
	key := fold(name)
	_, notCell := grid.ParseCell(key)
	_, notNumber := strconv.Atoi(key)
	switch {
	case strings.TrimFunc(key, unicode.IsMark) == "":
		return "", &Refusal{Reason: NameEmpty}
	case uniseg.GraphemeClusterCount(name) > MaxName || utf8.RuneCountInString(name) > maxNameRunes:
		return "", &Refusal{Reason: NameTooLong}
	case notCell == nil || notNumber == nil || strings.HasPrefix(key, "#"):
		return "", &Refusal{Reason: NameConfusing}
	}
	return name, nil
}

// isJoiner reports whether r only shapes its neighbours, as in emoji and Persian.
func isJoiner(r rune) bool {
	return r == '\u200c' || r == '\u200d' || unicode.Is(unicode.Variation_Selector, r)
}

// fold is equal for texts that differ only in case, spacing or Unicode form.
func fold(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Cf, r) || isJoiner(r) {
			return -1
		}
		return r
	}, text)
	return norm.NFKC.String(strings.Join(strings.Fields(cases.Fold().String(norm.NFKC.String(text))), ""))
}

// salvageName is as much of a Discord display name as makes a hero's name.
func salvageName(display string) string {
	salvaged := ""
	for clusters := uniseg.NewGraphemes(display); clusters.Next(); {
		if _, err := cleanName("x" + salvaged + clusters.Str() + "xx"); err == nil {
			salvaged += clusters.Str()
		}
	}
	return strings.TrimSpace(salvaged)
}
