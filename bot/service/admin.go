package service

import (
	"context"
	"errors"
	"slices"
	"time"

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
		case len(open) == 0:
			return nil, &Refusal{Reason: NoneOpen}
		case len(open) == 1 && !sc.inOtherThread(open):
			which.ID = open[0].ID
		}
	}
	id, err := identify(which, open)
	if err != nil {
		return nil, err
	}
	if battle, _ := sc.Battle(id); battle.Private() {
		return nil, &Refusal{Reason: Gone, Thing: ABattle}
	}
	return sc.match(id)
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
		var err error
		switch { // someone may have left during the pause
		case m.state.Held():
			_, err = w.play(m, 0, game.Action{Kind: game.DoResume})
		case m.state.Unattended() != 0:
			_, err = w.commit(m, 0)
		}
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
