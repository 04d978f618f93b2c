package cli

import (
	"errors"
	"fmt"
	"time"

	"troubadour/db"
)

type doctorCommand struct {
	Channel *string `help:"Instead, prove the bot in this channel: post, edit, open a thread, and clear up. Give its id or link." placeholder:"ID"`
}

// doctor prints a line for each thing that it checks, and goes on after a fault where it can.
type doctor struct {
	*app
	faults int
}

// fault is something wrong with a host's set-up.
type fault struct{ cause, remedy string }

func (d *doctor) ok(format string, args ...any) {
	fmt.Fprintf(d.Stdout, "ok     %s\n", fmt.Sprintf(format, args...))
}

// note is for what the host should know, and need not or cannot mend.
func (d *doctor) note(format string, args ...any) {
	fmt.Fprintf(d.Stdout, "note   %s\n", fmt.Sprintf(format, args...))
}

func (d *doctor) found(f fault) {
	d.faults++
	fmt.Fprintf(d.Stdout, "FAULT  %s\n", f.cause)
	if f.remedy != "" {
		fmt.Fprintf(d.Stdout, "       To mend it: %s.\n", f.remedy)
	}
}

// failed reports an error as a fault, if there is one. Errors carry their own remedies.
func (d *doctor) failed(subject string, err error) bool {
	if err != nil {
		d.found(fault{cause: fmt.Sprintf("%s: %v", subject, err)})
	}
	return err != nil
}

func (c doctorCommand) Run(a *app) error {
	d := &doctor{app: a}
	if c.Channel == nil {
		d.examineHost()
	} else if err := d.examineChannel(*c.Channel); err != nil {
		return err
	}
	if d.faults > 0 {
		return fmt.Errorf("found %s", count(d.faults, "fault"))
	}
	return nil
}

func (d *doctor) examineHost() {
	if _, err := d.content(); !d.failed("content", err) {
		d.ok("the config and content are sound")
	}
	database := d.examineDatabase()
	if database != nil {
		defer database.Close()
		d.examineBacklog(database)
	}
	d.examineDiscord(database)
}

// examineDatabase returns the database, if there is one that opens.
func (d *doctor) examineDatabase() *db.DB {
	database, err := d.openData(d.config.DB.Reveal())
	if errors.Is(err, db.ErrNoDatabase) {
		d.note("there is no database at %s yet; `troubadour serve` will create it", d.config.DB)
		return nil
	}
	if d.failed("database", err) {
		return nil
	}
	if !d.failed("database", database.CheckIntegrity(d.ctx)) {
		d.ok("%s is undamaged", database)
	}
	if !d.failed("database", database.CheckWritable(d.ctx)) {
		d.ok("it can be written to")
	}
	return database
}

// lateAfter is far longer than a running bot takes over a burst of deadlines, or between pulses.
const lateAfter = 5 * time.Minute

func (d *doctor) examineBacklog(database *db.DB) {
	census, censusErr := database.Census(d.ctx)
	uptime, uptimeErr := database.Uptime(d.ctx)
	backlog, err := database.Backlog(d.ctx, lateAfter)
	if d.failed("database", errors.Join(censusErr, uptimeErr, err)) {
		return
	}
	if backlog == (db.Backlog{}) {
		d.ok("nothing is stuck: %s, %s", count(census.OpenBattles, "open battle"), count(census.UnsentPosts, "unsent post"))
	}
	if !uptime.LastAlive.IsZero() && time.Since(uptime.LastAlive) > lateAfter {
		d.note("no bot has been playing since %s; battles' clocks stand still until one is", uptime.LastAlive.UTC().Format(time.RFC3339))
	}
	if n := backlog.StalledBattles; n > 0 {
		d.note("%s with nowhere to post; each goes on when one of its players types /play where the bot can post", count(n, "battle"))
	}
	if n := backlog.FailingPosts; n > 0 {
		d.found(fault{count(n, "post") + " failed again and again", `look for "a post failed" in the log; the bot keeps trying`})
	}
	if n := backlog.LateDeadlines; n > 0 {
		d.found(fault{count(n, "deadline") + " passed with nothing done", "look for errors in the log, and run `troubadour verify`"})
	}
}
