// Package calendar counts days and weeks, in UTC.
package calendar

import (
	"time"

	"troubadour/db"
)

// Day is a day of 24 hours.
const Day = 24 * time.Hour

// WeekOf counts from the Monday before 1970, which began on a Thursday.
func WeekOf(t time.Time) db.Week { return db.Week((t.Unix()/int64(Day/time.Second) + 3) / 7) }

// WeekEnd is when the next week begins.
func WeekEnd(week db.Week) time.Time {
	return time.Unix(0, 0).UTC().AddDate(0, 0, (int(week)+1)*7-3)
}
