// Package game holds the rules of Troubadour.
//
// A battle is a [State], and [Apply] is the only way to change one. The package
// is pure: it reads no clock, does no I/O and keeps its dice in the state, so
// the same actions always give the same battle. It writes no English either. A
// [Refusal] and an [Event] are codes with facts, for others to put into words.
//
// [State.Options], [State.Preview] and [Apply] share one set of checks and
// sums, so what a menu shows is what happens.
package game

// RulesVersion is stored with every turn. Raise it whenever the same state and
// action could give a different result.
const RulesVersion = 1
