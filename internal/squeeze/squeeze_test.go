package squeeze

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestTheDictionaryIsTheOneThatStoredRowsReferTo(t *testing.T) {
	if sum := fmt.Sprintf("%.8x", sha256.Sum256(sample())); sum != "f8376470cc5b8611" {
		t.Errorf("its checksum is %s", sum)
	}
}

func TestAnyJSONComesBackAndIsNeverLonger(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		json := fmt.Sprintf("[%q]", strings.Repeat(rapid.String().Draw(t, "text"), rapid.IntRange(0, 999).Draw(t, "times")))
		packed := Pack([]byte(json))
		if back, err := Unpack([]byte(packed)); err != nil || string(back) != json || len(packed) > len(json) {
			t.Fatalf("%q came back as %q, %v", packed, back, err)
		}
	})
}

func TestADamagedTextIsNeverReadAsAnother(t *testing.T) {
	const json = `[{"kind":"order","seat":1,"order":{"verb":"attack","from":"I4","target":"m1"}},{"kind":"timeout","round":12}]`
	packed := Pack([]byte(json))
	if packed == json {
		t.Fatal("it was not packed")
	}
	for i := 2; i < len(packed); i++ {
		for _, damaged := range []string{packed[:i], packed[:i] + "A" + packed[i+1:], packed[:i] + "!" + packed[i+1:]} {
			if back, err := Unpack([]byte(damaged)); err == nil && string(back) != json {
				t.Errorf("%s reads as %q", damaged, back)
			}
		}
	}
}
