package cli_test

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"troubadour/bot/local"
	"troubadour/cli"
)

const openingScript = "ann: /hero create class:knight name:Gwen\nann: /battle raid stage:1\nann: /pass\n"

func (h *host) script(text string, args ...string) *process {
	return h.start(append([]string{"script", h.write("script.txt", text)}, args...)...)
}

func TestTheSameSeedGivesTheSameTranscriptAndNoDatabaseIsLeft(t *testing.T) {
	h := newHost(t)
	first := h.script(openingScript, "--seed", "3").exits(0).says("Gwen").said()
	if second := h.script(openingScript, "--seed", "3").exits(0).said(); second != first {
		t.Errorf("first:\n%s\nsecond:\n%s", first, second)
	}
	if h.hasNo(h.db); h.discord.Stats().Requests > 0 {
		t.Error("a script called the configured API")
	}
}

func TestJSONNamesThePicturesThatOutKeeps(t *testing.T) {
	h := newHost(t)
	var done, pictures int
	for line := range strings.Lines(h.script(openingScript, "--json", "--out", h.path("new/pictures")).exits(0).stdout.String()) {
		var object struct {
			Done  bool
			Image string
		}
		if h.must(json.Unmarshal([]byte(line), &object)); object.Done {
			done++
		}
		if object.Image != "" {
			data, err := os.ReadFile(object.Image)
			if pictures++; err != nil || !strings.HasPrefix(string(data), "\x89PNG") || filepath.Dir(object.Image) != h.path("new/pictures") {
				t.Errorf("%s is not a picture in the folder: %v", object.Image, err)
			}
		}
	}
	if done != 3 || pictures == 0 {
		t.Errorf("%d lines done and %d pictures", done, pictures)
	}
}

func TestWithADatabaseALaterScriptResumesTheGameAndItsTime(t *testing.T) {
	h := newHost(t).onEitherDatabase()
	h.script("ann: /hero create class:knight name:Gwen\nwait 3d\n", "--db", h.db).exits(0)
	h.script("wait 2d\nann: /hero sheet\nann: /battle raid stage:1\n", "--db", h.db).exits(0).says("Gwen")
	uptime, err := h.open().Uptime(t.Context())
	if want := local.Epoch.Add(5 * 24 * time.Hour); err != nil || !uptime.LastAlive.Equal(want) || uptime.TotalDown != 0 {
		t.Errorf("%+v, %v; want the time %v", uptime, err, want)
	}
	h.start("verify").exits(0).says("1 battle")
}

func TestALaterScriptCanPressAnEarlierOnesButtons(t *testing.T) {
	h := newHost(t)
	h.script("ann: /hero create class:knight\nann: /battle raid stage:1\nbob: /hero create class:mage name:Merlin\n", "--db", h.db).exits(0)
	h.script(`bob: click "Join"`, "--db", h.db).exits(0).says("Merlin")
}

func TestStandardInputIsAnsweredLineByLine(t *testing.T) {
	h := newHost(t)
	stdin, typing := io.Pipe()
	running := h.startWith(cli.Process{Args: []string{"script", "-", "--json"}, Stdin: stdin})
	for _, step := range [][2]string{{"ann: /hero create class:knight name:Gwen\n", "Gwen"}, {"bob: /hero create class:mage name:Merlin\n", "Merlin"}} {
		_, err := io.WriteString(typing, step[0])
		h.must(err)
		running.awaits(step[1])
	}
	typing.Close()
	running.exits(0)
}

func TestAWrongScriptIsStatusTwoButATypistMayGoOn(t *testing.T) {
	h := newHost(t)
	const wrong = "ann: /help\nann: click \"No such button\"\nann: /hero create class:knight name:Gwen\n"
	h.script(wrong).exits(2).says("line 2", "No such button").neverSays("Gwen")
	h.script("ann: /help "+strings.Repeat("x", 40_000)).exits(2).says("line 1", "32 KiB")
	h.start("script", h.path("absent.txt")).exits(2).says("absent.txt")
	h.start("script", h.folder).exits(2).says("is a folder")
	h.startWith(cli.Process{Args: []string{"script", "-"}, Stdin: strings.NewReader(wrong)}).exits(2)
	h.startWith(cli.Process{Args: []string{"script", "-"}, Stdin: strings.NewReader(wrong), Typing: true}).exits(0).says("No such button", "Gwen")
}

func TestAScriptThatCannotKeepItsPicturesIsStatusOne(t *testing.T) {
	h := newHost(t)
	h.script(openingScript, "--out", h.write("a file", "")).exits(1).says("a file")
}
