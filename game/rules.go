package game

import "cmp"

// A battle is played, previewed and replayed to its end by the rules that its
// setup names. Most of a new version is data that older setups lack. Whatever
// must differ in code is a question asked of the Setup, and is answered here:
// no other file compares versions.

// RulesVersion is the newest version of the rules, which new setups name. Raise it
// whenever the same state and action could give a different result, and record its corpus.
const RulesVersion = 2

// Version is the version of the rules that the battle is played by.
func (s *Setup) Version() int { return cmp.Or(s.Rules, 1) }

// Tactical reports whether mobs announce their quarries, heroes have abilities, and a raid earns stars.
func (s *Setup) Tactical() bool { return s.Version() >= 2 }

// CheckRules refuses a setup whose rules this program does not know.
func (s *Setup) CheckRules() error {
	if version := s.Version(); version < 1 || version > RulesVersion {
		return &Refusal{Code: UnknownRules, Need: version, Have: RulesVersion}
	}
	return nil
}
