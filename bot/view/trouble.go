package view

import (
	"errors"

	"troubadour/bot/internal/battles"
	"troubadour/bot/service"
	"troubadour/game"
)

// Trouble explains a failure that is no fault of the player's. The error's own words are for the host alone.
func (v Voice) Trouble(err error) Screen {
	if damage, is := errors.AsType[*battles.Damage](err); is {
		return v.damagedBattle(damage.Battle)
	}
	switch {
	case errors.Is(err, service.ErrFull):
		return v.screen(v.say("trouble.disk_full"))
	case errors.Is(err, service.ErrReadOnly):
		return v.screen(v.say("trouble.read_only"))
	case errors.Is(err, service.ErrCorrupt):
		return v.screen(v.say("trouble.corrupt"))
	case errors.Is(err, service.ErrUnreachable), errors.Is(err, service.ErrBusy):
		return v.screen(v.say("trouble.unreachable")).withButtons(v.playButton())
	}
	return v.Failed()
}

func (v Voice) damagedBattle(b service.Battle) Screen {
	problem := v.say("trouble.damaged", with("number", int(b.ID)))
	if b.Phase == game.Over {
		return v.screen(problem)
	}
	return v.screen(problem, v.say("trouble.write_off")).
		withButtons(Button{v.say("trouble.button.write_off"), Grave, Control{Kind: WriteOff, Battle: b.ID}})
}

// WrittenOff confirms that a damaged battle is over.
func (v Voice) WrittenOff(b service.Battle) Screen { return v.Moderated(b).withButtons(v.playButton()) }

// Failed answers when something broke.
func (v Voice) Failed() Screen { return v.screen(v.say("trouble.failed")).withButtons(v.playButton()) }
