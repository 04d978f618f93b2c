package battles

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// Which is how a request names its battle: by a button, by what was typed, or not at all.
type Which struct {
	ID    db.BattleID
	Typed string
}

// Unnamed reports whether the request leaves its battle to be worked out.
func Unnamed(which Which) bool { return which.ID == 0 && spelling.Fold(which.Typed) == "" }

// Identify reads which battle is meant: a button's, or the one of those given that was typed.
func Identify(which Which, among []db.Battle) (db.BattleID, error) {
	if which.ID != 0 {
		return which.ID, nil
	}
	candidates, typedNumber := make([]spelling.Candidate[db.BattleID], len(among)), BattleNumber(which.Typed)
	for i, b := range among {
		number := strconv.FormatInt(int64(b.ID), 10)
		candidates[i] = spelling.Candidate[db.BattleID]{Value: b.ID, Name: b.Title, Label: "Battle " + number + " " + spelling.Separator + " " + b.Title}
		if b.ID == typedNumber { // no other's keys could fit, and there may be hundreds
			candidates[i].Keys = []string{number, "#" + number, "battle " + number}
		}
	}
	id, err := answer.Pick(answer.ABattle, which.Typed, candidates)
	if refusal, refused := errors.AsType[*answer.Refusal](err); refused {
		for i, candidate := range candidates { // the refusal names some of them, in the same order
			if next := len(refusal.Battles); next < len(refusal.Names) && refusal.Names[next] == candidate.Label {
				refusal.Battles = append(refusal.Battles, among[i])
			}
		}
	}
	return id, err
}

// IdentifyAmong is Identify for a list that may hold outlines. It reads in full those that a refusal will name.
func IdentifyAmong(sc *work.Scope, which Which, among []db.Battle) (db.BattleID, error) {
	const mostNamed = 12
	id, err := Identify(which, among)
	if refusal, refused := errors.AsType[*answer.Refusal](err); refused {
		copy(refusal.Battles, InFull(sc, refusal.Battles[:min(len(refusal.Battles), mostNamed)]))
	}
	return id, err
}

// BattleNumber reads "7", "#7", "battle 7" or a label that starts so.
func BattleNumber(typed string) db.BattleID {
	number, _ := strconv.ParseUint(strings.TrimPrefix(spelling.Gist(spelling.WithoutDetails(typed)), "battle"), 10, 62)
	return db.BattleID(number)
}

// Named loads the battle that a button names, or the one of those given that was typed.
func Named(sc *work.Scope, which Which, viewer game.HeroID, among []db.Battle) (*Loaded, error) {
	id, err := IdentifyAmong(sc, which, among)
	if err != nil {
		return nil, err
	}
	lb, err := LoadByID(sc, id)
	if err == nil && !shows(sc, lb.Battle, viewer) {
		return nil, &answer.Refusal{Reason: answer.Gone, Thing: answer.ABattle}
	}
	return lb, err
}

// shows hides a private raid from all but its host, and one in a private thread from all but its players and those who are there.
func shows(sc *work.Scope, b db.Battle, viewer game.HeroID) bool {
	switch {
	case b.Private():
		return b.Host == viewer
	case b.Secluded && b.Place.Channel != sc.Caller.Channel:
		return slices.ContainsFunc(sc.Entries(b.ID), func(e db.Entry) bool { return e.Hero == viewer })
	}
	return true
}

// Shown keeps the battles that the viewer may know of.
func Shown(sc *work.Scope, battles []db.Battle, viewer game.HeroID) []db.Battle {
	return sift.Keep(battles, func(b db.Battle) bool { return shows(sc, b, viewer) })
}

// OrNumbered adds the battle whose number was typed, so that one too old for any list can be named.
func OrNumbered(sc *work.Scope, battles []db.Battle, typed string, viewer game.HeroID) []db.Battle {
	id := BattleNumber(typed)
	if b, found := sc.Battle(id); found && shows(sc, b, viewer) && !slices.ContainsFunc(battles, func(b db.Battle) bool { return b.ID == id }) {
		return append(battles, b)
	}
	return battles
}

// Here is the one of the battles whose thread the caller is in. A thread that several of them share is none's.
func Here(sc *work.Scope, battles []db.Battle) (db.Battle, bool) {
	found := sift.Keep(battles, func(b db.Battle) bool {
		return (b.OwnThread || sc.Caller.Parent != 0) && b.Place.Channel == sc.Caller.Channel
	})
	if len(found) != 1 {
		return db.Battle{}, false
	}
	return found[0], true
}

// ThreadsBattle is the newest battle, open or finished, whose thread the caller is in.
func ThreadsBattle(sc *work.Scope) (db.Battle, bool) {
	if sc.Caller.Parent == 0 {
		return db.Battle{}, false
	}
	return sc.BattleIn(sc.Caller.Channel)
}

// InOtherThread reports whether the caller is in the thread of a battle, open
// or finished, that is none of those given. What cannot be undone must not be guessed there.
// The channel of a battle that has no thread counts as one, for as long as a thread would stay open.
func InOtherThread(sc *work.Scope, battles []db.Battle) bool {
	if slices.ContainsFunc(battles, func(b db.Battle) bool { return b.Place.Channel == sc.Caller.Channel }) {
		return false
	}
	b, found := sc.BattleIn(sc.Caller.Channel)
	if !found || sc.Caller.Parent != 0 {
		return found
	}
	return !b.Private() && (b.Phase != game.Over || sc.Now.Sub(b.EndedAt) < threadLife)
}

// LocateSurely is locate for a change that cannot be undone.
func LocateSurely(sc *work.Scope, hero db.Hero, which Which, tests ...func(*answer.Table) bool) (*Loaded, error) {
	battles := sc.BattlesOf(hero.ID)
	if !Unnamed(which) || len(battles) == 0 || !InOtherThread(sc, battles) {
		return Locate(sc, hero, which, tests...)
	}
	loaded, err := LoadAll(sc, battles)
	if err != nil {
		return nil, err
	}
	ask := askWhich(likeliest(loaded, hero.ID, tests), hero.ID)
	ask.Elsewhere, ask.Threadless = true, sc.Caller.Parent == 0
	return nil, ask
}

// Locate finds which of a hero's battles is meant: the one named, else the one
// whose thread they are in, else the only one that passes the first test that any passes.
func Locate(sc *work.Scope, hero db.Hero, which Which, tests ...func(*answer.Table) bool) (*Loaded, error) {
	battles := sc.BattlesOf(hero.ID)
	if !Unnamed(which) {
		return Named(sc, which, hero.ID, battles)
	}
	if battle, found := Here(sc, battles); found {
		return Load(sc, battle)
	}
	if len(battles) == 0 {
		battle, _ := Here(sc, sc.OpenBattlesIn(sc.Caller.Channel, fewInOnePlace))
		return nil, NotIn(sc, battle.ID)
	}
	if others := sift.Keep(battles, func(b db.Battle) bool { return !IsPuzzle(b) }); len(others) > 0 {
		battles = others // beside another battle, a puzzle must be named
	}
	loaded, err := LoadAll(sc, battles)
	if err != nil {
		return nil, err
	}
	return TheOnly(likeliest(loaded, hero.ID, tests), hero.ID)
}

// likeliest keeps the battles that pass the first test that any passes.
func likeliest(loaded []*Loaded, viewer game.HeroID, tests []func(*answer.Table) bool) []*Loaded {
	for _, lb := range loaded {
		lb.several = len(loaded) > 1 || lb.besideUnknown
	}
	for _, test := range tests {
		if passed := sift.Keep(loaded, func(lb *Loaded) bool { return test(lb.SeenBy(viewer)) }); len(passed) > 0 {
			return passed
		}
	}
	return loaded
}

// NotIn refuses someone who is outside a public battle, or with 0, outside any.
func NotIn(sc *work.Scope, id db.BattleID) error {
	refusal := &answer.Refusal{Reason: answer.NotInBattle}
	if lb, err := LoadByID(sc, id); err == nil && shows(sc, lb.Battle, 0) {
		refusal.Table = lb.SeenBy(0)
	}
	return refusal
}

// TheOnly asks which is meant, if there are several.
func TheOnly(loaded []*Loaded, viewer game.HeroID) (*Loaded, error) {
	if len(loaded) == 1 {
		return loaded[0], nil
	}
	return nil, askWhich(loaded, viewer)
}

func askWhich(loaded []*Loaded, viewer game.HeroID) *answer.Refusal {
	ask := &answer.Refusal{Reason: answer.WhichBattle}
	for _, lb := range loaded {
		ask.Choices = append(ask.Choices, answer.Choice{Table: lb.SeenBy(viewer)})
	}
	return ask
}

// LoadAll passes over a battle whose rules are unknown, unless there is no other.
func LoadAll(sc *work.Scope, battles []db.Battle) (loaded []*Loaded, refusal error) {
	for _, battle := range battles {
		switch lb, err := Load(sc, battle); {
		case UnknownRules(err):
			refusal = err
		case err != nil:
			return nil, err
		default:
			loaded = append(loaded, lb)
		}
	}
	if len(loaded) == 0 {
		return nil, refusal
	}
	for _, lb := range loaded {
		lb.besideUnknown = refusal != nil
	}
	return loaded, nil
}
