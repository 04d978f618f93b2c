// Package script plays typed scripts against a bot in the sandbox, and writes
// down what the players see. docs/scripts.md describes the format.
package script

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"troubadour/bot/sandbox"
)

// A Bot is the program under test. Its game time moves only by Advance.
type Bot interface {
	// Start connects to the sandbox. It is called again after each Stop.
	Start(ctx context.Context) error
	Stop(ctx context.Context) error
	Clock
}

// A Clock is the part of a [Bot] that lets game time pass.
type Clock interface {
	// Settle returns when every handler has finished and nothing is due.
	// Public posts are sent only inside it, which fixes a transcript's order.
	Settle(ctx context.Context) error
	// NextDue is the game time of the next reminder or deadline, if there is one.
	NextDue(ctx context.Context) (time.Time, bool, error)
	Now() time.Time
	Advance(d time.Duration)
}

// A LineError is a mistake in the script.
type LineError struct {
	Line int
	Err  error
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }
func (e *LineError) Unwrap() error { return e.Err }

// A BreachError says that the bot broke Discord's contract or left an
// interaction unanswered.
type BreachError struct {
	Line       int
	Violations []sandbox.Violation
	// Unanswered is nil if the bot answered.
	Unanswered error
}

func (e *BreachError) Error() string {
	var causes []string
	for _, v := range e.Violations {
		causes = append(causes, "the bot broke Discord's contract: "+v.String())
	}
	if e.Unanswered != nil {
		causes = append(causes, e.Unanswered.Error())
	}
	return fmt.Sprintf("line %d: %s", e.Line, strings.Join(causes, "; "))
}

func (e *BreachError) Unwrap() error { return e.Unanswered }

// Options adjust a [Runner].
type Options struct {
	// Dir is where pictures and files are kept. If it is empty, none are.
	Dir string
	// Folder is the script's own, where a file to upload is looked for after the working directory.
	Folder string
	// KeepGoing makes [Runner.Play] print a wrong line's error and read on, as
	// suits someone typing at a terminal.
	KeepGoing bool
}

// A Runner plays one script, line by line. It is not safe for concurrent use.
type Runner struct {
	discord     *sandbox.Discord
	bot         Bot
	opts        Options
	running     bool
	unsubscribe func()

	line    int
	outputs []Output
	saved   map[sandbox.ID]string
	// sent holds the downloads, by their numbered names.
	sent map[string]sandbox.File

	server *sandbox.Server
	// newestPost is the channel of each server's newest public post.
	newestPost map[sandbox.ID]sandbox.Channel
	// pinned holds the players who have gone to a channel of their own choice.
	pinned map[sandbox.ID]sandbox.ID

	mu    sync.Mutex
	heard []sandbox.Event
}

// readyTimeout bounds the wait for a bot whose Start returned before it was online.
const readyTimeout = time.Minute

// Start starts the bot and waits until it can be played.
func Start(ctx context.Context, discord *sandbox.Discord, bot Bot, opts Options) (*Runner, error) {
	if opts.Dir != "" {
		if err := os.MkdirAll(opts.Dir, 0o750); err != nil {
			return nil, fmt.Errorf("make the folder for pictures: %w", err)
		}
	}
	r := &Runner{
		discord: discord, bot: bot, opts: opts, server: discord.Home(), sent: map[string]sandbox.File{},
		saved: map[sandbox.ID]string{}, newestPost: map[sandbox.ID]sandbox.Channel{}, pinned: map[sandbox.ID]sandbox.ID{},
	}
	for _, loaded := range discord.Messages() {
		r.follow(loaded)
	}
	r.unsubscribe = discord.Subscribe(func(e sandbox.Event) {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.heard = append(r.heard, e)
	})
	if err := r.startBot(ctx); err != nil {
		return nil, errors.Join(err, r.Close(ctx))
	}
	return r, nil
}

// Close stops the bot, and reports any breach since the last line.
func (r *Runner) Close(ctx context.Context) error {
	r.unsubscribe()
	return r.judge(r.stopBot(ctx))
}

func (r *Runner) startBot(ctx context.Context) error {
	if err := r.bot.Start(ctx); err != nil {
		return err
	}
	r.running = true
	ctx, cancel := context.WithTimeout(ctx, readyTimeout)
	defer cancel()
	return r.discord.WaitReady(ctx)
}

func (r *Runner) stopBot(ctx context.Context) error {
	if !r.running {
		return nil
	}
	r.running = false
	// The bot's close frame may still be on its way, and the next start must
	// not take the old connection for the new one.
	defer r.discord.Disrupt(sandbox.Cut)
	return r.bot.Stop(ctx)
}

// Line plays the script's next line, and returns what the bot sent or edited
// for it. An error is a [*LineError], a [*BreachError] or the bot's own failure.
func (r *Runner) Line(ctx context.Context, text string) ([]Output, error) {
	r.line++
	r.outputs = nil
	s, err := parse(text)
	switch {
	case err != nil:
		return nil, &LineError{r.line, err}
	case s.verb == "":
		return nil, nil
	case s.player != "":
		err = r.act(ctx, s)
	default:
		err = r.happen(ctx, s)
	}
	if _, wrong := errors.AsType[*LineError](err); wrong {
		return nil, err
	}
	if err == nil {
		err = r.settle(ctx)
	}
	return r.outputs, r.judge(err)
}

func (r *Runner) wrong(format string, args ...any) error {
	return &LineError{r.line, fmt.Errorf(format, args...)}
}

// judge adds the line's number and any violations to err.
func (r *Runner) judge(err error) error {
	breach := &BreachError{Line: r.line, Violations: r.discord.TakeViolations()}
	if errors.Is(err, sandbox.ErrUnanswered) || errors.Is(err, sandbox.ErrOffline) {
		breach.Unanswered = err
		return breach
	}
	if err != nil {
		err = fmt.Errorf("line %d: %w", r.line, err)
	}
	if len(breach.Violations) > 0 {
		return errors.Join(breach, err)
	}
	return err
}

// settle lets the bot finish, and notes what it sent while the time is still the same.
func (r *Runner) settle(ctx context.Context) error {
	failed := r.bot.Settle(ctx)
	r.mu.Lock()
	heard := r.heard
	r.heard = nil
	r.mu.Unlock()
	for _, e := range heard {
		if e.Kind == sandbox.Posted || e.Kind == sandbox.Edited {
			failed = errors.Join(failed, r.note(r.discord.AsSeen(e.Message)))
		}
		if e.Kind == sandbox.MemberAdded {
			r.noteAdded(e.Player, e.Thread)
		}
		if e.Kind == sandbox.Posted {
			r.follow(e.Message)
		}
	}
	return failed
}

func (r *Runner) follow(posted sandbox.Message) {
	if c, ok := r.discord.Channel(posted.Channel); ok && !posted.Private {
		r.newestPost[c.Server] = c
	}
}
