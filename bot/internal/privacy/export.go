package privacy

import (
	"context"
	"slices"
	"time"

	"troubadour/bot/internal/factions"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// Dossier is all that is stored about a player, in every server.
type Dossier struct {
	User      db.UserID         `json:"user_id,string"`
	Exported  time.Time         `json:"exported_at"`
	Heroes    []HeroDossier     `json:"heroes"`
	Servers   []ServerDossier   `json:"servers,omitempty"`
	Puzzles   []PuzzleDossier   `json:"daily_puzzles,omitempty"`
	Languages []LanguageDossier `json:"languages,omitempty"`
}

// PuzzleDossier is a first try at a daily puzzle.
type PuzzleDossier struct {
	Date   string       `json:"date"`
	Status db.TryStatus `json:"status"`
	Streak int          `json:"streak"`
	Shared bool         `json:"shared"`
}

func hashOf(user db.UserID) func(salt string) db.BanHash {
	return func(salt string) db.BanHash { return work.SaltedHash(salt, user) }
}

// ServerDossier is what a server holds a player to, whether or not they have a hero there.
type ServerDossier struct {
	Server db.ServerID    `json:"server_id,string"`
	Banned bool           `json:"banned_in_server"`
	Limits []LimitDossier `json:"limits,omitempty"`
	Duels  []time.Time    `json:"earlier_rated_results_at,omitempty"`
	Pledge *PledgeDossier `json:"pledge,omitempty"`
}

// LimitDossier is a limit that is kept by a hash. It does not say who a rival was.
type LimitDossier struct {
	Kind    db.LimitKind `json:"kind"`
	Battle  db.BattleID  `json:"battle,omitempty"`
	Faction string       `json:"faction,omitempty"`
	Until   time.Time    `json:"until,omitzero"`
}

// HeroDossier is all that is stored about one hero.
type HeroDossier struct {
	Server        db.ServerID        `json:"server_id,string"`
	Banned        bool               `json:"banned_in_server"`
	Name          string             `json:"name"`
	Class         game.ClassID       `json:"class"`
	Talents       []game.TalentID    `json:"talents,omitempty"`
	FormerClasses []game.ClassID     `json:"former_classes,omitempty"`
	Level         int                `json:"level"`
	Survived      int                `json:"damage_survived_toward_next_level"`
	Cleared       []int              `json:"stages_cleared"`
	Stars         []db.Best          `json:"best_stars,omitempty"`
	OwnResults    []OwnResultDossier `json:"results_on_server_stages,omitempty"`
	Deeds         []db.Deed          `json:"deeds,omitempty"`
	Title         db.DeedID          `json:"chosen_title,omitempty"`
	Taught        []db.Idea          `json:"tips_shown,omitempty"`
	Rating        int                `json:"arena_rating"`
	Arenas        int                `json:"rated_arenas"`
	ArenaWins     int                `json:"rated_arenas_won"`
	Pings         db.Pings           `json:"pings"`
	Standing      game.Standing      `json:"standing_order"`
	Tutored       bool               `json:"tutorial_seen"`
	Founded       bool               `json:"has_founded_a_faction"`
	JoinedAt      time.Time          `json:"last_new_faction_at,omitzero"`
	SeenAt        time.Time          `json:"last_played_at,omitzero"`
	Absent        bool               `json:"has_left_the_server,omitempty"`
	CreatedAt     time.Time          `json:"created_at"`
	RetiredAt     time.Time          `json:"retired_at,omitzero"`
	Pack          []db.Belonging     `json:"pack"`
	Purse         PurseDossier       `json:"purse"`
	Factions      []FactionDossier   `json:"factions"`
	Battles       []BattleDossier    `json:"battles"`
	Notices       []NoticeDossier    `json:"notices,omitempty"`
	Gifts         []GiftDossier      `json:"recent_gifts,omitempty"`
	Ledger        []MovementDossier  `json:"recent_changes_to_pack,omitempty"`
	Timers        []db.TimerKind     `json:"timers,omitempty"`

	Calls   bool            `json:"herald_pings"`
	Tidings []TidingDossier `json:"recent_news,omitempty"`
	Marches []MarchDossier  `json:"marches,omitempty"`
	Honours []HonourDossier `json:"season_titles,omitempty"`
	Trading TradingDossier  `json:"trade,omitzero"`
}

// TidingDossier is news of a hero that the herald has lately told, or has yet to.
type TidingDossier struct {
	Kind   db.TidingKind `json:"kind"`
	Battle db.BattleID   `json:"battle"`
	Thing  string        `json:"thing,omitempty"`
	At     time.Time     `json:"at"`
}

// MovementDossier is a line of the ledger: a thing that came into a hero's pack, or left it.
type MovementDossier struct {
	Thing  string    `json:"thing"`
	Amount int       `json:"amount"`
	Cause  db.Cause  `json:"cause"`
	At     time.Time `json:"at,omitzero"`
}

// GiftDossier is a gift that a player has lately given or been given.
type GiftDossier struct {
	Thing  string        `json:"thing"`
	Given  bool          `json:"given_by_you"`
	Status db.GiftStatus `json:"status"`
	At     time.Time     `json:"at"`
}

// NoticeDossier is something that a player was, or is to be, told. It names no other player.
type NoticeDossier struct {
	Kind    db.NoticeKind   `json:"kind"`
	Battle  db.BattleID     `json:"battle,omitempty"`
	Faction string          `json:"faction,omitempty"`
	Thing   string          `json:"thing,omitempty"`
	Status  db.NoticeStatus `json:"status"`
	At      time.Time       `json:"at"`
	Amount  int             `json:"amount,omitempty"`
}

// FactionDossier is a hero's tie to a faction.
type FactionDossier struct {
	Name    string          `json:"name"`
	Status  db.MemberStatus `json:"status"`
	Founder bool            `json:"founder,omitempty"`
	Made    bool            `json:"made_it,omitempty"`
	Named   bool            `json:"typed_its_name,omitempty"`
	// Invitations that have yet to be taken up.
	Received int `json:"invitations_received,omitempty"`
	Sent     int `json:"invitations_sent,omitempty"`
}

// BattleDossier is a hero's part in a battle.
type BattleDossier struct {
	Number  db.BattleID    `json:"number"`
	Stage   string         `json:"stage"`
	Began   time.Time      `json:"began_at"`
	Status  db.EntryStatus `json:"status"`
	Result  game.Result    `json:"result,omitempty"`
	Rewards db.Reward      `json:"rewards,omitzero"`

	Difficulty game.Difficulty `json:"difficulty,omitempty"`
	// Commanded is a host's choice of whether the companions wait for orders, if one was made.
	Commanded *bool `json:"commanded_companions,omitempty"`
}

// Export gathers a player's own data. A ban does not stand in its way.
func (a Area) Export(ctx context.Context, user db.UserID) (*Dossier, error) {
	dossier := &Dossier{User: user, Exported: a.Core.Now(), Heroes: []HeroDossier{}}
	played, err := a.Core.DB.ServersOf(ctx, user)
	if err != nil {
		return nil, err
	}
	holding, err := a.Core.DB.ServersHolding(ctx, hashOf(user))
	if err != nil {
		return nil, err
	}
	tries, err := a.Core.DB.TriesOf(ctx, hashOf(user))
	if err != nil {
		return nil, err
	}
	if dossier.Languages, err = a.languagesOf(ctx, user); err != nil {
		return nil, err
	}
	for _, try := range tries {
		dossier.Puzzles = append(dossier.Puzzles, PuzzleDossier{try.Day.Start().Format(time.DateOnly), try.Status, try.Streak(), try.Shared})
	}
	for _, server := range slices.Compact(slices.Sorted(slices.Values(append(played, holding...)))) {
		err := a.Core.DB.Read(ctx, server, func(r *db.Reader) error {
			sc := a.Core.NewScope(r, work.Caller{Server: server})
			for _, hero := range r.AllHeroesOf(user) {
				dossier.Heroes = append(dossier.Heroes, heroDossier(sc, hero))
			}
			if held := serverDossier(sc, user); held.Banned || len(held.Limits)+len(held.Duels) > 0 || held.Pledge != nil {
				dossier.Servers = append(dossier.Servers, held)
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return dossier, nil
}

func serverDossier(sc *work.Scope, user db.UserID) ServerDossier {
	d := ServerDossier{Server: sc.Caller.Server, Banned: sc.Banned(sc.BanHash(user)), Pledge: pledgeDossier(sc, user)}
	for _, limit := range sc.LimitsOf(sc.BanHash(user)) {
		held := LimitDossier{Kind: limit.Kind, Until: limit.ExpiresAt}
		switch limit.Kind {
		case db.KickedLimit, db.LeftLimit, db.BannedLimit:
			held.Battle = db.BattleID(limit.Subject)
		case db.FoundedLimit, db.PledgedLimit:
			faction, _ := sc.Faction(game.FactionID(limit.Subject))
			held.Faction = faction.Name
		case db.CardLimit, db.RatedLimit, db.UploadLimit:
		}
		d.Limits = append(d.Limits, held)
	}
	for _, duel := range sc.DuelsOf(user) {
		d.Duels = append(d.Duels, duel.At)
	}
	return d
}

func heroDossier(sc *work.Scope, h db.Hero) HeroDossier {
	d := HeroDossier{
		Server: sc.Caller.Server, Banned: sc.Banned(sc.BanHash(h.User)),
		Name: h.Name, Class: h.Class, Talents: h.Talents, FormerClasses: h.FormerClasses, Level: h.Level, Survived: h.Survived, Cleared: h.Cleared,
		Rating: h.Rating, Arenas: h.Arenas, ArenaWins: h.ArenaWins, Pings: h.Pings, Standing: h.Standing,
		Tutored: h.Tutored, Founded: h.Founded, JoinedAt: h.NewFactionAt, CreatedAt: h.CreatedAt, RetiredAt: h.RetiredAt,
		Stars: h.Stars, Deeds: h.Deeds, Title: h.Title, Taught: sc.TaughtTo(h.ID), SeenAt: h.SeenAt, Absent: h.Absent, Pack: sc.Pack(h.ID),
	}
	d.OwnResults = ownResultDossiers(sc, h.ID)
	d.Marches, d.Honours = marchDossiers(sc, h.ID), honourDossiers(sc, h.ID)
	received, sent := sc.InvitationsTo(h.ID), sc.InvitationsFrom(h.ID)
	for _, tie := range sc.MembershipsOf(h.ID) {
		faction, _ := sc.Faction(tie.Faction)
		d.Factions = append(d.Factions, FactionDossier{
			Name: faction.Name, Status: tie.Status, Founder: faction.Founder == h.ID, Made: faction.Maker == h.ID, Named: faction.Namer == h.ID,
			Received: len(factions.InvitationsFor(tie.Faction, received)), Sent: len(factions.InvitationsFor(tie.Faction, sent)),
		})
	}
	for _, n := range sc.NoticesOf(h.ID) {
		faction, _ := sc.Faction(n.Faction)
		d.Notices = append(d.Notices, NoticeDossier{n.Kind, n.Battle, faction.Name, n.Thing, n.Status, n.At, n.Amount})
	}
	for _, gift := range sc.GiftsOf(h.ID) {
		d.Gifts = append(d.Gifts, GiftDossier{gift.Thing, gift.From == h.ID, gift.Status, gift.At})
	}
	for _, m := range sc.MovementsOf(h.ID) {
		d.Ledger = append(d.Ledger, MovementDossier{m.Thing.Name(), m.Amount, m.Cause, m.At})
	}
	d.Purse, d.Trading = purseDossier(sc, h.ID), tradingDossier(sc, h)
	d.Calls = sc.Listens(h.User)
	for _, t := range sc.Tidings() {
		if slices.Contains(t.Heroes, h.ID) {
			d.Tidings = append(d.Tidings, TidingDossier{t.Kind, t.Battle, t.Thing, t.At})
		}
	}
	for _, timer := range sc.TimersOf(db.Subject{Player: h.ID}) {
		d.Timers = append(d.Timers, timer.Kind)
	}
	for _, entry := range sc.EntriesOf(h.ID) {
		battle, _ := sc.Battle(entry.Battle)
		d.Battles = append(d.Battles, battleDossier(sc, battle, entry))
	}
	return d
}

func battleDossier(sc *work.Scope, b db.Battle, entry db.Entry) BattleDossier {
	d := BattleDossier{Number: b.ID, Stage: b.Title, Difficulty: b.Difficulty, Began: b.CreatedAt, Status: entry.Status, Result: b.Result, Rewards: entry.Reward}
	if b.Host == entry.Hero {
		if commanded, said := sc.Commanded(b.ID); said {
			d.Commanded = &commanded
		}
	}
	return d
}
