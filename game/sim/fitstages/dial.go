package main

import "math"

// A steepness is the fall in the log odds of a win for each unit of a number's
// log. A spread is how far off that log's first guess usually is.
const (
	volleySteepness, volleySpread = 7, 0.25
	extrasSteepness, extrasSpread = 5, 0.3
)

// dial finds the number that gives a win rate. Battles are dear, so each counts, whatever number it was played at.
type dial struct {
	guess, steepness, spread float64
	samples                  []sample
}

type sample struct{ at, wins, battles float64 }

func newDial(guess int, steepness, spread float64) dial {
	return dial{guess: math.Log(float64(guess)), steepness: steepness, spread: spread}
}

func (d *dial) note(n int, wins float64, battles int) {
	d.samples = append(d.samples, sample{math.Log(float64(n)), wins, float64(battles)})
}

// setting is the likeliest number at which the target is met.
func (d *dial) setting(target float64) int {
	low, high := d.guess-2, d.guess+2
	for high-low > 1e-4 {
		mid := (low + high) / 2
		slope := (d.guess - mid) / (d.spread * d.spread)
		for _, s := range d.samples {
			expected := 1 / (1 + (1-target)/target*math.Exp(d.steepness*(s.at-mid)))
			slope += d.steepness * s.battles * (s.wins - expected)
		}
		if slope > 0 {
			low = mid
		} else {
			high = mid
		}
	}
	return int(math.Round(math.Exp(low)))
}
