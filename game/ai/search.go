package ai

import (
	"cmp"
	"slices"

	"troubadour/game"
)

// Search is a beam search over the orders of a raid's whole party, in any order of heroes.
// It goes for all three stars, or in a puzzle for the task. It cannot see the dice, heeds
// no standing order, and spends nothing that a hero carries.
type Search struct {
	// Width is how many positions are kept after each order. Time grows in step with it. The zero value is 6.
	Width int
	// Rounds is how many to plan, counting this one. The zero value is 1.
	Rounds int
	// Goal, if set, adds to the worth of a position once the mobs have acted, in points of
	// a hero's health; a win is 5000. It must neither change the state nor keep it.
	Goal func(*game.State) int
}

// Plan is orders for the party, as they would go with every roll at its middle.
type Plan struct {
	Actions []game.Action // to apply in turn; a round ends by itself after its last
	End     *game.State   // what they lead to, without dice
}

// node is a position that some orders lead to.
type node struct {
	state   *game.State // with the round held
	round   *roundView
	actions []game.Action
	key     uint64 // the same for the same orders, in any order and from any cells
	// worth is what the round would come to if nobody did more, extra included.
	worth, extra int
	hope         int // what those who are yet to act may add
}

// roundView is what the nodes of one round have in common.
type roundView struct {
	refuges *refuges
	promise int                      // as the round began
	best    [game.MaxRaiders + 1]int // the most that each hero's order could add by itself
}

// Plan gives the best plan that it finds. It has no actions unless a raid with a forecast waits for an order.
func (q Search) Plan(s *game.State) Plan {
	plan := Plan{Actions: q.improve(s, nil), End: s.WithoutDice()}
	for i, action := range plan.Actions {
		next, _, err := game.Apply(plan.End, action)
		if err != nil {
			return Plan{plan.Actions[:i], plan.End}
		}
		plan.End = next
	}
	return plan
}

// improve gives the best orders that it finds, or those in hand if they are legal and no worse.
func (q Search) improve(s *game.State, inHand []game.Action) []game.Action {
	if !foreseeable(s) || s.Phase != game.Playing || s.Held() {
		return nil
	}
	s = s.SeenBy(0)
	g, last := newGauge(s, ambitionOf(s, q.Goal)), s.Round+max(1, q.Rounds)-1
	root := &node{state: s}
	var best *node
	for beam := []*node{root}; len(beam) > 0; {
		var next []*node
		for _, n := range beam {
			next = g.expand(next, n)
		}
		slices.SortStableFunc(next, func(a, b *node) int { return b.worth + b.hope - a.worth - a.hope })
		beam = beam[:0]
		for _, n := range next {
			full := len(beam) >= cmp.Or(max(0, q.Width), searchWidth) || slices.ContainsFunc(beam, func(kept *node) bool { return kept.key == n.key })
			if n.state.Held() && n.state.Round < last {
				if full && len(n.state.Pending()) == 0 {
					continue
				}
				g.resume(n)
			}
			switch {
			case n.state.Held() || n.state.Phase == game.Over:
				if best == nil || n.worth > best.worth {
					best = n
				}
			case !full:
				beam = append(beam, n)
			}
		}
	}
	if kept := g.follow(root, inHand); kept != nil && (best == nil || kept.worth > best.worth) {
		best = kept
	}
	if best == nil {
		return nil
	}
	return best.actions
}

// resume plays the mobs' turn.
func (g *gauge) resume(n *node) {
	if next, err := g.play(n.state, game.Action{Kind: game.DoResume}); err == nil {
		n.state, n.round = next, nil
	}
}

// expand appends what each hero who is yet to act could do next.
func (g *gauge) expand(children []*node, n *node) []*node {
	pending, begins, idle := n.state.Pending(), n.round == nil, 0
	if begins {
		n.round = &roundView{refuges: refugesOf(n.state, n.state.Threats(pending[0]), 0), promise: g.promise(n.state)}
		course := n.round.refuges.foresee(n.state, 0, &g.room)
		idle = g.courseWorth(&course) + dodged(n.state, &course)
	}
	first := len(children)
	for _, seat := range pending {
		t := newTactician(n.state, g, n.round.refuges, seat)
		options := slices.DeleteFunc(n.state.Options(seat), func(o game.Option) bool { return o.Order.Object.Kind == game.CarriedRef })
		for _, x := range t.try(t.candidates(options, false)) {
			children = append(children, n.child(seat, &x))
			if begins {
				n.round.best[seat] = min(max(n.round.best[seat], x.worth+x.extra-idle), mostHope)
			}
		}
	}
	for _, child := range children[first:] {
		for _, seat := range child.state.Pending() {
			child.hope += n.round.best[seat] * hopeShare / 100
		}
		child.hope += max(0, g.promise(child.state)-n.round.promise)
	}
	return children
}

func (n *node) child(seat game.Seat, x *trial) *node {
	o := &x.order
	key := mix(uint64(n.state.Round)<<40 | uint64(seat)<<32 | uint64(o.Target.Kind)<<24 | uint64(o.Target.N)<<16 | uint64(o.At.Col)<<8 | uint64(o.At.Row))
	for _, word := range [...]string{string(o.Verb), string(o.Spell), string(o.Ability)} {
		for i := range len(word) {
			key = key*31 + uint64(word[i])
		}
	}
	return &node{
		state: x.next, round: n.round, key: n.key + mix(key), worth: x.worth + x.extra + n.extra, extra: x.extra + n.extra,
		actions: append(slices.Clip(n.actions), game.Action{Kind: game.DoOrder, Seat: seat, Order: x.order}),
	}
}

func mix(n uint64) uint64 {
	dice := game.NewDice(n)
	return dice.Uint64()
}

// follow plays orders from a node that has been expanded. It gives nil unless they finish its round.
func (g *gauge) follow(n *node, actions []game.Action) *node {
	for _, action := range actions {
		if n.state.Held() {
			break
		}
		options, from := n.state.Options(action.Seat), action.Order.From
		i := slices.IndexFunc(options, func(o game.Option) bool { return sameOrder(o.Order, action.Order) && o.Cells.Has(from) })
		if i < 0 {
			return nil
		}
		t := newTactician(n.state, g, n.round.refuges, action.Seat)
		c := t.candidateOf(&options[i], t.abilityOf(action.Order), options[i].Cells.Nearest(from))
		trials := t.played(nil, &c, from)
		if len(trials) == 0 {
			return nil
		}
		n = n.child(action.Seat, &trials[0])
	}
	if !n.state.Held() {
		return nil
	}
	return n
}

func sameOrder(a, b game.Order) bool {
	return a.Verb == b.Verb && a.Target == b.Target && a.At == b.At && a.Spell == b.Spell && a.Ability == b.Ability && a.Object == b.Object
}
