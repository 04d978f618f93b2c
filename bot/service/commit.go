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
	m.Phase, m.Round, m.Result = m.state.Phase, m.state.Round, m.state.Outcome.Result
	w.storeTurn(m)
	w.fieldGear(m, opensRound)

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
	outgoing := m.Host
	m.Host = m.rightfulHost()
	w.tx.PutBattle(&m.Battle)
	w.announce(m, by, opensRound)
	w.tellOfHost(m, outgoing)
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

// updateEntries follows the seats.
func (w *work) updateEntries(m *match, by game.HeroID) {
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
		if id == by && slices.ContainsFunc(m.actions, func(a game.Action) bool { return isOwnOrder(a) && a.Seat == m.state.SeatOf(id) }) {
			entry.LastTurn = m.Turn
		}
		if entry.Status != player.Entry.Status || entry.LastTurn != player.Entry.LastTurn {
			player.Entry = entry
			w.tx.PutEntry(&player.Entry)
		}
	}
}

func isOwnOrder(a game.Action) bool { return a.Kind == game.DoOrder && !a.Auto }

func (w *work) finish(m *match) {
	stopClock(&m.Battle)
	m.EndedAt, m.Paused, m.DueAt = w.now, false, time.Time{}
	if m.Stall != "" {
		w.unstall(&m.Battle)
	}
	w.closeDown(&m.Battle)
	switch {
	case m.Result != game.Won:
	case m.Mode == game.Arena:
		w.rate(m)
	default:
		w.reward(m)
	}
}

// threadLife is how long after its battle a thread stays open, for the party to talk and go on.
const threadLife = Day

// closeDown lets go of what only an unfinished battle needs.
func (w *work) closeDown(b *Battle) {
	w.endExclusions(b.ID)
	w.tx.ForgetFielded(b.ID)
	if b.OwnThread {
		b.DueAt = w.netNow().Add(threadLife)
	}
}

// announce queues the turn's posts, with the notices that they carry.
func (w *work) announce(m *match, by game.HeroID, opensRound bool) {
	if m.Private() {
		return
	}
	post := Post{Battle: m.ID, Turn: m.Turn, Hero: by, Kind: TurnPost}
	if opensRound && m.Phase != game.Over {
		post.Kind = RoundPost
	}
	var shown int64
	if m.Round > 0 && (isNews(m.events) || opensRound) || m.Phase == game.Lobby {
		shown = w.post(post)
	}
	switch {
	case m.Phase == game.Over:
		post.Kind = SummaryPost
		if !slices.ContainsFunc(m.actions, isOwnOrder) { // only an order is answered with the result
			by = 0
		}
		w.tellPlayers(m, w.post(post), Notice{Kind: db.EndNotice}, by)
	case m.Turn == 1:
		w.tellPlayers(m, shown, Notice{Kind: db.DraftNotice, From: by}, by)
	case opensRound && m.state.Silence == game.MaxSilence-1:
		w.tellPlayers(m, shown, Notice{Kind: db.LastCallNotice}, 0)
	}
}

// tellPlayers has a post bring a notice to all who have not left the battle, but for one.
func (w *work) tellPlayers(m *match, post int64, n Notice, except game.HeroID) {
	for _, seat := range m.state.Players() {
		if n.Hero, n.Battle = m.state.Hero(seat).ID, m.ID; n.Hero != except {
			w.tellIn(post, n)
		}
	}
}
