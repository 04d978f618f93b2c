package realm_test

import (
	"testing"

	"troubadour/db"
	"troubadour/internal/sqltest"
)

func TestADuskThatIsCutShortIsNoFaultOfTheWholeDatabase(t *testing.T) {
	r := newRealm(t, "ann:"+ember).withoutPictures().dusks(2)
	sqltest.Meddle(t, r.Database, `UPDATE dusks SET furled = '['`)
	err := r.db.Read(t.Context(), home, func(in *db.Reader) error {
		lastDusk(in)
		return nil
	})
	if err == nil || db.Passing(err) {
		t.Errorf("reading it gives %v, which would hold up the timers of every server", err)
	}
	sqltest.Meddle(t, r.Database, `UPDATE dusks SET furled = 'null'`)
}

func TestADamagedMarchHoldsUpNoDusk(t *testing.T) {
	r := newRealm(t, "ann:"+ember).withoutPictures().dusks(2)
	r.setOut("ann")
	sqltest.Meddle(t, r.Database, `UPDATE turns SET state = '{'`)
	same(t, "dusks", r.dusks(3).last().Day, 3)
	r.Do("ann: /war march").Refused("is damaged")
	r.TakeErrors()
	r.Do(`ann: click "End the battle"`)
	sqltest.Meddle(t, r.Database, `DELETE FROM turns; DELETE FROM openings`) // as pruning will
	r.setOut("ann")
}
