package service

import (
	"slices"
	"strconv"

	"troubadour/game"
)

// Which is how a request names its battle: by a button, by what was typed, or not at all.
type Which struct {
	ID    BattleID
	Typed string
}

func (which Which) unnamed() bool { return which.ID == 0 && fold(which.Typed) == "" }

// named loads the battle that a button names, or the one of those given that was typed.
func (sc *scope) named(which Which, viewer game.HeroID, among []Battle) (*match, error) {
	if which.ID == 0 {
		var candidates []candidate[BattleID]
		for _, b := range among {
			number := strconv.FormatInt(int64(b.ID), 10)
			candidates = append(candidates, candidate[BattleID]{
				value: b.ID, name: b.Title, label: "Battle " + number + " " + Separator + " " + b.Title,
				keys: []string{number, "#" + number, "battle " + number},
			})
		}
		var err error
		if which.ID, err = pick(ABattle, which.Typed, candidates); err != nil {
			return nil, err
		}
	}
	m, err := sc.match(which.ID)
	if err != nil {
		return nil, err
	}
	return m, m.visibleTo(viewer)
}

// here is the one of the battles whose thread the caller is in.
func (sc *scope) here(battles []Battle) (Battle, bool) {
	i := slices.IndexFunc(battles, func(b Battle) bool { return b.OwnThread && b.Place.Channel == sc.caller.Channel })
	if i < 0 {
		return Battle{}, false
	}
	return battles[i], true
}

// inOtherThread reports whether the caller is in the thread of a battle, open
// or finished, that is none of those given. What cannot be undone must not be guessed there.
func (sc *scope) inOtherThread(battles []Battle) bool {
	if _, inOne := sc.here(battles); inOne || sc.caller.Parent == 0 {
		return false
	}
	_, inAnother := sc.here(append(sc.OpenBattles(), sc.FinishedBattles(0, replayChoices)...))
	return inAnother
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
	return nil, askWhich(matches, hero.ID)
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
	for _, test := range tests {
		if passed := keep(matches, func(m *match) bool { return test(m.table(hero.ID)) }); len(passed) > 0 {
			return theOnly(passed, hero.ID)
		}
	}
	return theOnly(matches, hero.ID)
}

// notIn refuses someone who is outside a public battle, or with 0, outside any.
func (sc *scope) notIn(id BattleID) error {
	refusal := &Refusal{Reason: NotInBattle}
	if m, err := sc.match(id); err == nil && !m.Private() {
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

func askWhich(matches []*match, viewer game.HeroID) error {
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
	return sc.locate(hero, which, (*Table).Awaits, (*Table).canOrderOwn)
}
