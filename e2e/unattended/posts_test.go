package unattended_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/db/dbtest"
	"troubadour/internal/sqltest"
)

// always is more calls than any test makes.
const always = 1 << 20

// wait lets time pass in steps, as a post that is held is tried only when the bot next looks.
func wait(g *bottest.Game, steps int, step string) {
	for range steps {
		g.Do("wait %s", step)
	}
}

func TestAPostThatIsRefusedOnceIsSentInAFormThatWorks(t *testing.T) {
	t.Parallel()
	const whole, words, bare, notice = "whole", "in words", "without typed text", "as a notice"
	g := newGame(t, local.Options{}, "ann")
	g.Do("ann: /hero rename name:Zanzibar\nann: /battle raid stage:siege pace:3d")
	for code, want := range map[sandbox.ErrorCode]string{
		20028: whole, 20029: whole, sandbox.ThreadArchived: whole,
		sandbox.RequestTooLarge: words, 50045: words, sandbox.MissingPermissions: words,
		200000: bare, 240000: bare,
		sandbox.InvalidFormBody: notice, sandbox.InvalidJSON: notice, sandbox.EmptyMessage: notice, sandbox.TooManyAttachments: notice,
		sandbox.UnknownMessage: notice, 99999: notice,
	} {
		g.Discord.FailNext(1, code, sandbox.CreateMessage)
		posts := g.Do("ann: /guard").Posts()
		if len(posts) != 1 {
			t.Fatalf("code %d: %d posts", code, len(posts))
		}
		pictured, named := posts[0].Image != "", strings.Contains(posts[0].Text, "Zanzibar")
		got := map[[2]bool]string{{true, true}: whole, {false, true}: words, {true, false}: bare, {false, false}: notice}[[2]bool{pictured, named}]
		if logged := g.TakeErrors(); got != want || (logged != "") != (want == notice) {
			t.Errorf("code %d: sent %s, want %s; the host was told %q", code, got, want, logged)
		}
		if battle(g, 1).Deadline.IsZero() {
			t.Errorf("code %d: the round's clock did not start", code)
		}
		g.Do("restart") // which forgets a permission found missing
	}
}

func TestAPostThatIsAlwaysRefusedStopsItsBattleUntilAPlayerComes(t *testing.T) {
	t.Parallel()
	for code, want := range map[sandbox.ErrorCode]service.Stall{
		sandbox.UnknownChannel: service.ChannelGone, sandbox.UnknownServer: service.ChannelGone,
		40058: service.ChannelGone, 50008: service.ChannelGone, sandbox.WrongChannelKind: service.ChannelGone,
		sandbox.MissingAccess: service.NoPermission, sandbox.MissingPermissions: service.NoPermission,
		sandbox.ThreadArchived: service.ThreadLocked, sandbox.ThreadLocked: service.ThreadLocked, 160006: service.ThreadLocked,
		sandbox.InvalidFormBody: service.PostsRefused, 200000: service.PostsRefused,
	} {
		t.Run(fmt.Sprint(code), func(t *testing.T) {
			if testing.Short() && code != sandbox.UnknownChannel && code != sandbox.InvalidFormBody {
				t.Skip("one code of each kind is enough for -short")
			}
			t.Parallel()
			g := newGame(t, local.Options{}, "ann")
			g.Do("ann: /battle raid stage:siege pace:1m")
			g.Discord.FailNext(always, code, sandbox.CreateMessage)
			g.Do("ann: /guard")
			if want == service.PostsRefused {
				wait(g, 16, "5m")
				g.TakeErrors()
			}
			calls := g.Discord.Stats().Requests
			wait(g, 3, "1d")
			if b, more := battle(g, 1), g.Discord.Stats().Requests-calls; b.Stall != want || b.Round != 2 || more > 0 {
				t.Fatalf("stall %q in round %d, then %d more calls; want %q in round 2, and none", b.Stall, b.Round, more, want)
			}
			g.Discord.Heal()
			if seen := g.Do("ann: /hero sheet"); len(seen.Posts()) == 0 || strings.Contains(seen.Text(), "because .") || battle(g, 1).Deadline.IsZero() {
				t.Errorf("the battle does not go on, with the cause explained:\n%s", seen.Text())
			}
		})
	}
}

func TestABattleStaysInItsChannelIfItCanHaveNoThread(t *testing.T) {
	t.Parallel()
	codes := []sandbox.ErrorCode{160006, 200001, sandbox.MissingPermissions, sandbox.WrongChannelKind, sandbox.InvalidFormBody}
	g := newGame(t, local.Options{})
	for i, code := range codes {
		g.Discord.FailNext(1, code, sandbox.StartThread)
		posts := g.Do("p%d: /hero create class:ranger\np%[1]d: /battle raid stage:siege", i).Posts()
		if len(posts) != 1 || posts[0].Channel != "general" {
			t.Errorf("code %d: %+v", code, posts)
		}
	}
}

func TestABattleThatEndsBeforeItsFirstPostStillGetsItsThread(t *testing.T) {
	t.Parallel()
	g := newGame(t, local.Options{}, "ann")
	g.Discord.FaultNext(always, sandbox.ServerError, sandbox.StartThread, sandbox.CreateMessage)
	g.Do("ann: /battle raid stage:siege")
	playOut(t, g, 1, "ann: /guard")
	g.Discord.Heal()
	posts := g.Do("restart\nwait 5m").Posts()
	if len(posts) == 0 || len(unsent(g)) > 0 {
		t.Fatalf("%d posts were sent, and %d were not", len(posts), len(unsent(g)))
	}
	for _, post := range posts {
		if post.Channel == "general" {
			t.Errorf("outside the thread: %s", post.Text)
		}
	}
}

func TestAnOutageIsRetriedEverMoreSlowlyAndTimesNobodyOut(t *testing.T) {
	t.Parallel()
	g := newGame(t, local.Options{}, "ann")
	g.Do("ann: /battle raid stage:siege pace:1m")
	g.Discord.FaultNext(always, sandbox.ServerError, sandbox.CreateMessage)
	g.Do("ann: /guard")
	wait(g, 18, "5m")
	tried := unsent(g)[0]
	if g.Do("wait 4m"); unsent(g)[0] != tried {
		t.Error("the post was tried again within four minutes")
	}
	g.Discord.Heal()
	if posts := g.Do("wait 1m").Posts(); len(posts) != 1 || battle(g, 1).Round != 2 {
		t.Errorf("%d posts in round %d, want 1 in round 2", len(posts), battle(g, 1).Round)
	}
}

func TestAPostWaitsAsLongAsDiscordAsks(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		fail  func(*sandbox.Discord)
		wait  time.Duration
		tells string
	}{
		"a long rate limit":  {func(d *sandbox.Discord) { d.FaultNext(1, sandbox.LongLimited, sandbox.CreateMessage) }, time.Hour, ""},
		"a Cloudflare block": {func(d *sandbox.Discord) { d.FailNext(1, sandbox.Blocked, sandbox.CreateMessage) }, 5 * time.Minute, "Cloudflare"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := newRaid(t, local.Options{})
			c.fail(g.Discord)
			// The client keeps rate limits by the real clock, which a restart spares the test.
			early := len(g.Do("ann: /guard").Posts()) + len(g.Do("restart").Posts()) + len(g.Do("wait %ds", int(c.wait.Seconds())-1).Posts())
			if due := len(g.Do("wait 1s").Posts()); early != 0 || due != 1 {
				t.Errorf("%d posts came early, and %d on time", early, due)
			}
			if logged := g.TakeErrors(); !strings.Contains(logged, c.tells) {
				t.Errorf("the host was told %q", logged)
			}
		})
	}
}

func TestAPostThatCannotBeWrittenIsSkippedAndTheBattleGoesOn(t *testing.T) {
	t.Parallel()
	g := newRaid(t, local.Options{})
	g.Discord.FaultNext(always, sandbox.ServerError, sandbox.CreateMessage)
	g.Do("ann: /guard\nbob: /guard")
	damaged := unsent(g)[0].Turn
	sqltest.Meddle(t, g.Database, fmt.Sprintf(`UPDATE turns SET events = '!' || events WHERE number = %d`, damaged))
	g.Discord.Heal()
	wait(g, 16, "5m")
	if b := battle(g, 1); len(unsent(g)) > 0 || b.Deadline.IsZero() || !strings.Contains(g.TakeErrors(), "verify") {
		t.Errorf("posts %+v are unsent, or the host was not told, or the clock stands: %+v", unsent(g), b)
	}
	sqltest.Meddle(t, g.Database, fmt.Sprintf(`UPDATE turns SET events = substr(events, 2) WHERE number = %d`, damaged))
}

func TestAPostIsNotSentAgainWhileTheDatabaseCannotRecordIt(t *testing.T) {
	t.Parallel()
	g := newRaid(t, local.Options{Database: dbtest.SQLite(t)})
	sqltest.Meddle(t, g.Database, `CREATE TRIGGER full BEFORE DELETE ON outbox BEGIN SELECT RAISE(ABORT, 'no room'); END`)
	_, err := g.Runner.Line(t.Context(), "ann: /guard")
	calls := g.Discord.Stats().Requests
	if again := g.Bot.Settle(t.Context()); err == nil || again == nil || g.Discord.Stats().Requests != calls {
		t.Errorf("%d more calls, after the errors %v and %v", g.Discord.Stats().Requests-calls, err, again)
	}
	sqltest.Meddle(t, g.Database, `DROP TRIGGER full`)
	if posts := g.Do("wait 1s").Posts(); len(posts)+len(unsent(g)) > 0 {
		t.Errorf("%d more posts, and %d unsent", len(posts), len(unsent(g)))
	}
}

func TestABusyChannelWithoutAttachFilesDrawsFewRefusals(t *testing.T) {
	t.Parallel()
	const backlog = 80
	g := newRaid(t, local.Options{})
	g.Do(`revoke "Attach Files"`)
	g.InDB(func(tx *db.Tx) {
		for range backlog {
			tx.AddPost(db.Post{Battle: 1, Kind: db.TurnPost, Turn: 1})
		}
	})
	posts := g.Do("wait 1s").Posts()
	// Whether the permission is back is tried in one short burst, and then once a second.
	const allowed = 22
	if refused := g.Discord.Stats().Refused; len(posts) != backlog || refused > allowed {
		t.Errorf("%d posts drew %d refusals, want %d with at most %d", len(posts), refused, backlog, allowed)
	}
	if last := posts[len(posts)-1].Text; !strings.Contains(last, "Attach Files") {
		t.Errorf("the permission is not named in:\n%s", last)
	}
	g.Do(`grant "Attach Files"`)
	if g.Do("wait 2s\nann: /pass").Posts()[0].Image == "" {
		t.Error("the pictures do not come back")
	}
}

func TestADirectMessageThatFailsBecomesAPing(t *testing.T) {
	t.Parallel()
	for _, code := range []sandbox.ErrorCode{sandbox.CannotDM, sandbox.NoSharedServer, sandbox.UnknownUser, 40003} {
		g := newRaid(t, local.Options{})
		g.Discord.FailNext(always, code, sandbox.OpenDM)
		posts := g.Do("ann: /settings pings:dm\nann: /guard\nbob: /guard").Posts()
		for range 4 { // a rate limit is waited out a few times first
			posts = append(posts, g.Do("wait 1m").Posts()...)
		}
		if len(posts) != 2 || len(posts[0].Pings) > 0 || !slices.Contains(posts[1].Pings, "ann") {
			t.Errorf("code %d: %+v", code, posts)
		}
	}
}

func TestADirectMessageIsNotSentAgainWithEachTryAtItsPost(t *testing.T) {
	t.Parallel()
	g := newRaid(t, local.Options{})
	g.Do("ann: /settings pings:dm\nann: /guard")
	stop := g.Discord.Subscribe(func(e sandbox.Event) {
		if e.Message.Direct {
			g.Discord.FaultNext(20, sandbox.ServerError, sandbox.CreateMessage)
			g.Discord.FailNext(always, sandbox.CannotDM, sandbox.OpenDM) // so that a second try would show, as a ping
		}
	})
	defer stop()
	if posts := g.Do("bob: /guard").Posts(); len(posts) != 1 || slices.Contains(posts[0].Pings, "ann") {
		t.Errorf("%+v", posts)
	}
}
