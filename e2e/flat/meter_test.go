package flat_test

import (
	"fmt"
	"os"
	"sync"
	"testing"
	"unsafe"

	"modernc.org/libc"
	sqlite3 "modernc.org/sqlite/lib"
)

// work is what one statement did, over all of its runs.
type work struct {
	runs int
	// steps are those of SQLite's virtual machine. Each row that is looked at takes
	// a few, whether or not it is returned, and a search of an index takes one at any depth.
	steps int
	// longest is its run with the most steps, with the arguments written in.
	longest      string
	longestSteps int
}

func (w work) String() string {
	return fmt.Sprintf("%d steps in %d runs (at most %d in one)", w.steps, w.runs, w.longestSteps)
}

// bill is the work of each statement, by its text.
type bill map[string]work

var meter struct {
	sync.Mutex
	bill bill // nil while nothing is measured
}

// installMeter has every SQLite connection that the test opens report each statement that it runs.
func installMeter(t *testing.T) {
	if testing.Short() && os.Getenv("TROUBADOUR_TEST_POSTGRES") == "" {
		t.Skip("a short run is for PostgreSQL or for races, and nothing here is concurrent")
	}
	tls, extension := libc.NewTLS(), address(traceConnection)
	if code := sqlite3.Xsqlite3_auto_extension(tls, extension); code != sqlite3.SQLITE_OK {
		t.Fatalf("SQLite refused the meter with code %d", code)
	}
	t.Cleanup(func() {
		sqlite3.Xsqlite3_cancel_auto_extension(tls, extension)
		tls.Close()
	})
}

// address is a declared function as the translated C takes one.
func address[F any](function F) uintptr { return *(*uintptr)(unsafe.Pointer(&function)) }

func traceConnection(tls *libc.TLS, connection, _, _ uintptr) int32 {
	return sqlite3.Xsqlite3_trace_v2(tls, connection, sqlite3.SQLITE_TRACE_PROFILE, address(noteStatement), 0)
}

func noteStatement(tls *libc.TLS, _ uint32, _, statement, _ uintptr) int32 {
	const reset = 1
	steps := int(sqlite3.Xsqlite3_stmt_status(tls, statement, sqlite3.SQLITE_STMTSTATUS_VM_STEP, reset))
	meter.Lock()
	defer meter.Unlock()
	if meter.bill == nil {
		return 0
	}
	text := libc.GoString(sqlite3.Xsqlite3_sql(tls, statement))
	w := meter.bill[text]
	w.runs, w.steps = w.runs+1, w.steps+steps
	if steps > w.longestSteps {
		expanded := sqlite3.Xsqlite3_expanded_sql(tls, statement)
		w.longest, w.longestSteps = libc.GoString(expanded), steps
		sqlite3.Xsqlite3_free(tls, expanded)
	}
	meter.bill[text] = w
	return 0
}

func measure(do func()) bill {
	swap := func(next bill) (last bill) {
		meter.Lock()
		defer meter.Unlock()
		last, meter.bill = meter.bill, next
		return last
	}
	swap(bill{})
	do()
	return swap(nil)
}
