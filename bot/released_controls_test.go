package bot

import (
	"reflect"
	"testing"

	"troubadour/bot/view"
	"troubadour/game"
	"troubadour/game/gametest"
)

// releasedControls has an id of every kind and with every tag that has been released.
// Old messages keep their buttons for good, so add lines here and change none.
var releasedControls = map[string]view.Control{
	"play":                {Kind: view.Play},
	"hub":                 {Kind: view.Hub},
	"hub|#3":              {Kind: view.Hub},
	"help|wcombat":        {Kind: view.Help, Word: "combat"},
	"class|b7|wknight":    {Kind: view.PickClass, Battle: 7, Word: "knight"},
	"skip":                {Kind: view.SkipTutorial},
	"raid|w12":            {Kind: view.OpenRaid, Word: "12"},
	"solo|wtutorial":      {Kind: view.OpenSolo, Word: "tutorial"},
	"arena|bz|wthe-pit":   {Kind: view.OpenArena, Battle: 35, Word: "the-pit"},
	"join|b10":            {Kind: view.Join, Battle: 36},
	"leave|b7":            {Kind: view.Leave, Battle: 7},
	"unjoin|b7":           {Kind: view.LeaveLobby, Battle: 7},
	"scrap|b7":            {Kind: view.WriteOff, Battle: 7},
	"start|b7":            {Kind: view.Start, Battle: 7},
	"away|b7":             {Kind: view.Away, Battle: 7},
	"back|b7":             {Kind: view.Back, Battle: 7},
	"next|b7":             {Kind: view.Continue, Battle: 7},
	"board|b7|x1":         {Kind: view.ShowBoard, Battle: 7, InWords: true},
	"battles|p2":          {Kind: view.ListBattles, Page: 2},
	"unally|b7":           {Kind: view.LeaveShared, Battle: 7},
	"consent|b7|h1a|g4":   {Kind: view.Consent, Battle: 7, Hero: 46, Faction: 4},
	"enlist|h3|g4":        {Kind: view.JoinFaction, Hero: 3, Faction: 4},
	"factions|p1":         {Kind: view.ListFactions, Page: 1},
	"faction|g4|p1":       {Kind: view.ShowFaction, Faction: 4, Page: 1},
	"sheet":               {Kind: view.ShowSheet},
	"items|p3":            {Kind: view.ListItems, Page: 3},
	"equip|i2s":           {Kind: view.Equip, Item: 100},
	"drop|b7":             {Kind: view.EquipDrop, Battle: 7},
	"worse":               {Kind: view.AskDiscard},
	"discard|c1z141z3|i5": {Kind: view.Discard, Check: 1<<32 - 1, Item: 5},
	"retire|h3":           {Kind: view.Retire, Hero: 3},
	"rank|p1|warena":      {Kind: view.Rank, Page: 1, Word: "arena"},
	"prefer|wguard":       {Kind: view.Prefer, Word: "guard"},
	"forget":              {Kind: view.Forget},
	"cancel":              {Kind: view.Cancel},

	"turn|b7|s2|p1|wtarget|Vattack|Tm12": {
		Kind: view.TakeTurn, Battle: 7, Seat: 2, Page: 1, Word: "target", Order: game.Order{Verb: game.Attack, Target: game.MobAt(11)},
	},
	"turn|b7|Vguard|Th3":  {Kind: view.TakeTurn, Battle: 7, Order: game.Order{Verb: game.Defend, Target: game.Seat(3).Ref()}},
	"turn|b7|Vheal":       {Kind: view.TakeTurn, Battle: 7, Order: game.Order{Verb: game.Heal}},
	"turn|b7|Vuse|Of1":    {Kind: view.TakeTurn, Battle: 7, Order: game.Order{Verb: game.Use, Object: game.FixtureAt(0)}},
	"cell|b7|sc|p4|Vpass": {Kind: view.PickCell, Battle: 7, Seat: 12, Page: 4, Order: game.Order{Verb: game.Pass}},
	"do|b7|ra|s1|c2s|Vcast|FB4|AJ10|Sfireball": {
		Kind: view.Confirm, Battle: 7, Round: 10, Seat: 1, Check: 100,
		Order: game.Order{Verb: game.Cast, From: gametest.Cell("B4"), At: gametest.Cell("J10"), Spell: "fireball"},
	},
	"do|b7|r1|s1|Vuse|FA1|Oc41|N2s": {
		Kind: view.Confirm, Battle: 7, Round: 1, Seat: 1,
		Order: game.Order{Verb: game.Use, From: gametest.Cell("A1"), Object: game.ObjectID(41).Ref(), Amount: 100},
	},
}

func TestEveryReleasedButtonMeansTheSameAndHasARoute(t *testing.T) {
	for id, want := range releasedControls {
		if got, err := view.ParseControl(id); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s is read as %#v, %v; want %#v", id, got, err, want)
		}
		if controls[want.Kind].run == nil {
			t.Errorf("%s has no route", id)
		}
	}
}
