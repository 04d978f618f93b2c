package view

import (
	"cmp"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/stages"
	"troubadour/bot/service"
	"troubadour/game"
	"troubadour/internal/phrase"
	"troubadour/render"
)

func (v Voice) battleName(b service.Battle) string {
	return v.say("status.battle", with("number", int(b.ID))) + dot + v.battleTitle(b) + when(b.Difficulty == game.Heroic, dot+v.say("stars.heroic"))
}

// ThreadName is the name of a battle's thread. It holds nothing that a player typed.
func (v Voice) ThreadName(b service.Battle) string { return v.battleName(b) }

func (v Voice) title(t *answer.Table) string {
	if t.Battle.Stage == stages.TutorialStage {
		return details(v.say("status.tutorial"), v.progress(t))
	}
	return details("**"+plain(v.battleName(t.Battle))+"**", v.progress(t))
}

func (v Voice) progress(t *answer.Table) string {
	switch t.State.Phase {
	case game.Lobby:
		return v.say("status.lobby")
	case game.Over:
		return v.say("status.over")
	case game.Playing:
	}
	return v.say("status.round", with("round", t.State.Round), with("rounds", t.State.Setup.Stage.Rounds))
}

// where links to where a battle posts.
func (v Voice) where(b service.Battle) string {
	if b.Private() {
		return v.say("status.private")
	}
	return channelLink(b.Place.Channel)
}

func (v Voice) goal(t *answer.Table) string {
	s := t.State
	if s.Setup.Puzzle != nil {
		return v.puzzleTask(t)
	}
	var marked, shrines, totems []string
	for piece := range s.Pieces() {
		if mob := s.Mob(piece.Ref); mob != nil && mob.Marked {
			marked = append(marked, v.name(t, piece.Ref))
		}
		if fixture := s.Fixture(piece.Ref); fixture != nil && fixture.Kind == game.Shrine {
			shrines = append(shrines, v.say("status.goal.shrine", with("name", v.name(t, piece.Ref))))
		} else if fixture != nil && fixture.Kind == game.Totem {
			totems = append(totems, v.say("status.goal.totem", with("name", v.name(t, piece.Ref)), with("cell", piece.Cell.String())))
		}
	}
	switch s.Setup.Stage.Goal {
	case game.DefeatAll:
		return v.say("status.goal.defeat")
	case game.SlayMarked:
		return v.say(either(len(marked) > 0, "status.goal.slay", "status.goal.slay_later"), with("mobs", v.and(marked)))
	case game.Protect:
		return v.say("status.goal.protect", with("shrines", v.and(slices.Compact(shrines))))
	case game.Destroy:
		return v.say("status.goal.destroy", with("totems", v.and(totems)))
	}
	return v.say("status.goal.outlive")
}

// waiting says who is still to act, and until when.
func (v Voice) waiting(t *answer.Table) string {
	s := t.State
	switch {
	case s.Phase == game.Over:
		return v.verdict(t)
	case t.Battle.Paused:
		return v.say("status.waiting.paused")
	case unanswered(t):
		return v.challengeStatus(t)
	case s.Phase == game.Lobby && t.Hosting():
		return v.say(either(t.Deadline.IsZero(), "status.waiting.you", "status.waiting.you_or_time"), with("time", relative(t.Deadline)))
	case s.Phase == game.Lobby:
		return v.say(either(t.Deadline.IsZero(), "status.waiting.host", "status.waiting.host_or_time"),
			with("host", plain(v.heroName(t, t.Battle.Host))), with("time", relative(t.Deadline)))
	case t.WaitsForHost():
		return sentences(v.say("status.waiting.commanded", with("host", plain(v.heroName(t, t.Battle.Host))),
			with("heroes", v.and(v.names(t, slices.DeleteFunc(s.Pending(), func(seat game.Seat) bool { return !s.Hero(seat).IsCompanion() }))))), v.deadline(t))
	case s.Deserted():
		return sentences(v.say("status.waiting.deserted"),
			when(!t.Deadline.IsZero(), v.say("status.waiting.standing_orders", with("time", relative(t.Deadline)))),
			v.counted("status.waiting.silence", game.MaxSilence-s.Silence))
	}
	var away []game.Seat
	for _, seat := range s.Living() {
		if s.Hero(seat).Away {
			away = append(away, seat)
		}
	}
	return sentences(when(len(s.Awaited()) > 0, v.say("status.waiting.heroes", with("heroes", v.and(v.atMost(6, v.castOf(t).names(s.Awaited())))))),
		v.deadline(t),
		when(len(away) > 0, v.say("status.waiting.away", with("heroes", v.and(v.atMost(4, v.names(t, away)))))))
}

func (v Voice) deadline(t *answer.Table) string {
	return when(!t.Deadline.IsZero(), v.say("status.waiting.deadline", with("time", relative(t.Deadline))))
}

// placedTitle also links to the battle, for a reply that is read somewhere else.
func (v Voice) placedTitle(t *answer.Table) string {
	return details(v.title(t), when(!t.Battle.Private() && !t.Here, v.where(t.Battle)))
}

func (v Voice) nextWave(t *answer.Table) string {
	if !t.State.Traits().Mobs || t.State.Phase != game.Playing || len(t.State.WavesToCome()) == 0 {
		return ""
	}
	wave := t.State.WavesToCome()[0]
	if wave.Round > t.State.Setup.Stage.Rounds && t.State.Setup.Puzzle != nil {
		return ""
	}
	return v.say("status.wave", with("count", len(wave.Mobs)), with("round", wave.Round))
}

func (v Voice) verdict(t *answer.Table) string {
	switch o := t.State.Outcome; {
	case o.Result == game.Won && !t.State.Traits().Sides:
		return v.counted("status.verdict.victory", t.State.Round)
	case o.Result == game.Won && len(o.Winners) == 0:
		return v.say("status.verdict.nobody")
	case o.Result == game.Won:
		return v.say("status.win."+cmp.Or(phrase.Key(o.Cause), "last_standing"),
			with("winners", v.and(v.atMost(6, v.names(t, o.Winners)))), with("count", len(o.Winners)))
	case o.Result == game.Halted:
		return v.say("status.verdict.halted")
	case unanswered(t):
		return v.challengeStatus(t)
	default:
		return v.counted("status.ending."+cmp.Or(phrase.Key(o.Cause), "all_left"), game.MaxSilence)
	}
}

var badges = Palette()

// badge is a faction's own, or the one that its number gives it.
func badge(f service.Faction) render.Badge {
	b := badges.Of(f)
	return render.Badge{Colour: render.Colour(b.Colour), Emblem: render.Emblem(b.Emblem)}
}

func (v Voice) scene(t *answer.Table) render.Scene {
	if drawn := v.forPictures(); drawn != v {
		v, t = drawn, t.AsStored()
	}
	heroes := map[game.Seat]render.Nameplate{}
	for seat := range t.State.Seats() {
		heroes[seat] = render.Nameplate{Name: v.typedName(t, seat.Ref()), Factions: each(t.FactionsOf(seat), badge)}
	}
	return render.Scene{State: t.State, Events: t.Events, Heroes: heroes, Focus: t.Seat(), Language: v.language}
}

func (v Voice) picture(t *answer.Table) *Picture { return &Picture{Scene: v.scene(t), table: t} }

// dangerPicture shades the floor by what could reach the seat there.
func (v Voice) dangerPicture(t *answer.Table, seat game.Seat) *Picture {
	p := v.picture(t)
	p.Scene.Focus, p.Scene.Danger = seat, t.State.Danger(seat)
	return p
}

// frame shows a turn under the number of its own round, though the next may have begun with it.
func (v Voice) frame(t *answer.Table) render.Scene {
	sc, state := v.scene(t), *t.State
	state.Round, sc.State = roundOf(t), &state
	return sc
}

func (v Voice) replayPicture(story []*answer.Table) *Picture {
	if len(story) == 0 {
		return nil
	}
	p := v.picture(story[len(story)-1])
	p.Replay = each(story, v.frame)
	return p
}
