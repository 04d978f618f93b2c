//go:build unix

package flat_test

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"troubadour/db/dbtest"
)

// sizes have 4 heroes, 5,000 more, and ten times that. The open battles stop at the host's default limit.
var sizes = []size{
	{},
	{heroes: 5000, factions: 2000, offers: 5000, openBattles: 200},
	{heroes: 50_000, factions: 20_000, offers: 50_000, openBattles: 200},
}

// bounds are the most that each larger size may cost, as a multiple of the one before.
var bounds = []float64{3, 2}

func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// timeOf is the processor time from a line to its reply, the sandbox's included.
func timeOf(b *testing.B, st *stage, line string) (took time.Duration) {
	start := processorTime(b)
	st.settling = func() { took = cmp.Or(took, processorTime(b)-start) }
	st.play(line)
	return took
}

var keep = flag.String("keep", "", "a folder that keeps the benchmark's servers for its next run, as they take minutes to build")

func (s size) builtOnce(b *testing.B) (database string) {
	if *keep == "" {
		return s.build(b)
	}
	database = filepath.Join(*keep, fmt.Sprintf("%d.db", s.heroes))
	if _, err := os.Stat(database); err != nil {
		copyTo(b, database, s.build(b))
	}
	return database
}

// BenchmarkFlat takes the tour once an iteration in a server of each size, each line in all of them before the next, and prints the medians.
func BenchmarkFlat(b *testing.B) {
	lines, built := tour(b), make([]string, len(sizes))
	lines = lines[:slices.IndexFunc(lines, isWait)]
	for i, s := range sizes {
		built[i] = s.builtOnce(b)
	}
	times := make([][3][]time.Duration, len(lines))
	for turn := 0; b.Loop(); turn++ {
		var stages []*stage
		for _, database := range built {
			stages = append(stages, newStage(b, copyTo(b, dbtest.SQLite(b), database)))
		}
		runtime.GC()
		for n, line := range lines {
			for i := range stages {
				i = (i + turn) % len(stages) // the first to play a line fills the caches that all share
				times[n][i] = append(times[n][i], timeOf(b, stages[i], line))
			}
		}
		for _, st := range stages {
			st.close()
			must(b, os.Remove(st.database))
		}
	}
	var worst [2]float64
	fmt.Printf("%8s %7s %7s  %s\n", "ms", "larger", "tenfold", "line")
	for n, line := range lines {
		var medians [3]float64
		for i, all := range times[n] {
			medians[i] = slices.Sorted(slices.Values(all))[len(all)/2].Seconds() * 1000
		}
		if strings.Contains(line, ": go ") {
			continue
		}
		ratios, mark := []float64{medians[1] / medians[0], medians[2] / medians[1]}, ""
		for i, ratio := range ratios {
			if worst[i] = max(worst[i], ratio); ratio > bounds[i] {
				mark = "  OVER"
			}
		}
		fmt.Printf("%8.2f %7.2f %7.2f  %s%s\n", medians[0], ratios[0], ratios[1], line, mark)
	}
	b.ReportMetric(worst[0], "worst-larger")
	b.ReportMetric(worst[1], "worst-tenfold")
}
