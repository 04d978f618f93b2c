package realm

import (
	"context"
	"errors"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
	"troubadour/internal/war"
	"troubadour/internal/war/march"
)

// lapseTimer calls off a march that no dusk can count any more.
const lapseTimer db.TimerKind = "lapse"

func init() {
	battles.OnEnd(countMarch)
	battles.OnEnd(earnMarches)
	work.OnTimer(lapseTimer, lapse)
}

// March sets out for the typed region, and reports whether it did. It does not if
// a march is under way, or no region is named, and the Front then shows how to go on.
func (a Area) March(ctx context.Context, c work.Caller, typed string) (f *Front, setOut bool, err error) {
	f, err = work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*Front, error) {
		f := frontOf(w.Scope, hero)
		if setOut = false; f.UnderWay != 0 {
			return f, nil
		}
		if err := f.mayMarch(); err != nil || spelling.Fold(typed) == "" {
			return f, err
		}
		region, err := f.pickRegion(typed)
		if err != nil {
			return nil, err
		}
		if w.Core.Content.Class(hero.Class) == nil {
			return nil, &answer.Refusal{Reason: answer.ClassRemoved, Text: string(hero.Class)}
		}
		f.UnderWay, f.Saved, setOut = f.Saved[0], f.Saved[1:], true
		w.Tx.SpendMarch(hero.User, f.UnderWay)
		w.Tx.PutMarch(db.March{March: war.March{Banner: f.Side, Region: region}, Battle: f.UnderWay, Season: f.Number, Hero: hero.ID, SetOut: f.Today()})
		f.Pledge.Hero = hero.ID
		w.Tx.PutPledge(f.Pledge)
		setup := march.Setup(w.Core.Content, march.At(uint64(f.season.Secret), f.Last.Map, region), hero.Class)
		_, err = battles.OpenForStandIns(w, battles.March{}, db.Battle{ID: f.UnderWay, Host: hero.ID, Pace: w.Server.Settings.Pace, CreatedAt: w.Now}, setup)
		return f, err
	})
	return f, setOut, err
}

func (s *Standing) mayMarch() error {
	switch {
	case s.Pledge.User == 0:
		return &answer.Refusal{Reason: NoBanner}
	case s.Side == war.Silence:
		return &answer.Refusal{Reason: BannerGone}
	case s.Phase == Mustering:
		return &answer.Refusal{Reason: StillMuster, Until: s.Begins()}
	case len(s.Saved) > 0:
		return nil
	}
	refusal := &answer.Refusal{Reason: NoMarchLeft, Until: s.Next}
	if s.Today() == war.Days {
		refusal.Reason = NoDayLeft
	}
	if s.CanEarn() {
		refusal.Number = 1
	}
	return refusal
}

// pickRegion prefers those within reach, where several fit.
func (s *Standing) pickRegion(typed string) (war.RegionID, error) {
	m, reach := s.Last.Map, s.Reach()
	var candidates []spelling.Candidate[war.RegionID]
	for id := range war.RegionID(len(m.Regions)) {
		candidates = append(candidates, spelling.Candidate[war.RegionID]{Value: id, Name: m.Regions[id].Name, Faint: !slices.Contains(reach, id)})
	}
	id, err := answer.Pick("", typed, candidates)
	refusal, refused := errors.AsType[*answer.Refusal](err)
	switch {
	case refused && refusal.Reason == answer.Ambiguous:
		return id, &answer.Refusal{Reason: WhichRegion, Text: typed, Names: refusal.Names}
	case refused:
		refusal = &answer.Refusal{Reason: NoSuchRegion, Text: typed}
	case slices.Contains(reach, id):
		return id, nil
	case m.Regions[id].Camp != war.Silence:
		refusal = &answer.Refusal{Reason: RegionIsCamp, Name: m.Regions[id].Name}
	default:
		refusal = &answer.Refusal{Reason: OutOfReach, Name: m.Regions[id].Name}
	}
	for _, id := range reach {
		refusal.Names = append(refusal.Names, m.Regions[id].Name)
	}
	return id, refusal
}

// countMarch gives a finished march to the coming dusk, if it set out today or yesterday in this season.
func countMarch(w *work.Work, lb *battles.Loaded) {
	if !battles.IsMarch(lb.Battle) {
		return
	}
	m, found := w.March(lb.ID)
	if !found {
		return
	}
	m.Stars, m.Day = lb.State.Outcome.Stars.Count(), db.MarchLapsed
	if last, found := w.LastDusk(m.Season); found && !Ended(last.Map) && m.SetOut >= last.Day {
		m.Day = last.Day + 1
		season, _ := w.Season(m.Season)
		hero, _ := w.Hero(m.Hero)
		if pledge, _ := w.PledgeOf(hero.User); pledge.Faction == season.Banners[m.Banner-1] {
			pledge.Stars += m.Stars
			w.Tx.PutPledge(pledge)
		}
	}
	w.Tx.PutMarch(m)
}

func lapse(w *work.Work, timer db.Timer) error {
	m, found := w.March(timer.Subject.Battle)
	if !found || m.Day != db.MarchUnderWay {
		return nil
	}
	m.Day = db.MarchLapsed
	w.Tx.PutMarch(m)
	lb, err := battles.LoadByID(w.Scope, m.Battle)
	switch {
	case battles.Damaged(err), battles.UnknownRules(err), err == nil && lb.Phase == game.Over:
		return nil
	case err == nil:
		_, err = battles.Play(w, lb, 0, game.Action{Kind: game.DoHalt})
	}
	return err
}

// earnMarches gives the day's extra march to each who has won a raid with another player.
func earnMarches(w *work.Work, lb *battles.Loaded) {
	if lb.Result != game.Won || !lb.State.Traits().Drops || battles.OnOwnStage(lb.Battle) {
		return
	}
	var winners []*answer.Player
	for _, seat := range lb.State.Outcome.Winners {
		if player := lb.Players[lb.State.Hero(seat).ID]; player != nil {
			winners = append(winners, player)
		}
	}
	if len(winners) < 2 {
		return
	}
	for _, player := range winners {
		s := StandingOf(w.Scope, player.Hero)
		if !s.CanEarn() {
			continue
		}
		s.Pledge.ExtraDay, player.Entry.Reward.March = s.Today(), true
		w.Tx.PutPledge(s.Pledge)
		w.Tx.PutEntry(&player.Entry)
		// It is told and numbered even if there is no room for it, as that would show who had marched.
		if number := w.Tx.NextBattleID(); len(s.Saved) <= MostSaved {
			w.Tx.SaveMarch(player.User, number)
		}
	}
}

// Return is a finished march, with how its player stands.
type Return struct {
	*Front
	March db.March
}

// MarchResult tells the caller of a finished march of theirs.
func (a Area) MarchResult(ctx context.Context, c work.Caller, battle db.BattleID) (Return, error) {
	return work.ReadAs(ctx, a.Core, c, func(sc *work.Scope, hero db.Hero) (Return, error) {
		m, _ := sc.March(battle)
		if m.Hero != hero.ID {
			return Return{}, &answer.Refusal{Reason: answer.Gone, Thing: answer.ABattle}
		}
		return Return{frontOf(sc, hero), m}, nil
	})
}
