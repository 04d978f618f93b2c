package service

import "troubadour/db"

// Reward is what a hero got from a finished battle.
type Reward = db.Reward

// Where a belonging came from, and why a win paid less.
const (
	FromBoss    = db.FromBoss
	FromKit     = db.FromKit
	FromShop    = db.FromShop
	PlainRepeat = db.PlainRepeat
	EasyRepeat  = db.EasyRepeat
)
