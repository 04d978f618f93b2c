package service

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"troubadour/game/grid"
)

// MaxName is the length of the longest name, in characters as a reader counts them.
const MaxName = 24

const (
	// unitsPerLetter is what a letter can cost on average, so that a name fits whole in an autocomplete's 100 characters.
	unitsPerLetter = 4
	// forbidden could make a mention or a link, or end a name inside a label.
	forbidden = "@<>`/\\" + Separator
)

// Separator parts a name from the details that follow it in a label, so that
// a label can be typed in place of the name.
const Separator = "·"

// cleanName tidies the spacing of a hero's or faction's name, or refuses it.
func cleanName(typed string) (string, error) {
	name := norm.NFC.String(strings.Join(strings.Fields(typed), " "))
	letters := lettersOf(name)
	for _, letter := range letters {
		for _, r := range letter {
			if strings.ContainsAny(norm.NFKC.String(string(r)), forbidden) {
				return "", &Refusal{Reason: NameForbidden, Text: string(r)}
			}
		}
		if !legible(letter) {
			return "", &Refusal{Reason: NameHidden}
		}
	}
	key := fold(name)
	_, notCell := grid.ParseCell(key)
	_, notNumber := strconv.Atoi(key)
	switch {
	case strings.TrimFunc(key, unicode.IsMark) == "":
		return "", &Refusal{Reason: NameEmpty}
	case len(letters) > MaxName || units(name) > MaxName*unitsPerLetter:
		return "", &Refusal{Reason: NameTooLong}
	case notCell == nil || notNumber == nil || strings.HasPrefix(key, "#"):
		return "", &Refusal{Reason: NameConfusing}
	}
	return name, nil
}

// salvageName is as much of a Discord display name as makes a hero's name, with room for a number after it.
func salvageName(display string) string {
	salvaged := ""
	for _, letter := range lettersOf(display) {
		_, err := cleanName("x" + salvaged + letter + "xx")
		if refusal, refused := errors.AsType[*Refusal](err); !refused {
			salvaged += letter
		} else if refusal.Reason == NameTooLong {
			break
		}
	}
	return strings.TrimSpace(salvaged)
}

// heroNameTaken reports whether another hero has a name that looks the same.
// A hero who already shares a look with another may keep it.
func (sc *scope) heroNameTaken(hero Hero, name string) bool {
	key, wanted := fold(name), look(name)
	if !strings.ContainsAny(wanted, straightened) || key == hero.NameKey {
		other, taken := sc.HeroNamed(key)
		return taken && other.ID != hero.ID
	}
	pieces := strings.FieldsFunc(wanted, func(r rune) bool { return strings.ContainsRune(straightened, r) })
	return slices.ContainsFunc(sc.HeroesNamedWith(pieces), func(other Hero) bool { return other.ID != hero.ID && look(other.Name) == wanted })
}

// factionNameTaken is heroNameTaken for a faction.
func (sc *scope) factionNameTaken(f Faction, name string) bool {
	key := fold(name)
	wanted := strings.Map(straighten, key)
	return key != f.NameKey && slices.ContainsFunc(sc.Factions(), func(other Faction) bool {
		return other.ID != f.ID && strings.Map(straighten, other.NameKey) == wanted
	})
}
