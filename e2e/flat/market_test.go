package flat_test

import (
	"testing"

	"troubadour/db/dbtest"
)

// searchInGerman bills the second keystroke of a search among so many offers, each of another name.
func searchInGerman(t *testing.T, offers int) (database string, search bill) {
	database = dbtest.SQLite(t)
	st := newStage(t, database)
	st.do("ann: /hero create class:knight", "ann: /settings language:de")
	size{offers: offers}.grow(t, database, "wares.sql")
	st.do(`? ann: complete /market buy offer:"x"`)
	return database, measure(func() { st.do(`? ann: complete /market buy offer:"xy"`) })
}

func TestASearchInAnotherLanguageDoesNotReadEachThingOnOfferAgain(t *testing.T) {
	installMeter(t)
	_, few := searchInGerman(t, 4)
	database, many := searchInGerman(t, 250)
	compare(t, "the search", few, many, func(_ string, small, large work) bool { return large.runs > small.runs }, database)
	if len(many) == 0 {
		t.Error("nothing was measured")
	}
}
