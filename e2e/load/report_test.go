package load_test

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"troubadour/e2e/process"
)

type report struct {
	usage
	ready, took     time.Duration
	toReady, toPlay time.Duration // of the processor, until the first answer and the first turn
	replies, posts  []time.Duration
	fired           int
}

func (r report) String() string {
	var text strings.Builder
	line := func(name, format string, args ...any) {
		fmt.Fprintf(&text, "%-16s%s\n", name, fmt.Sprintf(format, args...))
	}
	line("ready", "%.2f s from the start to the first answer", r.ready.Seconds())
	line("turns", "%d in %.1f s: %.0f a second", len(r.replies), r.took.Seconds(), float64(len(r.replies))/r.took.Seconds())
	line("to the reply", "%s", spread(r.replies))
	line("to the post", "%s", spread(r.posts))
	if r.fired > 0 {
		line("deadlines", "%d fired and posted", r.fired)
	}
	if r.peakKB > 0 {
		line("starting", "%.2f s of processor time to the first answer, and %.2f s with any backup", r.toReady.Seconds(), r.toPlay.Seconds())
		line("processor", "%.2f ms a turn or deadline, in the bot", milliseconds(r.cpu)/float64(len(r.replies)+r.fired))
		line("resident", "%.0f MB at the peak, in the largest process", float64(r.peakKB)*1024/1e6)
	}
	return text.String()
}

func spread(times []time.Duration) string {
	if len(times) == 0 {
		return "none"
	}
	sorted := slices.Sorted(slices.Values(times))
	at := func(percent int) float64 { return milliseconds(sorted[(len(sorted)*percent+99)/100-1]) }
	return fmt.Sprintf("p50 %.1f ms, p99 %.1f ms, longest %.1f ms", at(50), at(99), at(100))
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// usage is zero where there is no Linux /proc.
type usage struct {
	cpu    time.Duration
	peakKB int64
}

func usageOf(bots []*process.Process) (u usage) {
	const tick, userTicks, systemTicks = 10 * time.Millisecond, 11, 12
	for _, bot := range bots {
		u.cpu += tick * time.Duration(procNumber(bot, "stat", ") ", userTicks)+procNumber(bot, "stat", ") ", systemTicks))
		u.peakKB = max(u.peakKB, procNumber(bot, "status", "VmHWM:", 0))
	}
	return u
}

// procNumber reads one of the fields that follow a mark.
func procNumber(bot *process.Process, file, mark string, field int) (n int64) {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", bot.PID(), file))
	if _, rest, found := strings.Cut(string(text), mark); found {
		n, _ = strconv.ParseInt(strings.Fields(rest)[field], 10, 64)
	}
	return n
}
