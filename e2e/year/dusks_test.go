package year_test

import (
	"slices"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"troubadour/bot/sandbox"
	"troubadour/bot/view"
	"troubadour/db"
	"troubadour/internal/war"
)

const duskHour = 20

// date names a dusk. Day 0 ends the muster.
type date struct{ season, day int }

// noteMap dates a map by its buttons. A season's last leads to the hall of fame, and not to its report.
func (s *server) noteMap(post sandbox.Message) {
	var d date
	if reports := offered(post, view.ShowDusk); len(reports) > 0 {
		control, _ := view.ParseControl(reports[0].Component.CustomID)
		d = date{control.Round, control.Page}
	} else if len(s.maps) > 0 && len(offered(post, view.ShowFame)) > 0 {
		d = date{s.maps[len(s.maps)-1].season, war.Days}
	}
	s.maps = append(s.maps, d)
}

// duskAfter is when the rules say that a dusk falls, if it was set at one time for no sooner than another.
func (s *server) duskAfter(set, earliest time.Time) time.Time {
	year, month, day := earliest.In(s.zone).Date()
	due := time.Date(year, month, day, duskHour, 0, 0, 0, s.zone)
	if due.Before(earliest) {
		due = due.AddDate(0, 0, 1)
	}
	for _, down := range s.y.downtimes {
		if !down.from.Before(set) && down.from.Before(due) {
			due = due.Add(down.length)
		}
	}
	return due
}

func (s *server) nextDusk(last time.Time) time.Time { return s.duskAfter(last, last.Add(12*time.Hour)) }

// checkDusks wants each to have fallen at its minute, and lists them.
func (s *server) checkDusks() (fallen []date) {
	s.read(func(r *db.Reader) {
		var last time.Time
		for number := 1; number <= r.LastSeason().Number; number++ {
			season, _ := r.Season(number)
			due := s.nextDusk(last)
			if !season.OpenedAt.Equal(last) { // after a rest
				due = s.duskAfter(season.OpenedAt, season.OpenedAt)
			}
			for day := range war.Days + 1 {
				due = s.nextDusk(due)
				dusk, found := r.Dusk(number, day)
				switch {
				case !found && (due.After(s.y.bot.Now()) || !season.EndedAt.IsZero() && season.EndedAt.Equal(last)):
				case !found:
					s.errorf("dusk %d of season %d was missed at %v", day, number, due)
				case !dusk.At.Equal(due):
					s.errorf("dusk %d of season %d fell at %v, and was due at %v", day, number, dusk.At, due.UTC())
				default:
					last, fallen = dusk.At, append(fallen, date{number, day})
					continue
				}
				break
			}
		}
	})
	return fallen
}

func (s *server) mapsPosted() []date {
	s.y.mu.Lock()
	defer s.y.mu.Unlock()
	return slices.Clone(s.maps)
}

func (s *server) compareMaps(fallen, posted []date) {
	if diff := cmp.Diff(fallen, posted, cmp.AllowUnexported(date{}), cmpopts.EquateEmpty()); diff != "" {
		s.errorf("-dusks +maps:\n%s", diff)
	}
}
