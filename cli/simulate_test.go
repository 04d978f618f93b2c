package cli_test

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"troubadour/cli"
	"troubadour/game"
	"troubadour/game/sim"
)

// simulate runs two battles a stage, unless the process has its own --battles.
func simulate(ctx context.Context, p cli.Process) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	p.Args, p.Stdout, p.Stderr = append([]string{"simulate", "--battles=2"}, p.Args...), &out, &errs
	return cli.Run(ctx, p), out.String(), errs.String()
}

func simulated(t *testing.T, args ...string) string {
	t.Helper()
	status, stdout, stderr := simulate(t.Context(), cli.Process{Args: args})
	if status != 0 || stderr != "" {
		t.Fatalf("%q exits with %d: %s", args, status, stderr)
	}
	return stdout
}

func TestSimulateCoversTheCampaignUnlessGivenAStage(t *testing.T) {
	if table := simulated(t); !strings.Contains(table, "\n1 The Mill Road ") || !strings.Contains(table, "\n12 ") {
		t.Errorf("got\n%s", table)
	}
	var rows []struct{ Stage int }
	if err := json.Unmarshal([]byte(simulated(t, "--json")), &rows); err != nil || len(rows) != 12 || rows[11].Stage != 12 {
		t.Errorf("got %+v, %v", rows, err)
	}
}

func TestSimulatePrintsTheFiguresOfTheChosenParty(t *testing.T) {
	var report sim.Report
	text := simulated(t, "--stage=1", "--party=Mage, mage,mage,knight", "--json")
	if err := json.Unmarshal([]byte(text), &report); err != nil || report.MedianRounds == 0 || len(report.ActionShare) != 2 {
		t.Errorf("got %s, %v", text, err)
	}
}

func TestSimulateHeedsEveryFlag(t *testing.T) {
	usual := simulated(t, "--stage=5", "--json")
	for _, flag := range []string{
		"--policy=attack-only", "--policy=random", "--targeting=lowest-ac", "--seed=2", "--battles=3", "--stage=40", "--depth=1",
		"--policy=planner", "--difficulty=heroic", "--talents=Whirlwind, driving-shot", "--no-abilities",
	} {
		if simulated(t, "--stage=5", "--json", flag) == usual {
			t.Errorf("%s changes nothing", flag)
		}
	}
}

func TestSimulateGivesTheFirstDuellistsWins(t *testing.T) {
	duel := func(flags ...string) (report sim.DuelReport) {
		t.Helper()
		if err := json.Unmarshal([]byte(simulated(t, append(flags, "--duel=knight,knight", "--battles=40", "--json")...)), &report); err != nil {
			t.Fatal(err)
		}
		return report
	}
	even, careless := duel(), duel("--policy=random")
	if even.WinRate < 0.3 || even.WinRate > 0.7 || careless.WinRate >= 0.3 || even.MedianRounds == 0 {
		t.Errorf("equals give %+v, and random play against careful play %+v", even, careless)
	}
	for _, flag := range []string{"--depth=12", "--stage=proving-ground"} {
		if duel(flag) == even {
			t.Errorf("%s changes nothing", flag)
		}
	}
	for _, policy := range []string{"attack-only", "planner"} {
		if text := simulated(t, "--duel=Mage, cleric", "--policy", policy); !strings.HasPrefix(text, "Mage against Cleric at depth 1\nWins: ") {
			t.Errorf("got %s", text)
		}
	}
}

func TestSimulateFindsAStageByNumberIDOrName(t *testing.T) {
	want := simulated(t, "--stage=1")
	for _, typed := range []string{"mill-road", " the MILL road "} {
		if got := simulated(t, "--stage", typed); got != want {
			t.Errorf("%q gives\n%s", typed, got)
		}
	}
}

func TestSimulatePlaysAHostsOwnStage(t *testing.T) {
	const den = "name = 'The Den'\nmap = '''\nr....\n.....\n.....\n.....\n@@@@.\n'''\n[mobs]\nr = { kind = 'rat' }\n"
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "stages"), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "stages", "den.toml"), []byte(den), 0o600); err != nil {
		t.Fatal(err)
	}
	_, stdout, stderr := simulate(t.Context(), cli.Process{Args: []string{"--stage=den"}, Environ: []string{"TROUBADOUR_CONTENT_DIR=" + dir}})
	if !strings.HasPrefix(stdout, "The Den (defeat)\nWins: 100%.") {
		t.Errorf("got %s%s", stdout, stderr)
	}
}

func TestSimulateRefusesAWrongCallAndSaysWhatWouldDo(t *testing.T) {
	for flag, want := range map[string]string{
		"--stage=0":                              "a number from 1 to",
		"--stage=":                               "a number from 1 to",
		"--stage=1000001":                        "a number from 1 to",
		"--stage=proving-ground":                 "there is no raid",
		"--stage=mil-road":                       `did you mean "mill-road"?`,
		"--stage=tutorial":                       "give one class",
		"--party=bard":                           "choose from knight, ranger",
		"--party=":                               "from 1 to 8 classes",
		"--party=,,,,,,,,,mage":                  "from 1 to 8 classes",
		"--battles=0":                            "from 1 to 100000",
		"--battles=100001":                       "from 1 to 100000",
		"--depth=0":                              "--depth: must be from 1",
		"--policy=clever":                        "attack-only",
		"--targeting=mage":                       "lowest-ac",
		"--difficulty=hard":                      "heroic",
		"--talents=whirlwnd":                     `did you mean "whirlwind"?`,
		"--talents=xyzzy":                        "choose from chain-hook, whirlwind",
		"--talents=chain-hook,net,whirlwind":     "chain-hook and whirlwind are the Knight's pair at level 2",
		"--talents=net --party=mage":             "a talent of the class ranger",
		"--talents=net --no-abilities":           "one or the other",
		"--duel=knight":                          "give two classes",
		"--duel=":                                "give two classes",
		"--duel=knight,bard":                     `--duel: there is no class "bard"`,
		"--duel=knight,mage --stage=1":           "there is no arena",
		"--duel=knight,mage --difficulty=heroic": "only a raid can be heroic",
		"--duel=knight,mage --party=cleric":      "--party: a duel has only",
		"--war=3 --supplied":                     "--supplied: a simulated war",
		"--seed=x":                               "--seed",
	} {
		if status, stdout, stderr := simulate(t.Context(), cli.Process{Args: strings.Fields(flag)}); status != 2 || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("%s exits with %d: %s%s", flag, status, stdout, stderr)
		}
	}
}

func TestASuppliedPartyUsesWhatItBought(t *testing.T) {
	uses := func(args ...string) (share float64) {
		var report sim.Report
		if err := json.Unmarshal([]byte(simulated(t, append(args, "--stage=12", "--battles=20", "--json")...)), &report); err != nil {
			t.Fatal(err)
		}
		for _, verbs := range report.ActionShare {
			share += verbs[game.Use] / game.PartySize
		}
		return share
	}
	if without, with := uses(), uses("--supplied"); with < without+0.05 {
		t.Errorf("objects take %.2f of the turns with supplies, and %.2f without", with, without)
	}
}

func TestSimulateShowsProgressOnATerminalAndErasesIt(t *testing.T) {
	_, stdout, stderr := simulate(t.Context(), cli.Process{Args: []string{"--stage=1"}, Watching: true})
	if stdout != simulated(t, "--stage=1") || !strings.Contains(stderr, " 50%\r") || !strings.HasSuffix(stderr, "  \r") {
		t.Errorf("got %q and %q", stdout, stderr)
	}
}

func TestInterruptedSimulationPrintsNoFigures(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if status, stdout, stderr := simulate(ctx, cli.Process{}); status != 1 || stdout != "" || !strings.Contains(stderr, "interrupted") {
		t.Errorf("exits with %d: %s%s", status, stdout, stderr)
	}
}

func TestSimulateTakesAnIDBeforeANameAndForgivesPunctuation(t *testing.T) {
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "stages"), 0o700); err != nil {
		t.Fatal(err)
	}
	const raid = "map = '''\nw . . . .\n. . . . .\n. . . . .\n. . . . .\n@ @ @ @ .\n'''\n[mobs]\nw = { kind = 'wolf' }\n"
	for id, name := range map[string]string{"early": "Stage1", "stage1": "Home Field"} {
		if err := os.WriteFile(filepath.Join(dir, "stages", id+".toml"), []byte("name = '"+name+"'\n"+raid), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for typed, want := range map[string]string{"stage1": "Home Field", "1": "The Mill Road", "the pale king’s tomb": "The Pale King's Tomb"} {
		_, stdout, stderr := simulate(t.Context(), cli.Process{Args: []string{"--stage", typed}, Environ: []string{"TROUBADOUR_CONTENT_DIR=" + dir}})
		if !strings.Contains(stdout, want) {
			t.Errorf("%s gives %s%s", typed, stdout, stderr)
		}
	}
}
