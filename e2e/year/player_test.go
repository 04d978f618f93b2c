package year_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"troubadour/bot/sandbox"
	"troubadour/bot/view"
	"troubadour/db"
)

// player goes by what controls do and not by their words, and so plays in any language.
type player struct {
	sandbox.Player
	*server
	screen sandbox.Message // the last answer, if there was one
}

func (p *player) user() db.UserID { return db.UserID(p.ID()) }

func (p *player) hero() (hero db.Hero) {
	p.read(func(r *db.Reader) { hero, _ = r.HeroOf(p.user()) })
	return hero
}

func (p *player) battles() (open []db.Battle) {
	hero := p.hero()
	p.read(func(r *db.Reader) { open = r.BattlesOf(hero.ID) })
	return open
}

func (p *player) friend() *player {
	return oneOf(p.y.dice, slices.DeleteFunc(slices.Clone(p.players), func(other *player) bool { return other == p })...)
}

// send gives no answer if Discord failed every try at one, or if its client would not send the input.
func (p *player) send(input sandbox.Input) sandbox.Answer {
	y := p.y
	ctx, cancel := context.WithTimeout(y.t.Context(), 30*time.Second)
	defer cancel()
	answer, err := p.Do(ctx, input)
	_, refused := errors.AsType[*sandbox.Refusal](err)
	switch y.counts[interactions]++; {
	case errors.Is(err, sandbox.ErrUnanswered):
		y.counts[unanswered]++
		y.slowAnswers++
	case err != nil && !refused:
		y.t.Fatalf("%s: %v: %v", y.today(), input, err)
	case answer.Acknowledged >= time.Second:
		y.slowAnswers++
	}
	y.wait(0)
	return answer
}

func (p *player) command(line string) sandbox.Command {
	command, err := sandbox.ParseCommand(line)
	must(p.y.t, err)
	return command
}

// say types a command. An option that ends the line empty is filled from autocomplete.
func (p *player) say(line string) {
	if p.screen = (sandbox.Message{}); strings.HasSuffix(line, ":") {
		choices := p.send(sandbox.Completion(p.command(line))).Choices
		if len(choices) == 0 {
			return
		}
		line += fmt.Sprintf("%q", oneOf(p.y.dice, choices...).Value)
	}
	p.screen = p.send(p.command(line)).Message
}

// offered lists what can be pressed or chosen on a screen, of some kinds or else of any.
func offered(screen sandbox.Message, kinds ...view.Kind) (presses []sandbox.Press) {
	add := func(id string, press sandbox.Press) {
		if control, _ := view.ParseControl(id); id != "" && !press.Component.Disabled && (len(kinds) == 0 || slices.Contains(kinds, control.Kind)) {
			presses = append(presses, press)
		}
	}
	for _, button := range screen.Buttons() {
		add(button.CustomID, sandbox.Press{Message: screen, Component: button})
	}
	for _, menu := range screen.Menus() {
		for _, option := range menu.Options {
			add(option.Value, sandbox.Press{Message: screen, Component: menu, Values: []string{option.Value}})
		}
	}
	return presses
}

// press uses any control of those kinds on the last answer, and reports whether there was one.
func (p *player) press(kinds ...view.Kind) bool {
	presses := offered(p.screen, kinds...)
	if len(presses) > 0 {
		p.screen = p.send(oneOf(p.y.dice, presses...)).Message
	}
	return len(presses) > 0
}

// fight gives the suggested order for as long as there is one on the screen.
func (p *player) fight() {
	const mostOrders = 60
	for range mostOrders {
		if !p.press(view.Confirm) {
			return
		}
	}
}

// takeTurns fights in each battle that waits for the player.
func (p *player) takeTurns() {
	for range p.battles() {
		if p.say("/play"); len(offered(p.screen, view.Confirm)) == 0 {
			return
		}
		p.fight()
	}
}

func (p *player) enlist() {
	p.say("/hero create class:" + oneOf(p.y.dice, "knight", "ranger", "mage", "cleric"))
	p.say("/play")
	if p.y.dice.IntN(4) == 0 {
		p.fight()
	} else {
		p.press(view.SkipTutorial)
	}
	p.say("/faction join faction:" + oneOf(p.y.dice, "Emberguard", "Tidecallers"))
	p.say("/war pledge faction:")
}

// visit is a player looking in. They favour whatever has yet to happen, so that a short run leaves nothing out.
func (p *player) visit() {
	y := p.y
	if p.Player = p.In(p.hall); y.dice.IntN(30) == 0 {
		p.Player = p.In(p.gallery)
	}
	if p.hero().ID == 0 {
		p.enlist()
	}
	p.takeTurns()
	p.march()
	for range 2 {
		oneOf(y.dice, habits...).do(p)
	}
	for _, h := range habits {
		if h.brings != "" && y.counts[h.brings] == 0 {
			h.do(p)
		}
	}
}
