package view

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"troubadour/internal/phrase"
)

func TestEachOfTheHeraldsWordingsIsReachedAndTakesOnlyItsKindsFacts(t *testing.T) {
	given := map[string][]string{
		"muster": {"banners"}, "feat": {"heroes", "region", "banner", "owner"}, "lost": {"regions"}, "threat": {"regions"},
		"lead.kept": {"banner", "second", "margin"}, "lead.taken": {"banner", "second", "margin"}, "lead.level": {"banners", "points"},
		"end": {"banners", "points"}, "week": {"factions", "rounds", "health"}, "deed": {"heroes", "favourite", "thing", "stage"}, "call": {"host", "stage"},
	}
	numbered, counts := regexp.MustCompile(`^herald\.(.+)\.\d+$`), map[string]int{}
	for key := range phrase.English().Sentences() {
		if parts := numbered.FindStringSubmatch(string(key)); parts != nil {
			counts[parts[1]]++
		}
	}
	if len(counts) == 0 {
		t.Fatal("no sentence has several wordings")
	}
	for kind, count := range counts {
		family, _, _ := strings.Cut(kind, ".")
		names, found := given[kind]
		if !found {
			names = given[family]
		}
		facts := each(names, func(name string) phrase.Fact { return with(name, strconv.Quote(name)) })
		var said []string
		for variant := range count {
			text := Voice{}.tell(phrase.Key("herald."+kind+"."), variant, facts...)
			if strings.Contains(text, "{") || slices.Contains(said, text) {
				t.Errorf("wording %d of %s is %q", variant+1, kind, text)
			}
			said = append(said, text)
		}
	}
}
