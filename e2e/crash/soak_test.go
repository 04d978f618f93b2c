package crash_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strconv"
	"sync/atomic"
	"testing"

	"golang.org/x/sync/errgroup"

	"troubadour/bot/sandbox"
	"troubadour/e2e/process"
)

// visit is 100 interactions of a new player: a hero, a whole raid, and much looking around.
func visit() []sandbox.Input {
	command := func(line string) sandbox.Command {
		parsed, err := sandbox.ParseCommand(line)
		if err != nil {
			panic(err)
		}
		return parsed
	}
	inputs := []sandbox.Input{command("/hero create class:ranger"), command("/battle raid stage:siege"), command("/play"), command("/board")}
	for range 12 { // the stage's rounds
		inputs = append(inputs, sandbox.Completion(command("/attack target:w")))
		for _, line := range []string{"/hero sheet", "/item list", "/battle list", "/board text:true", "/move to:ZZ99", "/leaderboard", "/attack target:1"} {
			inputs = append(inputs, command(line))
		}
	}
	return inputs
}

// BenchmarkSoak gives the real process 100,000 interactions, and reports its own
// figures whenever it has caught up: after the first 1,000, half way, and at the end.
// The heap's goal is about twice what the last collection found alive. Each idle connection
// to the sandbox is two goroutines and an open file, and the client keeps up to 64.
//
//	go test ./e2e/crash -run '^$' -bench Soak -benchtime 1x -timeout 1h
func BenchmarkSoak(b *testing.B) {
	const atOnce, servers = 4, 50
	host := newHost(b, sandbox.Options{NoLoginGap: true, NoHistory: true})
	host.Env = append(host.Env, "TROUBADOUR_MONITOR_LISTEN=127.0.0.1:0")
	p, inputs := host.Serve(b), visit()
	var posts atomic.Int64
	defer host.Discord.Subscribe(func(e sandbox.Event) {
		if e.Kind == sandbox.Posted && !e.Message.Private {
			posts.Add(1)
		}
	})()
	visitors := 0
	for b.Loop() {
		for _, stage := range []struct {
			name         string
			interactions int
		}{{"start", 1_000}, {"middle", 49_000}, {"end", 50_000}} {
			playing, ctx := errgroup.WithContext(b.Context())
			playing.SetLimit(atOnce)
			for range stage.interactions / len(inputs) {
				visitors++
				player := host.Discord.Server(fmt.Sprint("server ", visitors%servers)).Player(fmt.Sprint("player", visitors))
				playing.Go(func() error { return send(ctx, player, inputs) })
			}
			must(b, playing.Wait())
			p.Await("the last posts", func() bool { return metric(b, p, "troubadour_unsent_posts") == 0 })
			b.ReportMetric(metric(b, p, "go_goroutines"), "goroutines-"+stage.name)
			b.ReportMetric(metric(b, p, "process_open_fds"), "open-files-"+stage.name)
			b.ReportMetric(metric(b, p, "go_memstats_next_gc_bytes")/1e6, "MB-heap-goal-"+stage.name)
		}
	}
	if open := metric(b, p, "troubadour_open_battles"); open > 0 {
		b.Errorf("%v raids were not played to their end", open)
	}
	b.ReportMetric(float64(posts.Load())/float64(b.N), "posts")
}

func send(ctx context.Context, player sandbox.Player, inputs []sandbox.Input) error {
	for _, input := range inputs {
		if _, err := player.Do(ctx, input); err != nil {
			return fmt.Errorf("%v: %w", input, err)
		}
	}
	return nil
}

var monitorAddress = regexp.MustCompile(`setting=monitor.listen address=(127\.0\.0\.1:\d+)`)

func metric(b *testing.B, p *process.Process, name string) float64 {
	b.Helper()
	p.Await("the monitor", func() bool { return monitorAddress.MatchString(p.Output()) })
	response, err := http.Get("http://" + monitorAddress.FindStringSubmatch(p.Output())[1] + "/metrics")
	must(b, err)
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	must(b, err)
	line := regexp.MustCompile(`(?m)^` + name + ` (\S+)$`).FindSubmatch(page)
	if line == nil {
		b.Fatalf("there is no metric %s", name)
	}
	value, err := strconv.ParseFloat(string(line[1]), 64)
	must(b, err)
	return value
}
