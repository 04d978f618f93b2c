package monitor

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"troubadour/db"
	"troubadour/db/dbtest"
)

func TestHealthNeedsADatabaseThatIsReadAndWritten(t *testing.T) {
	database, err := db.Open(t.Context(), dbtest.Location(t), db.Options{Kind: db.Sandbox})
	if err != nil {
		t.Fatal(err)
	}
	subject := Subject{DB: database, Connected: func() bool { return true }, Started: time.Now()}
	expect := func(want string) {
		t.Helper()
		if got := fmt.Sprint(subject.check(t.Context())); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	expect("<nil>")
	subject.Started = subject.Started.Add(-time.Hour)
	expect("cannot write")
	if err := database.Pulse(t.Context(), time.Now(), time.Hour); err != nil {
		t.Fatal(err)
	}
	expect("<nil>")
	database.Close()
	expect("cannot read")
}
