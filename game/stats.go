package game

// Stats are a hero's five abilities, or a bonus to each.
type Stats struct {
	ATT int `json:"att,omitempty"`
	DEF int `json:"def,omitempty"`
	STR int `json:"str,omitempty"`
	ACC int `json:"acc,omitempty"`
	INT int `json:"int,omitempty"`
}

// Plus adds stat to stat.
func (s Stats) Plus(t Stats) Stats {
	return Stats{s.ATT + t.ATT, s.DEF + t.DEF, s.STR + t.STR, s.ACC + t.ACC, s.INT + t.INT}
}

// Times multiplies every stat.
func (s Stats) Times(n int) Stats {
	return Stats{s.ATT * n, s.DEF * n, s.STR * n, s.ACC * n, s.INT * n}
}
