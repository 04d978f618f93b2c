// Package parse reads typed names and lengths of time, or refuses them.
package parse

import (
	"errors"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/spelling"
	"troubadour/game/grid"
)

// MaxName is the length of the longest name, in characters as a reader counts them.
const MaxName = 24

// forbidden could make a mention or a link, or end a name inside a label.
const forbidden = "@<>`/\\" + spelling.Separator

// Name tidies the spacing of a hero's or faction's name, or refuses it.
func Name(typed string) (string, error) {
	name := norm.NFC.String(strings.Join(strings.Fields(typed), " "))
	letters := spelling.Graphemes(name)
	for _, letter := range letters {
		for _, r := range letter {
			if strings.ContainsAny(norm.NFKC.String(string(r)), forbidden) {
				return "", &answer.Refusal{Reason: answer.NameForbidden, Text: string(r)}
			}
		}
		if !spelling.Legible(letter) {
			return "", &answer.Refusal{Reason: answer.NameHidden}
		}
	}
	key := spelling.Fold(name)
	_, notCell := grid.ParseCell(key)
	_, notNumber := strconv.Atoi(key)
	switch {
	case strings.TrimFunc(key, unicode.IsMark) == "":
		return "", &answer.Refusal{Reason: answer.NameEmpty}
	case len(letters) > MaxName || spelling.Units(name) > MaxName*spelling.UnitsPerLetter:
		return "", &answer.Refusal{Reason: answer.NameTooLong}
	case notCell == nil || notNumber == nil || strings.HasPrefix(key, "#"):
		return "", &answer.Refusal{Reason: answer.NameConfusing}
	}
	return name, nil
}

// SalvageName is as much of a Discord display name as makes a hero's name, with room for a number after it.
func SalvageName(display string) string {
	salvaged := ""
	for _, letter := range spelling.Graphemes(display) {
		_, err := Name("x" + salvaged + letter + "xx")
		if refusal, refused := errors.AsType[*answer.Refusal](err); !refused {
			salvaged += letter
		} else if refusal.Reason == answer.NameTooLong {
			break
		}
	}
	return strings.TrimSpace(salvaged)
}
