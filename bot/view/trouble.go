package view

import (
	"errors"
	"fmt"

	"troubadour/bot/service"
	"troubadour/game"
)

// Trouble explains a failure that is no fault of the player's. The error's own words are for the host alone.
func (v Voice) Trouble(err error) Screen {
	const tellHost = " Everything up to your last confirmed move is safe. Please tell whoever hosts me."
	if damage, is := errors.AsType[*service.Damage](err); is {
		return v.damagedBattle(damage.Battle)
	}
	switch {
	case errors.Is(err, service.ErrFull):
		return v.screen("I could not save that, because my disk is full." + tellHost)
	case errors.Is(err, service.ErrReadOnly):
		return v.screen("I could not save that, because my database is read-only." + tellHost)
	case errors.Is(err, service.ErrCorrupt):
		return v.screen("I could not do that, because my database is damaged. Please tell whoever hosts me.")
	case errors.Is(err, service.ErrUnreachable), errors.Is(err, service.ErrBusy):
		return v.screen("I cannot reach my database just now. A turn is saved whole or not at all: in a minute, `/play` will show where you stand.").
			withButtons(v.playButton())
	}
	return v.Failed()
}

func (v Voice) damagedBattle(b service.Battle) Screen {
	problem := fmt.Sprintf("What I saved of battle %d is damaged. Please tell whoever hosts me.", b.ID)
	if b.Phase == game.Over {
		return v.screen(problem)
	}
	return v.screen(problem, "It cannot go on, so any of its players may end it. Every hero keeps their level and pack.").
		withButtons(Button{"End the battle", Grave, Control{Kind: WriteOff, Battle: b.ID}})
}

// WrittenOff confirms that a damaged battle is over.
func (v Voice) WrittenOff(b service.Battle) Screen { return v.Moderated(b).withButtons(v.playButton()) }

// Overloaded turns a command away when too many are waiting.
func (v Voice) Overloaded() Screen {
	return v.screen("I have too many commands waiting. Nothing was done. Try again in a few seconds.")
}
