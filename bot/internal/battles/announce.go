package battles

import (
	"slices"

	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// announce queues the turn's posts, with the notices that they carry.
func announce(w *work.Work, lb *Loaded, by game.HeroID, opensRound bool) {
	if lb.Private() {
		return
	}
	post := db.Post{Battle: lb.ID, Turn: lb.Turn, Hero: by, Kind: db.TurnPost}
	if opensRound && lb.Phase != game.Over {
		post.Kind = db.RoundPost
	}
	var shown int64
	if lb.Round > 0 && (isNews(lb.events) || opensRound) || lb.Phase == game.Lobby {
		shown = w.Queue(post)
	}
	switch {
	case lb.Phase == game.Over:
		post.Kind = db.SummaryPost
		if !slices.ContainsFunc(lb.actions, isOwnOrder) { // only an order is answered with the result
			by = 0
		}
		tellPlayers(w, lb, w.Queue(post), db.Notice{Kind: db.EndNotice}, by)
	case lb.Turn == 1:
		tellPlayers(w, lb, shown, db.Notice{Kind: db.DraftNotice, From: by}, by)
	case opensRound && lb.State.Silence == game.MaxSilence-1:
		tellPlayers(w, lb, shown, db.Notice{Kind: db.LastCallNotice}, 0)
	}
}

// tellPlayers has a post bring a notice to all who have not left the battle, but for one.
func tellPlayers(w *work.Work, lb *Loaded, post int64, n db.Notice, except game.HeroID) {
	for _, seat := range lb.State.Players() {
		if n.Hero, n.Battle = lb.State.Hero(seat).ID, lb.ID; n.Hero != except {
			w.TellIn(post, n)
		}
	}
}
