// Package config holds a host's settings. Each comes from the first of these
// that gives it: the command line, the environment, the config file, the default.
package config

import "log/slog"

// Config is every setting. config.example.toml explains them.
type Config struct {
	DB         Location  `toml:"db"`
	ContentDir string    `toml:"content_dir"`
	Discord    Discord   `toml:"discord"`
	Limits     Limits    `toml:"limits"`
	Backup     Backup    `toml:"backup"`
	Retention  Retention `toml:"retention"`
	Log        Log       `toml:"log"`
	Monitor    Monitor   `toml:"monitor"`

	// Warnings name environment variables and files that look like settings or content, and are not read.
	Warnings []string `toml:"-"`

	origins map[string]origin // by key; a default has none
}

// Discord says how to reach Discord, and how it reaches the bot.
type Discord struct {
	Token             Secret    `toml:"token"`
	APIURL            Location  `toml:"api_url"`
	GuildID           ID        `toml:"guild_id"`
	Transport         Transport `toml:"transport"`
	Listen            string    `toml:"listen"`
	PublicKey         PublicKey `toml:"public_key"`
	RequestsPerSecond int       `toml:"requests_per_second"`
}

// Limits keep one player or server from crowding out the rest.
type Limits struct {
	CommandsPerMinute          int `toml:"commands_per_minute"`
	CommandsPerMinutePerServer int `toml:"commands_per_minute_per_server"`
	OpenBattles                int `toml:"open_battles"`
	RenderSlots                int `toml:"render_slots"` // 0 is one for each core
}

// Backup governs the daily copies of a SQLite database.
type Backup struct {
	Dir  string `toml:"dir"`  // empty is beside the database
	Keep int    `toml:"keep"` // 0 is off
}

// Retention says how long data outlives its use.
type Retention struct {
	TurnLogs       Duration `toml:"turn_logs"`
	RemovedServers Duration `toml:"removed_servers"`
}

// Log shapes the program's log.
type Log struct {
	Level  Level  `toml:"level"`
	Format Format `toml:"format"`
}

// Monitor places the health check and the metrics.
type Monitor struct {
	Listen string `toml:"listen"` // empty is off
}

// Default returns the settings of a host who has made none.
func Default() *Config {
	return &Config{
		DB: NewLocation("troubadour.db"),
		Discord: Discord{
			APIURL:            NewLocation("https://discord.com/api"),
			Transport:         Gateway,
			Listen:            "127.0.0.1:8080",
			RequestsPerSecond: 50,
		},
		Limits:    Limits{CommandsPerMinute: 120, CommandsPerMinutePerServer: 3000, OpenBattles: 200},
		Backup:    Backup{Keep: 7},
		Retention: Retention{TurnLogs: 90 * day, RemovedServers: 30 * day},
		Log:       Log{Level: Level(slog.LevelInfo), Format: Text},
		origins:   map[string]origin{},
	}
}
