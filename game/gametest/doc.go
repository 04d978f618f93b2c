// Package gametest builds battles from ASCII boards and draws them back, so
// that a test reads "this board, this order, that board":
//
//	b := gametest.Raid(t, `
//		K . # .
//		. . . g`)
//	b.Order("K", game.Order{Verb: game.Attack, From: gametest.Cell("C2"), Target: b.Ref("g")})
//	b.Expect(`
//		. . # .
//		. . K g`)
//
// Cells are separated by spaces. Terrain is as in package grid. The numbers are
// fixed, so that retuning the game's content breaks no test:
//
//	           AC  DEF  INT  weapon total
//	K  Knight  50   80   40  melee 100
//	R  Ranger  30   60   40  ranged 100
//	M  Mage     0   20  120  melee 10
//	C  Cleric  20   40  160  melee 50
//	_  the starting cell of a companion, or of a later joiner
//
//	               AC  health  damage
//	g  goblin      10     300  melee 150
//	a  archer       0     300  ranged 150
//	h  hexer        0     300  magic 120
//	o  ogre         0    5000  melee 2000
//	t  troubadour   7     300  melee 1-10
//	d  dummy        0    5000  none
//	r  rat          0       1  none
//
//	+  fountain of 500    &  shrine of 500    !  totem of 200    %  keg that deals 250
//
// A piece is named by its letter, and further ones of a kind are K2, K3 and so
// on. Seats and mob numbers go in reading order, those written with a number
// last. A hero's ID is their seat. A star marks a mob: g*. The goal is to
// protect a shrine, destroy a totem, slay a marked mob, or else defeat all.
// A battle is played by rules 1, unless it is given [Tactics].
package gametest
