package shell

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestANamelessKeyIsNamedByItsPlace(t *testing.T) {
	const want = "ADWSHPZREMN123"
	for system, c := range map[string]struct {
		places string
		codes  []int
	}{
		"Windows": {pcKeys, []int{30, 32, 17, 31, 35, 25, 44, 19, 18, 50, 49, 2, 3, 4}},
		"X11":     {x11Keys, []int{38, 40, 25, 39, 43, 33, 52, 27, 26, 58, 57, 10, 11, 12}},
		"macOS":   {macKeys, []int{0, 2, 13, 1, 4, 35, 6, 15, 14, 46, 45, 18, 19, 20}},
	} {
		places, got := func() string { return c.places }, ""
		for _, code := range append(c.codes, -1, len(c.places)) {
			got += string(named(&fyne.KeyEvent{Physical: fyne.HardwareKey{ScanCode: code}}, places).Name)
		}
		if got != want {
			t.Errorf("%s gives %q, want %q", system, got, want)
		}
		// An AZERTY keyboard has Q, D, Z and S at the aiming places, and W at the place of Z.
		got = ""
		for i, letter := range "QDZSHPW" {
			got += string(named(&fyne.KeyEvent{Name: fyne.KeyName(letter), Physical: fyne.HardwareKey{ScanCode: c.codes[i]}}, places).Name)
		}
		if got != want[:7] {
			t.Errorf("%s gives %q on AZERTY", system, got)
		}
		if m := named(&fyne.KeyEvent{Name: fyne.KeyM, Physical: fyne.HardwareKey{ScanCode: c.codes[10]}}, places); m.Name != fyne.KeyM {
			t.Errorf("%s renames M as %s", system, m.Name)
		}
	}
}
