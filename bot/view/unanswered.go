package view

// LastResort is what a player is told when no screen could be sent.
func (v Voice) LastResort() string { return v.say("unanswered.last_resort") }
