package factions

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// mostNamed is as many factions as a refusal names without saying how many more there are, which a search does not count.
const mostNamed = 10

func init() { work.OnTimer(db.FilingTimer, file) }

// file holds the lock for one batch, and leaves the rest for its next turn.
func file(w *work.Work, timer db.Timer) error {
	const batch = 50
	if w.Tx.FileFactions(batch, TermsOf) == batch {
		w.SetTimer(timer, 0)
	}
	return nil
}

// TermsOf lists what a faction is filed under.
func TermsOf(name string) []db.Term {
	return append(terms(spelling.Wholes(name), false), terms(spelling.Inners(name), true)...)
}

func terms(texts []string, inner bool) (all []db.Term) {
	for _, text := range texts {
		all = append(all, db.Term{Text: text, Inner: inner})
	}
	return all
}

// openness lists the kinds of faction that a search reads: the open ones, and perhaps the closed.
func openness(onlyOpen bool) []bool {
	if onlyOpen {
		return []bool{true}
	}
	return []bool{true, false}
}

// search lists factions that may fit what was typed, oldest first. It has all that do unless it is cut short,
// when it still has those that fit exactly, and more than can be suggested of the closest others.
func search(sc *work.Scope, typed string, onlyOpen bool) (found []db.Counted, cutShort bool) {
	typed = spelling.WithoutDetails(typed)
	found = sc.UnfiledFactions()
	if len(found) == sc.FactionCount() {
		return found, false
	}
	if f, exists := sc.FactionNamed(spelling.Fold(typed)); exists {
		found = append(found, f)
	}
	for _, inner := range []bool{false, true} {
		for _, term := range terms(spelling.Wholes(typed), inner) {
			for _, open := range openness(onlyOpen) {
				more := sc.FactionsStartingWith(term, open)
				found, cutShort = append(found, more...), cutShort || len(more) == db.MostFound
			}
		}
		if cutShort && spelling.Gist(typed) == spelling.Look(typed) { // a name's start is closer than a later word
			break
		}
	}
	return oldestFirst(found), cutShort
}

func oldestFirst(factions []db.Counted) []db.Counted {
	slices.SortFunc(factions, func(a, b db.Counted) int { return cmp.Compare(a.ID, b.ID) })
	return slices.CompactFunc(factions, func(a, b db.Counted) bool { return a.ID == b.ID })
}

// Pick finds a typed faction.
func Pick(sc *work.Scope, typed string) (db.Faction, error) {
	if id, err := strconv.ParseInt(strings.TrimPrefix(typed, "#"), 10, 64); err == nil && typed == Key(game.FactionID(id)) {
		f, exists := sc.Faction(game.FactionID(id))
		if !exists {
			return f, &answer.Refusal{Reason: answer.FactionGone}
		}
		return f, nil
	}
	found, cutShort := search(sc, typed, false)
	if id, err := strconv.ParseInt(spelling.Gist(spelling.WithoutDetails(typed)), 10, 64); err == nil { // a key, loosely written
		if f, exists := sc.CountedFaction(game.FactionID(id)); exists {
			found = oldestFirst(append(found, f))
		}
	}
	var candidates []spelling.Candidate[db.Faction]
	for _, f := range found {
		candidates = append(candidates, spelling.Candidate[db.Faction]{Value: f.Faction, Name: f.Name, Keys: []string{Key(f.ID)}})
	}
	faction, err := answer.Pick(answer.AFaction, typed, candidates)
	switch refusal, refused := errors.AsType[*answer.Refusal](err); {
	case !refused:
	case refusal.Reason == answer.Unknown && len(found) < sc.FactionCount():
		refusal.Names = nearest(sc, typed, found)
	case cutShort:
		refusal.Names = refusal.Names[:min(len(refusal.Names), mostNamed)]
	}
	return faction, err
}

// nearest names the factions most like a mistyped name: those that start as it
// does up to the slip, or that end as it does from a word after it.
func nearest(sc *work.Scope, typed string, found []db.Counted) (names []string) {
	const mostEnds = 3
	typed = spelling.WithoutDetails(typed)
	gist, ends := cmp.Or(spelling.Gist(typed), spelling.Look(typed)), spelling.Inners(typed)
	for _, term := range append(terms(append(ends[:min(len(ends), mostEnds)], gist), true), db.Term{Text: gist}) {
		for _, open := range openness(false) {
			found = append(found, sc.FactionsAround(term, open)...)
		}
	}
	found = oldestFirst(found)
	alike := map[game.FactionID]int{}
	for _, f := range found {
		alike[f.ID] = likeness([]rune(gist), []rune(spelling.Gist(f.Name)))
	}
	slices.SortStableFunc(found, func(a, b db.Counted) int { return alike[b.ID] - alike[a.ID] })
	for _, f := range found[:min(len(found), mostNamed)] {
		names = append(names, f.Name)
	}
	return names
}

// likeness counts the letters that two texts share at their starts and at their ends.
func likeness(a, b []rune) (shared int) {
	most, start := min(len(a), len(b)), 0
	for start < most && a[start] == b[start] {
		start++
	}
	for shared = start; shared < most && a[len(a)-1-shared+start] == b[len(b)-1-shared+start]; {
		shared++
	}
	return shared
}

// factionNameTaken is heroNameTaken for a faction.
func factionNameTaken(sc *work.Scope, f db.Faction, name string) bool {
	if spelling.Fold(name) == f.NameKey {
		return false
	}
	found, _ := search(sc, name, false)
	wanted := spelling.Look(name)
	return slices.ContainsFunc(found, func(other db.Counted) bool {
		return other.ID != f.ID && strings.Map(spelling.Straighten, other.NameKey) == wanted
	})
}
