package config_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log/slog"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"troubadour/cli/config"
)

// load reads text as the config.toml of an otherwise empty folder.
func load(t *testing.T, text string, environ ...string) (*config.Config, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	if err := os.WriteFile("config.toml", []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return config.Load(config.Sources{Environ: environ})
}

func mustLoad(t *testing.T, text string, environ ...string) *config.Config {
	t.Helper()
	c, err := load(t, text, environ...)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func setting(c *config.Config, key string) string {
	for _, s := range c.Settings() {
		if s.Key == key {
			return s.Value + " from " + s.Source
		}
	}
	return "no such key"
}

func TestTheExampleExplainsEveryKeyAtItsDefault(t *testing.T) {
	example, err := os.ReadFile("../../config.example.toml")
	if err != nil {
		t.Fatal(err)
	}
	lines, defaults := strings.Split(string(example), "\n"), config.Default().Settings()
	for i, got := range mustLoad(t, string(example)).Settings() {
		line, _ := strconv.Atoi(strings.TrimPrefix(got.Source, "config.toml:"))
		switch {
		case line < 2 || !strings.HasPrefix(lines[line-2], "# "):
			t.Errorf("%s is missing, or has no comment above it", got.Key)
		case got.Value != defaults[i].Value:
			t.Errorf("%s is %q, and its default is %q", got.Key, got.Value, defaults[i].Value)
		}
	}
}

func TestEveryKeyHasAnEnvironmentVariable(t *testing.T) {
	values := map[string]string{
		"db": "a.db", "content_dir": "mine", "discord.token": "****", "discord.api_url": "http://127.0.0.1:1",
		"discord.guild_id": "5", "discord.transport": "http", "discord.listen": ":1", "discord.public_key": strings.Repeat("ab", 32),
		"discord.requests_per_second": "2", "limits.commands_per_minute": "3", "limits.commands_per_minute_per_server": "4",
		"limits.open_battles": "5", "limits.render_slots": "6", "backup.dir": "copies", "backup.keep": "0",
		"retention.turn_logs": "forever", "retention.removed_servers": "5h", "log.level": "debug", "log.format": "json", "monitor.listen": ":2",
	}
	for _, s := range config.Default().Settings() {
		name := "TROUBADOUR_" + strings.ToUpper(strings.ReplaceAll(s.Key, ".", "_"))
		c := mustLoad(t, "", name+`="`+values[s.Key]+"\"\r")
		if got := setting(c, s.Key); got != values[s.Key]+" from "+name || len(c.Warnings) > 0 {
			t.Errorf("%s is %s, with warnings %q", s.Key, got, c.Warnings)
		}
	}
}

func TestTheFlagBeatsTheEnvironmentWhichBeatsTheFile(t *testing.T) {
	mustLoad(t, "\ndb = 'file.db'")
	for want, sources := range map[string]config.Sources{
		"file.db from config.toml:2": {Environ: []string{"TROUBADOUR_DB="}},
		"env.db from TROUBADOUR_DB":  {Environ: []string{"TROUBADOUR_DB=env.db"}},
		"flag.db from --db":          {Environ: []string{"TROUBADOUR_DB=env.db"}, DB: "flag.db"},
	} {
		if c, err := config.Load(sources); err != nil || setting(c, "db") != want {
			t.Errorf("got %+v, %v, want %s", c, err, want)
		}
	}
	if got := mustLoad(t, "", "TROUBADOUR_DISCORD_TOKEN=ours", "DISCORD_TOKEN=any").Discord.Token.Reveal(); got != "ours" {
		t.Errorf("the token is %q", got)
	}
}

func TestOnlyAFileThatWasNamedMustExist(t *testing.T) {
	t.Chdir(t.TempDir())
	if c, err := config.Load(config.Sources{}); err != nil || setting(c, "db") != "troubadour.db from default" {
		t.Errorf("got %+v, %v", c, err)
	}
	if _, err := config.Load(config.Sources{File: "config.toml"}); err == nil {
		t.Error("a missing file was accepted")
	}
}

func TestATokenWorksHoweverItWasPasted(t *testing.T) {
	for _, pasted := range []string{"T.a-b_c", "Bot T.a-b_c", " T.a-b_c ", `"T.a-b_c"`, "T.a-b_c\r", `'bot  "T.a-b_c"'`, "\uFEFF“T.a-b_c”\r\n"} {
		for _, c := range []*config.Config{mustLoad(t, "", "DISCORD_TOKEN="+pasted), mustLoad(t, "discord.token = "+strconv.Quote(pasted))} {
			if got := c.Discord.Token.Reveal(); got != "T.a-b_c" {
				t.Errorf("%q became %q", pasted, got)
			}
		}
	}
}

func TestNoWayOfShowingTheConfigShowsASecret(t *testing.T) {
	for _, location := range []string{
		"postgres://ann:hunter2@db/game", "postgres://ann:a@b/#hunter2@db/game", "postgres:///game?host=/run&password=a@hunter2",
		"postgres://db:5432/game?sslpassword=hunter2", "host=db password = hunter2", "postgres://ann:hunter2password=x@db/game",
	} {
		c := mustLoad(t, "", "DISCORD_TOKEN=hunter2", "TROUBADOUR_DB="+location, "TROUBADOUR_DISCORD_API_URL=https://ann:hunter2@proxy")
		var shown bytes.Buffer
		for _, value := range []any{c, *c, c.DB, c.Discord.Token, c.Settings(), struct{ private config.Config }{*c}} {
			for _, verb := range []string{"%v", "%+v", "%#v", "%s", "%q", "%d"} {
				fmt.Fprintf(&shown, verb, value)
			}
			slog.New(slog.NewTextHandler(&shown, nil)).Info("", "value", value)
			if err := json.NewEncoder(&shown).Encode(value); err != nil {
				t.Fatal(err)
			}
		}
		if strings.Contains(shown.String(), "hunter2") || c.DB.Reveal() != location {
			t.Errorf("%s is shown as %s", c.DB.Reveal(), c.DB)
		}
	}
}

func TestATokenUnderTheWrongKeyIsNotQuotedInTheError(t *testing.T) {
	for _, s := range config.Default().Settings() {
		if _, err := load(t, s.Key+` = "hunter2 é"`); err != nil && strings.Contains(err.Error(), "hunter2") {
			t.Error(err)
		}
	}
}

func TestAFileFromNotepadLoadsWithAnIdBareOrQuoted(t *testing.T) {
	for _, id := range []string{`1234567890123456789`, `"1234567890123456789"`} {
		text, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("[discord]\r\nguild_id = " + id + "\r\n")
		if err != nil {
			t.Fatal(err)
		}
		if got := mustLoad(t, text).Discord.GuildID; got != 1234567890123456789 {
			t.Errorf("%s became %d", id, got)
		}
	}
}

func TestSpansAreReadInHoursDaysWeeksAndYears(t *testing.T) {
	for text, hours := range map[string]float64{
		"12h": 12, "30d": 720, " 2 Weeks ": 336, "1 year": 8760, "forever": 876000, "99999999999999999999d": 876000,
	} {
		var got config.Duration
		if err := got.UnmarshalText([]byte(text)); err != nil || time.Duration(got).Hours() != hours {
			t.Errorf("%q is %v, %v", text, got, err)
		}
	}
}

func TestEachWrongValueIsNamedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		`db = "C:\Users\g.db"`:         "single quotes",
		`db = "C:\temp\new.db"`:        "single quotes",
		`backup.dir = "copies\n"`:      "single quotes",
		`db = "~/g.db"`:                "whole path",
		`db = "mysql://db/game"`:       "postgres://",
		`db = ""`:                      "a file's path",
		`token = "T"`:                  "under [discord]",
		`discord.tokn = "T"`:           `did you mean "token"?`,
		`discord.token = "a b"`:        "copy it again",
		`discord.api_url = "discord"`:  "https://",
		`discord.guild_id = -1`:        "Copy Server ID",
		`discord.transport = "pigeon"`: `"gateway" or "http"`,
		`discord.public_key = "abcd"`:  "64 hexadecimal",
		`limits.open_battles = 0`:      "the least allowed is 1",
		`backup.keep = 99999`:          "the most allowed",
		`retention.turn_logs = 30`:     "with a unit",
		`retention.turn_logs = "3m"`:   "with a unit",
		`retention.turn_logs = "0d"`:   `"forever"`,
		`log.level = "loud"`:           `"debug" or "info"`,
		`monitor.listen = "9090"`:      "host and port",

		`discord = {transport = "http", listen = ""}`:                     "host and port",
		"monitor.listen = '127.0.0.1:8080'\ndiscord.transport = \"http\"": "another port",
	} {
		_, err := load(t, "\n"+text)
		if err == nil || !strings.HasPrefix(err.Error(), "config.toml:2: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestProblemsFromEverySourceAreReportedTogether(t *testing.T) {
	_, err := load(t, "bd = 'a'\nbackup.keep = -1", "TROUBADOUR_LIMITS_OPEN_BATTLES=many")
	want := `TROUBADOUR_LIMITS_OPEN_BATTLES: expected a whole number
config.toml:1: bd: unknown key; did you mean "db"?
config.toml:2: backup.keep: the least allowed is 0`
	if err == nil || err.Error() != want {
		t.Error(err)
	}
}

func TestAMisspeltVariableIsWarnedOfAndAnUnrelatedOneIsNot(t *testing.T) {
	c := mustLoad(t, "", "TROUBADOUR_LOG_LEVL=debug", "TROUBADOUR_TOKEN=T", "TROUBADOUR_SERVICE_HOST=x", "TROUBADOUR_TEST_POSTGRES=x")
	want := `TROUBADOUR_LOG_LEVL is not a setting; did you mean TROUBADOUR_LOG_LEVEL?
TROUBADOUR_TOKEN is not a setting; did you mean TROUBADOUR_DISCORD_TOKEN?`
	if got := strings.Join(c.Warnings, "\n"); got != want {
		t.Error(got)
	}
}

func TestAnOversizedFileIsRefused(t *testing.T) {
	if _, err := load(t, strings.Repeat("#\n", 1<<18)); err == nil || !strings.Contains(err.Error(), "256 KiB") {
		t.Error(err)
	}
}

func TestAFileThatWasMeantAsTheConfigIsNamed(t *testing.T) {
	for files, want := range map[string]string{
		"config.toml.txt": "config.toml.txt", "config.toml.toml": "config.toml.toml", "config.txt": "config.txt", "config": "config",
		"config (1).toml": "config (1).toml", "CONFIG.TOML.TXT": "CONFIG.TOML.TXT", "config.yml": "config.yml",
		"config.toml,config.toml.txt": "config.toml.txt", "config.toml,config.yml,config.toml.bak": "", "config.example.toml,configure": "",
	} {
		t.Chdir(t.TempDir())
		for name := range strings.SplitSeq(files, ",") {
			if err := os.WriteFile(name, nil, 0o600); err != nil {
				t.Fatal(err)
			}
		}
		c, err := config.Load(config.Sources{})
		if err != nil {
			t.Fatal(err)
		}
		if named, _, _ := strings.Cut(strings.Join(c.Warnings, "\n"), ": nothing reads this"); named != want || len(c.Warnings) > 1 {
			t.Errorf("%s gives %q", files, c.Warnings)
		}
	}
}
