package typeface

import "testing"

func TestASpaceThatDoesNotBreakIsAsWideAsAnyOther(t *testing.T) {
	for _, text := range []string{"1\u00a0000", "1\u202f000"} {
		if got, want := Width(text, Em), Width("1 000", Em); got != want {
			t.Errorf("%q is %d wide, not %d", text, got, want)
		}
	}
}
