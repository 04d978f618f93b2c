package service

import (
	"slices"
	"strconv"
	"strings"

	"troubadour/db"
	"troubadour/game"
)

// Which is how a request names its battle: by a button, by what was typed, or not at all.
type Which struct {
	ID    BattleID
	Typed string
}

func (which Which) unnamed() bool { return which.ID == 0 && fold(which.Typed) == "" }

// identify reads which battle is meant: a button's, or the one of those given that was typed.
func identify(which Which, among []Battle) (BattleID, error) {
	if which.ID != 0 {
		return which.ID, nil
	}
	var candidates []candidate[BattleID]
	for _, b := range among {
		number := strconv.FormatInt(int64(b.ID), 10)
		candidates = append(candidates, candidate[BattleID]{
			value: b.ID, name: b.Title, label: "Battle " + number + " " + Separator + " " + b.Title,
			keys: []string{number, "#" + number, "battle " + number},
		})
	}
	return pick(ABattle, which.Typed, candidates)
}

// battleNumber reads "7", "#7", "battle 7" or a label that starts so.
func battleNumber(typed string) BattleID {
	number, _ := strconv.ParseUint(strings.TrimPrefix(gist(withoutDetails(typed)), "battle"), 10, 62)
	return BattleID(number)
}

// named loads the battle that a button names, or the one of those given that was typed.
func (sc *scope) named(which Which, viewer game.HeroID, among []Battle) (*match, error) {
	id, err := identify(which, among)
	if err != nil {
		return nil, err
	}
	m, err := sc.match(id)
	if err == nil && !sc.shows(m.Battle, viewer) {
		return nil, &Refusal{Reason: Gone, Thing: ABattle}
	}
	return m, err
}

// shows hides a private raid from all but its host, and one in a private thread from all but its players and those who are there.
func (sc *scope) shows(b Battle, viewer game.HeroID) bool {
	switch {
	case b.Private():
		return b.Host == viewer
	case b.Secluded && b.Place.Channel != sc.caller.Channel:
		return slices.ContainsFunc(sc.Entries(b.ID), func(e db.Entry) bool { return e.Hero == viewer })
	}
	return true
}

func (sc *scope) shown(battles []Battle, viewer game.HeroID) []Battle {
	return keep(battles, func(b Battle) bool { return sc.shows(b, viewer) })
}

// orNumbered adds the battle whose number was typed, so that one too old for any list can be named.
func (sc *scope) orNumbered(battles []Battle, typed string, viewer game.HeroID) []Battle {
	id := battleNumber(typed)
	if b, found := sc.Battle(id); found && sc.shows(b, viewer) && !slices.ContainsFunc(battles, func(b Battle) bool { return b.ID == id }) {
		return append(battles, b)
	}
	return battles
}

// here is the one of the battles whose thread the caller is in. A thread that several of them share is none's.
func (sc *scope) here(battles []Battle) (Battle, bool) {
	found := keep(battles, func(b Battle) bool {
		return (b.OwnThread || sc.caller.Parent != 0) && b.Place.Channel == sc.caller.Channel
	})
	if len(found) != 1 {
		return Battle{}, false
	}
	return found[0], true
}

// threadsBattle is the newest battle, open or finished, whose thread the caller is in.
func (sc *scope) threadsBattle() (Battle, bool) {
	if sc.caller.Parent == 0 {
		return Battle{}, false
	}
	return sc.BattleIn(sc.caller.Channel)
}

// inOtherThread reports whether the caller is in the thread of a battle, open
// or finished, that is none of those given. What cannot be undone must not be guessed there.
func (sc *scope) inOtherThread(battles []Battle) bool {
	if slices.ContainsFunc(battles, func(b Battle) bool { return b.Place.Channel == sc.caller.Channel }) {
		return false
	}
	_, inOne := sc.threadsBattle()
	return inOne
}

// locateSurely is locate for a change that cannot be undone.
func (sc *scope) locateSurely(hero Hero, which Which, tests ...func(*Table) bool) (*match, error) {
	battles := sc.BattlesOf(hero.ID)
	if !which.unnamed() || len(battles) == 0 || !sc.inOtherThread(battles) {
		return sc.locate(hero, which, tests...)
	}
	matches, err := sc.loadAll(battles)
	if err != nil {
		return nil, err
	}
	ask := askWhich(likeliest(matches, hero.ID, tests), hero.ID)
	ask.Elsewhere = true
	return nil, ask
}

// locate finds which of a hero's battles is meant: the one named, else the one
// whose thread they are in, else the only one that passes the first test that any passes.
func (sc *scope) locate(hero Hero, which Which, tests ...func(*Table) bool) (*match, error) {
	battles := sc.BattlesOf(hero.ID)
	if !which.unnamed() {
		return sc.named(which, hero.ID, battles)
	}
	if battle, found := sc.here(battles); found {
		return sc.load(battle)
	}
	if len(battles) == 0 {
		battle, _ := sc.here(sc.OpenBattles())
		return nil, sc.notIn(battle.ID)
	}
	matches, err := sc.loadAll(battles)
	if err != nil {
		return nil, err
	}
	return theOnly(likeliest(matches, hero.ID, tests), hero.ID)
}

// likeliest keeps the matches that pass the first test that any passes.
func likeliest(matches []*match, viewer game.HeroID, tests []func(*Table) bool) []*match {
	for _, m := range matches {
		m.several = len(matches) > 1
	}
	for _, test := range tests {
		if passed := keep(matches, func(m *match) bool { return test(m.table(viewer)) }); len(passed) > 0 {
			return passed
		}
	}
	return matches
}

// notIn refuses someone who is outside a public battle, or with 0, outside any.
func (sc *scope) notIn(id BattleID) error {
	refusal := &Refusal{Reason: NotInBattle}
	if m, err := sc.match(id); err == nil && sc.shows(m.Battle, 0) {
		refusal.Table = m.table(0)
	}
	return refusal
}

func (sc *scope) loadAll(battles []Battle) (matches []*match, err error) {
	for _, battle := range battles {
		m, err := sc.load(battle)
		if err != nil {
			return nil, err
		}
		matches = append(matches, m)
	}
	return matches, nil
}

// theOnly asks which is meant, if there are several.
func theOnly(matches []*match, viewer game.HeroID) (*match, error) {
	if len(matches) == 1 {
		return matches[0], nil
	}
	return nil, askWhich(matches, viewer)
}

func askWhich(matches []*match, viewer game.HeroID) *Refusal {
	ask := &Refusal{Reason: WhichBattle}
	for _, m := range matches {
		ask.Choices = append(ask.Choices, Choice{Table: m.table(viewer)})
	}
	return ask
}

// Awaits reports whether the viewer has yet to act this round.
func (t *Table) Awaits() bool { return t.canOrderOwn() && !t.State.Hero(t.Seat()).Acted }

func (t *Table) canOrderOwn() bool { return t.CanOrder(t.Seat()) }

// locateForOrder finds the battle that an order goes to.
func (sc *scope) locateForOrder(hero Hero, which Which) (*match, error) {
	return sc.locateSurely(hero, which, (*Table).Awaits, (*Table).canOrderOwn)
}
