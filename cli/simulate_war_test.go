package cli_test

import (
	"encoding/json"
	"strings"
	"testing"

	"troubadour/cli"
)

func TestSimulateGivesEachBannersShareInTheOrderTyped(t *testing.T) {
	shares := func(flags ...string) []float64 {
		t.Helper()
		var report struct {
			Shares []float64 `json:"season_share"`
		}
		if err := json.Unmarshal([]byte(simulated(t, append(flags, "--battles=20", "--json")...)), &report); err != nil {
			t.Fatal(err)
		}
		return report.Shares
	}
	if got := shares("--war=4, 4,4", "--skill=0.5,3,0"); len(got) != 3 || got[1] < 0.9 || got[2] != 0 {
		t.Errorf("got %v", got)
	}
	if got := shares("--war=1,30"); len(got) != 2 || got[0] >= got[1] {
		t.Errorf("got %v", got)
	}
	if text := simulated(t, "--war=4"); !strings.Contains(text, "\nThe Silence ") || !strings.Contains(text, "\nSeasons: 2. ") {
		t.Errorf("got\n%s", text)
	}
	if simulated(t, "--war=6,6", "--json") == simulated(t, "--war=6,6", "--json", "--seed=2") {
		t.Error("the seed changes nothing")
	}
}

func TestSimulateRefusesAWrongWarAndSaysWhatWouldDo(t *testing.T) {
	for flags, want := range map[string]string{
		"--war=":               "1 to 6 banners",
		"--war=1,1,1,1,1,1,1":  "1 to 6 banners",
		"--war=3,0":            `"0" is not a number of players`,
		"--war=3,,3":           `"" is not a number of players`,
		"--war=-3":             "from 1 to 1000",
		"--war=1001":           "from 1 to 1000",
		"--war=2.5":            "from 1 to 1000",
		"--skill=2":            "such as --war 12,6,3",
		"--war=3,3 --skill=2":  "--war has 2, and --skill has 1",
		"--war=3 --skill=":     "--war has 1, and --skill has 0",
		"--war=3 --skill=3.1":  "0 to 3 stars",
		"--war=3 --skill=-1":   "0 to 3 stars",
		"--war=3 --skill=NaN":  "0 to 3 stars",
		"--war=3 --skill=good": "0 to 3 stars",
		"--war=3 --battles=0":  "from 1 to 100000",
		"--war=3 --stage=1":    "--stage: a simulated war plays no battles",
		"--war=3 --party=mage": "--party: a simulated war",
		"--war=3 --duel=a,b":   "--duel: a simulated war",
	} {
		if status, stdout, stderr := simulate(t.Context(), cli.Process{Args: strings.Fields(flags)}); status != 2 || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("%s exits with %d: %s%s", flags, status, stdout, stderr)
		}
	}
}
