package view

import (
	"time"

	"troubadour/game"
	"troubadour/internal/phrase"
)

// Voice builds screens in one language. The zero Voice speaks English.
type Voice struct{ language *phrase.Language }

// In is the Voice of a language.
func In(language *phrase.Language) Voice { return Voice{language} }

// say words a sentence of the catalogue.
func (v Voice) say(key phrase.Key, facts ...phrase.Fact) string { return v.language.Say(key, facts...) }

// with names a fact for a sentence. What a player or a host typed must have been through plain, unless it is for a label.
func with[T string | int](name string, value T) phrase.Fact { return phrase.With(name, value) }

// counted is a number with its noun.
func (v Voice) counted(key phrase.Key, n int) string { return v.say(key, with("count", n)) }

// term is the game's word for one of a kind of ids, such as "word.slot.".
func term[T ~string](v Voice, kind phrase.Key, id T) string { return v.say(kind + phrase.Key(id)) }

func (v Voice) list(items []string) string { return v.language.List(items) }

func (v Voice) and(items []string) string { return v.language.And(items) }

func (v Voice) or(items []string) string { return v.language.Or(items) }

func (v Voice) atMost(n int, items []string) []string { return v.language.AtMost(n, items) }

func (v Voice) span(r game.Range) string { return v.language.Span(r.Min, r.Max) }

func (v Voice) duration(d time.Duration) string { return v.language.Duration(d) }
