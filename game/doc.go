// Package game holds the rules of Troubadour.
//
// A battle is a [State], and [Apply] is the only way to change one. The package
// is pure: it reads no clock, does no I/O and keeps its dice in the state, so
// the same actions always give the same battle. It writes no English either. A
// [Refusal] and an [Event] are codes with facts, for others to put into words.
//
// An order is a list of effects, and each kind of [Effect] has a file that both
// forecasts and applies it, so what a menu shows is what happens. Each [Mode]
// has a file too, and all other code asks for its [Traits] and not its name.
// The [Outlook] is the mobs' turn itself, played on a copy with ranges for dice.
package game
