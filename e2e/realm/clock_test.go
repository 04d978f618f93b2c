package realm_test

import (
	"testing"
	"time"

	"troubadour/bot/service"
)

func (r realm) moveDusk(typed string) string {
	r.t.Helper()
	_, err := r.twin.MoveDusk(r.t.Context(), service.Caller{Server: home}, typed)
	must(r.t, err)
	return r.due()
}

func (r realm) due() string { return r.nextDusk().Format("Jan 2 15:04") }

func TestMovingTheHourBringsNoExtraDusk(t *testing.T) {
	r := newRealm(t, "ann:"+ember).withoutPictures()
	same(t, "a muster's first dusk", r.moveDusk("6pm"), "Jan 7 18:00")
	r.dusks(2)
	same(t, "an hour after the last", r.moveDusk("19:00"), "Jan 9 19:00")
	same(t, "an earlier hour", r.moveDusk("17:00"), "Jan 10 17:00")
	same(t, "put right", r.moveDusk("18:00"), "Jan 9 18:00")

	start := r.Bot.Now()
	for range 4 * 24 {
		r.moveDusk(r.Bot.Now().Add(30 * time.Minute).Format("15:04"))
		r.Do("wait 1h")
	}
	if days := int(r.Bot.Now().Sub(start) / service.Day); r.last().Day > days || r.last().Day == 0 {
		t.Errorf("%d days had %d dusks", days, r.last().Day)
	}
}

func TestTimeDownCostsNobodyADayOrAMarch(t *testing.T) {
	r := newRealm(t, "ann:"+ember).withoutPictures().dusks(2)
	r.setOut("ann")
	r.Do("wait 20h\ndown 2d")
	same(t, "dusks", r.last().Day, 0)
	same(t, "the next, at its own hour", r.due(), "Jan 11 20:00")
	same(t, "the march's day", r.finish("ann").Day, 1)

	r.Do("down 5h")
	same(t, "the next, with the time given back", r.due(), "Jan 12 01:00")
	r.Do("ann: /war map").Says("Dusk falls at 01:00 UTC")
	same(t, "the one after", r.dusks(1).due(), "Jan 12 20:00")
	same(t, "dusks", r.last().Day, 1)
}
