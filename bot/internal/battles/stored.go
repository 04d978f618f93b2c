package battles

import "troubadour/db"

// The stored values that callers tell apart.
const (
	Kicked = db.Kicked
)
