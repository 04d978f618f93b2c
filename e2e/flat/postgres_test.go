package flat_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"troubadour/db"
	"troubadour/db/dbtest"
)

// checkPostgres moves the large server to PostgreSQL, and has it explain the longest run of each query and change of the tour.
func checkPostgres(t *testing.T, database string, visits []visit) {
	location := dbtest.Postgres(t)
	_, err := db.Transfer(t.Context(), database, location)
	must(t, err)
	inServer(t, location, func(tx *db.Tx) {
		if faults := tx.CheckCounts(); len(faults) > 0 {
			t.Errorf("after the transfer: %v", faults)
		}
	})
	conn, err := pgx.Connect(t.Context(), location)
	must(t, err)
	defer conn.Close(t.Context())

	longest := bill{}
	for _, visit := range visits {
		for statement, w := range visit.bill {
			excused := strings.Contains(statement, "sqlite_") || mayGrow(statement) || isWait(visit.line) && ofDusk.MatchString(statement)
			if searches.MatchString(statement) && !excused && w.longestSteps > longest[statement].longestSteps {
				longest[statement] = w
			}
		}
	}
	for _, statement := range slices.Sorted(maps.Keys(longest)) {
		w := longest[statement]
		// Reading a small table whole is a fair choice, so each may read as many rows as the small server has heroes.
		if plan, text := explain(t, conn, statement, w.longest); plan.rowsRead() > float64(w.longestSteps+small.heroes) {
			t.Errorf("%.0f rows were read for what SQLite does in %d steps:\n%s\n%s", plan.rowsRead(), w.longestSteps, w.longest, text)
		}
	}
}

var (
	searches  = regexp.MustCompile(`^\s*(SELECT|DELETE|UPDATE|WITH)\b`)
	parameter = regexp.MustCompile(`\$(\d+)`)
	literal   = regexp.MustCompile(`^(?:-?\d+|NULL|'(?:[^']|'')*')`)
)

// argumentsOf reads back the literals that took the place of a statement's parameters.
func argumentsOf(statement, expanded string) (arguments []string) {
	read := 0
	for _, at := range parameter.FindAllStringSubmatchIndex(statement, -1) {
		number, _ := strconv.Atoi(statement[at[2]:at[3]])
		arguments = append(arguments, make([]string, max(0, number-len(arguments)))...)
		expanded, read = expanded[at[0]-read:], at[1]
		arguments[number-1] = literal.FindString(expanded)
		expanded = expanded[len(arguments[number-1]):]
	}
	return arguments
}

// node is a step of a plan that has been run. Its counts are for one loop.
type node struct {
	Kind     string  `json:"Node Type"`
	Table    string  `json:"Relation Name"`
	Index    string  `json:"Index Name"`
	Rows     float64 `json:"Actual Rows"`
	Filtered float64 `json:"Rows Removed by Filter"`
	Loops    float64 `json:"Actual Loops"`
	Plans    []node
}

func (n node) rowsRead() (rows float64) {
	if strings.HasSuffix(n.Kind, "Scan") && n.Table+n.Index != "" {
		rows = (n.Rows + n.Filtered) * n.Loops
	}
	for _, inner := range n.Plans {
		rows += inner.rowsRead()
	}
	return rows
}

// explain gives the worse of a prepared statement's first plan and the one that it settles on. It undoes what they change.
func explain(t *testing.T, conn *pgx.Conn, statement, expanded string) (worst node, text string) {
	const runsToSettle = 7
	run := func(sql string) {
		if _, err := conn.Exec(t.Context(), sql, pgx.QueryExecModeSimpleProtocol); err != nil {
			t.Fatalf("%s: %v", sql, err)
		}
	}
	_, err := conn.Prepare(t.Context(), "probe", statement)
	if err != nil {
		t.Fatalf("%s: %v", statement, err)
	}
	execute := "EXPLAIN (ANALYZE, FORMAT JSON) EXECUTE probe"
	if arguments := argumentsOf(statement, expanded); len(arguments) > 0 {
		execute += "(" + strings.Join(arguments, ", ") + ")"
	}
	for range runsToSettle {
		var output string
		var plans []struct{ Plan node }
		run("BEGIN")
		if err := conn.QueryRow(t.Context(), execute, pgx.QueryExecModeSimpleProtocol).Scan(&output); err != nil {
			t.Fatalf("%s: %v", expanded, err)
		}
		run("ROLLBACK")
		if must(t, json.Unmarshal([]byte(output), &plans)); plans[0].Plan.rowsRead() >= worst.rowsRead() {
			worst = plans[0].Plan
		}
	}
	must(t, conn.Deallocate(t.Context(), "probe"))
	return worst, fmt.Sprint(worst)
}
