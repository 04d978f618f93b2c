package battles

import (
	"troubadour/bot/internal/work"
	"troubadour/game"
)

var endings []func(*work.Work, *Loaded)

// OnEnd declares, from an area's init, what it does as any battle is played to its end, once that has paid.
func OnEnd(then func(*work.Work, *Loaded)) { endings = append(endings, then) }

var onlookers []func(*work.Work, *Loaded, game.HeroID)

// OnTurn declares, from an area's init, what it does once any turn is stored with its posts. The hero is 0 for the clock.
func OnTurn(then func(w *work.Work, lb *Loaded, by game.HeroID)) { onlookers = append(onlookers, then) }
