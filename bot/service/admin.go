package service

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"time"

	"troubadour/db"
	"troubadour/game"
)

// MaxChannels is the most channels that a server can limit battles to.
const MaxChannels = 25

// Moderator does what only a server's moderators may. It checks no permission:
// Discord does that, with the server's own overrides, before it sends the command.
type Moderator struct {
	service *Service
	caller  Caller
}

// Moderator acts for a caller whom Discord has let use the moderators' command.
func (s *Service) Moderator(c Caller) Moderator {
	c.User = 0 // a ban stops a player from playing, not from moderating
	return Moderator{s, c}
}

// Rules are a server's settings as they apply.
type Rules struct {
	Settings
	BattleLimit int // the lower of the server's and the host's; 0 for none
}

// Amendment is a change of settings as typed. What is left empty stays as it is.
type Amendment struct {
	Pace, FactionWait string
	OpenBattles       *int64 // 0 for as many as the host allows
	Allow, Disallow   ChannelID
	AllowAll          bool
}

// Amend changes the server's settings.
func (mod Moderator) Amend(ctx context.Context, a Amendment) (Rules, error) {
	return write(ctx, mod.service, mod.caller, func(w *work) (Rules, error) {
		if err := a.applyTo(&w.server.Settings); err != nil {
			return Rules{}, err
		}
		w.tx.PutServer(w.server)
		return Rules{w.server.Settings, w.openBattleLimit()}, nil
	})
}

func (a Amendment) applyTo(s *Settings) (err error) {
	if fold(a.Pace) != "" {
		if s.Pace, err = parsePace(a.Pace); err != nil {
			return err
		}
	}
	if fold(a.FactionWait) != "" {
		if s.FactionWait, err = parseDuration(a.FactionWait); err != nil {
			return err
		}
	}
	if a.OpenBattles != nil {
		s.OpenBattles = int(min(*a.OpenBattles, 1<<30))
	}
	s.Channels = keep(s.Channels, func(c ChannelID) bool { return !a.AllowAll && c != a.Disallow })
	if a.Allow != 0 && !slices.Contains(s.Channels, a.Allow) {
		s.Channels = append(s.Channels, a.Allow)
	}
	switch {
	case a.OpenBattles != nil && *a.OpenBattles < 0:
		return &Refusal{Reason: BelowZero}
	case s.FactionWait > MaxFactionWait:
		return &Refusal{Reason: BadWait}
	case len(s.Channels) > MaxChannels:
		return &Refusal{Reason: BadLimit, Number: MaxChannels}
	}
	return nil
}

// locateToModerate finds the public battle that is named, or whose thread the caller is in, or is the only one.
func (sc *scope) locateToModerate(which Which) (*match, error) {
	open := sc.OpenBattles()
	if battle, found := sc.here(open); which.unnamed() {
		switch {
		case found:
			which.ID = battle.ID
		case len(open) == 1 && !sc.inOtherThread(open):
			which.ID = open[0].ID
		}
	}
	return sc.named(which, 0, open)
}

func (mod Moderator) inBattle(ctx context.Context, which Which, change func(*work, *match) error) (Battle, error) {
	return write(ctx, mod.service, mod.caller, func(w *work) (Battle, error) {
		m, err := w.locateToModerate(which)
		if err != nil {
			return Battle{}, err
		}
		err = change(w, m)
		return m.Battle, err
	})
}

// Pause stops a battle's orders and its clock.
func (mod Moderator) Pause(ctx context.Context, which Which) (Battle, error) {
	return mod.inBattle(ctx, which, func(w *work, m *match) error {
		if m.Paused {
			return &Refusal{Reason: AlreadyPaused}
		}
		left := m.TimeLeft
		if !m.Deadline.IsZero() {
			left = max(m.Deadline.Sub(w.netNow()), time.Second)
		}
		stopClock(&m.Battle)
		m.Paused, m.TimeLeft = true, left
		w.tx.PutBattle(&m.Battle)
		w.post(Post{Battle: m.ID, Kind: PausePost, Turn: m.Turn})
		return nil
	})
}

// Resume lets a paused battle go on, with the time that it had left.
func (mod Moderator) Resume(ctx context.Context, which Which) (Battle, error) {
	return mod.inBattle(ctx, which, func(w *work, m *match) error {
		if !m.Paused {
			return &Refusal{Reason: NotPaused}
		}
		m.Paused = false
		w.tx.PutBattle(&m.Battle)
		w.post(Post{Battle: m.ID, Kind: ResumePost, Turn: m.Turn})
		if m.state.Unattended() == 0 {
			return nil
		}
		_, err := w.commit(m, 0) // someone left during the pause, and nobody is awaited now
		return err
	})
}

// End stops a battle with no result, even one that is damaged.
func (mod Moderator) End(ctx context.Context, which Which) (Battle, error) {
	return write(ctx, mod.service, mod.caller, func(w *work) (Battle, error) {
		m, err := w.locateToModerate(which)
		if damage, is := errors.AsType[*Damage](err); is {
			return w.writeOff(damage.Battle), nil
		}
		if err != nil {
			return Battle{}, err
		}
		_, err = w.play(m, 0, game.Action{Kind: game.DoHalt})
		return m.Battle, err
	})
}

// banHash lets a ban outlive the deletion of the player's id.
func (sc *scope) banHash(user UserID) db.BanHash {
	return db.BanHash(fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%s:%d", sc.server.Salt, user))))
}

// Ban keeps a player from playing, and takes them out of their battles. Their hero is
// kept, but a faction that they lead passes to a member who can still run it.
func (mod Moderator) Ban(ctx context.Context, user UserID) error {
	_, err := write(ctx, mod.service, mod.caller, func(w *work) (Hero, error) {
		w.tx.Ban(w.banHash(user))
		hero, _ := w.HeroOf(user)
		for _, tie := range w.MembershipsOf(hero.ID) {
			w.findFounder(tie.Faction, hero.ID)
		}
		return hero, w.departAll(hero, everyBattle)
	})
	return err
}

// Unban lets a player play again.
func (mod Moderator) Unban(ctx context.Context, user UserID) error {
	lifted, err := write(ctx, mod.service, mod.caller, func(w *work) (bool, error) { return w.tx.Unban(w.banHash(user)), nil })
	if err == nil && !lifted {
		return &Refusal{Reason: NotBanned, User: user}
	}
	return err
}

// RenameHero renames a player's hero.
func (mod Moderator) RenameHero(ctx context.Context, user UserID, name string) (Hero, error) {
	return write(ctx, mod.service, mod.caller, func(w *work) (Hero, error) {
		hero, err := w.heroOf(user)
		if err != nil {
			return hero, err
		}
		return w.rename(hero, name)
	})
}

// RenameFaction renames any faction.
func (mod Moderator) RenameFaction(ctx context.Context, typed, name string) (Faction, error) {
	return mod.inFaction(ctx, typed, func(w *work, f *Faction) error {
		if err := w.nameFaction(f, name); err != nil {
			return err
		}
		w.tx.PutFaction(f)
		return nil
	})
}

// DeleteFaction deletes any faction. Its members keep the levels that it brought them.
func (mod Moderator) DeleteFaction(ctx context.Context, typed string) (Faction, error) {
	return mod.inFaction(ctx, typed, func(w *work, f *Faction) error {
		// As it cannot be undone, the start of a name is not enough.
		if head(typed) != f.NameKey && head(typed) != FactionKey(f.ID) {
			return &Refusal{Reason: Unknown, Thing: AFaction, Text: typed, Names: []string{f.Name}}
		}
		w.tx.DeleteFaction(f.ID)
		return nil
	})
}

func (mod Moderator) inFaction(ctx context.Context, typed string, change func(*work, *Faction) error) (Faction, error) {
	return write(ctx, mod.service, mod.caller, func(w *work) (Faction, error) {
		faction, err := w.pickFaction(typed)
		if err == nil {
			err = change(w, &faction)
		}
		return faction, err
	})
}
