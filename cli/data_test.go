package cli_test

import (
	"database/sql"
	"fmt"
	"os"
	"testing"
	"time"

	"troubadour/db"
	"troubadour/db/dbtest"
)

// played gives the host a database with one battle in it.
func (h *host) played() *host {
	h.Helper()
	bot := h.serve()
	h.raid()
	bot.stop()
	return h
}

// tamper changes the database behind the bot's back.
func (h *host) tamper(statement string) {
	h.Helper()
	driver := "sqlite"
	if db.IsPostgres(h.db) {
		driver = "pgx"
	}
	pool, err := sql.Open(driver, h.db)
	h.must(err)
	defer pool.Close()
	_, err = pool.Exec(statement)
	h.must(err)
}

func TestABackupTakenDuringPlayRestoresToThatMoment(t *testing.T) {
	h := newHost(t)
	bot := h.serve()
	h.raid()
	h.start("backup", h.path("copy.db")).exits(0).says("copy.db")
	h.play("bob", "/hero create class:mage name:Latecomer")
	h.start("restore", h.path("copy.db")).exits(1).says("stop it first")
	bot.stop()

	h.start("restore", h.path("copy.db")).exits(0).says("before-restore")
	h.start("verify").exits(0).says("1 battle")
	h.serve()
	h.contains(h.play("ann", "/hero sheet"), "Gwen")
	h.contains(h.play("bob", "/hero create class:mage name:Punctual"), "Punctual")
}

func TestAFailedBackupOrRestoreDestroysNothing(t *testing.T) {
	h := newHost(t).played()
	const notes = "These are somebody's notes, and not a database at all."
	h.start("backup", h.write("notes.txt", notes)).exits(1).says("already exists")
	h.start("backup", h.db).exits(1).says("already exists")
	h.start("backup", h.path("nowhere/copy.db")).exits(1).says("no folder")
	h.start("restore", h.path("notes.txt")).exits(1).says("not a database; choose another backup")
	h.start("restore", h.path("absent.db")).exits(1).says("absent.db: there is no backup here")
	if text, _ := os.ReadFile(h.path("notes.txt")); string(text) != notes {
		t.Errorf("the file now holds %q", text)
	}
	h.start("verify").exits(0).says("1 battle")
}

func TestDataCommandsCreateNoDatabase(t *testing.T) {
	h := newHost(t)
	h.start("verify").exits(1).says("no database here")
	h.start("backup", h.path("copy.db")).exits(1).says("no database here")
	h.hasNo(h.db)
	h.hasNo(h.path("copy.db"))
}

func TestVerifyNamesABattleThatWasTamperedWith(t *testing.T) {
	h := newHost(t).onEitherDatabase().played()
	h.start("verify").exits(0).says("is sound")
	h.tamper(`UPDATE battles SET turn = turn + 1`)
	h.start("verify").exits(1).says("battle 1:", "1 fault")
}

func TestOnPostgreSQLTheFileCommandsSayWhatToUse(t *testing.T) {
	h := newHost(t)
	const url = "postgres://bot:hunter2@db.invalid/game"
	h.start("backup", h.path("copy.db"), "--db", url).exits(2).says("pg_dump").neverSays("hunter2")
	h.start("restore", h.path("copy.db"), "--db", url).exits(2).says("pg_restore").neverSays("hunter2")
	h.start("backup", url).exits(2).says("transfer --to").neverSays("hunter2")
	h.start("transfer", "--to", h.path("other.db")).exits(2).says("postgres://")
}

func TestATransferredGameGoesOnInPostgreSQL(t *testing.T) {
	h := newHost(t)
	to := dbtest.Postgres(t)
	bot := h.serve()
	h.raid()
	h.start("transfer", "--to", to).exits(1).says("stop it first")
	bot.stop()
	h.start("transfer", "--to", to).exits(0).says("PostgreSQL", "is sound: 1 battle")
	h.start("transfer", "--to", to).exits(1).says("already holds games")
	h.serve("--db", to)
	h.contains(h.play("ann", "/hero sheet"), "Gwen")
}

func TestTheConfiguredRetentionIsInForce(t *testing.T) {
	h := newHost(t).onEitherDatabase().played()
	h.discord.Home().RemoveBot()
	h.tamper(fmt.Sprint(`UPDATE servers SET removed_at = `, time.Now().Add(-2*time.Hour).UnixMilli()))
	h.with("TROUBADOUR_RETENTION_REMOVED_SERVERS=1h").start("serve")
	database := h.open()
	h.eventually("the server's data is gone", func() bool {
		servers, err := database.Servers(t.Context())
		return err == nil && len(servers) == 0
	})
}

func TestWhenPostgreSQLsDiskFillsEveryoneIsToldAndPlayResumesOnceItIsFreed(t *testing.T) {
	h := newHost(t)
	h.db = dbtest.Postgres(t)
	bot := h.serve()
	h.tamper(`CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
		CREATE TRIGGER full_disk BEFORE INSERT ON heroes EXECUTE FUNCTION refuse()`)
	h.contains(h.play("ann", "/hero create class:knight name:Gwen"), "disk is full")
	bot.says("level=ERROR", "free some space")
	h.tamper(`DROP TRIGGER full_disk ON heroes`)
	h.contains(h.play("ann", "/hero create class:knight name:Gwen"), "Gwen")
}
