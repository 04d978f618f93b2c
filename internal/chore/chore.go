// Package chore holds what any task that runs unattended needs.
package chore

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Safely turns a panic into an error.
func Safely(task func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return task()
}

// Sleep waits, and reports whether it did so to the end.
func Sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}

// reportEvery keeps a fault that lasts, such as a full disk, from flooding the log.
const reportEvery = 30 * time.Second

// Log is a logger that can also report a task's failures sparingly.
type Log struct {
	*slog.Logger
	paces sync.Map // of task to *rate.Sometimes
}

// Report logs a failure, unless it is only the shutdown.
func (l *Log) Report(ctx context.Context, task string, err error) {
	if err == nil || ctx.Err() != nil {
		return
	}
	pace, _ := l.paces.LoadOrStore(task, &rate.Sometimes{Interval: reportEvery})
	pace.(*rate.Sometimes).Do(func() { l.Error("could not "+task, "error", err) })
}
