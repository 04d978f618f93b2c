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
	timeout := strconv.FormatInt(lockTimeout.Milliseconds(), 10)
	for setting, value := range map[string]string{
		"application_name": "troubadour",
		"lock_timeout":     timeout,
		// A replica that freezes must not keep a server locked.
		"idle_in_transaction_session_timeout": timeout,
	} {
		if _, set := config.RuntimeParams[setting]; !set {
			config.RuntimeParams[setting] = value
		}
	}
	d := &DB{
		writePool: stdlib.OpenDB(*config),
		readPool:  stdlib.OpenDB(*config),
		name:      fmt.Sprintf("PostgreSQL database %q at %s:%d", config.Database, config.Host, config.Port),
	}
	d.sizePools(postgresWriters)
	return d, nil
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
