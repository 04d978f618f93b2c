package heroes

import (
	"cmp"
	"context"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/factions"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/parse"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

const firstRating = 1000

// Sheet is all about one hero.
type Sheet struct {
	*inventory.Pack
	Progress game.Progress
	Outfit   game.Outfit
	Factions []db.Faction
	Led      []db.Faction // those that the hero is the founder of
	Battles  []db.Battle  // the unfinished ones that the caller may know of
	Selling  bool         // they have something on offer
}

// NewHero is what a player typed to make a hero.
type NewHero struct {
	Class, Name string
	// DisplayName is the player's in Discord, to name the hero after if Name is empty.
	DisplayName string
}

// CreateHero makes the caller's hero, wearing their class's kit.
func (a Area) CreateHero(ctx context.Context, c work.Caller, typed NewHero) (*Sheet, error) {
	return work.Write(ctx, a.Core, c, func(w *work.Work) (*Sheet, error) {
		hero := db.Hero{Pings: db.PingInChannel, Standing: game.StandFight}
		if earlier := w.AllHeroesOf(c.User); len(earlier) > 0 {
			last := earlier[0]
			if last.RetiredAt.IsZero() {
				return nil, &answer.Refusal{Reason: answer.HasHero, Name: last.Name}
			}
			hero = db.Hero{Pings: last.Pings, Standing: last.Standing, Tutored: last.Tutored, Founded: last.Founded}
		}
		class, err := a.pickClass(typed.Class)
		if err != nil {
			return nil, err
		}
		hero.ID, hero.User, hero.Class = game.HeroID(w.Tx.NextID()), c.User, class.ID
		hero.Level, hero.Rating, hero.CreatedAt, hero.SeenAt = game.NewProgress().Level, firstRating, w.Now, w.Now
		if typed.Name == "" {
			nameAfter(w.Scope, &hero, parse.SalvageName(typed.DisplayName))
		} else if err := nameHero(w.Scope, &hero, typed.Name); err != nil {
			return nil, err
		}
		w.Tx.PutHero(&hero)
		for _, item := range class.Kit {
			inventory.Make(w, inventory.Kit, hero.ID, inventory.StartingGear(item, true))
		}
		return sheetOf(w.Scope, hero), nil
	})
}

func (a Area) pickClass(typed string) (game.Class, error) {
	var candidates []spelling.Candidate[game.Class]
	for _, class := range a.Core.Content.Classes() {
		candidates = append(candidates, spelling.Candidate[game.Class]{Value: class, Name: class.Name, Keys: []string{string(class.ID)}})
	}
	return answer.Pick(answer.AClass, typed, candidates)
}

// Sheet describes a player's hero.
func (a Area) Sheet(ctx context.Context, c work.Caller, user db.UserID) (*Sheet, error) {
	return work.Read(ctx, a.Core, c, func(sc *work.Scope) (*Sheet, error) {
		hero, err := sc.NeedHero(user)
		if err != nil {
			return nil, err
		}
		return sheetOf(sc, hero), nil
	})
}

func sheetOf(sc *work.Scope, hero db.Hero) *Sheet {
	pack := inventory.PackOf(sc, hero)
	fighter := battles.FighterFrom(hero, sc.MembershipsOf(hero.ID), pack.Things)
	return &Sheet{
		Pack: pack, Progress: fighter.Progress, Outfit: fighter.Outfit,
		Factions: sc.FactionsOf(hero.ID),
		Selling:  len(sc.OffersOf(hero.ID)) > 0,
		Led:      sc.FactionsLedBy(hero.ID),
		Battles:  sift.Keep(sc.BattlesOf(hero.ID), func(b db.Battle) bool { return !b.Private() || hero.User == sc.Caller.User }),
	}
}

// RetireHero ends the caller's hero, if it is still the one that they were asked about.
func (a Area) RetireHero(ctx context.Context, c work.Caller, id game.HeroID) (db.Hero, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (db.Hero, error) {
		if hero.ID != id {
			return hero, &answer.Refusal{Reason: answer.Gone, Thing: answer.AHero}
		}
		if err := Withdraw(w, hero); err != nil {
			return hero, err
		}
		if err := inventory.Forfeit(w, id); err != nil {
			return hero, err
		}
		hero, _ = w.Hero(id)
		hero.RetiredAt = w.Now
		w.Tx.PutHero(&hero)
		return hero, nil
	})
}

// Withdraw takes a hero out of all trade, and every battle and faction. Leaving an arena
// can change their row, so read it again before storing it.
func Withdraw(w *work.Work, hero db.Hero) error {
	if err := inventory.Farewell(w, hero); err != nil {
		return err
	}
	if err := battles.DepartAll(w, hero, battles.EveryBattle); err != nil {
		return err
	}
	for _, tie := range w.MembershipsOf(hero.ID) {
		if faction, exists := w.Faction(tie.Faction); exists && tie.Status == db.Member {
			factions.RecordLeave(w, hero, faction)
		}
	}
	for _, faction := range w.FactionsLedBy(hero.ID) {
		factions.Resign(w, faction)
	}
	return nil
}

// Preferences are a player's own settings. What is left empty stays as it is.
type Preferences struct {
	Pings    db.Pings
	Standing game.Standing
}

// Prefer changes the caller's settings.
func (a Area) Prefer(ctx context.Context, c work.Caller, p Preferences) (db.Hero, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (db.Hero, error) {
		hero.Pings, hero.Standing = cmp.Or(p.Pings, hero.Pings), cmp.Or(p.Standing, hero.Standing)
		w.Tx.PutHero(&hero)
		return hero, nil
	})
}
