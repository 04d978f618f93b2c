package tomlfile_test

import (
	"errors"
	"log/slog"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"troubadour/internal/tomlfile"
)

type Stats struct {
	Health uint8 `toml:"health"`
}

type mob struct {
	Stats
	At    string `toml:"at"`
	Drops []struct {
		Item string `toml:"item"`
	} `toml:"drops"`
}

type stage struct {
	Name   string         `toml:"name"`
	Size   [2]int         `toml:"size"`
	Rows   [][]string     `toml:"rows"`
	Odds   *float64       `toml:"odds"`
	Prizes map[string]int `toml:"prizes"`
	Mobs   []mob          `toml:"mobs"`
	Log    struct {
		Level slog.Level `toml:"level"`
		Quiet bool       `toml:"quiet"`
	} `toml:"log"`
}

const wood = `size = [8, 9]
rows = [
  ["a"],
  ["b",
   "c"],
]
odds = 1
prizes.gold = 3
[[mobs]]
health = 7
[[mobs]]
at = 'C:\temp'
[[mobs.drops]]
[[mobs.drops]]
item = "fang"
[[mobs]]
drops = [
  { item = "pelt" },
]
[log]
level = "warn"
`

func TestValuesAreDecodedAndDefaultsKept(t *testing.T) {
	got := stage{Name: "default"}
	if _, err := tomlfile.Decode("s.toml", []byte("\uFEFF"+strings.ReplaceAll(wood, "\n", "\r\n")), &got); err != nil {
		t.Fatal(err)
	}
	values := []any{got.Name, got.Size, got.Rows[1], *got.Odds, got.Prizes, got.Mobs[0].Health, got.Mobs[1].At, got.Mobs[1].Drops[1].Item, got.Log.Level}
	want := []any{"default", [2]int{8, 9}, []string{"b", "c"}, 1.0, map[string]int{"gold": 3}, uint8(7), `C:\temp`, "fang", slog.LevelWarn}
	if diff := cmp.Diff(want, values); diff != "" {
		t.Error(diff)
	}
}

func TestAKeyPathLeadsToItsLineOrToTheTableAroundIt(t *testing.T) {
	file, err := tomlfile.Decode("s.toml", []byte(wood), &stage{})
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]int{
		"size": 1, "rows[1]": 4, "rows[1][1]": 5, "prizes.gold": 8, "mobs[0].at": 9, "mobs[1].at": 12,
		"mobs[1].drops[1].item": 15, "mobs[2].drops[0].item": 18, "log.quiet": 20, "name": 0, "": 0,
	} {
		if got := file.Line(path); got != want {
			t.Errorf("%q is on line %d, want %d", path, got, want)
		}
	}
	if got := file.Problemf("mobs[1].at", "off the %s", "board").Error(); got != "s.toml:12: mobs[1].at: off the board" {
		t.Error(got)
	}
}

func TestEachMistakeIsNamedWithItsLineAndTheWayOut(t *testing.T) {
	for text, want := range map[string]string{
		`anme = "x"`:                 `2: anme: unknown key; did you mean "name"?`,
		`Name = "x"`:                 `did you mean "name"?`,
		"[[mobs]]\nhelth = 1":        `3: mobs[0].helth: unknown key; did you mean "health"?`,
		"[log]\ncolour = 1":          "the keys here are level, quiet",
		"quiet = true":               "it belongs under [log]",
		"[log]\nname = 'x'":          "it belongs at the top of the file",
		"name = 4":                   "2: name: expected text in quotes, found a whole number",
		"name = 2020-01-01":          "found a date or time",
		"size = [1]":                 "expected a list of 2",
		"size = [1,\n1.5]":           "3: size[1]: expected a whole number, found a decimal number",
		"[mobs]":                     "double brackets",
		"log.quiet = 'yes'":          "expected true or false, found text in quotes",
		"log.level = 'loud'":         "2: log.level: ",
		"mobs = [{health = 256}]":    "too large",
		"mobs = [{health = -1}]":     "cannot be negative",
		"odds = 9999999999999999999": "2: the number is too large",
		`name = "C:\Users\g.db"`:     "2: a backslash",
		`name = "C:\games\"`:         "2: a backslash",
		`name = "C:\temp\new.db"`:    "2: name: a backslash",
		`name = "data\new.db"`:       "single quotes",
		`name = "D:\xbad"`:           "single quotes",
		"name = “x”":                 "curly quotes",
		"name\u00A0= 'x'":            "non-breaking space",
		`name = "x`:                  "2: the closing quote is missing",
		"name = '''\nx\nodds = 1":    "2: the closing quotes are missing; end the text with '''",
		"name = \"\"\"x\nodds = 1":   "2: the closing quotes are missing",
		"name = wood":                "put text in quotes",
		"name = 30d":                 "put text in quotes",
		"name =":                     "the value is missing",
		"name: x":                    "expected key = value",
		"name = 'a'\nname = 'b'":     "3: key name is already defined",
		"name = 'caf\xE9'":           "line 2 is not UTF-8",
	} {
		_, err := tomlfile.Decode("s.toml", []byte("# A stage\n"+text+"\n"), &stage{})
		if err == nil || !strings.HasPrefix(err.Error(), "s.toml:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestDeliberateEscapesAreKept(t *testing.T) {
	for _, value := range []string{`"C:\\temp\\new.db"`, `"a \"b\""`, `"pasted\r\n"`, `"\u00e9"`, `"""a\nb"""`} {
		if _, err := tomlfile.Decode("s.toml", []byte("name = "+value), &stage{}); err != nil {
			t.Errorf("%s: %v", value, err)
		}
	}
}

func TestAllProblemsAreReportedAtOnceInLineOrder(t *testing.T) {
	_, err := tomlfile.Decode("s.toml", []byte("size = 1\nnam = 2\nodds = 'x'\n"), &stage{})
	problems, _ := errors.AsType[tomlfile.Problems](err)
	var keys []string
	for _, problem := range problems {
		keys = append(keys, problem.Key)
	}
	if diff := cmp.Diff([]string{"size", "nam", "odds"}, keys); diff != "" {
		t.Error(diff)
	}
}

func TestNoMessageQuotesAValue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pieces := rapid.SampledFrom([]string{"", " ", `"`, "'", `\`, "[", "]", "{", ",", "\n#"})
		key := rapid.SampledFrom([]string{"name", "size", "nam", "prizes.gold"}).Draw(t, "key")
		text := key + " = " + pieces.Draw(t, "before") + "hunter2" + pieces.Draw(t, "after") + pieces.Draw(t, "last")
		if _, err := tomlfile.Decode("s.toml", []byte(text), &stage{}); err != nil && strings.Contains(err.Error(), "hunter2") {
			t.Fatal(err)
		}
	})
}
