package db

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

const (
	postgresWriters = 8
	connectTimeout  = 10 * time.Second
)

// advisoryLock holds the numbered lock of this schema until the transaction ends.
const advisoryLock = `SELECT pg_advisory_xact_lock(hashtext(current_schema()), $1)`

const (
	migrationLock = iota + 1
	globalWriteLock
)

const postgresTables = `SELECT tablename FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1`

func connectPostgres(url string) (*DB, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, ErrLocation // The parser's own words can quote the password.
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = connectTimeout
	}
	if _, set := config.RuntimeParams["application_name"]; !set {
		config.RuntimeParams["application_name"] = "troubadour"
	}
	setUp := stdlib.OptionAfterConnect(takeSessionSettings(config.RuntimeParams).apply)
	d := &DB{
		writePool: stdlib.OpenDB(*config, setUp),
		readPool:  stdlib.OpenDB(*config, setUp),
		name:      fmt.Sprintf("PostgreSQL database %q at %s:%d", config.Database, config.Host, config.Port),
	}
	d.sizePools(postgresWriters)
	return d, nil
}

// sessionSettings are set once a connection is open, as PgBouncer refuses them at its start.
type sessionSettings map[string]string

// takeSessionSettings moves them out of a URL's parameters, which win over the defaults.
func takeSessionSettings(parameters map[string]string) sessionSettings {
	timeout := strconv.FormatInt(lockTimeout.Milliseconds(), 10)
	settings := sessionSettings{
		"lock_timeout": timeout,
		// A replica that freezes must not keep a server locked.
		"idle_in_transaction_session_timeout": timeout,
	}
	for _, name := range []string{"lock_timeout", "idle_in_transaction_session_timeout", "statement_timeout", "search_path"} {
		if value, set := parameters[name]; set {
			settings[name] = value
			delete(parameters, name)
		}
	}
	return settings
}

func (s sessionSettings) apply(ctx context.Context, conn *pgx.Conn) error {
	var batch pgx.Batch
	for name, value := range s {
		batch.Queue(`SELECT set_config($1, $2, false)`, name, value)
	}
	if err := conn.SendBatch(ctx, &batch).Close(); err != nil {
		_ = conn.Close(ctx) // The first error is the cause.
		return err
	}
	return nil
}

// withPostgresMigrationLock runs fn while no other process migrates, however
// long that takes.
func (d *DB) withPostgresMigrationLock(ctx context.Context, fn func() error) error {
	return transact(ctx, d.readPool, flushed, 0, func(r *Reader) error {
		tx := &Tx{r}
		if _, err := tx.exec(`SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0`); err != nil {
			return err
		}
		if _, err := tx.exec(advisoryLock, migrationLock); err != nil {
			return err
		}
		return fn()
	})
}

// withPgx runs fn in a transaction of the driver's own, which can use COPY.
func (d *DB) withPgx(ctx context.Context, fn func(pgx.Tx) error) error {
	conn, err := d.writePool.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	return conn.Raw(func(raw any) error {
		return pgx.BeginFunc(ctx, raw.(*stdlib.Conn).Conn(), fn)
	})
}
