package view

import (
	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/deeds"
	"troubadour/bot/internal/stages"
	"troubadour/bot/service"
	"troubadour/game"
	"troubadour/internal/phrase"
)

// starRow keeps each star in its own place: the win, nobody falling, the feat.
func starRow(s game.Stars) (row string) {
	for _, won := range []bool{s.Won, s.NoneFell, s.Feat} {
		row += when(won, "★") + when(!won, "☆")
	}
	return row
}

// starsInWords says which stars are won, and what the others ask.
func (v Voice) starsInWords(s game.Stars, feat game.Feat) []string {
	return []string{
		v.say(either(s.Won, "stars.won.win", "stars.missing.win")),
		v.say(either(s.NoneFell, "stars.won.none_fell", "stars.missing.none_fell")),
		v.say(either(s.Feat, "stars.won.feat", "stars.missing.feat"), with("feat", v.counted("status.feat."+phrase.Key(feat.Kind), feat.Count))),
	}
}

// keepsStars reports whether a battle is played for any.
func keepsStars(t *answer.Table) bool {
	return t.State.StarsInReach().Won && t.State.Setup.Stage.Depth > 0
}

// starsWon is a won raid's.
func (v Voice) starsWon(t *answer.Table) string {
	if !keepsStars(t) || !t.State.Outcome.Stars.Won {
		return ""
	}
	return details(v.starsInWords(t.State.Outcome.Stars, t.State.Setup.Stage.FeatOrDefault())...)
}

// bestHere is what the viewer has to beat.
func (v Voice) bestHere(t *answer.Table) string {
	player := t.Players[t.Viewer]
	if player == nil || !keepsStars(t) {
		return ""
	}
	best := player.StarsAt(stages.VenueOf(t.Battle, &t.State.Setup.Stage))
	return when(best.Won, v.say("stars.best", with("stars", starRow(best))))
}

// newStars names those that a player did not have before.
func (v Voice) newStars(t *answer.Table, player *answer.Player, wording phrase.Key) string {
	if battles.OnOwnStage(t.Battle) { // where nothing drops
		wording = "workshop.new_stars"
	}
	fresh := player.Entry.Reward.NewStars
	var names []string
	if fresh.Won {
		names = append(names, v.say("stars.name.win"))
	}
	if fresh.NoneFell {
		names = append(names, v.say("stars.name.none_fell"))
	}
	if fresh.Feat {
		names = append(names, v.say("stars.name.feat"))
	}
	return when(len(names) > 0, v.say(wording, with("count", len(names)), with("names", v.list(names))))
}

func (v Voice) starTotal(hero service.Hero) string {
	return v.say("stars.total", with("count", hero.StarTotal()), with("most", stages.MostStars))
}

func (v Voice) closingPassage() string { return "> *" + v.say("stars.ending.passage") + "*" }

// finale is told when a win has ended the campaign for any of the party.
func (v Voice) finale(t *answer.Table) string {
	var finishers []game.Seat
	for seat := range t.State.Seats() {
		if player := t.PlayerAt(seat); player != nil && player.Entry.Reward.Ending {
			finishers = append(finishers, seat)
		}
	}
	if len(finishers) == 0 {
		return ""
	}
	return joinLines(v.closingPassage(), sentences(
		v.say("stars.ending.earned", with("heroes", v.and(v.atMost(4, v.names(t, finishers)))), with("count", len(finishers)), with("title", v.titleName(deeds.Finisher))),
		v.say("stars.ending.beyond")))
}
