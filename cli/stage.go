package cli

import (
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"time"

	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/db"
)

// stage is a sandbox with a bot to play in it.
type stage struct {
	sandbox *sandbox.Discord
	bot     *local.Bot
	// saved is the file, beside a SQLite database, that keeps the sandbox's channels and messages between runs.
	saved string
}

// keptMessages bounds what a sandbox remembers.
const keptMessages = 500

func (a *app) openStage(database string, seed *uint64, glance time.Duration) (*stage, error) {
	library, err := a.content()
	if err != nil {
		return nil, err
	}
	clock := &local.Clock{}
	discord, err := sandbox.Start(sandbox.Options{NoRateLimits: true, NoLoginGap: true, Now: clock.Now, History: keptMessages})
	if err != nil {
		return nil, err
	}
	s := &stage{sandbox: discord, bot: local.New(discord, clock, local.Options{
		Database: database, Content: library, Words: a.words(), Seed: seed, Glance: glance, OpenBattles: a.config.Limits.OpenBattles, Retention: a.retention(),
		Logger: newLogger(a.Stderr, a.config.Log.Format, max(a.config.Log.Level.Level(), slog.LevelError)),
	})}
	if db.IsPostgres(database) {
		return s, nil
	}
	s.saved = database + ".discord"
	if _, err := os.Stat(database); err != nil {
		return s, nil //nolint:nilerr // A new database starts in a new sandbox, and opening it reports any other fault.
	}
	if err := discord.Load(s.saved); err != nil && !errors.Is(err, fs.ErrNotExist) {
		discord.Close()
		return nil, err
	}
	return s, nil
}

func (s *stage) save() error {
	if s.saved == "" {
		return nil
	}
	return s.sandbox.Save(s.saved)
}
