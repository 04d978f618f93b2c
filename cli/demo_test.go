package cli_test

import (
	"net"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"troubadour/bot/sandbox"
)

func (h *host) demo(args ...string) (*process, string) {
	h.Helper()
	p := h.start(append([]string{"demo", "--listen", "127.0.0.1:0"}, args...)...).awaits("Ctrl+C")
	return p, regexp.MustCompile(`http://\S+`).FindString(p.said())
}

func (h *host) typeInDemo(address, line string) (state string) {
	h.Helper()
	body := `{"player": "ann", "channel": "` + sandbox.GeneralID.String() + `", "line": "` + line + `"}`
	response, err := http.Post(address+"/api/command", "application/json", strings.NewReader(body))
	h.must(err)
	h.must(response.Body.Close())
	_, state = h.get(address + "/api/state")
	return state
}

func TestTheDemoKeepsItsGameBetweenRunsAndLeavesTheConfiguredDatabaseAlone(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder) // which rules out t.Parallel, and so newHost
	h := &host{T: t, folder: folder, db: "live.db"}
	first, address := h.demo()
	h.typeInDemo(address, "/hero create class:knight name:Gwen")
	first.neverSays("warning").interrupt()
	first.exits(0)

	second, address := h.demo()
	h.contains(h.typeInDemo(address, "/hero create class:mage"), "Your hero is ready", "already have a hero here: Gwen")
	second.interrupt()
	second.exits(0)
	h.hasNo(h.path("live.db"))
	_, err := os.Stat(h.path("troubadour-demo.db"))
	h.must(err)
}

func TestTheDemoSaysWhatToDoAboutABusyPort(t *testing.T) {
	h := newHost(t)
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	h.must(err)
	defer busy.Close()
	h.start("demo", "--listen", busy.Addr().String(), "--db", h.db).exits(2).says(busy.Addr().String(), "--listen")
	h.hasNo(h.db)
}
