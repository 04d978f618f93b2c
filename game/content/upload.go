package content

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"troubadour/game"
	"troubadour/internal/tomlfile"
)

// MaxUpload is the most bytes in a file for [Library.ReadStage].
const MaxUpload = 64 << 10

// ReadStage reads a stranger's stage file, whatever typed and saved it, at a bounded cost. The stage has
// no id or number, and the library is not changed. Mistakes come back together, as they do from [Load].
func (l *Library) ReadStage(raw []byte) (game.Stage, error) {
	if len(raw) > MaxUpload {
		return game.Stage{}, tomlfile.Problems{{Cause: "the file is too large", Gist: tomlfile.As("too_large", "most").Of(MaxUpload >> 10)}}
	}
	text, err := tomlfile.Admit("", raw)
	if err != nil {
		return game.Stage{}, err
	}
	entry := newStageEntry()
	file, err := tomlfile.Decode("", text, &entry)
	misread, _ := errors.AsType[tomlfile.Problems](err)
	if slices.ContainsFunc(misread, func(p tomlfile.Problem) bool { return p.Key == "" }) { // it is not TOML
		return game.Stage{}, err
	}
	var problems tomlfile.Problems
	at := place{file: file, text: string(text), problems: &problems, uploaded: true, partial: err != nil}
	at.as("no_number").forbid("only a host can change the campaign", "number")
	stage := entry.build("", at, l)
	if err := withoutEchoes(misread, problems).Err(); err != nil {
		return game.Stage{}, err
	}
	return stage, nil
}

// withoutEchoes adds to the keys that could not be read the other problems, but for those that may only follow from them.
func withoutEchoes(misread, others tomlfile.Problems) tomlfile.Problems {
	unread, tables := map[string]bool{}, map[string]bool{}
	for _, p := range misread {
		unread[p.Key], tables[parentOf(p.Key)] = true, true
	}
	return append(misread, slices.DeleteFunc(others, func(p tomlfile.Problem) bool {
		echo := tables[p.Key] || p.Gist.Missing && tables[parentOf(p.Key)]
		for key := p.Key; key != ""; key = parentOf(key) {
			echo = echo || unread[key]
		}
		return echo
	})...)
}

func parentOf(key string) string { return key[:max(0, strings.LastIndexAny(key, ".["))] }

// tidy undoes a keyboard's curly quotes in an upload's text, and drops what is invisible there or would turn its neighbours around.
func (p place) tidy(text string) string {
	if !p.uploaded {
		return text
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '‘', r == '’':
			return '\''
		case r == '“', r == '”', r == '„':
			return '"'
		case r == '\u200b', r == '\ufeff', r == '\u00ad', r == '\u2060', unicode.In(r, unicode.Bidi_Control, unicode.Other_Default_Ignorable_Code_Point):
			return -1
		}
		return r
	}, text)
}
