package service

import (
	"slices"
	"time"

	"troubadour/db"
	"troubadour/game"
	"troubadour/game/ai"
)

// play applies one action for a hero, or for the clock, and commits the turn.
func (w *work) play(m *match, by game.HeroID, action game.Action) (*Table, error) {
	if err := m.apply(by, action); err != nil {
		return nil, err
	}
	return w.commit(m, by)
}

// commit finishes the turn and stores it with all that follows from it: the
// heroes' progress, rewards, the clock and the post. The match is then spent.
func (w *work) commit(m *match, by game.HeroID) (*Table, error) {
	if !m.Paused {
		state, actions, events, err := ai.Attend(m.state)
		if err != nil {
			return nil, err
		}
		m.state, m.actions, m.events = state, append(m.actions, actions...), append(m.events, events...)
	}
	opensRound := m.Turn == 0 || m.state.Round != m.Round
	m.Turn++
	m.Phase, m.Round, m.Result = m.state.Phase, m.state.Round, m.state.Outcome.Result
	w.tx.AddTurn(&db.Turn{Battle: m.ID, Number: m.Turn, Rules: game.RulesVersion, Actions: m.actions, Events: m.events, State: m.state, At: w.now})

	w.carryBack(m)
	w.updateEntries(m, by)
	if opensRound {
		stopClock(&m.Battle)
	}
	if m.Phase == game.Over {
		w.finish(m)
	}
	if by != 0 {
		w.noteSpare(&m.Battle)
	}
	w.tx.PutBattle(&m.Battle)
	w.announce(m, by, opensRound)
	return m.tableAt(db.Position{State: m.state, Events: m.events}, by), w.Err()
}

// carryBack is the one place where a battle changes its heroes' lasting state.
// Those who were alive began the turn refreshed, so their seats are the truth.
func (w *work) carryBack(m *match) {
	for _, f := range m.state.Seats() {
		player := m.players[f.ID]
		if player == nil || player.Entry.Status != db.Alive {
			continue
		}
		before := player.Hero
		player.Level, player.Survived = f.Level, f.Survived
		if m.Mode == game.Arena {
			w.carryFactions(m, player, f.Factions)
		}
		if player.Level != before.Level || player.Survived != before.Survived || player.NewFactionAt != before.NewFactionAt {
			w.tx.PutHero(&player.Hero)
		}
		for _, held := range player.objects {
			switch object := f.Carried(game.ObjectID(held.ID)); {
			case object == nil || object.Health == held.Object.Health:
			case object.Alive():
				held.Object.Health = object.Health
				w.tx.PutBelonging(&held)
			default:
				w.tx.DeleteBelonging(held.ID)
			}
		}
	}
}

func (w *work) carryFactions(m *match, player *Player, now []game.FactionID) {
	was := progressOf(player.Hero, player.Ties)
	for _, id := range was.Factions {
		if !slices.Contains(now, id) {
			w.recordLeave(player.Hero, m.factions[id])
		}
	}
	for _, id := range now {
		if was.In(id) {
			continue
		}
		// A faction deleted since the order was sealed still counts as joined.
		faction, exists := w.Faction(id)
		if !exists {
			w.tx.PutMembership(db.Membership{Hero: player.ID, Faction: id, Status: db.Former})
			continue
		}
		m.factions[id] = faction
		w.recordJoin(&player.Hero, was, faction)
	}
}

// updateEntries follows the seats, and passes the host's role on if it is vacant.
func (w *work) updateEntries(m *match, by game.HeroID) {
	var heir *Player
	for id, player := range m.players {
		entry, f := player.Entry, m.state.Hero(m.state.SeatOf(id))
		switch {
		case entry.Status == db.Kicked:
		case f == nil || f.Left:
			entry.Status = db.Left
		case m.Phase == game.Over:
			entry.Status = db.Finished
		case !f.Alive():
			entry.Status = db.Dead
		}
		if id == by && slices.ContainsFunc(m.actions, func(a game.Action) bool {
			return a.Kind == game.DoOrder && !a.Auto && a.Seat == m.state.SeatOf(id)
		}) {
			entry.LastTurn = m.Turn
		}
		if entry.Status != player.Entry.Status || entry.LastTurn != player.Entry.LastTurn {
			player.Entry = entry
			w.tx.PutEntry(&player.Entry)
		}
		if f != nil && !f.Left && (heir == nil || player.senior(heir)) {
			heir = player
		}
	}
	if host := m.state.Hero(m.state.SeatOf(m.Host)); (host == nil || host.Left) && heir != nil {
		m.Host = heir.ID
	}
}

func (p *Player) senior(other *Player) bool {
	return p.Entry.Seniority < other.Entry.Seniority || p.Entry.Seniority == other.Entry.Seniority && p.ID < other.ID
}

func (w *work) finish(m *match) {
	stopClock(&m.Battle)
	m.EndedAt, m.Paused, m.DueAt = w.now, false, time.Time{}
	w.endExclusions(m.ID)
	if m.Stall != "" {
		w.unstall(&m.Battle)
	}
	switch {
	case m.Result != game.Won:
	case m.Mode == game.Arena:
		w.rate(m)
	default:
		w.reward(m)
	}
}

// announce queues the turn's posts.
func (w *work) announce(m *match, by game.HeroID, opensRound bool) {
	if m.Private() {
		return
	}
	post := Post{Battle: m.ID, Turn: m.Turn, Hero: by, Kind: TurnPost}
	// A move, a sealed order and a word about absence are no news by themselves.
	news := slices.ContainsFunc(m.events, func(e game.Event) bool { return e.Kind != game.WentAway && e.Kind != game.CameBack })
	if opensRound && m.Phase != game.Over {
		post.Kind = RoundPost
	}
	if m.Round > 0 && (news || opensRound) || m.Phase == game.Lobby {
		w.post(post)
	}
	if m.Phase == game.Over {
		post.Kind = SummaryPost
		w.post(post)
	}
}
