package game_test

import (
	"compress/gzip"
	"encoding/json"
	"flag"
	"os"
	"slices"
	"testing"

	"troubadour/game"
	"troubadour/game/ai"
	"troubadour/game/content"
	"troubadour/game/gametest"
	"troubadour/game/grid"
	"troubadour/internal/puzzle"
	"troubadour/internal/war/march"
)

var recordCorpus = flag.Bool("record", false, "record the corpus of the current rules, unless there is one")

const recordedRaids, recordedArenas, recordedStandIns = 240, 132, 14

func TestRecordTheCorpus(t *testing.T) {
	if !*recordCorpus {
		t.Skip("run with -record, once for each version of the rules")
	}
	c := playCorpus(t)
	file, err := os.OpenFile(corpusFile(game.RulesVersion), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		t.Fatalf("a corpus is never replaced: %v", err)
	}
	zipped, _ := gzip.NewWriterLevel(file, gzip.BestCompression) // the level is valid
	equal(t, "errors", []error{json.NewEncoder(zipped).Encode(c), zipped.Close(), file.Close()}, make([]error, 3))
}

func playCorpus(t *testing.T) (c corpus) {
	library := content.Builtin()
	raids := append(library.Raids(), library.Tutorial(), library.Stage(13), library.Stage(14), library.Stage(15), library.Stage(40))
	for _, stage := range raids {
		c.Setups = append(c.Setups, library.Setup(stage))
	}
	for n := 5; n <= content.CampaignLength; n++ {
		c.Setups = append(c.Setups, library.HeroicSetup(library.Stage(n)))
	}
	alone, lowest := library.Setup(library.Stage(3)), library.Setup(library.Stage(6))
	alone.Companions, lowest.Targeting = nil, game.LowestAC
	c.Setups = append(c.Setups, alone, lowest)
	firstArena := len(c.Setups)
	for _, stage := range library.Arenas() {
		short := stage
		short.Rounds = 3
		c.Setups = append(c.Setups, library.Setup(stage), library.Setup(short))
	}
	for n := range recordedRaids + recordedArenas {
		setup, players := n%firstArena, 1+n%game.MaxRaiders
		if n >= recordedRaids {
			setup, players = firstArena+n%(len(c.Setups)-firstArena), 2+n%(game.MaxGladiators-1)
		}
		r := recorder{t: t, library: library, setup: c.Setups[setup], dice: game.NewDice(uint64(n))}
		r.Setup, r.Dice = setup, game.NewDice(r.dice.Uint64())
		r.play(players)
		c.Battles = append(c.Battles, r.recording)
	}
	for n := range recordedStandIns {
		p, err := puzzle.Make(uint64(n), puzzle.LevelOn(n%7))
		equal(t, "error", err, nil)
		site := march.Site{Secret: uint64(n), Name: "Fen", Terrain: []game.Theme{game.Meadow, game.Crypt, game.Snow}[n%3]}
		c.addStandIns(t, p.Setup, p.Solution)
		c.addStandIns(t, p.Setup, nil)
		c.addStandIns(t, march.Setup(library, site, library.Classes()[n%4].ID), nil)
	}
	return c
}

// addStandIns records a puzzle or a march: the given actions, and then the companions' own play.
func (c *corpus) addStandIns(t *testing.T, setup *game.Setup, first []game.Action) {
	if !slices.Contains(c.Setups, setup) {
		c.Setups = append(c.Setups, setup)
	}
	r := recorder{t: t, recording: recording{Setup: slices.Index(c.Setups, setup)}}
	r.state, r.Hash = r.open(t, setup)
	for _, a := range first {
		r.try(a)
	}
	for r.state.Phase != game.Over {
		seat := r.state.Pending()[0]
		r.try(game.Action{Kind: game.DoOrder, Seat: seat, Order: ai.Choose(r.state, seat)})
	}
	c.Battles = append(c.Battles, r.recording)
}

// recorder makes up one battle.
type recorder struct {
	recording
	t       *testing.T
	library *content.Library
	setup   *game.Setup
	dice    game.Dice
	state   *game.State
	lastID  game.HeroID
}

func anyOf[T any](r *recorder, from ...T) T { return from[r.dice.Below(len(from))] }

func (r *recorder) chance(percent int) bool { return r.dice.Below(100) < percent }

func (r *recorder) try(a game.Action) {
	// What is replayed has been through JSON.
	taken, step := take(r.t, r.state, *loaded[game.Action](r.t, saved(r.t, a)))
	if r.Steps = append(r.Steps, step); taken.after != nil {
		r.state = taken.after
	}
}

func (r *recorder) play(players int) {
	if r.setup.Stage.Mode == game.Arena {
		r.openArena(players)
	} else {
		r.openRaid(players)
	}
	// Each battle has its own share of careless orders, of interruptions and of missed deadlines.
	careless, unruly, absent := anyOf(r, 0, 10, 40, 100), anyOf(r, 0, 10, 35), anyOf(r, 0, 0, 0, 5, 5, 20, 90)
	for s := r.state; s.Phase != game.Over; s = r.state {
		switch awaited, seat := s.Awaited(), s.Unattended(); {
		case r.chance(unruly):
			r.interrupt()
		case seat != 0:
			r.try(game.Action{Kind: game.DoOrder, Seat: seat, Order: ai.Choose(s, seat), Auto: true})
		case len(awaited) == 0 || r.chance(absent):
			r.try(game.Action{Kind: game.DoTimeout, Round: s.Round})
		case r.chance(careless):
			seat = anyOf(r, awaited...)
			r.try(game.Action{Kind: game.DoOrder, Seat: seat, Order: r.anyOption(seat)})
		default:
			seat = anyOf(r, awaited...)
			r.try(game.Action{Kind: game.DoOrder, Seat: seat, Order: ai.Choose(s, seat)})
		}
	}
	r.try(game.Action{Kind: game.DoHalt})
}

func (r *recorder) openRaid(players int) {
	if len(r.setup.Stage.Escort) > 0 {
		players = 1
	}
	for i := range 1 + r.dice.Below(players) {
		hero := r.newcomer()
		hero.Drafted = i > 0
		r.Heroes = append(r.Heroes, *hero)
	}
	r.state, r.Hash = r.open(r.t, r.setup)
	r.refresh(game.Seat(len(r.Heroes)))
	for range players - len(r.Heroes) {
		r.try(game.Action{Kind: game.DoJoin, Hero: r.newcomer()})
	}
}

func (r *recorder) openArena(players int) {
	r.state, r.Hash = r.open(r.t, r.setup)
	for range players {
		if r.try(game.Action{Kind: game.DoJoin, Hero: r.newcomer()}); r.chance(10) {
			r.interrupt()
		}
	}
	r.try(game.Action{Kind: anyOf(r, game.DoStart, game.DoTimeout)})
}

func (r *recorder) newcomer() *game.Hero {
	r.lastID++
	return r.hero(r.lastID, anyOf(r, r.setup.Classes...).ID)
}

func (r *recorder) hero(id game.HeroID, class game.ClassID) *game.Hero {
	depth := max(1, r.setup.Stage.Depth+anyOf(r, -2, 0, 0, 1, 8))
	hero := r.library.Veteran(r.dice.Uint64(), class, depth)
	hero.ID, hero.Standing = id, anyOf(r, "", game.StandFight, game.StandGuard)
	for range r.dice.Below(3) {
		hero.Join(r.faction())
	}
	hero.Level = anyOf(r, hero.Level, hero.Level, 1+r.dice.Below(game.MaxLevel-1))
	hero.Survived = r.dice.Below(game.DamageToLevel(hero.Level))
	if talents := r.library.Class(class).Talents; r.chance(70) {
		hero.Talents = []game.TalentID{anyOf(r, talents...).ID, anyOf(r, talents...).ID}
	}
	hero.Outfit.AC += anyOf(r, 0, 0, 0, 0, 0, 300)
	if r.chance(50) {
		hero.Objects = []game.Object{
			gametest.Potion(game.ObjectID(2*id), id, 50*(1+r.dice.Below(9))),
			gametest.Wand(game.ObjectID(2*id+1), id, 100*(1+r.dice.Below(5)), 1+r.dice.Below(3)),
		}
	}
	return &hero
}

func (r *recorder) faction() game.FactionID { return game.FactionID(1 + r.dice.Below(7)) }

func (r *recorder) seat() game.Seat { return game.Seat(1 + r.dice.Below(len(r.state.Heroes)+1)) }

func (r *recorder) cell() grid.Cell {
	if r.chance(4) {
		return grid.Cell{Col: grid.MaxSide, Row: grid.MaxSide}
	}
	return r.dice.Pick(r.state.Board().Cells())
}

// anyOption picks a verb first, so that the many ways to attack do not crowd out the rest.
func (r *recorder) anyOption(seat game.Seat) game.Order {
	options, verb := r.state.Options(seat), anyOf(r, game.Attack, game.Cast, game.Use, game.Use, game.Heal, game.Defend, game.Pass, game.Invoke, game.Invoke)
	if some := slices.DeleteFunc(slices.Clone(options), func(o game.Option) bool { return o.Order.Verb != verb }); len(some) > 0 {
		options = some
	}
	option := anyOf(r, options...)
	option.Order.From = anyOf(r, r.dice.Pick(option.Cells), r.dice.Pick(option.Cells), grid.Cell{}, grid.Cell{}, r.cell())
	return option.Order
}

// guess is an order made up with no look at the board.
func (r *recorder) guess(seat game.Seat) game.Order {
	o := game.Order{
		Verb:   anyOf(r, game.Attack, game.Attack, game.Cast, game.Cast, game.Heal, game.Defend, game.Use, game.Use, game.JoinFaction, game.LeaveFactions, game.Invoke),
		From:   anyOf(r, grid.Cell{}, r.cell()),
		Amount: anyOf(r, 0, 0, 0, 70, -1), Factions: []game.FactionID{r.faction()},
		Object: anyOf(r, game.FixtureAt(r.dice.Below(3)), game.ObjectID(1).Ref()),
	}
	switch r.dice.Below(4) {
	case 0:
		o.At = r.cell()
	case 1, 2:
		o.Target = anyOf(r, r.seat().Ref(), game.MobAt(r.dice.Below(5)), game.FixtureAt(r.dice.Below(2)))
	}
	if f := r.state.Hero(seat); f != nil {
		o.Spell = anyOf(r, append([]game.Spell{{}}, r.state.ClassOf(f).Spells...)...).ID
		o.Ability = anyOf(r, append([]game.Ability{{}}, r.state.ClassOf(f).Abilities...)...).ID
		if len(f.Objects) > 0 {
			o.Object = anyOf(r, o.Object, anyOf(r, f.Objects...).ID.Ref())
		}
	}
	return o
}

func (r *recorder) refresh(seat game.Seat) {
	if f := r.state.Hero(seat); f != nil {
		r.try(game.Action{Kind: game.DoRefresh, Seat: seat, Hero: r.hero(f.ID, f.Class)})
	}
}

// defect has a hero ask to join a faction, win the consent of its members, and join.
func (r *recorder) defect(seat game.Seat) {
	faction := r.faction()
	r.try(game.Action{Kind: game.DoAsk, Request: game.Request{Guest: seat, Faction: faction}})
	for _, member := range r.state.Objectors(seat, faction) {
		if r.chance(90) {
			r.try(game.Action{Kind: game.DoConsent, Consent: game.Consent{Member: member, Guest: seat, Faction: faction}})
		}
	}
	r.try(game.Action{Kind: game.DoOrder, Seat: seat, Order: game.Order{Verb: game.JoinFaction, Factions: []game.FactionID{faction}}})
}

// interrupt tries anything else that might happen, sensible or not.
func (r *recorder) interrupt() {
	switch seat, roll := r.seat(), r.dice.Below(100); {
	case roll < 8:
		r.try(game.Action{Kind: game.DoOrder, Seat: seat, Order: game.Order{Verb: game.Cast, Spell: "fireball", At: r.cell()}})
	case roll < 50:
		r.try(game.Action{Kind: game.DoOrder, Seat: seat, Order: r.guess(seat)})
	case roll < 64:
		r.try(game.Action{Kind: game.DoMove, Seat: seat, Order: game.Order{From: r.cell()}})
	case roll < 72:
		r.defect(seat)
	case roll < 78:
		r.refresh(seat)
	case roll < 85:
		hero := r.newcomer()
		hero.ID, hero.Class = anyOf(r, hero.ID, game.HeroID(seat)), anyOf(r, hero.Class, hero.Class, hero.Class, "bard")
		r.try(game.Action{Kind: game.DoJoin, Hero: hero})
	case roll < 88:
		r.try(game.Action{Kind: game.DoLeave, Seat: seat})
	case roll < 99:
		r.try(game.Action{Kind: anyOf(r, game.DoAway, game.DoAway, game.DoReturn, game.DoReturn, game.DoStart, game.DoTimeout), Seat: seat, Round: r.state.Round - r.dice.Below(2)})
	case r.chance(40):
		r.try(game.Action{Kind: game.DoHalt})
	}
}
