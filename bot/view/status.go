package view

import (
	"fmt"
	"slices"

	"troubadour/bot/service"
	"troubadour/game"
	"troubadour/render"
)

func (v Voice) battleName(b service.Battle) string {
	return fmt.Sprintf("Battle %d%s%s", b.ID, dot, b.Title)
}

// ThreadName is the name of a battle's thread. It holds nothing that a player typed.
func (v Voice) ThreadName(b service.Battle) string { return v.battleName(b) }

func (v Voice) title(t *service.Table) string {
	if t.Battle.Stage == service.TutorialStage {
		return details("**Tutorial**", v.progress(t))
	}
	return details("**"+plain(v.battleName(t.Battle))+"**", v.progress(t))
}

func (v Voice) progress(t *service.Table) string {
	switch t.State.Phase {
	case game.Lobby:
		return "lobby"
	case game.Over:
		return "over"
	default:
		return fmt.Sprintf("round %d of %d", t.State.Round, t.State.Setup.Stage.Rounds)
	}
}

// where links to where a battle posts.
func (v Voice) where(b service.Battle) string {
	if b.Private() {
		return "private"
	}
	return channelLink(b.Place.Channel)
}

func (v Voice) goal(t *service.Table) string {
	s := t.State
	var marked, shrines, totems []string
	for piece := range s.Pieces() {
		if mob := s.Mob(piece.Ref); mob != nil && mob.Marked {
			marked = append(marked, v.name(t, piece.Ref))
		}
		if fixture := s.Fixture(piece.Ref); fixture != nil && fixture.Kind == game.Shrine {
			shrines = append(shrines, "the "+v.name(t, piece.Ref))
		} else if fixture != nil && fixture.Kind == game.Totem {
			totems = append(totems, fmt.Sprintf("the %s at %s", v.name(t, piece.Ref), piece.Cell))
		}
	}
	switch s.Setup.Stage.Goal {
	case game.DefeatAll:
		return "Goal: defeat every mob."
	case game.SlayMarked:
		return "Goal: slay " + v.and(marked) + when(len(marked) == 0, "the marked mob, when it comes") + "."
	case game.Protect:
		return "Goal: protect " + v.and(slices.Compact(shrines)) + "."
	case game.Destroy:
		return "Goal: destroy " + v.and(totems) + "."
	}
	return "Goal: outlive every hero who is not your ally. If time runs out, most rounds on a hill wins."
}

// waiting says who is still to act, and until when.
func (v Voice) waiting(t *service.Table) string {
	s := t.State
	switch {
	case s.Phase == game.Over:
		return v.verdict(t)
	case t.Battle.Paused:
		return "⏸️ Paused by a moderator."
	case s.Phase == game.Lobby:
		host := plain(v.heroName(t, t.Battle.Host)) + " says so"
		if t.Hosting() {
			host = "you press Start"
		}
		return sentences("It starts when " + host + when(!t.Deadline.IsZero(), ", or "+relative(t.Deadline)) + ".")
	case s.Deserted():
		return sentences("💤 Everyone is away.", when(!t.Deadline.IsZero(), "Standing orders play "+relative(t.Deadline)+"."),
			fmt.Sprintf("The battle ends after %s with no order.", count(game.MaxSilence-s.Silence, "more deadline")))
	}
	var away []game.Seat
	for _, seat := range s.Living() {
		if s.Hero(seat).Away {
			away = append(away, seat)
		}
	}
	return sentences("⏳ Still to act: "+v.and(v.atMost(6, v.castOf(t).names(s.Awaited())))+".",
		v.deadline(t),
		when(len(away) > 0, "Away: "+v.and(v.atMost(4, v.names(t, away)))+"."))
}

func (v Voice) deadline(t *service.Table) string {
	return when(!t.Deadline.IsZero(), "Deadline "+relative(t.Deadline)+".")
}

// placedTitle also links to the battle, for a reply that is read somewhere else.
func (v Voice) placedTitle(t *service.Table) string {
	return details(v.title(t), when(!t.Battle.Private() && !t.Here, v.where(t.Battle)))
}

func (v Voice) nextWave(t *service.Table) string {
	if t.State.Mode() != game.Raid || t.State.Phase != game.Playing || len(t.State.WavesToCome()) == 0 {
		return ""
	}
	wave := t.State.WavesToCome()[0]
	return fmt.Sprintf("%s %s in round %d.", count(len(wave.Mobs), "more mob"), agree(len(wave.Mobs), "comes", "come"), wave.Round)
}

func (v Voice) verdict(t *service.Table) string {
	o, rounds := t.State.Outcome, v.counted("count.rounds", t.State.Round)
	winners := v.and(v.atMost(6, v.names(t, o.Winners)))
	switch {
	case o.Result == game.Won && t.State.Mode() == game.Raid:
		return "🏆 **Victory** in " + rounds + "!"
	case o.Result == game.Won && len(o.Winners) == 0:
		return "Nobody is left standing."
	case o.Result == game.Won:
		return "🏆 **" + winners + agree(len(o.Winners), " wins", " share the win") + "**" + arenaCauses[o.Cause]
	case o.Result == game.Halted:
		return "🛑 The battle was stopped, with no result."
	}
	return endings[o.Cause]
}

var arenaCauses = map[game.Cause]string{
	"":              ", with no rival left standing.",
	game.HeldHills:  " at the round limit, by most rounds on a hill.",
	game.Healthiest: " at the round limit, by share of health.",
}

var endings = map[game.Cause]string{
	game.AllDead:    "☠️ **Defeat.** Every hero has fallen.",
	game.WardFell:   "☠️ **Defeat.** What you were protecting has fallen.",
	game.RoundLimit: "☠️ **Defeat.** The rounds ran out.",
	game.AllAway:    fmt.Sprintf("💤 The battle is abandoned: %d deadlines passed with everyone away.", game.MaxSilence),
	game.NoContest:  "🚪 The lobby has closed: an arena needs two heroes who are not allies.",
	"":              "🚪 The battle is abandoned: everyone has left.",
}

var badges = Palette()

// badge is a faction's own, or the one that its number gives it.
func badge(f service.Faction) render.Badge {
	b := badges.Of(f)
	return render.Badge{Colour: render.Colour(b.Colour), Emblem: render.Emblem(b.Emblem)}
}

func (v Voice) scene(t *service.Table) render.Scene {
	heroes := map[game.Seat]render.Nameplate{}
	for seat := range t.State.Seats() {
		heroes[seat] = render.Nameplate{Name: t.Name(seat.Ref()), Factions: each(t.FactionsOf(seat), badge)}
	}
	return render.Scene{State: t.State, Events: t.Events, Heroes: heroes, Focus: t.Seat()}
}

func (v Voice) picture(t *service.Table) *Picture { return &Picture{Scene: v.scene(t), table: t} }

// dangerPicture shades the floor by what could reach the seat there.
func (v Voice) dangerPicture(t *service.Table, seat game.Seat) *Picture {
	p := v.picture(t)
	p.Scene.Focus, p.Scene.Danger = seat, t.State.Danger(seat)
	return p
}

// frame shows a turn under the number of its own round, though the next may have begun with it.
func (v Voice) frame(t *service.Table) render.Scene {
	sc, state := v.scene(t), *t.State
	state.Round, sc.State = roundOf(t), &state
	return sc
}

func (v Voice) replayPicture(story []*service.Table) *Picture {
	if len(story) == 0 {
		return nil
	}
	p := v.picture(story[len(story)-1])
	p.Replay = each(story, v.frame)
	return p
}
