package grid

import (
	"math/rand/v2"
	"testing"
)

func TestAddedCoverIsAsIfItWereDrawnAndSplitsSaysIfItPartsTheFloor(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 40 {
		var text []byte
		side := []int{6, 6, 6, MaxSide}[i%4]
		for range side {
			for range side {
				text = append(text, "....#~"[random.IntN(6)])
			}
			text = append(text, '\n')
		}
		board, _ := Parse(string(text))
		for c := range board.Floor().All() {
			covered := board.Covered(SetOf(c))
			if drawn, _ := Parse(covered.String()); *drawn != *covered {
				t.Fatalf("cover on %v of\n%v\nhas other lines than if it were drawn", c, board)
			}
			joined := board.Walk(SetOf(c), AnyDistance, Set{}).Reached.Without(c)
			parted := !joined.Minus(covered.Walk(SetOf(joined.First()), AnyDistance, Set{}).Reached).Empty()
			if board.Splits(c, Set{}) != parted {
				t.Fatalf("cover on %v of\n%v\nparts the floor: %t", c, board, parted)
			}
		}
	}
}
