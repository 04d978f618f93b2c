package cli

import (
	"net"
	"strings"
	"testing"
)

func TestTheDemoWarnsOfAnAddressThatOthersCanReach(t *testing.T) {
	for ip, want := range map[string]struct {
		link   string
		warned bool
	}{
		"127.0.0.1": {"http://127.0.0.1:80", false}, "::1": {"http://[::1]:80", false},
		"0.0.0.0": {"http://localhost:80", true}, "192.0.2.1": {"http://192.0.2.1:80", true},
	} {
		var stdout, stderr strings.Builder
		(&app{Process: Process{Stdout: &stdout, Stderr: &stderr}}).announceDemo(&net.TCPAddr{IP: net.ParseIP(ip), Port: 80})
		if !strings.Contains(stdout.String(), want.link) || strings.Contains(stderr.String(), "warning") != want.warned {
			t.Errorf("for %s it prints %q and %q", ip, &stdout, &stderr)
		}
	}
}
