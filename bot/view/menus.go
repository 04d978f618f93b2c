package view

import (
	"cmp"
	"slices"
	"strconv"

	"troubadour/bot/internal/sift"
	"troubadour/game"
)

// The menus of a panel that can run to several pages.
const (
	actionMenu = "a"
	targetMenu = "t"
)

func (d *drafting) entry(label, detail string, o game.Order, chosen bool) Entry {
	return Entry{Label: label, Detail: detail, Chosen: chosen, Control: d.control(TakeTurn, o)}
}

// paged cuts a long menu to the page that was asked for, or that holds the chosen entry.
func (d *drafting) paged(entries []Entry, menu string, paging Control) []Entry {
	const size = menuSize - 1
	if len(entries) <= menuSize {
		return entries
	}
	number := slices.IndexFunc(entries, func(e Entry) bool { return e.Chosen }) / size
	if paging.Word == menu {
		number = paging.Page
	}
	part, shown, pages := page(entries, number, size)
	more := d.entry(d.v.say("panel.entry.more"), d.v.say("panel.entry.page", with("page", shown+1), with("pages", pages)), d.order, false)
	more.Control.Word, more.Control.Page = menu, (shown+1)%pages
	return append(slices.Clone(part), more)
}

var verbOrder = []game.Verb{game.Attack, game.Cast, game.Invoke, game.Heal, game.Defend, game.Use, game.Pass}

// actions offers each deed once, aimed at its best target. Objects that are exactly alike count as one.
func (d *drafting) actions() (entries []Entry) {
	var best []game.Preview
	for _, p := range d.offers() {
		if !slices.ContainsFunc(best, func(b game.Preview) bool { return d.alike(b.Order, p.Order) }) {
			best = append(best, p)
		}
	}
	slices.SortStableFunc(best, func(a, b game.Preview) int { return d.menuPlace(a.Order) - d.menuPlace(b.Order) })
	for _, p := range best {
		label := details(d.v.deed(d.Table, d.Acting, p.Order), d.v.cost(p))
		p.Mana = 0
		detail := d.v.effect(d.Table, d.Acting, p)
		if p.Order.Verb == game.Invoke { // its name does not say what it is for
			detail = cmp.Or(abilityOf(d.State, d.Acting, p.Order.Ability).About, detail)
		}
		entries = append(entries, d.entry(label, detail, p.Order, sameDeed(p.Order, d.order)))
	}
	return entries
}

// offers is the draft and then every option. With no ranking to go by, those that keep the draft's aim lead.
func (d *drafting) offers() []game.Preview {
	if !d.drafted() {
		return d.Ranked
	}
	return slices.Concat([]game.Preview{d.Draft},
		sift.Keep(d.Ranked, func(p game.Preview) bool { return d.Unaided() && sameAim(p.Order, d.order) }), d.Ranked)
}

// menuPlace keeps each deed where it was last time, whichever is best now.
func (d *drafting) menuPlace(o game.Order) int {
	const room = 1000
	spell := slices.IndexFunc(d.State.ClassOf(d.hero).Spells, func(s game.Spell) bool { return s.ID == o.Spell })
	object := slices.IndexFunc(d.hero.Objects, func(carried game.Object) bool { return carried.ID.Ref() == o.Object })
	ability := slices.IndexFunc(d.State.Abilities(d.Acting), func(a *game.Ability) bool { return a.ID == o.Ability })
	return room*slices.Index(verbOrder, o.Verb) + spell + ability + object
}

func (d *drafting) alike(a, b game.Order) bool {
	if a.Object.Kind != game.CarriedRef || b.Object.Kind != game.CarriedRef {
		return sameDeed(a, b)
	}
	x, y := objectOf(d.State, d.Acting, a.Object), objectOf(d.State, d.Acting, b.Object)
	x.ID = y.ID
	return x == y
}

// targets offers what the drafted deed can be aimed at. Any other enemy or hurt ally is
// there too, with the best deed for them, so that they are one tap away.
func (d *drafting) targets() []Entry {
	var offers []game.Preview
	offer := func(p game.Preview) {
		if !slices.ContainsFunc(offers, func(other game.Preview) bool { return sameAim(other.Order, p.Order) }) {
			offers = append(offers, p)
		}
	}
	for _, p := range d.offers() {
		if o := p.Order; sameDeed(o, d.order) && (!o.Target.IsZero() || !o.At.IsZero() || o.Verb == game.Defend) {
			offer(p)
		}
	}
	for _, p := range d.Ranked {
		if o := p.Order; !o.Target.IsZero() && o.Object.IsZero() && o.Verb != game.Defend {
			offer(p)
		}
	}
	slices.SortStableFunc(offers, d.compareAims)
	entries := each(offers, d.targetEntry)
	if d.aimsAtCell() {
		control := d.control(PickAim, d.order)
		entries = append(entries, Entry{Label: d.v.say("panel.entry.another_cell"), Control: control})
	}
	return entries
}

// compareAims keeps each target in its place: enemies by number, then kegs and areas, then friends, then walls that touch nobody.
func (d *drafting) compareAims(p, q game.Preview) int {
	group := func(p game.Preview) int {
		switch o := p.Order; {
		case d.State.IsEnemy(d.Acting, o.Target):
			return 0
		case len(p.Effects) == 1 && p.Effects[0].Kind == game.WallEffect:
			return 3
		case !o.At.IsZero(), isKeg(d.State, o.Target):
			return 1
		}
		return 2
	}
	a, b := p.Order, q.Order
	return cmp.Or(group(p)-group(q), cmp.Compare(b.Target.Kind, a.Target.Kind), cmp.Compare(a.Target.N, b.Target.N), a.At.Col-b.At.Col, a.At.Row-b.At.Row)
}

func (d *drafting) targetEntry(p game.Preview) Entry {
	o := p.Order
	if aimsAtQuarter(d.State, o) {
		return d.quarterEntry(p)
	}
	label, detail, outcome := d.v.say("panel.entry.only_yourself"), "", d.v.gist(d.Table, p)
	if piece, aimed := d.State.Piece(o.Target); aimed {
		label, detail = d.who.call(o.Target), d.v.say("panel.entry.target", with("health", piece.Health), with("most", piece.MaxHealth), with("cell", piece.Cell.String()))
	} else if !o.At.IsZero() {
		onFloor := o.Verb == game.Invoke && abilityOf(d.State, d.Acting, o.Ability).Aim == game.AtFloor
		label = d.v.say(either(onFloor, "panel.entry.on_cell", "panel.entry.around"), with("cell", o.At.String()))
	}
	if slices.ContainsFunc(p.Effects, func(e game.Effect) bool { return e.Target != p.Effects[0].Target }) {
		detail = d.v.effect(d.Table, d.Acting, p)
	}
	if !sameDeed(o, d.order) {
		outcome = d.v.say("panel.entry.other_action", with("action", d.v.shortDeed(d.Table, d.Acting, o)), with("effect", outcome))
	}
	return d.entry(details(label, when(isOpening(d.State, d.Acting, o.Target), d.v.say("panel.entry.exposed")), outcome), detail, o, sameDeed(o, d.order) && sameAim(o, d.order))
}

// amounts offers parts of what a potion or fountain could give.
func (d *drafting) amounts() (entries []Entry) {
	whole := d.order
	whole.Amount = 0
	all, err := d.State.Preview(d.Acting, whole)
	healing := all.Only(game.HealingEffect)
	if err != nil || d.order.Verb != game.Use || len(healing) == 0 || healing[0].Amount.Min == 0 {
		return nil
	}
	most := healing[0].Amount.Min
	entries = []Entry{d.entry(d.v.say("panel.entry.all", with("amount", most)), "", whole, d.order.Amount == 0)}
	for _, amount := range []int{750, 500, 400, 300, 200, 100, 50} {
		if part := whole; amount < most {
			part.Amount = amount
			entries = append(entries, d.entry(strconv.Itoa(amount), "", part, d.order.Amount == amount))
		}
	}
	return entries
}
