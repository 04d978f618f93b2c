package group_test

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"troubadour/bot/sandbox"
	"troubadour/bot/view"
	"troubadour/db"
	"troubadour/game"
)

var (
	monthSeed = flag.Uint64("month.seed", 1, "the seed of the simulated month")
	monthDays = flag.Int("month.days", 14, "how many of its days are played; 30 is the whole")
)

// month is a server of players who act at random, in a Discord that keeps failing.
type month struct {
	server
	dice    *rand.Rand
	players []string // the first moderates
	ledger  *ledger
	stalled map[db.BattleID]bool
}

func TestWeeksOfRandomPlayLeaveNoStuckBattleAndLoseNoItem(t *testing.T) {
	t.Parallel()
	days, visits := *monthDays, 9
	if testing.Short() {
		days, visits = 3, 8
	}
	m := &month{server: startServer(t, *monthSeed), dice: rand.New(rand.NewPCG(*monthSeed, 0)), players: numbered(20), stalled: map[db.BattleID]bool{}}
	m.ledger = newLedger(m.server, m.players)
	for _, player := range m.players {
		m.Do("%s: /hero create class:%s", player, m.class())
	}
	m.ledger.audit(deed{})
	m.Do("%s: go #tavern", m.players[0])
	m.withoutPictures()
	m.Discord.Revoke(m.Discord.Home().Channel("tavern"), sandbox.AttachFiles)
	m.Discord.SetChaos(sandbox.Chaos{Share: 0.1, Routes: []sandbox.Route{sandbox.CreateMessage, sandbox.StartThread, sandbox.EditChannel, sandbox.OpenDM}})

	for range days * 4 {
		for range visits {
			m.visit(oneOf(m.dice, m.players...))
		}
		m.mishap()
		m.Do("wait 6h")
		m.ledger.audit(deed{})
		m.checkNothingIsStuck()
	}
	m.windDown()

	results := m.results()
	t.Logf("%v; %d stalled; %d drops, %d gifts, %d things destroyed", results, len(m.stalled), m.ledger.drops, m.ledger.gifts, m.ledger.destroyed)
	if !testing.Short() && min(results["raid won"], results["arena won"], len(m.stalled), m.ledger.drops, m.ledger.gifts, m.ledger.destroyed) == 0 {
		t.Error("the month was too quiet to show anything")
	}
}

func oneOf[T any](dice *rand.Rand, choices ...T) T { return choices[dice.IntN(len(choices))] }

func (m *month) class() string { return oneOf(m.dice, "knight", "ranger", "mage", "cleric") }

// habits are what players type, the usual more often. An option that ends the
// line empty is filled from autocomplete.
var habits = slices.Concat(slices.Repeat([]string{"/play"}, 16), slices.Repeat([]string{"/battle join", "/battle join battle:Pit", "/battle start", "/attack target:", "/item give player:@OTHER item:"}, 3), []string{
	"/battle raid", "/battle raid stage:", "/battle raid stage:1 pace:12h", "/battle raid stage:Doom who:allies", "/battle raid stage:weekly pace:3d",
	"/battle raid who:me", "/battle arena stage:Pit pace:12h", "/battle arena stage:Pit", "/battle arena", "/battle join battle:", "/battle leave battle:",
	"/battle away", "/battle away back:true", "/battle kick player:@OTHER", "/battle list", "/board",
	"/pass", "/guard", "/heal", "/move to:", "/use object:", "/cast target:1 spell:", "/inspect target:",
	"/faction create name:Band-OTHER", "/faction join faction:", "/faction join faction:", "/faction leave faction:",
	"/faction invite player:@OTHER faction:", "/faction manage open:true",
	"/ability target:1 name:", "/hero talents", "/item equip item:", "/item discard item:", "/item salvage item:", "/item temper item:", "/item list", "/shop", "/settings", "/leaderboard",
})

// visit is a player looking in: one command or one old button, and then a few taps on what comes back.
func (m *month) visit(name string) {
	player := m.Discord.Player(name)
	channels := player.Channels()
	player = player.In(oneOf(m.dice, m.Discord.Home().General(), oneOf(m.dice, channels...).ID, channels[len(channels)-1].ID))

	var screen sandbox.Message
	if m.dice.IntN(4) == 0 {
		skip := m.dice.IntN(8)
		screen, _ = player.Newest(func(message sandbox.Message) bool {
			if !message.Private && len(message.Rows) > 0 {
				skip--
			}
			return !message.Private && skip < 0
		})
	} else {
		screen = m.typeIn(player, oneOf(m.dice, habits...))
	}
	for taps := 1 + m.dice.IntN(2); taps > 0 && len(screen.Rows) > 0; taps-- {
		screen = m.tap(player, screen)
	}
}

func (m *month) typeIn(player sandbox.Player, line string) sandbox.Message {
	line = strings.ReplaceAll(line, "OTHER", oneOf(m.dice, m.players...))
	if strings.HasSuffix(line, ":") {
		choices, err := player.Complete(m.t.Context(), line)
		if m.allowRefusal(err); len(choices) == 0 {
			return sandbox.Message{}
		}
		line += fmt.Sprintf("%q", oneOf(m.dice, choices...).Value)
	}
	answer, err := player.Run(m.t.Context(), line)
	return m.settle(answer, err, deed{player: player.Name(), gives: strings.HasPrefix(line, "/item give"), destroys: strings.HasPrefix(line, "/item salvage")})
}

// tap favours the first button, which is the one that a screen suggests.
func (m *month) tap(player sandbox.Player, screen sandbox.Message) sandbox.Message {
	controls := append(screen.Buttons(), screen.Menus()...)
	press := sandbox.Press{Message: screen, Component: oneOf(m.dice, controls[0], controls[0], oneOf(m.dice, controls...))}
	id := press.Component.CustomID
	if options := press.Component.Options; len(options) > 0 {
		id = oneOf(m.dice, options...).Value
		press.Values = []string{id}
	}
	control, _ := view.ParseControl(id)
	answer, err := player.Do(m.t.Context(), press)
	return m.settle(answer, err, deed{
		player: player.Name(), takesBack: control.Kind == view.TakeBack, tempers: control.Kind == view.Temper, buys: control.Kind == view.BuyWare,
		destroys: slices.Contains([]view.Kind{view.Discard, view.Salvage, view.ConfirmSalvage, view.SwapDrop, view.Retire, view.Forget}, control.Kind),
	})
}

func (m *month) settle(answer sandbox.Answer, err error, d deed) sandbox.Message {
	m.allowRefusal(err)
	if err := m.Bot.Settle(m.t.Context()); err != nil {
		m.t.Fatal(err)
	}
	m.ledger.audit(d)
	return answer.Message
}

// allowRefusal lets Discord's client say no, as it does in a locked thread.
func (m *month) allowRefusal(err error) {
	if _, refused := errors.AsType[*sandbox.Refusal](err); err != nil && !refused {
		m.t.Fatal(err)
	}
}

// mishap is something that happens to the server, to the bot or to a player.
func (m *month) mishap() {
	moderator, someone := m.Discord.Player(m.players[0]), m.Discord.Player(oneOf(m.dice, m.players[1:]...))
	room := oneOf(m.dice, m.Discord.Home().General(), m.Discord.Home().Channel("tavern"))
	const posting = sandbox.SendMessages | sandbox.SendMessagesInThreads | sandbox.CreatePublicThreads | sandbox.EmbedLinks
	inThread := func(act func(sandbox.ID)) func() {
		return func() {
			if battles := slices.DeleteFunc(m.openBattles(), func(b db.Battle) bool { return !b.OwnThread }); len(battles) > 0 {
				act(sandbox.ID(oneOf(m.dice, battles...).Place.Channel))
			}
		}
	}
	moderate := func(line string) func() { return func() { m.typeIn(moderator, line) } }
	confirm := func(line string) func() {
		return func() {
			if screen := m.typeIn(someone, line); len(screen.Rows) > 0 {
				m.tap(someone, screen)
			}
			m.typeIn(someone, "/hero create class:"+m.class())
		}
	}
	restore := func() { m.Discord.Grant(room, posting) }
	oneOf(m.dice,
		func() { m.Do("restart") }, func() { m.Do("down %dh", 1+m.dice.IntN(72)) },
		inThread(m.Discord.Archive), inThread(m.Discord.Lock), inThread(m.Discord.Delete), inThread(m.Discord.Delete),
		func() {
			m.Discord.Revoke(room, oneOf(m.dice, sandbox.SendMessages, sandbox.SendMessagesInThreads, sandbox.CreatePublicThreads, sandbox.EmbedLinks))
		},
		restore, restore, restore,
		func() { m.Discord.FaultNext(30, sandbox.ServerError, sandbox.CreateMessage) },
		func() { m.Discord.Home().Leave(someone.Name()) },
		moderate("/admin pause battle:"), moderate("/admin resume battle:"), moderate("/admin end battle:"), moderate("/admin delete-faction faction:"),
		moderate("/admin ban player:@"+someone.Name()), moderate("/admin unban player:@"+someone.Name()),
		confirm("/hero retire"), confirm("/privacy delete"),
	)()
}

func (m *month) openBattles() (open []db.Battle) {
	m.ledger.read(func(r *db.Reader) { open = r.OpenBattles() })
	return open
}

// checkNothingIsStuck wants each battle to be paused, or to have a time or a post that will move it on.
func (m *month) checkNothingIsStuck() {
	m.ledger.read(func(r *db.Reader) {
		for _, b := range r.OpenBattles() {
			if b.Stall != "" {
				m.stalled[b.ID] = true
			}
			if !b.Paused && b.DueAt.IsZero() && len(r.Posts(b.ID)) == 0 {
				m.t.Errorf("battle %d is stuck: %+v", b.ID, b)
			}
		}
	})
}

// windDown lets every public battle end with nobody playing, and then has each player start afresh.
func (m *month) windDown() {
	moderator := m.Discord.Player(m.players[0])
	m.Discord.Heal()
	for _, b := range m.openBattles() {
		m.typeIn(moderator, fmt.Sprintf("/admin resume battle:%d", b.ID))
	}
	m.Do("wait 30d")
	m.ledger.audit(deed{})
	equal(m.t, "battles that never ended", m.openBattles(), nil)
	census, err := m.ledger.db.Census(m.t.Context())
	equal(m.t, "error", err, nil)
	equal(m.t, "unsent posts", census.UnsentPosts, 0)

	for _, name := range m.players {
		player := m.Discord.Player(name)
		m.typeIn(moderator, "/admin unban player:@"+name)
		m.typeIn(player, "/hero create class:knight")
		for _, private := range m.battlesOf(name) {
			m.typeIn(player, fmt.Sprintf("/battle leave battle:%d", private))
		}
		equal(m.t, name+"'s battles", m.battlesOf(name), nil)
		m.typeIn(player, "/battle raid stage:1 who:me")
		equal(m.t, name+"'s new battles", len(m.battlesOf(name)), 1)
	}
}

// results counts the finished battles, as in "raid won".
func (m *month) results() map[string]int {
	counts := map[string]int{}
	m.ledger.read(func(r *db.Reader) {
		for _, b := range r.BattlesAfter(0, math.MaxInt32) {
			if b.Phase == game.Over {
				counts[fmt.Sprint(b.Mode, " ", b.Result)]++
			}
		}
	})
	return counts
}
