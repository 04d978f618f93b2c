package outbox

import (
	"slices"

	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// writer fills in the letter for one kind of post, and reports whether it still has a point.
type writer = func(*work.Scope, *Letter) (wanted bool, err error)

var postKinds = map[db.PostKind]writer{
	db.TurnPost:       aboutTurn(nil),
	db.PausePost:      aboutTurn(nil),
	db.RoundPost:      aboutTurn(callAwaited),
	db.ResumePost:     aboutTurn(callOnResuming),
	db.ReminderPost:   aboutTurn(callAwaited),
	db.SummaryPost:    aboutTurn(addStory),
	db.DeadlinePost:   aboutTurn(hasDeadline),
	db.ConsentPost:    aboutTurn(callForConsent),
	db.InvitationPost: writeInvitation,
	db.NoticePost:     writeNotice,
	db.MemberPost:     writeMember,
	db.ArchivePost:    writeArchive,
}

// OnPost declares, from an area's init, how to write a kind of post of its own.
func OnPost(kind db.PostKind, write writer) {
	if postKinds[kind] != nil {
		panic("two kinds of post are called " + kind)
	}
	postKinds[kind] = write
}

func writeNotice(sc *work.Scope, letter *Letter) (bool, error) {
	if battle, found := sc.Battle(letter.Battle); found {
		letter.Place = battle.Place
	}
	return true, nil
}

func writeMember(sc *work.Scope, letter *Letter) (bool, error) {
	battle, _ := sc.Battle(letter.Battle)
	hero, _ := sc.Hero(letter.Player)
	letter.Place, letter.Call = battle.Place, reachable(hero)
	return battle.OwnThread && battle.Phase != game.Over, nil
}

func writeArchive(sc *work.Scope, letter *Letter) (bool, error) {
	battle, _ := sc.Battle(letter.Battle)
	latest, _ := sc.BattleIn(battle.Place.Channel)
	letter.Place = battle.Place
	return battle.OwnThread && (latest.ID == battle.ID || latest.Phase == game.Over), nil
}

func writeInvitation(sc *work.Scope, letter *Letter) (bool, error) {
	wanted := introduce(sc, letter)
	letter.Call = reachable(letter.Guest)
	return wanted, nil
}

// introduce finds who is asked into which faction, and reports whether both still exist.
func introduce(sc *work.Scope, letter *Letter) bool {
	var guestExists, factionExists bool
	letter.From, _ = sc.Hero(letter.Hero)
	letter.Guest, guestExists = sc.Hero(letter.Post.Guest)
	letter.About, factionExists = sc.Faction(letter.Faction)
	return guestExists && factionExists
}

// aboutTurn gives a letter its battle at the post's turn, and leaves the rest, if there is any, to finish.
func aboutTurn(finish func(*work.Scope, *battles.Loaded, *Letter) (wanted bool)) writer {
	return func(sc *work.Scope, letter *Letter) (bool, error) {
		lb, err := battles.LoadByID(sc, letter.Battle)
		if err != nil {
			return false, err
		}
		turn := lb.Last
		if letter.Turn != lb.Turn {
			if turn, err = battles.PositionAt(sc, lb.Battle, letter.Turn); err != nil {
				return false, err
			}
		}
		letter.Place, letter.Table = lb.Place, lb.TurnSeenBy(turn, 0)
		if battles.ClockWaits(&lb.Battle, turn.State.Round) {
			letter.Table.Deadline = sc.Now.Add(battles.Allowance(&lb.Battle))
		}
		return finish == nil || finish(sc, lb, letter), nil
	}
}

// running reports whether the round that a letter shows is being played.
func running(lb *battles.Loaded, letter *Letter) bool {
	return letter.Table.State.Round == lb.Round && lb.Phase != game.Over && !lb.Paused
}

func callAwaited(_ *work.Scope, lb *battles.Loaded, letter *Letter) bool {
	if running(lb, letter) {
		seats := lb.State.Awaited()
		if host := lb.State.SeatOf(lb.Host); host != 0 && lb.SeenBy(0).WaitsForHost() {
			seats = []game.Seat{host}
		}
		letter.Call = callSeats(lb, seats, letter.Hero)
	}
	return letter.Kind != db.ReminderPost || len(letter.Call) > 0
}

// callOnResuming calls nobody to a round that began on resuming, as its own post has called them and started its clock.
func callOnResuming(sc *work.Scope, lb *battles.Loaded, letter *Letter) bool {
	began := slices.ContainsFunc(letter.Table.Events, func(e game.Event) bool { return e.Kind == game.RoundBegan })
	return began && !lb.Deadline.IsZero() || callAwaited(sc, lb, letter)
}

func addStory(sc *work.Scope, lb *battles.Loaded, letter *Letter) bool {
	letter.Story = battles.Story(sc, lb, 0, 0)
	return true
}

func hasDeadline(_ *work.Scope, lb *battles.Loaded, letter *Letter) bool {
	return running(lb, letter) && !lb.Deadline.IsZero()
}

func callForConsent(sc *work.Scope, lb *battles.Loaded, letter *Letter) bool {
	if !introduce(sc, letter) || lb.Phase == game.Over {
		return false
	}
	letter.Call = callSeats(lb, lb.State.Objectors(lb.State.SeatOf(letter.Guest.ID), letter.Faction), 0)
	if letter.Agreed() {
		letter.Call = reachable(letter.Guest)
	}
	return true
}

func callSeats(lb *battles.Loaded, seats []game.Seat, except game.HeroID) (heroes []db.Hero) {
	for _, seat := range seats {
		if player := lb.Players[lb.State.Hero(seat).ID]; player != nil && player.ID != except {
			heroes = append(heroes, reachable(player.Hero)...)
		}
	}
	return heroes
}
