package game

import "slices"

// callWaves brings in each wave that is due. An empty board calls the next one early.
func (t *turn) callWaves() {
	for _, wave := range t.Setup.Stage.Waves[t.Waves:] {
		if wave.Round > t.Round && t.MobsLeft() > 0 {
			return
		}
		t.Waves++
		t.spawn(wave.Mobs)
	}
}

// extrasHealth is the percentage of their health that each seat past the fourth gives its
// extras. It rises, since a party's strength grows faster than its numbers.
var extrasHealth = [MaxRaiders - PartySize]int{70, 110, 135, 135}

func (t *turn) spawnExtras(seat Seat) {
	if seat <= PartySize || seat > MaxRaiders {
		return
	}
	extras := slices.Clone(t.Setup.Stage.Extras)
	for i := range extras {
		extras[i].Health = max(1, extras[i].Health*extrasHealth[seat-PartySize-1]/100)
	}
	t.spawn(extras)
}

func (t *turn) spawn(spawns []Spawn) {
	for _, spawn := range spawns {
		cell := t.nearestFree(spawn.Cell)
		if cell.IsZero() {
			return
		}
		t.Mobs = append(t.Mobs, Mob{Kind: spawn.Kind, Cell: cell, Health: spawn.Health, MaxHealth: spawn.Health, Marked: spawn.Marked})
		t.emit(Event{Kind: Arrived, Actor: MobAt(len(t.Mobs) - 1), To: cell})
	}
}

// MobsLeft is the number of living mobs on the board.
func (s *State) MobsLeft() (n int) {
	for i := range s.Mobs {
		if s.Mobs[i].Alive() {
			n++
		}
	}
	return n
}

// WavesToCome lists the waves that have not yet arrived.
func (s *State) WavesToCome() []Wave { return s.Setup.Stage.Waves[s.Waves:] }
