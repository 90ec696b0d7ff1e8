package match

import (
	"bytes"
	"strings"
	"testing"

	"carrom/rules"
	"carrom/sim"
)

func TestANameIsCutOnlyWhenLongAndOnlyBetweenSyllables(t *testing.T) {
	for _, name := range []string{"क्षेत्री क्षेत्री क्षेत्री", "लक्ष्मीप्रसाद विश्वकर्मा श्रेष्ठ", "Krishna Bahadur Budhathoki Magar", "सर्\u200dयो"} {
		if CleanName(name) != name || NameTooLong(name) {
			t.Errorf("%s became %s", name, CleanName(name))
		}
	}
	for _, c := range [][2]string{
		{CleanName(strings.Repeat("क्षे", 20)), strings.Repeat("क्षे", 10)},
		{CleanName(strings.Repeat("a", 99)), strings.Repeat("a", MaxSyllables)},
		{CleanName("a" + strings.Repeat("\u0301", 500)), ""},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}

func TestAnInvisibleNameIsRefusedButOpensInAnOldRecord(t *testing.T) {
	for _, name := range []string{"\u200d", "\u200c \u200d", "\u3164", "\u2800", "\ufe0f"} {
		h := NewHeader(rules.Default(), []Player{{Name: name}, {}})
		if _, err := New(h); err == nil || CleanName(name) != "" {
			t.Errorf("%+q is a name", name)
		}
		if _, err := Read(bytes.NewReader(sure(begin(h, 1)).Bytes())); err != nil {
			t.Errorf("%+q: %v", name, err)
		}
	}
}

func TestTheLongestHeaderFitsALine(t *testing.T) {
	r := rules.Rules{Variant: rules.TwentyNine, Players: 4, Clock: rules.MaxClock, Surface: sim.Classic}
	g := begun(r, func(h *Header) {
		h.ID = strings.Repeat("a", 32)
		for seat := range h.Players {
			h.Players[seat] = Player{Level: Rung(12), Name: CleanName(strings.Repeat("😀", 99))}
		}
	})
	if _, err := Open(g.Line()); err != nil {
		t.Error(err)
	}
}
