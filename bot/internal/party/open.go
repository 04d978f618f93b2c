package party

import (
	"cmp"
	"context"
	"time"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/calendar"
	"troubadour/bot/internal/parse"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/internal/stages"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// MaxBattles is how many battles a hero can be alive in at once, one of them an arena.
const MaxBattles = 3

// Opening is what a player typed to open a battle. Anything left out has a default.
type Opening struct {
	Stage, Pace string
	Who         db.Who
	Heroic      bool
	// Offered is set for a stage that a button offered, which may be older than the party's going on.
	Offered bool
	After   db.BattleID // for a rematch, the battle whose pace to keep
}

// OpenRaid starts a raid with the caller as its host.
func (a Area) OpenRaid(ctx context.Context, c work.Caller, typed Opening) (*answer.Table, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*answer.Table, error) {
		find := stages.FindRaid
		if typed.Heroic {
			find = stages.FindHeroic
		}
		offer, err := find(w.Scope, hero, typed.Stage)
		if last := partyBoundFor(w.Scope, hero, offer, typed); last != nil {
			return goOn(w, last, hero, typed)
		}
		if err != nil {
			return nil, err
		}
		battle, err := newBattle(w, typed)
		if err != nil {
			return nil, err
		}
		if battle.Who == db.Allies && len(battles.Fighter(w.Scope, hero).Factions) == 0 {
			return nil, &answer.Refusal{Reason: answer.NoAllies}
		}
		table, err := open(w, battles.Raid{}, battle, offer, hero)
		if err != nil {
			return nil, err
		}
		keepKicks(w, hero, offer, table.Battle)
		return table, nil
	})
}

// OpenArena opens an arena's lobby with the caller in it.
func (a Area) OpenArena(ctx context.Context, c work.Caller, typed Opening) (*answer.Table, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*answer.Table, error) {
		battle, offer, err := newArena(w, typed)
		if err != nil {
			return nil, err
		}
		return open(w, battles.Arena{}, battle, offer, hero)
	})
}

func newBattle(w *work.Work, typed Opening) (battle db.Battle, err error) {
	battle = db.Battle{ID: w.Tx.NextBattleID(), Who: cmp.Or(typed.Who, db.Anyone), Pace: w.Server.Settings.Pace}
	if earlier, found := w.Battle(typed.After); found {
		battle.Pace = earlier.Pace
	}
	if spelling.Fold(typed.Pace) != "" {
		battle.Pace, err = parse.Pace(typed.Pace)
	}
	return battle, cmp.Or(w.Err(), err)
}

// ownModes take the place of the usual ones on a server's own stage.
var ownModes = map[battles.Mode]battles.Mode{battles.Raid{}: battles.OwnRaid{}, battles.Arena{}: battles.OwnArena{}}

// open stores a new battle and its first turn. The party's first hero is the caller's, and hosts unless another is to.
func open(w *work.Work, mode battles.Mode, b db.Battle, offer stages.Offer, party ...db.Hero) (*answer.Table, error) {
	stage := offer.Stage
	if own, differs := ownModes[mode]; differs && stages.IsOwn(offer.Key) {
		mode = own
	}
	b.Mode, b.Stage, b.Title, b.Host, b.CreatedAt = mode.Name(), offer.Key, stage.Name, cmp.Or(b.Host, party[0].ID), w.Now
	b.Difficulty = offer.Difficulty
	if len(stage.Escort) > 0 {
		b.Who = db.Me
	}
	if offer.Key == stages.WeeklyStage {
		b.Week = calendar.WeekOf(w.Now)
	}
	if err := placeBattle(w, &b); err != nil {
		return nil, err
	}
	w.Tx.PutBattle(&b)

	var fighters []game.Hero
	for _, hero := range party {
		fighter, err := enter(w, &b, &stage, hero)
		if err != nil {
			return nil, err
		}
		fighters = append(fighters, *fighter)
	}
	table, err := battles.Open(w, b, stage, fighters)
	if err != nil {
		return nil, err
	}
	if table.Fresh = true; b.Place.ThreadParent != 0 && w.Caller.OpensThread {
		w.Tx.ReleasePosts(b.ID, w.Now.Add(battles.ThreadPatience+time.Second))
	}
	return table, nil
}

// placeBattle checks that a public battle can open where the caller is.
func placeBattle(w *work.Work, b *db.Battle) error {
	switch {
	case b.Private():
		return nil
	case b.Secluded: // it stays where its party is, wherever the caller may be
	case !w.ChannelAllowed():
		return &answer.Refusal{Reason: answer.WrongChannel, Channels: w.Server.Settings.Channels}
	case !w.Caller.CanPost:
		return &answer.Refusal{Reason: answer.CannotPost}
	default:
		b.Place, b.Secluded = work.PlaceOf(w.Caller), w.Caller.Secluded
	}
	if limit := OpenBattleLimit(w.Scope); limit > 0 && w.HasOpenBattles(limit) {
		return &answer.Refusal{Reason: answer.ServerFull, Number: limit}
	}
	return nil
}

// OpenBattleLimit is the lower of the server's and the host's, or 0 for none.
func OpenBattleLimit(sc *work.Scope) int {
	own, host := sc.Server.Settings.OpenBattles, sc.Core.Options.OpenBattles
	return min(cmp.Or(own, host), cmp.Or(host, own))
}

// HasRoom checks that a hero can be in one more battle. A tutorial never stands in the way.
func HasRoom(sc *work.Scope, hero db.Hero, mode battles.Mode) error {
	if sc.Core.Content.Class(hero.Class) == nil {
		return &answer.Refusal{Reason: answer.ClassRemoved, Text: string(hero.Class)}
	}
	counted := sift.Keep(battles.LivingBattles(sc, hero), func(b db.Battle) bool {
		return battles.ModeOf(b).Terms().Counted && b.Stage != stages.TutorialStage
	})
	if mode.Terms().Counted && len(counted) >= MaxBattles {
		return &answer.Refusal{Reason: answer.TooManyBattles}
	}
	return mode.MayEnter(counted)
}

// enter books a hero into a battle, and gives them as they are now. Entering
// any battle is a way of skipping the tutorial.
func enter(w *work.Work, b *db.Battle, stage *game.Stage, hero db.Hero) (*game.Hero, error) {
	mode := battles.ModeOf(*b)
	if err := HasRoom(w.Scope, hero, mode); err != nil {
		return nil, err
	}
	if err := EndTutorial(w, &hero); err != nil {
		return nil, err
	}
	w.Tx.PutEntry(&db.Entry{Battle: b.ID, Hero: hero.ID, Status: db.Alive, Seniority: b.Turn + 1})
	if battles.OnOwnStage(*b) {
		return battles.StandIn(w.Core.Content, stage, hero), nil
	}
	return mode.Fighter(w.Scope, b.ID, hero), nil
}

// EndTutorial takes a hero out of the tutorial, and stops it being offered.
func EndTutorial(w *work.Work, hero *db.Hero) error {
	if !hero.Tutored {
		hero.Tutored = true
		w.Tx.PutHero(hero)
	}
	return battles.DepartAll(w, *hero, func(b db.Battle) bool { return b.Stage == stages.TutorialStage })
}
