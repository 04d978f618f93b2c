package service

import "troubadour/db"

// Faults of the storage, which any use case may return, and only the host can mend.
var (
	ErrFull        = db.ErrFull
	ErrReadOnly    = db.ErrReadOnly
	ErrCorrupt     = db.ErrCorrupt
	ErrBusy        = db.ErrBusy
	ErrUnreachable = db.ErrUnreachable
)
