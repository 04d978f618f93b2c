package sim

import (
	"cmp"
	"slices"

	"troubadour/game"
)

// Report is what a number of raids on one stage came to. Shares run from 0 to 1.
type Report struct {
	WinRate float64 `json:"win_rate"`
	// MedianRounds is the length of the median win, or 0 if there was none.
	MedianRounds int `json:"median_rounds"`
	// AttackShare divides the mobs' attacks on heroes, up to each battle's first
	// death, by the class that they were aimed at.
	AttackShare map[game.ClassID]float64 `json:"attack_share"`
	// FirstDeathShare divides the battles in which anyone died by who died first.
	FirstDeathShare map[game.ClassID]float64 `json:"first_death_share"`
	// AttacksOnImmune counts attacks aimed at a hero whom the mob could not hurt.
	AttacksOnImmune int `json:"attacks_on_immune"`
	// ActionShare divides each class's turns by what they were spent on.
	ActionShare map[game.ClassID]map[game.Verb]float64 `json:"action_share"`
	// The shares of battles won with all three stars, with nobody fallen, and with the stage's feat.
	ThreeStarRate float64 `json:"three_star_rate"`
	NoneFellRate  float64 `json:"none_fell_rate"`
	FeatRate      float64 `json:"feat_rate"`
	// AbilityShare has each ability of each class, and the share of the class's turns that it took.
	AbilityShare map[game.ClassID]map[game.AbilityID]float64 `json:"ability_share"`
	// BossAttackShare is the share of their turns on which bosses attacked, or nil if none had a turn.
	BossAttackShare *float64 `json:"boss_attack_share,omitempty"`
}

// raidVerbs are all that a raider can do.
var raidVerbs = []game.Verb{game.Attack, game.Cast, game.Heal, game.Defend, game.Use, game.Pass, game.Invoke}

type classVerb struct {
	class game.ClassID
	verb  game.Verb
}

type classAbility struct {
	class   game.ClassID
	ability game.AbilityID
}

// record is what happened in one raid.
type record struct {
	won        bool
	rounds     int
	party      []game.ClassID
	verbs      []classVerb
	aimedAt    []game.ClassID // up to the first death
	firstDeath game.ClassID
	onImmune   int

	stars                  game.Stars
	known, invoked         []classAbility
	bossTurns, bossAttacks int
}

// note takes down one turn, and the mobs' turns that followed it.
func (r *record) note(before, after *game.State, turn game.Action, events []game.Event) {
	r.verbs = append(r.verbs, classVerb{before.Hero(turn.Seat).Class, turn.Order.Verb})
	if turn.Order.Verb == game.Invoke {
		r.invoked = append(r.invoked, classAbility{before.Hero(turn.Seat).Class, turn.Order.Ability})
	}
	r.noteBosses(before, after, events)
	for i := range events {
		e := &events[i]
		seat := e.Target.Seat()
		switch {
		case seat == 0:
		case e.Kind == game.Fell && r.firstDeath == "":
			r.firstDeath = after.Hero(seat).Class
		case e.Kind == game.Struck:
			seat = cmp.Or(e.Blow.Meant, seat)
			if isImmune(before, after, turn, e) {
				r.onImmune++
			}
			if r.firstDeath == "" {
				r.aimedAt = append(r.aimedAt, after.Hero(seat).Class)
			}
		}
	}
}

// noteBosses counts a turn for each boss that acted, or that stood through a whole round without.
func (r *record) noteBosses(before, after *game.State, events []game.Event) {
	for i := range before.Mobs {
		if !before.Mobs[i].Boss {
			continue
		}
		attacked := slices.ContainsFunc(events, func(e game.Event) bool { return e.Kind == game.Struck && e.Actor == game.MobAt(i) })
		if attacked {
			r.bossAttacks++
		}
		if attacked || after.Round > before.Round && after.Mobs[i].Alive() {
			r.bossTurns++
		}
	}
}

// isImmune reports whether a mob's blow could not have hurt the hero whom it was aimed at.
func isImmune(before, after *game.State, turn game.Action, e *game.Event) bool {
	strike, ward := after.KindOf(after.Mob(e.Actor)).Strike(), e.Blow.Meant
	if ward == 0 {
		return e.Blow.Armour >= strike.Total().Max
	}
	defence := before.DefenceOf(ward.Ref())
	defence.Guarding = defence.Guarding || turn.Seat == ward && turn.Order.Verb == game.Defend
	return strike.Against(defence, !after.Board().Sight(e.From).Has(after.Hero(ward).Cell)).Max == 0
}

func summarise(records []record) Report {
	var report Report
	var winRounds []int
	attacks, deaths, verbs := map[game.ClassID]int{}, map[game.ClassID]int{}, map[game.ClassID]map[game.Verb]int{}
	party := records[0].party
	for _, class := range party {
		verbs[class] = map[game.Verb]int{}
	}
	for _, r := range records {
		if r.won {
			winRounds = append(winRounds, r.rounds)
		}
		if r.firstDeath != "" {
			deaths[r.firstDeath]++
		}
		for _, class := range r.aimedAt {
			attacks[class]++
		}
		for _, d := range r.verbs {
			verbs[d.class][d.verb]++
		}
		report.AttacksOnImmune += r.onImmune
	}
	if slices.Sort(winRounds); len(winRounds) > 0 {
		report.MedianRounds = winRounds[len(winRounds)/2]
	}
	report.WinRate = float64(len(winRounds)) / float64(len(records))
	report.AttackShare, report.FirstDeathShare = shares(party, attacks), shares(party, deaths)
	report.ActionShare = map[game.ClassID]map[game.Verb]float64{}
	for class, counts := range verbs {
		report.ActionShare[class] = shares(raidVerbs, counts)
	}
	report.addStars(records)
	report.addAbilities(records, verbs)
	return report
}

func (report *Report) addStars(records []record) {
	rate := func(earned func(game.Stars) bool) float64 {
		n := 0
		for i := range records {
			if earned(records[i].stars) {
				n++
			}
		}
		return float64(n) / float64(len(records))
	}
	report.ThreeStarRate = rate(func(s game.Stars) bool { return s.Count() == 3 })
	report.NoneFellRate = rate(func(s game.Stars) bool { return s.NoneFell })
	report.FeatRate = rate(func(s game.Stars) bool { return s.Feat })
}

// addAbilities also gives the bosses' share of attacks, which abilities are what lowers.
func (report *Report) addAbilities(records []record, verbs map[game.ClassID]map[game.Verb]int) {
	uses, bossTurns, bossAttacks := map[classAbility]int{}, 0, 0
	for i := range records {
		r := &records[i]
		for _, known := range r.known {
			uses[known] = max(0, uses[known]) // one that is never used is listed too
		}
		for _, invoked := range r.invoked {
			uses[invoked]++
		}
		bossTurns, bossAttacks = bossTurns+r.bossTurns, bossAttacks+r.bossAttacks
	}
	report.AbilityShare = map[game.ClassID]map[game.AbilityID]float64{}
	for class := range verbs {
		report.AbilityShare[class] = map[game.AbilityID]float64{}
	}
	for used, n := range uses {
		turns := 0
		for _, count := range verbs[used.class] {
			turns += count
		}
		report.AbilityShare[used.class][used.ability] = float64(n) / float64(max(1, turns))
	}
	if bossTurns > 0 {
		report.BossAttackShare = new(float64(bossAttacks) / float64(bossTurns))
	}
}

// shares gives each key its part of the counts' total, and 0 if there is none.
func shares[K comparable](keys []K, counts map[K]int) map[K]float64 {
	total := 0
	for _, n := range counts {
		total += n
	}
	parts := make(map[K]float64, len(keys))
	for _, key := range keys {
		parts[key] = float64(counts[key]) / float64(max(1, total))
	}
	return parts
}
