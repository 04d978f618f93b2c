package view

import "troubadour/bot/service"

// partyText is for refusals about who plays with whom, and a moderator's settings.
func (v Voice) partyText(r *service.Refusal) string {
	switch r.Reason {
	case service.RequestLapsed:
		return "That request needs no answer any more. `/board` shows how the arena stands."
	case service.NoAllies:
		return "You are in no faction, so you have no allies who could join. Use `/faction join` first, or leave `who` out."
	case service.NoClock:
		return "A private raid has no clock: it waits for you as long as you like. `/battle leave` ends it."
	case service.BelowZero:
		return "The limit cannot be below 0. Use `0` for as many as the host allows."
	default:
		return "That cannot be done now. `/play` shows what can."
	}
}

// NameTheBattle asks which battle is meant, for a command that no button can repeat.
func (v Voice) NameTheBattle() Screen {
	return v.screen("Which battle do you mean? Type that again in its thread, or with the `battle` option.")
}
