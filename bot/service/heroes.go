package service

import (
	"cmp"
	"context"
	"fmt"

	"troubadour/db"
	"troubadour/game"
)

// Sheet is all about one hero.
type Sheet struct {
	*Pack
	Progress game.Progress
	Outfit   game.Outfit
	Factions []Faction
	Led      []Faction // those that the hero is the founder of
	Battles  []Battle  // the unfinished ones that the caller may know of
}

// NewHero is what a player typed to make a hero.
type NewHero struct {
	Class, Name string
	// DisplayName is the player's in Discord, to name the hero after if Name is empty.
	DisplayName string
}

// CreateHero makes the caller's hero, wearing their class's kit.
func (s *Service) CreateHero(ctx context.Context, c Caller, typed NewHero) (*Sheet, error) {
	return write(ctx, s, c, func(w *work) (*Sheet, error) {
		hero := Hero{Pings: PingInChannel, Standing: game.StandFight}
		if earlier := w.AllHeroesOf(c.User); len(earlier) > 0 {
			last := earlier[0]
			if last.RetiredAt.IsZero() {
				return nil, &Refusal{Reason: HasHero, Name: last.Name}
			}
			hero = Hero{Pings: last.Pings, Standing: last.Standing, Tutored: last.Tutored, Founded: last.Founded}
		}
		class, err := s.pickClass(typed.Class)
		if err != nil {
			return nil, err
		}
		hero.ID, hero.User, hero.Class = game.HeroID(w.tx.NextID()), c.User, class.ID
		hero.Level, hero.Rating, hero.CreatedAt, hero.SeenAt = game.NewProgress().Level, firstRating, w.now, w.now
		if typed.Name == "" {
			w.nameAfter(&hero, salvageName(typed.DisplayName))
		} else if err := w.nameHero(&hero, typed.Name); err != nil {
			return nil, err
		}
		w.tx.PutHero(&hero)
		for _, item := range class.Kit {
			w.addBelonging(hero.ID, Belonging{Item: &item, Worn: true})
		}
		return w.sheet(hero), nil
	})
}

func (s *Service) pickClass(typed string) (game.Class, error) {
	var candidates []candidate[game.Class]
	for _, class := range s.Classes() {
		candidates = append(candidates, candidate[game.Class]{value: class, name: class.Name, keys: []string{string(class.ID)}})
	}
	return pick(AClass, typed, candidates)
}

func (sc *scope) nameHero(hero *Hero, typed string) error {
	name, err := cleanName(typed)
	if err != nil {
		return err
	}
	if sc.heroNameTaken(*hero, name) {
		return &Refusal{Reason: NameTaken}
	}
	hero.Name, hero.NameKey = name, fold(name)
	return nil
}

// nameAfter always finds a name, so that a player who typed none is never refused.
func (sc *scope) nameAfter(hero *Hero, base string) {
	if sc.nameHero(hero, base) == nil {
		return
	}
	for n := 2; ; n++ {
		for _, stem := range []string{cmp.Or(base, "Hero"), "Hero"} {
			if sc.nameHero(hero, fmt.Sprintf("%s %d", stem, n)) == nil {
				return
			}
		}
	}
}

// Sheet describes a player's hero.
func (s *Service) Sheet(ctx context.Context, c Caller, user UserID) (*Sheet, error) {
	return read(ctx, s, c, func(sc *scope) (*Sheet, error) {
		hero, err := sc.heroOf(user)
		if err != nil {
			return nil, err
		}
		return sc.sheet(hero), nil
	})
}

func (sc *scope) sheet(hero Hero) *Sheet {
	pack := sc.packOf(hero)
	fighter := fighterOf(hero, sc.MembershipsOf(hero.ID), pack.Things)
	return &Sheet{
		Pack: pack, Progress: fighter.Progress, Outfit: fighter.Outfit,
		Factions: keep(sc.Factions(), func(f Faction) bool { return fighter.In(f.ID) }),
		Led:      sc.FactionsLedBy(hero.ID),
		Battles:  keep(sc.BattlesOf(hero.ID), func(b Battle) bool { return !b.Private() || hero.User == sc.caller.User }),
	}
}

// RenameHero renames the caller's hero, in old battles too.
func (s *Service) RenameHero(ctx context.Context, c Caller, name string) (Hero, error) {
	return writeAs(ctx, s, c, func(w *work, hero Hero) (Hero, error) { return w.rename(hero, name) })
}

func (w *work) rename(hero Hero, name string) (Hero, error) {
	if err := w.nameHero(&hero, name); err != nil {
		return hero, err
	}
	w.tx.PutHero(&hero)
	return hero, nil
}

// RetireHero ends the caller's hero, if it is still the one that they were asked about.
func (s *Service) RetireHero(ctx context.Context, c Caller, id game.HeroID) (Hero, error) {
	return writeAs(ctx, s, c, func(w *work, hero Hero) (Hero, error) {
		if hero.ID != id {
			return hero, &Refusal{Reason: Gone, Thing: AHero}
		}
		if err := w.withdraw(hero); err != nil {
			return hero, err
		}
		for _, thing := range w.Pack(id) {
			w.tx.DeleteBelonging(thing.ID)
		}
		hero, _ = w.Hero(id)
		hero.RetiredAt = w.now
		w.tx.PutHero(&hero)
		return hero, nil
	})
}

// withdraw takes a hero out of every battle and faction. Leaving an arena can
// change their row, so read it again before storing it.
func (w *work) withdraw(hero Hero) error {
	if err := w.departAll(hero, everyBattle); err != nil {
		return err
	}
	for _, tie := range w.MembershipsOf(hero.ID) {
		if faction, exists := w.Faction(tie.Faction); exists && tie.Status == db.Member {
			w.recordLeave(hero, faction)
		}
	}
	for _, faction := range w.FactionsLedBy(hero.ID) {
		w.resign(faction)
	}
	return nil
}

// Preferences are a player's own settings. What is left empty stays as it is.
type Preferences struct {
	Pings    Pings
	Standing game.Standing
}

// Prefer changes the caller's settings.
func (s *Service) Prefer(ctx context.Context, c Caller, p Preferences) (Hero, error) {
	return writeAs(ctx, s, c, func(w *work, hero Hero) (Hero, error) {
		hero.Pings, hero.Standing = cmp.Or(p.Pings, hero.Pings), cmp.Or(p.Standing, hero.Standing)
		w.tx.PutHero(&hero)
		return hero, nil
	})
}
