package cli_test

import (
	"encoding/binary"
	"os"
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"

	"troubadour/bot/sandbox"
)

func (p *process) lists(setting, value, source string) {
	p.Helper()
	if !regexp.MustCompile(`(?m)^` + setting + ` +` + regexp.QuoteMeta(value) + ` +.*` + source + `$`).MatchString(p.stdout.String()) {
		p.Errorf("%s is not listed as %s from %s", setting, value, source)
	}
}

func TestCheckListsTheSettingsWithoutSecretsAndTouchesNothing(t *testing.T) {
	h := newHost(t)
	file := h.write("config.toml", "[limits]\nopen_battles = 7\n")
	check := h.start("check", "--config", file, "--db", "postgres://bot:hunter2@db.invalid/game").exits(0).neverSays("hunter2")
	check.lists("limits.open_battles", "7", "config.toml:2")
	check.lists("discord.token", "****", "DISCORD_TOKEN")
	check.lists("db", "postgres://bot:****@db.invalid/game", "--db")
	check.lists("log.level", "info", "default")
	h.with("DISCORD_TOKEN=").start("check").exits(0).says("no token")
	if h.hasNo(h.db); h.discord.Stats().Requests > 0 {
		t.Error("it called Discord")
	}
}

func TestGlobalFlagsWorkBeforeAndAfterTheSubcommand(t *testing.T) {
	h := newHost(t)
	file := h.write("config.toml", "[log]\nlevel = 'warn'\n")
	for _, args := range [][]string{{"--config", file, "--db", "x.db", "check"}, {"check", "--config", file, "--db", "x.db"}, {"--db=x.db", "check", "--config=" + file}} {
		check := h.start(args...).exits(0)
		check.lists("log.level", "warn", "config.toml:2")
		check.lists("db", "x.db", "--db")
	}
}

func TestFilesLoadAsNotepadSavesThem(t *testing.T) {
	stage, err := os.ReadFile("../examples/content/stages/grizzles-ford.toml")
	if err != nil {
		t.Fatal(err)
	}
	crlf := strings.NewReplacer("\n", "\r\n").Replace
	wide := func(order binary.AppendByteOrder) func(string) string {
		return func(text string) string {
			var saved []byte
			for _, unit := range utf16.Encode([]rune("\ufeff" + crlf(text))) {
				saved = order.AppendUint16(saved, unit)
			}
			return string(saved)
		}
	}
	for name, save := range map[string]func(string) string{
		"byte-order mark": func(text string) string { return "\ufeff" + text }, "CRLF": crlf,
		"UTF-16 LE": wide(binary.LittleEndian), "UTF-16 BE": wide(binary.BigEndian),
	} {
		t.Run(name, func(t *testing.T) {
			h := newHost(t)
			h.must(os.CopyFS(h.path("content"), os.DirFS("../examples/content")))
			file := h.write("config.toml", save("# café\ncontent_dir = '"+h.path("content")+"'\n"))
			summary := func() string {
				_, summary, _ := strings.Cut(h.start("check", "--config", file).exits(0).said(), "\n\n")
				return summary
			}
			plain := summary()
			h.write("content/stages/grizzles-ford.toml", save(string(stage)))
			if saved := summary(); saved != plain || strings.Contains(h.start("check").exits(0).said(), saved) {
				t.Errorf("the stage did not load: %s", saved)
			}
		})
	}
}

func TestAnIDMayBeABareNumber(t *testing.T) {
	h := newHost(t)
	for _, id := range []string{sandbox.HomeID.String(), `"` + sandbox.HomeID.String() + `"`} {
		h.start("check", "--config", h.write("config.toml", "[discord]\nguild_id = "+id)).exits(0).lists("discord.guild_id", sandbox.HomeID.String(), ":2")
	}
}

func TestAMistakeInTheConfigNamesItsLineAndTheWayOut(t *testing.T) {
	h := newHost(t)
	for line, advice := range map[string]string{
		`db = "C:\Users\g.db"`:           "single quotes",
		`content_dir = "C:\temp\new.db"`: "single quotes",
		`content_dri = "mine"`:           "content_dir",
		`limits.open_battles = 0`:        "the least allowed is 1",
	} {
		for _, command := range []string{"check", "serve"} {
			h.start(command, "--config", h.write("config.toml", "# mine\n"+line)).exits(2).says("config.toml:2", advice)
		}
	}
	h.start("check", "--config", h.path("absent.toml")).exits(2).says("no such config file")
	h.start("check", "--config", h.write("huge.toml", strings.Repeat("# padding\n", 30_000))).exits(2).says("256")
	h.with("TROUBADOUR_LOG_LEVL=debug").start("check").exits(0).says("did you mean TROUBADOUR_LOG_LEVEL")
}

func TestEveryMistakeInTheContentNamesItsFileAndLine(t *testing.T) {
	h := newHost(t)
	h.write("content/mobs.toml", "# mine\n\n[[mob]\n")
	h.write("content/spells.toml", "\nspels = 3\n")
	h = h.with("TROUBADOUR_CONTENT_DIR=" + h.path("content"))
	for _, command := range []string{"check", "serve"} {
		h.start(command).exits(2).says("mobs.toml:3", "spells.toml:2")
	}
}

func TestHelpAndVersionNeedNoWorkingConfig(t *testing.T) {
	h := newHost(t).with("TROUBADOUR_LOG_LEVEL=loud")
	h.start("--version").exits(0).says("troubadour ")
	h.start().exits(0).says("serve", "doctor", "transfer")
	h.start("backup", "--help").exits(0).says("<file>")
}

func TestAWrongCallIsStatusTwo(t *testing.T) {
	h := newHost(t)
	for _, args := range [][]string{{"serv"}, {"backup"}, {"transfer"}, {"verify", "now"}, {"check", "--colour"}, {"script", "-", "--seed=x"}} {
		h.start(args...).exits(2).says("--help")
	}
}

func TestCheckAndServeNameContentThatNothingReads(t *testing.T) {
	const stage = "name = 'Den'\nmap = '''\n@ . w\n'''\n"
	for file, remedy := range map[string]string{
		"content/stages/den.toml": "up to", "pack/v2/mobs.toml": "content_dir = ", "raids/den.toml": "if it is a stage",
		"mobs.txt": "rename it mobs.toml", "stages/den.txt": "end its name in .toml", "den.txt": "den.toml",
	} {
		t.Run(file, func(t *testing.T) {
			h := newHost(t)
			path := h.write("content/"+file, stage)
			h.write("content/notes/ideas.txt", "More wolves.")
			h.write("content/stages/README.txt", "One file for each stage.")
			h = h.with("TROUBADOUR_CONTENT_DIR=" + h.path("content"))
			h.start("check").exits(0).says(path+": nothing reads this", remedy, "the 1 warning above")
			h.serve().says(path)
		})
	}
}

func TestCheckFindsNothingUnreadInTheExamples(t *testing.T) {
	newHost(t).with("TROUBADOUR_CONTENT_DIR=../examples/content").start("check").exits(0).neverSays("warning")
}

func TestCheckNamesAFileWithAnEndingAfterTOML(t *testing.T) {
	h := newHost(t)
	saved := h.write("bot.toml.txt", "")
	h.start("check", "--config", h.path("bot.toml")).exits(2).says("but there is " + saved)
	saved = h.write("content/mobs.toml.txt", "")
	h.with("TROUBADOUR_CONTENT_DIR=" + h.path("content")).start("check").exits(2).says(saved + ": nothing reads this")
}
