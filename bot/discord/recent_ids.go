package discord

import "sync"

// maxRecentIDs outlasts maxClockSkew at 500 interactions a second, so a replay is either remembered or stale.
const maxRecentIDs = 1 << 15

// recentIDs remembers at least the latest maxRecentIDs ids, and at most twice as many.
type recentIDs struct {
	mu           sync.Mutex
	newer, older map[ID]bool
}

// add reports whether id is new.
func (r *recentIDs) add(id ID) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.newer[id] || r.older[id] {
		return false
	}
	if r.newer == nil || len(r.newer) == maxRecentIDs {
		r.newer, r.older = map[ID]bool{}, r.newer
	}
	r.newer[id] = true
	return true
}
