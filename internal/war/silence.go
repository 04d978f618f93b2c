package war

// Strike is an attack that the Silence has announced.
type Strike struct {
	Region RegionID `json:"region"`
	Force  Force    `json:"force"`
}

// StrikeOn is the force that the Silence sends against a region at the next dusk, if any.
func (s Season) StrikeOn(id RegionID) Force {
	for _, strike := range s.Strikes {
		if strike.Region == id {
			return strike.Force
		}
	}
	return 0
}

func (s Season) announce() (strikes []Strike) {
	leader, n := s.Leaders()[0], 0
	for id, hold := range s.Holds {
		if leader != Silence && hold.Owner == leader && s.Regions[id].Camp == Silence {
			if n++; n%3 == 1 {
				strikes = append(strikes, Strike{RegionID(id), 4 * Star})
			}
		}
	}
	return strikes
}
