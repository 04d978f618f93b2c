package view

import (
	"fmt"
	"slices"
	"strings"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/deeds"
	"troubadour/bot/internal/herald"
	"troubadour/bot/internal/outbox"
	"troubadour/bot/internal/puzzles"
	"troubadour/bot/service"
	"troubadour/game"
)

// Post is a public message. It mentions those given, who are to be pinged.
func (v Voice) Post(letter *outbox.Letter, ping []service.UserID) Screen {
	return v.post(letter).pinging(ping)
}

func (v Voice) post(letter *outbox.Letter) Screen {
	t := letter.Table
	switch letter.Kind {
	case service.InvitationPost:
		return v.screen(v.say("post.invitation", with("sender", plain(letter.From.Name)), with("guest", plain(letter.Guest.Name)), with("faction", plain(v.factionName(letter.About.Name))))).
			withButtons(Button{v.say("post.button.accept"), Go, Control{Kind: JoinFaction, Faction: letter.About.ID, Hero: letter.Guest.ID}})
	case service.ConsentPost:
		return v.consentPost(letter)
	case service.ReminderPost:
		return v.screen(v.title(t), v.say("post.reminder", with("when", relative(t.Deadline)))).
			withButtons(v.takeTurnButton(t))
	case service.PausePost:
		return v.screen(v.title(t), v.say("post.paused"))
	case service.ResumePost:
		return v.turnPost(t, nil, when(!t.Battle.Paused, v.say("post.resumed")))
	case outbox.DeadlinePost:
		return v.screen(v.title(t), v.say("post.time_given_back"), v.waiting(t)).withButtons(v.publicButtons(t)...)
	case deeds.CardPost:
		return v.cardPost(letter)
	case puzzles.SharePost:
		return v.puzzlePost(letter)
	case herald.Post:
		if bulletin, is := letter.Facts.(*herald.Bulletin); is {
			return v.heraldPost(bulletin, len(letter.Ping) > 0)
		}
	case service.SummaryPost:
		return v.summary(t, letter.Story, "")
	case service.TurnPost, service.RoundPost, outbox.NoticePost, outbox.MemberPost, outbox.ArchivePost:
	}
	return v.turnPost(t, v.narrate(t, t.Events), "")
}

func (s Screen) pinging(users []service.UserID) Screen {
	s.Ping, s.Footer = users, joinLines(s.Footer, strings.Join(each(users, mention), " "))
	return s
}

func (v Voice) consentPost(letter *outbox.Letter) Screen {
	guest, faction := plain(letter.Guest.Name), plain(v.factionName(letter.About.Name))
	if letter.Agreed() {
		return v.screen(v.say("post.agreed", with("guest", guest), with("faction", faction))).
			withButtons(Button{v.say("post.button.join_faction"), Go, Control{Kind: JoinFaction, Faction: letter.About.ID, Hero: letter.Guest.ID}})
	}
	return v.screen(v.say("post.request", with("guest", guest), with("faction", faction))).
		withButtons(Button{v.say("post.button.agree"), Go, Control{Kind: Consent, Battle: letter.Battle, Hero: letter.Guest.ID, Faction: letter.About.ID}})
}

func (v Voice) turnPost(t *answer.Table, told story, notice string) Screen {
	if t.State.Phase == game.Lobby {
		return v.lobby(t, append(told.whole(), notice))
	}
	within := func(room int) Screen {
		text, shortened := told.inPost(v, room)
		buttons, log := v.publicButtons(t), v.logButton(t)
		if t.State.Phase != game.Over {
			log.Control.Round = roundOf(t)
		}
		if shortened {
			buttons = append(buttons, log)
		}
		return v.screen(v.title(t), v.opening(t), notice, text).withButtons(buttons...)
	}
	screen := within(postRoom)
	screen.hasGoal = v.opening(t) != ""
	screen.Footer, screen.Picture, screen.terse = joinLines(v.hills(t), v.order(t), v.olderOpenings(t), v.waiting(t)), v.picture(t), new(within(wordyPostRoom))
	return screen
}

// olderOpenings repeats what has been exposed, unless this turn's own story tells of it.
func (v Voice) olderOpenings(t *answer.Table) string {
	if t.State.Phase != game.Playing || slices.ContainsFunc(t.Events, func(e game.Event) bool { return e.Kind == game.Exposed }) {
		return ""
	}
	return v.openings(t, 0)
}

func (v Voice) publicButtons(t *answer.Table) []Button {
	switch {
	case t.State.Phase == game.Over:
		return nil
	case t.State.Phase == game.Lobby:
		return v.lobbyButtons(t)
	case hasSeat(t):
		return []Button{v.takeTurnButton(t), v.joinButton(t.Battle.ID)}
	}
	return []Button{v.takeTurnButton(t)}
}

// opening sets the scene, on the turn that begins the first round.
func (v Voice) opening(t *answer.Table) string {
	for _, e := range t.Events {
		if e.Kind == game.RoundBegan && e.Round == 1 {
			return joinLines(intro(t), sentences(v.goal(t), v.featInReach(t), v.nextWave(t)), "-# "+v.terms(t))
		}
	}
	return ""
}

func intro(t *answer.Table) string {
	return when(t.State.Setup.Stage.Intro != "", "> "+plain(t.State.Setup.Stage.Intro))
}

func (v Voice) terms(t *answer.Table) string {
	b := t.Battle
	return details(v.say("post.hosted_by", with("host", plain(v.heroName(t, b.Host)))), v.say("post.pace", with("pace", v.duration(b.Pace))), when(b.Who == service.Allies, v.say("post.allies_only")))
}

// hills is the score that decides an arena at its round limit, leaders first.
func (v Voice) hills(t *answer.Table) string {
	held := func(seat game.Seat) int { return t.State.Hero(seat).HillRounds }
	holders := slices.DeleteFunc(t.State.Living(), func(seat game.Seat) bool { return held(seat) == 0 })
	slices.SortStableFunc(holders, func(a, b game.Seat) int { return held(b) - held(a) })
	scores := each(holders, func(seat game.Seat) string { return fmt.Sprintf("%s %d", v.name(t, seat.Ref()), held(seat)) })
	return when(len(scores) > 0, v.say("post.hills", with("scores", v.list(v.atMost(4, scores)))))
}

// order is the sequence of an arena's round.
func (v Voice) order(t *answer.Table) string {
	if !t.State.Traits().Sealed || t.State.Phase != game.Playing {
		return ""
	}
	return "-# " + v.say("post.sequence", with("heroes", v.list(v.atMost(6, v.names(t, t.State.Sequence())))))
}
