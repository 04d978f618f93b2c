package herald

import (
	"slices"
	"strconv"
	"time"

	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/stages"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// upsetGap is how far above the winner a favourite must have been rated.
const upsetGap = 100

func init() { battles.OnTurn(onTurn) }

// onTurn hears of every turn but a march's, which is secret until dusk. Of a private battle it notes only that somebody has played.
func onTurn(w *work.Work, lb *battles.Loaded, by game.HeroID) {
	if battles.IsMarch(lb.Battle) {
		return
	}
	var deeds []db.Tiding
	public := !lb.Private() && !lb.Secluded
	if public && lb.Result == game.Won && !battles.OnOwnStage(lb.Battle) {
		deeds = deedsOf(w, lb)
	}
	h := w.Herald()
	if !appointed(w.Scope, &h) {
		return
	}
	changed := by != 0 && w.Now.Sub(h.PlayedAt).Abs() >= time.Hour
	if changed {
		wake(w, &h)
	}
	switch {
	case !awake(&h, w.Now):
	case len(deeds) > 0:
		for _, deed := range deeds {
			note(w, &h, deed)
		}
		if changed = true; hasRoom(spent(w.Scope)) {
			post(w, waiting(w.Scope)...)
		}
	case lb.Turn == 1 && forming(lb) && mayCall(w.Scope, lb):
		post(w, note(w, &h, db.Tiding{Kind: Call, Battle: lb.ID, Heroes: []game.HeroID{lb.Host}}))
		changed = true
	}
	if changed {
		w.Tx.PutHerald(&h)
	}
}

// forming reports whether anybody at all could join a battle, and be there for its start.
func forming(lb *battles.Loaded) bool {
	stranger := &game.Hero{ID: db.UnknownHero, Class: lb.State.Setup.Classes[0].ID, Unsettled: !lb.State.Traits().Lobby}
	return lb.Who == db.Anyone && !lb.Secluded && lb.Guest == 0 && !lb.Paused && lb.Stall == "" && lb.Round <= 1 && lb.State.MayJoin(stranger) == nil
}

// mayCall allows one call a day for each player, whatever heroes they go through.
func mayCall(sc *work.Scope, lb *battles.Loaded) bool {
	leads := spent(sc)
	calls := sift.Keep(leads, func(t db.Tiding) bool { return t.Kind == Call })
	host, _ := sc.Hero(lb.Host)
	return hasRoom(leads) && len(calls) < mostCalls && !slices.ContainsFunc(calls, func(t db.Tiding) bool {
		earlier, exists := sc.Hero(t.Heroes[0])
		return !exists || earlier.User == host.User
	})
}

// deedsOf lists what was great about a won battle. It records the bosses slain, herald or no herald.
func deedsOf(w *work.Work, lb *battles.Loaded) (deeds []db.Tiding) {
	var winners, masters []game.HeroID
	var finds []db.Tiding
	for _, seat := range lb.State.Outcome.Winners {
		player := lb.Players[lb.State.Hero(seat).ID]
		if player == nil {
			continue
		}
		reward := player.Entry.Reward
		winners = append(winners, player.ID)
		if lb.Difficulty == game.Heroic && reward.Stars == (game.Stars{Won: true, NoneFell: true, Feat: true}) && reward.NewStars.Count() > 0 {
			masters = append(masters, player.ID)
		}
		for _, drop := range reward.Drops {
			if drop.Item != nil && drop.Item.Rarity == game.Legendary {
				finds = append(finds, db.Tiding{Kind: Legend, Battle: lb.ID, Heroes: []game.HeroID{player.ID}, Thing: drop.Name()})
			}
		}
	}
	for i := range lb.State.Mobs {
		mob := &lb.State.Mobs[i]
		if boss := lb.State.KindOf(mob).Name; mob.Boss && !mob.Alive() && len(winners) > 0 && w.Tx.NoteSlain(boss) && !slainLongAgo(w.Scope, lb, boss) {
			deeds = append(deeds, db.Tiding{Kind: Slaying, Battle: lb.ID, Heroes: winners, Thing: boss})
		}
	}
	if len(masters) > 0 {
		deeds = append(deeds, db.Tiding{Kind: Mastery, Battle: lb.ID, Heroes: masters})
	}
	return slices.Concat(deeds, finds, upsetIn(lb))
}

// slainLongAgo looks for a win over a boss from before such deaths were recorded.
func slainLongAgo(sc *work.Scope, lb *battles.Loaded, boss string) bool {
	if lb.Week == 0 && sc.WonOpenly(lb.Stage, lb.ID) {
		return true
	}
	for number := 1; number <= stages.Last; number++ {
		if !sc.WonOpenly(strconv.Itoa(number), lb.ID) {
			continue
		}
		stage := sc.Core.Content.Stage(number)
		for _, wave := range stage.Waves {
			if slices.ContainsFunc(wave.Mobs, func(s game.Spawn) bool { return s.Boss && stage.Kinds[s.Kind].Name == boss }) {
				return true
			}
		}
	}
	return false
}

// upsetIn finds the widest gap by which a rated arena's winner was the underdog.
func upsetIn(lb *battles.Loaded) (upset []db.Tiding) {
	widest := upsetGap - 1
	for _, seat := range lb.State.Outcome.Winners {
		for other, f := range lb.State.Seats() {
			winner, loser := lb.Players[lb.State.Hero(seat).ID], lb.Players[f.ID]
			if winner == nil || loser == nil || !winner.Entry.Reward.Rated || !loser.Entry.Reward.Rated || f.Left || lb.State.Placing(other) == 1 {
				continue
			}
			if gap := loser.Rating - loser.Entry.Reward.Rating - (winner.Rating - winner.Entry.Reward.Rating); gap > widest {
				widest, upset = gap, []db.Tiding{{Kind: Upset, Battle: lb.ID, Heroes: []game.HeroID{winner.ID, loser.ID}}}
			}
		}
	}
	return upset
}
