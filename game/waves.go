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
	t.drawQuarries()
}

func (t *turn) spawn(spawns []Spawn) {
	for _, spawn := range spawns {
		cell := t.nearestFree(spawn.Cell)
		if cell.IsZero() {
			return
		}
		health := grown(spawn.Health, t.Growth.Health)
		t.Mobs = append(t.Mobs, Mob{Kind: spawn.Kind, Cell: cell, Health: health, MaxHealth: health, Marked: spawn.Marked, Boss: spawn.Boss, Tag: spawn.Tag})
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

// Arriving lists the mobs that come as the next round begins. One whose cell is taken by then comes on the nearest free one.
func (s *State) Arriving() (spawns []Spawn) {
	if s.Phase != Playing || s.Round >= s.Setup.Stage.Rounds {
		return nil
	}
	for i, wave := range s.WavesToCome() {
		if wave.Round > s.Round+1 && (i > 0 || s.MobsLeft() > 0) {
			break
		}
		for _, spawn := range wave.Mobs {
			spawn.Health = grown(spawn.Health, s.Growth.Health)
			spawns = append(spawns, spawn)
		}
	}
	return spawns
}
