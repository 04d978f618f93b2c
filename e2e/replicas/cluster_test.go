// Package replicas_test runs several real processes on one database.
package replicas_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"troubadour/db/dbtest"
	"troubadour/e2e/process"
)

func TestMain(m *testing.M) { process.Main(m) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// cluster is a PostgreSQL of the test's own, which it may crash.
type cluster struct {
	t        *testing.T
	dir, url string
}

func startCluster(t *testing.T) *cluster {
	dbtest.Postgres(t)                                  // skips unless PostgreSQL is wanted
	dir, err := os.MkdirTemp("", "troubadour-cluster-") // the server's user cannot enter t.TempDir
	must(t, err)
	c := &cluster{t: t, dir: dir}
	c.url = c.control("start")
	t.Cleanup(func() { c.control("stop") })
	return c
}

func (c *cluster) control(verb string) string {
	c.t.Helper()
	command := exec.Command("../../.ci/postgres", verb, c.dir)
	command.Stderr = os.Stderr
	output, err := command.Output()
	must(c.t, err)
	return strings.TrimSpace(string(output))
}

func startReplicas(t *testing.T, host process.Host, n int) (bots []*process.Process, endpoints []string) {
	for range n {
		bot, endpoint := host.Replica(t)
		bots, endpoints = append(bots, bot), append(endpoints, endpoint)
	}
	must(t, host.Discord.SetEndpoints(endpoints...))
	return bots, endpoints
}
