package realm

import (
	"errors"
	"testing"
	"time"

	"troubadour/bot/internal/answer"
	"troubadour/db"
)

func TestAnHourIsReadAsPeopleTypeIt(t *testing.T) {
	const kept = "Asia/Tokyo"
	for want, forms := range map[db.Hour][]string{
		{Minute: 1200, Zone: kept}:                {"20:00", "8pm", " 8 PM ", "8 p.m.", "8:00pm", "20", "20h", "20h00", "2000", "20.00", "at 8pm", "20:00:00"},
		{Minute: 0, Zone: kept}:                   {"midnight", "12am", "0:00", "24:00", "12 midnight"},
		{Minute: 720, Zone: kept}:                 {"Noon", "12pm", "12", "12 noon", "12:00 noon"},
		{Minute: 450, Zone: kept}:                 {"7:30", "730", "07:30", "7.30am"},
		{Minute: 1200, Zone: "Europe/Berlin"}:     {"20:00 Europe/Berlin", "8pm europe/berlin", "20 Berlin", "8pm in berlin", "20:00, CEST", "20:00 (Europe/Berlin)", "8pm Berlin time", "Europe/Berlin 20:00"},
		{Minute: 1200, Zone: "America/New_York"}:  {"8pm EST", "8pm new york", "20:00 AMERICA/NEW_YORK", "8pm Eastern Time", "8pm eastern standard time", "8pm us/eastern"},
		{Minute: 1200, Zone: "America/Sao_Paulo"}: {"20h São Paulo", "8pm BRT"},
		{Minute: 1200, Zone: "US/Hawaii"}:         {"8pm US/Hawaii", "8pm hawaii"},
		{Minute: 1200, Zone: "Pacific/Auckland"}:  {"8pm NZDT"},
		{Minute: 480, Zone: "Europe/Amsterdam"}:   {"8 Amsterdam", "8 am amsterdam"},
		{Minute: 1200, Zone: "UTC"}:               {"20:00 utc", "20:00Z", "8pm GMT"},
		{Minute: 1200, Zone: "UTC+2"}:             {"20:00 UTC+2", "20:00+02", "8pm gmt +2"},
		{Minute: 1200, Zone: "UTC-3:30"}:          {"20:00 UTC-3:30", "20:00 -0330", "20:00 UTC−3:30"},
	} {
		for _, typed := range forms {
			if got, err := readHour(typed, kept); got != want || err != nil {
				t.Errorf("%q is read as %v, %v", typed, got, err)
			}
		}
	}
}

func TestWhatIsNoHourOrNoZoneIsRefused(t *testing.T) {
	for want, forms := range map[answer.Reason][]string{
		BadHour: {"", "soon", "25:00", "24:01", "20:60", "13pm", "0am", "-3", "20:0", "Europe/Berlin", "20:00:30", "20000", "Berlin"},
		BadZone: {"20:00 Mars/Olympus", "8pm Local", "8pm localtime", "8pm UTC+15", "8pm ../UTC", "8pm Europe", "8pm Europe/", "8pm @everyone"},
	} {
		for _, typed := range forms {
			got, err := readHour(typed, "UTC")
			if refusal, refused := errors.AsType[*answer.Refusal](err); !refused || refusal.Reason != want {
				t.Errorf("%q is read as %v, %v", typed, got, err)
			}
		}
	}
}

// Half past two is skipped in Berlin's spring and shown twice in its autumn, and Santiago skips midnight.
func TestAYearHasOneDuskADayThroughEveryChangeOfClocks(t *testing.T) {
	for _, hour := range []db.Hour{{Minute: 150, Zone: "Europe/Berlin"}, {Minute: 1200, Zone: "America/New_York"}, {Minute: 0, Zone: "America/Santiago"}, {Minute: 60, Zone: "UTC-3:30"}} {
		first := firstFrom(hour, time.Date(2030, time.January, 1, 0, 0, 0, 0, time.UTC))
		at, offHour := first, 0
		for range 365 {
			next := Clock{Hour: hour}.after(at)
			if day := next.Sub(at); day < 23*time.Hour || day > 25*time.Hour {
				t.Fatalf("%v: the day after %v lasts %v", hour, at, day)
			}
			if at = next; at.In(locationOf(hour.Zone)).Hour() != hour.Minute/60 {
				offHour++
			}
		}
		if !at.Equal(first.AddDate(1, 0, 0)) || offHour > 1 {
			t.Errorf("%v: from %v to %v, with %d dusks at another hour", hour, first, at, offHour)
		}
	}
	if got := firstFrom(db.Hour{Minute: 60, Zone: "UTC-3:30"}, time.Unix(0, 0)); got.Format("15:04") != "04:30" {
		t.Errorf("an offset's 01:00 is %v", got)
	}
}
