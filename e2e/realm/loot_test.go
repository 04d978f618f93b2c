package realm_test

import (
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/game"
)

func TestAMarchAndAPuzzleTakeNothingFromAPack(t *testing.T) {
	r := newRealm(t, "ann:"+ember).withoutPictures().dusks(2)
	class := library().Classes()[0]
	doom := class.Kit[0]
	doom.Name, doom.Damage.Plus = "Doom", 500
	r.Grant("ann", db.Belonging{Item: &doom, Provenance: db.Provenance{Origin: db.FromDrop, Depth: 30, Tempered: 4}}, bottest.Potion("Tonic", 300), bottest.Wand("Zapper", 3))
	r.Do("ann: /item equip item:Doom").Says("You put on")
	r.setOut("ann")
	r.Do("ann: /puzzle")

	var ann db.Hero
	r.InDB(func(tx *db.Tx) { ann = bottest.HeroOf(tx, "ann") })
	battles := read(t, r.db, func(in *db.Reader) []db.Battle { return in.BattlesOf(ann.ID) })
	same(t, "open battles", len(battles), 2)
	for _, battle := range battles {
		panel, err := r.twin.Panel(t.Context(), r.caller("ann"), service.Draft{Battle: battle.ID})
		must(t, err)
		for _, f := range panel.State.Seats() {
			same(t, "the gear in "+battle.Title, f.Outfit, game.OutfitOf(library().Class(f.Class).Kit))
			same(t, "objects in "+battle.Title, len(f.Objects), 0)
		}
	}
}
