package view

import (
	"slices"
	"strings"

	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/market"
	"troubadour/bot/internal/sift"
	"troubadour/bot/service"
)

// Narrowing is which things a list shows. A control carries it as its Word.
type Narrowing struct {
	Shelf market.Shelf // empty for all
	Sieve inventory.Sieve
}

// Narrowing reads a list's control.
func (c Control) Narrowing() (n Narrowing) {
	shelf, sieve, _ := strings.Cut(c.Word, "+")
	if n.Sieve = inventory.Sieve(sieve); slices.Contains(market.Shelves(), market.Shelf(shelf)) {
		n.Shelf = market.Shelf(shelf)
	}
	return n
}

// of is the first page of a list, narrowed so.
func (n Narrowing) of(list Control) Control {
	return Control{Kind: list.Kind, Faction: list.Faction, Word: string(n.Shelf) + when(n.Sieve != inventory.Everything, "+"+string(n.Sieve))}
}

func (v Voice) shelfName(shelf market.Shelf) string {
	if shelf == "" {
		return v.say("market.any_shelf")
	}
	return term(v, "market.shelf.", shelf)
}

// narrowed is the details of a list's heading.
func (v Voice) narrowed(n Narrowing) string {
	return details(when(n.Shelf != "", v.shelfName(n.Shelf)), v.sieveLabel(n.Sieve))
}

func (s Screen) withShelves(list Control, n Narrowing) Screen {
	return s.withMenu(s.v.say("market.menu.shelf"), each(append([]market.Shelf{""}, market.Shelves()...), func(shelf market.Shelf) Entry {
		return Entry{Label: s.v.shelfName(shelf), Chosen: shelf != "" && shelf == n.Shelf, Control: Narrowing{shelf, n.Sieve}.of(list)}
	}))
}

// thingList is a list of things to pick one from.
type thingList struct {
	at             Control // that shows it, with its narrowing and page
	heading, empty string
	pack           *inventory.Pack // the viewer's
	things         []service.Belonging
	menu           string
	pick           func(service.Belonging) Control // nil if they can only look
}

func (v Voice) pickFrom(l thingList) Screen {
	if len(l.things) == 0 {
		return v.screen(l.heading, l.empty)
	}
	n := l.at.Narrowing()
	part, shown, pages := page(sift.Keep(l.things, func(b service.Belonging) bool {
		return l.pack.Passes(n.Sieve, b) && (n.Shelf == "" || market.ShelfOf(b) == n.Shelf)
	}), l.at.Page, market.PageSize)
	lines := []string{details(l.heading, v.narrowed(n), v.pageLabel(shown, pages)), when(len(part) == 0, v.say("market.nothing_fits"))}
	var entries []Entry
	for _, b := range part {
		if lines = append(lines, "- "+v.thingLine(l.pack, b)); l.pick != nil {
			entries = append(entries, v.thingEntry(l.pack, b, l.pick(b)))
		}
	}
	screen := v.screen(lines...).withMenu(l.menu, entries)
	if pages > 1 || n.Shelf != "" {
		screen = screen.withShelves(l.at, n)
	}
	return screen.withPager(n.of(l.at), shown, shown+1 < pages).
		withMoreButtons(v.sieveButton(n.Sieve, func(next inventory.Sieve) Control { return Narrowing{n.Shelf, next}.of(l.at) }))
}

// acquired is the next step for a thing that has come into a pack.
func (v Voice) acquired(p *inventory.Pack, b service.Belonging) []Button {
	if !p.Passes(inventory.Upgrades, b) {
		return nil
	}
	return []Button{{v.say("market.button.equip"), Main, Control{Kind: Equip, Item: b.ID}}}
}
