// Package herald_test reads what a server's herald posts.
package herald_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/script"
	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/content"
	"troubadour/internal/war"
)

const (
	ember, tide, oak = "Emberguard", "Tidecallers", "Oakwardens"
	home             = db.ServerID(sandbox.HomeID)
	// What marks each kind of post.
	puzzle, dusk, call = "🧩", "🌒", "📯"
)

var library = sync.OnceValue(func() *content.Library {
	lib, err := content.Load("testdata")
	if err != nil {
		panic(err)
	}
	return lib
})

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// server is a game that starts on a Monday at noon, eight hours before dusk.
type server struct {
	*bottest.Game
	t  *testing.T
	db *db.DB
	// twin is a second service on the same database, as another replica would be.
	twin *service.Service
}

// newServer makes the test parallel, and has a channel #news with no herald. The first player is a moderator.
func newServer(t *testing.T, players ...string) server {
	t.Helper()
	t.Parallel()
	s := server{Game: bottest.New(t, local.Options{Content: library()}), t: t}
	var err error
	s.db, err = db.Open(t.Context(), s.Database, db.Options{})
	must(t, err)
	t.Cleanup(func() { must(t, s.db.Close()) })
	s.twin = service.New(s.db, library(), service.Options{Now: s.Bot.Now, Seed: new(uint64(1))})
	for _, player := range players {
		s.Do("%s: /hero create class:ranger\n%[1]s: go #general", player)
	}
	s.Do("channel #news text\n" + `revoke "Attach Files" in #general`)
	return s
}

// withHerald has ann choose #news, and lets the first day's posts age out of the limit. It is then noon on Tuesday.
func withHerald(t *testing.T, players ...string) server {
	t.Helper()
	s := newServer(t, players...)
	s.Do("ann: /admin herald channel:#news\nwait 1d")
	return s
}

func (s server) inWords() server {
	s.Do(`revoke "Attach Files" in #news`)
	return s
}

// news is what the herald posted.
type news []script.Output

func (n news) String() (text string) {
	for _, post := range n {
		text += post.Text + "\n\n"
	}
	return text
}

func (n news) with(mark string) news {
	return slices.DeleteFunc(slices.Clone(n), func(post script.Output) bool { return !strings.Contains(post.Text, mark) })
}

func heralded(seen bottest.Seen) news {
	return slices.DeleteFunc(seen.Posts(), func(post script.Output) bool { return post.Channel != "news" })
}

// hear plays lines of script, and gives all that they bring to #news.
func (s server) hear(format string, args ...any) (posts news) {
	s.t.Helper()
	for line := range strings.SplitSeq(fmt.Sprintf(format, args...), "\n") {
		posts = append(posts, heralded(s.Do("%s", line))...)
	}
	return posts
}

func (s server) count(posts news, want int) {
	s.t.Helper()
	if len(posts) != want {
		s.t.Fatalf("%d posts, want %d:\n%s", len(posts), want, posts)
	}
}

// one is the only post, which must have each phrase.
func (s server) one(posts news, phrases ...string) script.Output {
	s.t.Helper()
	s.count(posts, 1)
	for _, phrase := range phrases {
		if !strings.Contains(posts[0].Text, phrase) {
			s.t.Fatalf("%q is not in:\n%s", phrase, posts)
		}
	}
	return posts[0]
}

func (s server) lacks(text string, phrases ...string) {
	s.t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(text, phrase) {
			s.t.Fatalf("%q is in:\n%s", phrase, text)
		}
	}
}

func (s server) caller(player string) service.Caller {
	return service.Caller{Server: home, User: db.UserID(s.Discord.Home().Player(player).ID())}
}

func (s server) change(player string, how func(*db.Hero)) {
	s.InDB(func(tx *db.Tx) {
		hero := bottest.HeroOf(tx, player)
		how(&hero)
		tx.PutHero(&hero)
	})
}

func (s server) timers() (timers []db.Timer) {
	s.InDB(func(tx *db.Tx) { timers = tx.TimersOf(db.Subject{}) })
	return timers
}

func (s server) pledge(faction string, players ...string) {
	s.t.Helper()
	for _, player := range players {
		s.Do("%s: /faction join faction:%s\n%[1]s: /war pledge faction:%[2]s", player, faction).Says("You are pledged")
	}
}

func (s server) untilDusk() time.Duration {
	s.t.Helper()
	standing, err := s.twin.WarStanding(s.t.Context(), service.Caller{Server: home})
	must(s.t, err)
	return standing.Next.Sub(s.Bot.Now())
}

// dusks waits until so many have fallen.
func (s server) dusks(n int) (posts news) {
	s.t.Helper()
	for range n {
		posts = append(posts, s.hear("wait %ds", int(s.untilDusk().Seconds()))...)
	}
	return posts
}

// march stores a finished march on one of the regions within the player's reach, with no battle behind it, and names the region.
func (s server) march(player string, choice, stars int) string {
	s.t.Helper()
	standing, err := s.twin.WarStanding(s.t.Context(), s.caller(player))
	must(s.t, err)
	m, reach := standing.Last.Map, standing.Reach()
	slices.SortStableFunc(reach, func(a, b war.RegionID) int { return held(m, a, standing.Side) - held(m, b, standing.Side) })
	region := reach[choice%len(reach)]
	s.InDB(func(tx *db.Tx) {
		tx.PutMarch(db.March{
			March: war.March{Banner: standing.Side, Region: region, Stars: stars}, Battle: tx.NextBattleID(),
			Season: standing.Number, Hero: standing.Hero.ID, SetOut: standing.Today(), Day: standing.Today(),
		})
		standing.Pledge.Hero, standing.Pledge.Stars = standing.Hero.ID, standing.Pledge.Stars+stars
		tx.PutPledge(standing.Pledge)
	})
	return m.Regions[region].Name
}

// held sorts a banner's own regions last.
func held(m war.Season, id war.RegionID, side war.Banner) int {
	if m.Holds[id].Owner == side {
		return 1
	}
	return 0
}

// win has a player open a raid with the given options and win it.
func (s server) win(player, options string) news {
	s.t.Helper()
	posts := s.hear("%s: /battle raid %s", player, options)
	return append(posts, heralded(s.Do("%s: /attack 1", player).Says("Victory"))...)
}

// unheard has a player open a raid through the twin, so that its posts wait for the next line.
func (s server) unheard(player string) db.BattleID {
	s.t.Helper()
	c := s.caller(player)
	c.Channel, c.CanPost = db.ChannelID(s.Discord.Home().General()), true
	table, err := s.twin.OpenRaid(s.t.Context(), c, service.Opening{Stage: "hoard"})
	must(s.t, err)
	return table.Battle.ID
}

func hasLegend(pack []db.Belonging) bool {
	return slices.ContainsFunc(pack, func(b db.Belonging) bool { return b.Item != nil && b.Item.Rarity == game.Legendary })
}
