package battles

import "troubadour/bot/internal/work"

var endings []func(*work.Work, *Loaded)

// OnEnd declares, from an area's init, what it does as any battle is played to its end, once that has paid.
func OnEnd(then func(*work.Work, *Loaded)) { endings = append(endings, then) }
