package sandbox_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/sandboxtest"
)

func (r *rig) reloaded() *sandbox.Discord {
	path := filepath.Join(r.t.TempDir(), "sandbox.json")
	next := sandboxtest.New(r.t, unlimited)
	must(r.t, next.Load(path))
	must(r.t, r.Save(path))
	must(r.t, next.Load(path))
	return next
}

func TestASavedSandboxLoadsAsItWas(t *testing.T) {
	r := newRig(t, unlimited)
	r.Player("aaron")
	r.Server("other").Player("ann")
	first := r.ok("POST", general, row(menu(option))).ID
	r.ok("POST", messagesOf(r.thread()), row(button), []byte("picture"))
	r.ok("POST", messagesOf(r.ok("POST", "/users/@me/channels", fmt.Sprintf(`{"recipient_id":"%v"}`, r.ann.ID())).ID), hello)
	r.ok("PATCH", general+"/"+first.String(), hello)
	next := r.reloaded()
	equal(t, next.Home().Players(), []string{"ann", "aaron"})
	equal(t, next.Player("ann").Channels(), r.ann.Channels())
	equal(t, next.Player("ann").Messages(), r.ann.Messages())
}

func TestOnlyTheNewestFilesAreSaved(t *testing.T) {
	r := newRig(t, unlimited)
	for range 2 {
		r.ok("POST", general, `{}`, make([]byte, 7<<20))
	}
	sizes := func(d *sandbox.Discord) []int {
		return []int{len(d.Messages()[0].Files[0].Data), len(d.Messages()[1].Files[0].Data)}
	}
	equal(t, sizes(r.reloaded()), []int{0, 7 << 20})
	equal(t, sizes(r.Discord), []int{7 << 20, 7 << 20})
}

func TestADamagedSaveIsRefusedWithAWayOut(t *testing.T) {
	r := newRig(t, unlimited)
	path := filepath.Join(t.TempDir(), "sandbox.json")
	for _, content := range []string{`{"format":1`, `{"format":2}`, `{"format":1,"channels":[{"id":"1","server":"2"}]}`} {
		must(t, os.WriteFile(path, []byte(content), 0o600))
		if err := r.Load(path); err == nil || !strings.Contains(err.Error(), "delete it") {
			t.Errorf("Load(%s) = %v", content, err)
		}
	}
	r.ok("POST", general, hello)
}
