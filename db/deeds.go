package db

// DeedID names a deed, and the title that it brings.
type DeedID string

// Deed is one that a hero has done.
type Deed struct {
	ID     DeedID   `json:"deed"`
	Battle BattleID `json:"battle,omitempty"` // that proves it; 0 if the hero's record does
}

// CardPost shows Hero's card in Channel. It has no battle.
const CardPost PostKind = "card"

// CardLimit keeps a player from posting their card again. It has no subject.
const CardLimit LimitKind = "card"
