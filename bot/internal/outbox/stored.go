package outbox

import "troubadour/db"

// Subject is as it is stored.
type Subject = db.Subject

// The stored values that callers tell apart.
const (
	ArchivePost  = db.ArchivePost
	DeadlinePost = db.DeadlinePost
	MemberPost   = db.MemberPost
	NoticePost   = db.NoticePost
)
