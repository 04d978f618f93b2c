// Package cli is the command line: one file for each subcommand, and the wiring that they share.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
	"github.com/mattn/go-isatty"

	"troubadour/bot/sandbox/script"
	"troubadour/bot/service"
	"troubadour/cli/config"
	"troubadour/db"
	"troubadour/game/content"
)

// The exit statuses.
const (
	exitOK      = 0
	exitFailure = 1
	exitMisuse  = 2 // a wrong call or config, which a restart will not mend
)

// version is set when a release is built.
var version string

type root struct {
	Config  string           `help:"Read the settings from this file. By default config.toml, if there is one." placeholder:"FILE"`
	DB      string           `name:"db" help:"Use this SQLite file or postgres:// URL." placeholder:"PATH-OR-URL"`
	Version kong.VersionFlag `help:"Print the version."`

	Serve    serveCommand    `cmd:"" help:"Run the bot. DISCORD_TOKEN is all that it needs."`
	Demo     demoCommand     `cmd:"" help:"Play in a browser, with no Discord account."`
	Script   scriptCommand   `cmd:"" help:"Play a typed script against a stand-in Discord, and print the transcript."`
	Simulate simulateCommand `cmd:"" help:"Play many raids by AI, and report how they went."`
	Check    checkCommand    `cmd:"" help:"Check the config and content offline, and print the settings in force."`
	Doctor   doctorCommand   `cmd:"" help:"Check the token, commands and database against Discord, and say how to mend each fault."`
	Backup   backupCommand   `cmd:"" help:"Copy a SQLite database to a new file, even while the bot runs."`
	Restore  restoreCommand  `cmd:"" help:"Replace a SQLite database with a backup, keeping the old one."`
	Verify   verifyCommand   `cmd:"" help:"Check the database, and replay its battles."`
	Transfer transferCommand `cmd:"" help:"Copy a SQLite database to PostgreSQL, and check the copy."`
}

// Process is what a run takes from the operating system.
type Process struct {
	Args, Environ  []string
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Typing and Watching say that Stdin and Stderr are terminals.
	Typing, Watching bool
}

// app is what every subcommand is given.
type app struct {
	Process
	ctx    context.Context
	config *config.Config
	log    *slog.Logger
	// dbFlag is --db, for the commands that ignore the configured database.
	dbFlag string
}

// misuse marks an error as the caller's to mend.
type misuse struct{ error }

func (m misuse) Unwrap() error { return m.error }

var databaseMisuses = []error{db.ErrLocation, db.ErrWrongKind, db.ErrLogin, db.ErrUsePgDump, db.ErrTransferDirection}

// exit is how kong's --help and --version end a run.
type exit int

// Main runs the program and exits. An interrupt or SIGTERM ends it cleanly, and a second one at once.
func Main() {
	if err := crashBySignal(); err != nil {
		fmt.Fprintln(os.Stderr, "troubadour: warning: could not turn off core dumps, which would hold the token:", err)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	os.Exit(Run(ctx, Process{
		Args: os.Args[1:], Environ: os.Environ(), Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
		Typing: isatty.IsTerminal(os.Stdin.Fd()), Watching: isatty.IsTerminal(os.Stderr.Fd()),
	}))
}

// Run runs one command line, and returns its exit status.
func Run(ctx context.Context, p Process) (status int) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case exit:
			status = int(cause)
		default:
			panic(cause)
		}
	}()
	err := run(ctx, p)
	if err != nil {
		fmt.Fprintln(p.Stderr, "troubadour:", err)
	}
	return statusOf(err)
}

func statusOf(err error) int {
	_, wrongScript := errors.AsType[*script.LineError](err)
	wrongDatabase := slices.ContainsFunc(databaseMisuses, func(kind error) bool { return errors.Is(err, kind) })
	switch {
	case err == nil:
		return exitOK
	case wrongScript, wrongDatabase, errors.As(err, &misuse{}):
		return exitMisuse
	default:
		return exitFailure
	}
}

func run(ctx context.Context, p Process) error {
	var flags root
	parser, err := kong.New(&flags, kong.Name("troubadour"), kong.Description("A turn-based tactical RPG for Discord."),
		kong.Writers(p.Stdout, p.Stderr), kong.Vars{"version": "troubadour " + versionName()}, kong.Exit(func(status int) { panic(exit(status)) }))
	if err != nil {
		return err
	}
	if len(p.Args) == 0 || p.Args[0] == "help" {
		p.Args = slices.Concat(p.Args[min(1, len(p.Args)):], []string{"--help"})
	}
	command, err := parser.Parse(p.Args)
	if err != nil {
		return misuse{fmt.Errorf("%w\nSee `troubadour --help`", err)}
	}
	settings, err := config.Load(config.Sources{File: flags.Config, DB: flags.DB, Environ: p.Environ})
	if err != nil {
		return misuse{err}
	}
	for _, warning := range settings.Warnings {
		fmt.Fprintln(p.Stderr, "troubadour: warning:", warning)
	}
	return command.Run(&app{Process: p, ctx: ctx, config: settings, log: newLogger(p.Stderr, settings.Log.Format, settings.Log.Level), dbFlag: flags.DB})
}

func versionName() string {
	if info, known := debug.ReadBuildInfo(); version == "" && known {
		return info.Main.Version
	}
	return version
}

func newLogger(w io.Writer, format config.Format, level slog.Leveler) *slog.Logger {
	options := &slog.HandlerOptions{Level: level}
	if format == config.JSON {
		return slog.New(slog.NewJSONHandler(w, options))
	}
	return slog.New(slog.NewTextHandler(w, options))
}

func (a *app) content() (*content.Library, error) {
	library, err := content.Load(a.config.ContentDir)
	if err != nil {
		return nil, misuse{err}
	}
	return library, nil
}

// openData opens a database that exists, whether it is live or a sandbox's.
func (a *app) openData(location string) (*db.DB, error) {
	return db.Open(a.ctx, location, db.Options{BackupDir: a.config.Backup.Dir})
}

// count is for nouns whose plural adds an s.
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

func (a *app) retention() service.Retention {
	r := a.config.Retention
	return service.Retention{TurnLogs: time.Duration(r.TurnLogs), RemovedServers: time.Duration(r.RemovedServers)}
}
