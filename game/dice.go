package game

import (
	"math"
	"math/bits"

	"troubadour/game/grid"
)

// Dice is a SplitMix64 generator. Unlike the standard library's, its state is a
// plain value that survives JSON and is copied with the battle that holds it.
type Dice struct {
	State uint64 `json:"state,string"`
}

// NewDice starts dice from a seed.
func NewDice(seed uint64) Dice { return Dice{State: seed} }

// Uint64 rolls 64 random bits.
func (d *Dice) Uint64() uint64 {
	d.State += 0x9e3779b97f4a7c15
	z := d.State
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below rolls a number from 0 to n-1.
func (d *Dice) Below(n int) int {
	high, _ := bits.Mul64(d.Uint64(), uint64(n))
	return int(high)
}

// Roll rolls a number in the range.
func (d *Dice) Roll(r Range) int { return r.Min + d.Below(r.Max-r.Min+1) }

// Weighted rolls an index, each with a chance in proportion to its weight.
func (d *Dice) Weighted(weights []int) int {
	total := 0
	for _, weight := range weights {
		total += weight
	}
	roll := d.Below(total)
	for i, weight := range weights {
		if roll -= weight; roll < 0 {
			return i
		}
	}
	return 0
}

// Pick rolls one cell of a set, or gives the zero Cell for an empty one.
func (d *Dice) Pick(cells grid.Set) grid.Cell {
	if cells.Len() <= 1 {
		return cells.First()
	}
	return cells.Cells()[d.Below(cells.Len())]
}

// Range is the whole numbers from Min to Max.
type Range struct {
	Min int `json:"min"`
	Max int `json:"max"`
}

func exactly(n int) Range { return Range{Min: n, Max: n} }

// percent is p% of n, rounded to the nearest whole with halves up. It stops
// at the largest int, where an overflow would turn damage into healing.
func percent(n, p int) int {
	if p == 0 {
		return 0
	}
	hundreds, rest := n/100, n%100
	if hundreds > (math.MaxInt-p)/p {
		return math.MaxInt
	}
	return hundreds*p + (rest*p+50)/100
}
