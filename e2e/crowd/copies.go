package crowd

import (
	"database/sql"
	"fmt"
	"slices"
	"strings"

	"troubadour/db"
)

// Copy repeats all of the crowd's servers, with their rows, until there are so many of each. It is SQL on
// a SQLite file, and far quicker than Open. It lists some raids to play, spread evenly over all the copies.
func (c *Crowd) Copy(raids []*Raid, copies, wanted int) []*Raid {
	c.t.Helper()
	pool, err := sql.Open("sqlite", c.location+"?_pragma=synchronous(OFF)&_pragma=cache_size(-500000)")
	c.must(err)
	defer pool.Close()
	tx, err := pool.BeginTx(c.t.Context(), nil)
	c.must(err)
	run := func(statement string, args ...any) {
		_, err := tx.ExecContext(c.t.Context(), statement, args...)
		c.must(err)
	}
	run(`CREATE TEMP TABLE copies (number, original, copy)`)
	for n := 1; n < copies; n++ {
		for server := range c.servers {
			run(`INSERT INTO copies VALUES ($1, $2, $3)`, n, int64(c.server(server).ID()), int64(c.server(n*c.servers+server).ID()))
		}
	}
	for _, table := range c.texts(tx, `SELECT name FROM sqlite_schema WHERE type = 'table'`) {
		if statement := copying(table, c.texts(tx, `SELECT name FROM pragma_table_info($1)`, table)); statement != "" {
			run(statement)
		}
	}

	played := make([]*Raid, min(wanted, copies*len(raids)))
	for i := range played {
		n, original := i*copies/len(played), i%len(raids)
		if played[i] = raids[original]; n == 0 {
			continue
		}
		server, name := c.server(n*c.servers+original%c.servers), fmt.Sprint("copy", i)
		r := &Raid{Player: server.Player(name).In(server.Channel(name)), Server: db.ServerID(server.ID()), ID: raids[original].ID, db: c.DB}
		run(`UPDATE battles SET channel_id = $3 WHERE server_id = $1 AND id = $2`, r.Server, r.ID, int64(r.Player.Channel()))
		run(`UPDATE heroes SET user_id = $3 WHERE server_id = $1 AND id = (SELECT host_id FROM battles WHERE server_id = $1 AND id = $2)`, r.Server, r.ID, int64(r.Player.ID()))
		played[i] = r
	}
	c.must(tx.Commit())
	return played
}

// copying is the statement that copies a table's rows, or nothing if they are no server's.
func copying(table string, columns []string) string {
	key := "server_id"
	if table == "servers" {
		key = "id"
	}
	values := make([]string, len(columns))
	for i, column := range columns {
		switch values[i] = fmt.Sprintf("t.%q", column); column {
		case key:
			values[i] = "c.copy"
		case "user_id", "channel_id":
			values[i] += " + c.number * sign(" + values[i] + ")"
		}
	}
	if !slices.Contains(columns, key) {
		return ""
	}
	return fmt.Sprintf(`INSERT INTO %q SELECT %s FROM copies c CROSS JOIN %[1]q t ON t.%[3]s = c.original`, table, strings.Join(values, ", "), key)
}

func (c *Crowd) texts(tx *sql.Tx, query string, args ...any) (texts []string) {
	rows, err := tx.QueryContext(c.t.Context(), query, args...)
	c.must(err)
	defer rows.Close()
	for rows.Next() {
		var text string
		c.must(rows.Scan(&text))
		texts = append(texts, text)
	}
	c.must(rows.Err())
	return texts
}
