// Package workshop is a server's own stages: adding, removing, listing and exporting them.
package workshop

import (
	"golang.org/x/sync/semaphore"

	"troubadour/bot/internal/work"
)

// Area is this package's part of the service.
type Area struct {
	Core    *work.Core
	benches *semaphore.Weighted
}

// New makes the Area.
func New(core *work.Core) Area { return Area{core, semaphore.NewWeighted(checksAtOnce)} }
