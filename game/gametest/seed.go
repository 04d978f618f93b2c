package gametest

import "flag"

// FixSeed makes rapid's property tests play the same cases on every run. Call
// it from TestMain. The -rapid.seed flag still overrides it, with 0 for random.
func FixSeed() {
	if seed := flag.Lookup("rapid.seed"); seed != nil && seed.Value.String() == "0" {
		_ = seed.Value.Set("1") // a plain number cannot be refused
	}
}
