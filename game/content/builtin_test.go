package content

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"troubadour/game"
	"troubadour/game/grid"
	"troubadour/game/loot"
)

func TestTheFourClassesComeInOrderAndCanWearTheirKits(t *testing.T) {
	var ids []game.ClassID
	for _, class := range Builtin().Classes() {
		ids = append(ids, class.ID)
		if slices.ContainsFunc(class.Kit, func(item game.Item) bool { return !class.CanWear(item) }) {
			t.Errorf("%s cannot wear its kit", class.ID)
		}
	}
	if want := []game.ClassID{"knight", "ranger", "mage", "cleric"}; !slices.Equal(ids, want) {
		t.Errorf("got %v, want %v", ids, want)
	}
	if Builtin().Class("jester") != nil {
		t.Error("an unknown class was found")
	}
}

func TestThereAreTenSpellsWithAreaSpellsAmongThem(t *testing.T) {
	spells, areas := map[game.SpellID]bool{}, 0
	for _, class := range Builtin().Classes() {
		for _, spell := range class.Spells {
			spells[spell.ID] = true
			areas += min(spell.Radius, 1)
		}
	}
	if len(spells) < 10 || areas < 2 {
		t.Errorf("%d spells, %d with an area", len(spells), areas)
	}
}

func TestEveryMobFigureIsAKindOfMob(t *testing.T) {
	for _, figure := range game.MobFigures() {
		if !slices.ContainsFunc(Builtin().mobs, func(m mob) bool { return m.Figure == figure }) {
			t.Errorf("no mob is drawn as %s", figure)
		}
	}
}

func TestANumberGivesTheStageWithThatNumberAndDepth(t *testing.T) {
	for asked, want := range map[int]int{-1: 1, 1: 1, 12: 12, 13: 13, MaxStage: MaxStage, MaxStage + 1: MaxStage} {
		if stage := Builtin().Stage(asked); stage.Number != want || stage.Depth != want {
			t.Errorf("stage %d has number %d and depth %d", asked, stage.Number, stage.Depth)
		}
	}
}

func TestEveryRaidBeginsWithAFullPartyAndSurvivesBeingStored(t *testing.T) {
	lib := Builtin()
	for _, stage := range append(lib.Raids(), lib.Weekly(1), lib.Stage(MaxStage)) {
		state, _, err := game.NewRaid(lib.Setup(stage), game.NewDice(1))
		if err != nil || state.MobsLeft() == 0 || len(state.Heroes) != game.PartySize {
			t.Fatalf("%s begins with error %v, or without its mobs or heroes", stage.ID, err)
		}
		stage = state.Setup.Stage // what a battle keeps, which is without its Heroic table
		var loaded game.Stage
		if stored, err := json.Marshal(stage); err != nil || json.Unmarshal(stored, &loaded) != nil {
			t.Fatalf("%s cannot be stored and loaded: %v", stage.ID, err)
		}
		if diff := cmp.Diff(stage, loaded); diff != "" {
			t.Errorf("%s changed:\n%s", stage.ID, diff)
		}
	}
}

func TestCompanionsGrowWithDepth(t *testing.T) {
	lib := Builtin()
	first, last := lib.Setup(lib.Stage(1)).Companions, lib.Setup(lib.Stage(CampaignLength)).Companions
	for i, class := range lib.Classes() {
		if first[i].Class != class.ID || first[i].Level != 1 || first[i].Outfit != game.OutfitOf(class.Kit) {
			t.Errorf("stage 1 has %+v, not a new %s", first[i], class.ID)
		}
		if last[i].Level == 1 || last[i].Outfit.Bonus == (game.Stats{}) {
			t.Errorf("the last stage has %+v", last[i])
		}
	}
}

func TestAFirstDropCanBeWornAndIsUsuallyAnUpgrade(t *testing.T) {
	const drops = 500
	dice := game.NewDice(1)
	for _, class := range Builtin().Classes() {
		upgrades := drops
		for range drops {
			item := Builtin().Drop(&dice, 1, class.ID).Item
			if !class.CanWear(item) {
				t.Fatalf("%s cannot wear %s", class.ID, item.Name)
			}
			if slices.ContainsFunc(class.Kit, func(worn game.Item) bool {
				return worn.Type.Slot == item.Type.Slot && loot.Worth(&class, worn) >= loot.Worth(&class, item)
			}) {
				upgrades--
			}
		}
		if upgrades < drops*3/4 {
			t.Errorf("%d of %d drops are upgrades for a new %s", upgrades, drops, class.ID)
		}
	}
}

func TestAHeroWhoseClassWasRemovedStillGetsADrop(t *testing.T) {
	dice := game.NewDice(1)
	if drop := Builtin().Drop(&dice, 1, "jester"); drop.Item.Name == "" {
		t.Errorf("got %+v", drop)
	}
}

func TestArenasLookTheSameFromBothSides(t *testing.T) {
	arenas := Builtin().Arenas()
	if len(arenas) < 3 {
		t.Errorf("there are %d arenas", len(arenas))
	}
	for _, arena := range arenas {
		board := arena.Board
		opposite := func(c grid.Cell) grid.Cell {
			return grid.Cell{Col: board.Cols() + 1 - c.Col, Row: board.Rows() + 1 - c.Row}
		}
		for cell := range board.Cells().All() {
			if board.At(cell) != board.At(opposite(cell)) {
				t.Errorf("%s: %v differs from %v", arena.ID, cell, opposite(cell))
			}
		}
		for _, fixture := range arena.Fixtures {
			if fixture.Cell = opposite(fixture.Cell); !slices.Contains(arena.Fixtures, fixture) {
				t.Errorf("%s: %v lacks its twin's object", arena.ID, fixture.Cell)
			}
		}
		if len(arena.Starts) != game.MaxGladiators || board.Of(grid.Hill).Empty() {
			t.Fatalf("%s has %d starts and %d hills", arena.ID, len(arena.Starts), board.Of(grid.Hill).Len())
		}
		for pair := range slices.Chunk(arena.Starts, 2) {
			if pair[1] != opposite(pair[0]) {
				t.Errorf("%s: the starts %v do not face each other", arena.ID, pair)
			}
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		if _, err := Load(""); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkGeneratedSetup(b *testing.B) {
	lib := Builtin()
	for n := 0; b.Loop(); n++ {
		lib.Setup(lib.Stage(CampaignLength + 1 + n%200))
	}
}

func TestEachStageHasItsOwnFeatAndEachBossAnOmen(t *testing.T) {
	feats := map[game.FeatKind]bool{}
	for _, stage := range Builtin().Raids() {
		if feats[stage.Feat.Kind] = true; stage.Feat.Kind == "" {
			t.Errorf("%s names no feat", stage.ID)
		}
		for _, wave := range stage.Waves {
			for _, mob := range wave.Mobs {
				if mob.Boss && !slices.ContainsFunc(stage.Omens, func(o game.Omen) bool { return o.Tie != "" && o.Tie == mob.Tag }) {
					t.Errorf("the %s of %s casts no omen", mob.Kind, stage.ID)
				}
			}
		}
		if h := stage.Heroic; min(h.Damage, h.Health) <= 100 || len(h.Omens)+len(h.Waves) == 0 {
			t.Errorf("%s on Heroic is no harder, or brings nothing new", stage.ID)
		}
	}
	if len(feats) < len(game.FeatKinds()) {
		t.Errorf("the campaign has only these feats: %v", feats)
	}
}
