package sim

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"troubadour/game"
)

// Row is a stage and how a trial went on it.
type Row struct {
	Stage game.Stage
	Report
}

// MarshalJSON writes the report, with the stage's number and name.
func (r Row) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Stage int    `json:"stage"`
		Name  string `json:"name"`
		Report
	}{r.Stage.Number, r.Stage.Name, r.Report})
}

// WriteTable writes a line for each row, and their mean. The rows must be of
// one trial, and there must be some.
func WriteTable(w io.Writer, rows []Row) error {
	classes := slices.Sorted(maps.Keys(rows[0].AttackShare))
	header := "Stage\tGoal\tWins\t3 stars\tRounds"
	for _, class := range classes {
		header += "\t" + string(class)
	}
	lines := []string{header}
	sums := make([]float64, 2+len(classes))
	for _, row := range rows {
		shares := []float64{row.WinRate, row.ThreeStarRate}
		for _, class := range classes {
			shares = append(shares, row.AttackShare[class])
		}
		for i, share := range shares {
			sums[i] += share / float64(len(rows))
		}
		lines = append(lines, fmt.Sprintf("%s\t%s\t%s\t%s\t%s", title(row.Stage), row.Stage.Goal, percents(shares[:2]), row.rounds(), percents(shares[2:])))
	}
	return align(w, append(lines,
		fmt.Sprintf("Mean\t\t%s\t\t%s", percents(sums[:2]), percents(sums[2:])),
		"", "Rounds is the length of the median win. Each class has its share of the attacks, up to the first death.",
	))
}

// WriteDetail writes all that is known of the row.
func (r Row) WriteDetail(w io.Writer) error {
	header := "Class\tAttacked\tDied first"
	for _, verb := range raidVerbs {
		header += "\t" + string(verb)
	}
	lines := []string{
		fmt.Sprintf("%s (%s)", title(r.Stage), r.Stage.Goal),
		fmt.Sprintf("Wins: %s. Rounds in the median win: %s. Attacks on the immune: %d.", percent(r.WinRate), r.rounds(), r.AttacksOnImmune),
		fmt.Sprintf("Three stars: %s. Wins with nobody fallen: %s. Wins with the feat: %s.", percent(r.ThreeStarRate), percent(r.NoneFellRate), percent(r.FeatRate)),
	}
	if r.BossAttackShare != nil {
		lines = append(lines, fmt.Sprintf("Bosses attack on %s of their turns.", percent(*r.BossAttackShare)))
	}
	lines = append(lines, "", header)
	for _, class := range slices.Sorted(maps.Keys(r.AttackShare)) {
		shares := []float64{r.AttackShare[class], r.FirstDeathShare[class]}
		for _, verb := range raidVerbs {
			shares = append(shares, r.ActionShare[class][verb])
		}
		lines = append(lines, string(class)+"\t"+percents(shares))
	}
	if abilities := r.abilityLines(); len(abilities) > 0 {
		lines = append(append(lines, "", "Class\tAbility\tTurns"), abilities...)
	}
	return align(w, lines)
}

func (r Report) abilityLines() (lines []string) {
	for _, class := range slices.Sorted(maps.Keys(r.AbilityShare)) {
		for _, ability := range slices.Sorted(maps.Keys(r.AbilityShare[class])) {
			lines = append(lines, fmt.Sprintf("%s\t%s\t%s", class, ability, percent(r.AbilityShare[class][ability])))
		}
	}
	return lines
}

func (r Report) rounds() string {
	if r.MedianRounds == 0 {
		return "-"
	}
	return fmt.Sprint(r.MedianRounds)
}

func title(stage game.Stage) string {
	if stage.Number == 0 {
		return stage.Name
	}
	return fmt.Sprintf("%d %s", stage.Number, stage.Name)
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

func percents(shares []float64) string {
	cells := make([]string, len(shares))
	for i, share := range shares {
		cells[i] = percent(share)
	}
	return strings.Join(cells, "\t")
}

func align(w io.Writer, lines []string) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	if _, err := io.WriteString(table, strings.Join(lines, "\n")+"\n"); err != nil {
		return err
	}
	return table.Flush()
}
