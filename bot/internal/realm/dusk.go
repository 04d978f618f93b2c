package realm

import (
	"fmt"

	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/internal/war"
)

func init() { work.OnTimer(duskTimer, onDusk) }

var watchers []func(*work.Work, db.Dusk)

// OnDusk declares, from an area's init, what it does in the transaction that settles a dusk, once all else
// is stored. Day 0 is the end of a muster, and [Ended] tells a season's last. The server is locked, so be brief.
func OnDusk(then func(*work.Work, db.Dusk)) { watchers = append(watchers, then) }

func onDusk(w *work.Work, _ db.Timer) (err error) {
	var dusk *db.Dusk
	switch s := w.LastSeason(); phaseOf(s) {
	case Mustering:
		dusk, err = muster(w, s)
	case Fighting:
		dusk, err = settle(w, s)
	case Resting:
	}
	if err != nil {
		return err
	}
	if phaseOf(w.LastSeason()) != Resting {
		next := ClockOf(w.Scope).after(w.Now)
		wind(w, next, next)
	}
	for i := 0; dusk != nil && i < len(watchers); i++ {
		watchers[i](w, *dusk)
	}
	return nil
}

// muster counts a dusk off, and at the last draws the map.
func muster(w *work.Work, s db.Season) (dusk *db.Dusk, err error) {
	if s.Muster--; s.Muster > 0 {
		w.Tx.PutSeason(&s)
		return dusk, nil
	}
	for _, tally := range w.Pledged() {
		s.Banners = append(s.Banners, tally.Faction)
	}
	if len(s.Banners) == 0 {
		w.Tx.DeleteSeason(s.Number)
		w.Tx.CarryPledges()
		return dusk, nil
	}
	dusk = &db.Dusk{Season: s.Number, At: w.Now}
	if dusk.Map, err = war.New(draw(w, s.Number, 1), len(s.Banners)); err != nil {
		return nil, err
	}
	w.Tx.PutSeason(&s)
	w.Tx.PutDusk(dusk)
	w.Tx.SaveMarches(MostSaved)
	return dusk, nil
}

func settle(w *work.Work, s db.Season) (_ *db.Dusk, err error) {
	last, found := w.LastDusk(s.Number)
	if !found {
		return nil, fmt.Errorf("season %d has no map; run `troubadour verify`", s.Number)
	}
	dusk := &db.Dusk{Season: s.Number, Day: last.Day + 1, At: w.Now}
	for i, id := range s.Banners {
		if bannerOf(w.Scope, id).Gone && !last.Map.Sides[i+1].Furled {
			dusk.Furled = append(dusk.Furled, war.Banner(i+1))
		}
	}
	if dusk.Map, dusk.Report, err = last.Map.Dusk(DayOf(w.MarchesOn(s.Number, dusk.Day), dusk.Furled)); err != nil {
		return nil, err
	}
	dusk.Report = Abridged(dusk.Report)
	w.Tx.PutDusk(dusk)
	for _, m := range w.MarchesOn(s.Number, db.MarchUnderWay) {
		if Ended(dusk.Map) || m.SetOut < dusk.Day {
			w.SetTimer(db.Timer{Subject: db.Subject{Battle: m.Battle}, Kind: lapseTimer}, 0)
		}
	}
	if Ended(dusk.Map) {
		endSeason(w, s, dusk.Map)
	} else {
		w.Tx.SaveMarches(MostSaved)
	}
	return dusk, nil
}

// Abridged is a report as it is stored. Its armies do not list their marches, as each look at the war reads it.
func Abridged(report war.Report) war.Report {
	for i := range report.Clashes {
		clash := &report.Clashes[i]
		clash.Defenders.Marches = nil
		for j := range clash.Attackers {
			clash.Attackers[j].Marches = nil
		}
	}
	return report
}

// DayOf is what the rules are given at a dusk.
func DayOf(marches []db.March, furled []war.Banner) war.Day {
	day := war.Day{Marches: make([]war.March, len(marches)), Furled: furled}
	for i, m := range marches {
		day.Marches[i] = m.March
	}
	return day
}
