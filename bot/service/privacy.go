package service

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"

	"troubadour/db"
	"troubadour/game"
)

// Dossier is all that is stored about a player, in every server.
type Dossier struct {
	User     UserID        `json:"user_id,string"`
	Exported time.Time     `json:"exported_at"`
	Heroes   []HeroDossier `json:"heroes"`
}

// HeroDossier is all that is stored about one hero.
type HeroDossier struct {
	Server    ServerID         `json:"server_id,string"`
	Banned    bool             `json:"banned_in_server"`
	Name      string           `json:"name"`
	Class     game.ClassID     `json:"class"`
	Level     int              `json:"level"`
	Survived  int              `json:"damage_survived_toward_next_level"`
	Cleared   []int            `json:"stages_cleared"`
	Rating    int              `json:"arena_rating"`
	Arenas    int              `json:"rated_arenas"`
	ArenaWins int              `json:"rated_arenas_won"`
	Pings     Pings            `json:"pings"`
	Standing  game.Standing    `json:"standing_order"`
	Tutored   bool             `json:"tutorial_seen"`
	Founded   bool             `json:"has_founded_a_faction"`
	JoinedAt  time.Time        `json:"last_new_faction_at,omitzero"`
	CreatedAt time.Time        `json:"created_at"`
	RetiredAt time.Time        `json:"retired_at,omitzero"`
	Pack      []Belonging      `json:"pack"`
	Factions  []FactionDossier `json:"factions"`
	Battles   []BattleDossier  `json:"battles"`
}

// FactionDossier is a hero's tie to a faction.
type FactionDossier struct {
	Name    string          `json:"name"`
	Status  db.MemberStatus `json:"status"`
	Founder bool            `json:"founder,omitempty"`
}

// BattleDossier is a hero's part in a battle.
type BattleDossier struct {
	Number  BattleID       `json:"number"`
	Stage   string         `json:"stage"`
	Began   time.Time      `json:"began_at"`
	Status  db.EntryStatus `json:"status"`
	Result  game.Result    `json:"result,omitempty"`
	Rewards db.Reward      `json:"rewards,omitzero"`
}

// Export gathers a player's own data. A ban does not stand in its way.
func (s *Service) Export(ctx context.Context, user UserID) (*Dossier, error) {
	dossier := &Dossier{User: user, Exported: s.Now(), Heroes: []HeroDossier{}}
	servers, err := s.db.ServersOf(ctx, user)
	for _, server := range servers {
		err := s.db.Read(ctx, server, func(r *db.Reader) error {
			for _, hero := range r.AllHeroesOf(user) {
				dossier.Heroes = append(dossier.Heroes, s.newScope(r, Caller{Server: server}).dossier(hero))
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return dossier, err
}

func (sc *scope) dossier(h Hero) HeroDossier {
	d := HeroDossier{
		Server: sc.caller.Server, Banned: sc.Banned(sc.banHash(h.User)),
		Name: h.Name, Class: h.Class, Level: h.Level, Survived: h.Survived, Cleared: h.Cleared,
		Rating: h.Rating, Arenas: h.Arenas, ArenaWins: h.ArenaWins, Pings: h.Pings, Standing: h.Standing,
		Tutored: h.Tutored, Founded: h.Founded, JoinedAt: h.NewFactionAt, CreatedAt: h.CreatedAt, RetiredAt: h.RetiredAt,
		Pack: sc.Pack(h.ID),
	}
	for _, tie := range sc.MembershipsOf(h.ID) {
		faction, _ := sc.Faction(tie.Faction)
		d.Factions = append(d.Factions, FactionDossier{faction.Name, tie.Status, faction.Founder == h.ID})
	}
	for _, entry := range sc.EntriesOf(h.ID) {
		battle, _ := sc.Battle(entry.Battle)
		d.Battles = append(d.Battles, BattleDossier{battle.ID, battle.Title, battle.CreatedAt, entry.Status, battle.Result, entry.Reward})
	}
	return d
}

// Forget erases a player from every server; the next Scrub clears the files.
// Their battles go on without them. It is safe to repeat if it fails part way.
func (s *Service) Forget(ctx context.Context, user UserID) error {
	servers, err := s.db.ServersOf(ctx, user)
	for _, server := range servers {
		err = errors.Join(err, s.transact(ctx, Caller{Server: server}, func(w *work) error {
			for _, hero := range w.AllHeroesOf(user) {
				if err := w.erase(hero); err != nil {
					return err
				}
			}
			w.tx.RequestScrub()
			return nil
		}))
	}
	return err
}

// Scrub clears what has been erased out of the database's files, and reports
// whether there was any. It holds up every writer, so call it sparingly.
func (s *Service) Scrub(ctx context.Context) (bool, error) { return s.db.ScrubIfRequested(ctx) }

// erase deletes a hero. Of their factions, one that nobody else is in goes with
// them, and one that is named after them is renamed.
func (w *work) erase(hero Hero) error {
	if err := w.withdraw(hero); err != nil {
		return err
	}
	for _, tie := range w.MembershipsOf(hero.ID) {
		switch faction, exists := w.Faction(tie.Faction); {
		case !exists || faction.Builtin || tie.Status == db.Invited:
		case faction.Founder == 0:
			w.tx.DeleteFaction(faction.ID)
		case namedAfter(faction, hero):
			for n := faction.ID; w.nameFaction(&faction, fmt.Sprintf("Faction %d", n)) != nil; {
				n++
			}
			w.tx.PutFaction(&faction)
		}
	}
	for _, invitation := range w.Posts(0) {
		if invitation.Hero == hero.ID || invitation.Guest == hero.ID {
			w.tx.DeletePost(invitation)
		}
	}
	w.tx.DeleteHero(hero.ID)
	return nil
}

// namedAfter reports whether a faction's name holds a hero's. A short one must
// be a word of it, as "Ann" is in "Ann's Own" and is not in "Red Banner".
func namedAfter(faction Faction, hero Hero) bool {
	const tooLongForChance = 6 // bytes
	if len(hero.NameKey) >= tooLongForChance {
		return strings.Contains(faction.NameKey, hero.NameKey)
	}
	return strings.Contains(words(faction.Name), words(hero.Name))
}

// words is a name's folded words, with a space on either side of each.
func words(name string) string {
	spaced := " "
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }) {
		spaced += fold(word) + " "
	}
	if spaced == " " {
		return name
	}
	return spaced
}
