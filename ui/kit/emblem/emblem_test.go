package emblem

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/test"
)

func paint(r fyne.Resource) image.Image {
	c := software.NewTransparentCanvas()
	c.SetPadded(false)
	c.SetContent(canvas.NewImageFromResource(r))
	c.Resize(fyne.NewSquareSize(48))
	return c.Capture()
}

func TestEveryEmblemIsRoundAndUnlikeTheOthers(t *testing.T) {
	test.NewTempApp(t)
	var all []fyne.Resource
	for n := range 12 {
		all = append(all, Peak(n+1))
	}
	for n := range Faces {
		all = append(all, Face(n, 0))
	}
	all = append(all, Bot(0), Bot(1), Bot(2), Bot(3))
	for _, calm := range all {
		all = append(all, React(calm, Glad), React(calm, Sad), React(calm, Amazed))
	}
	for colour := 1; colour < Colours; colour++ {
		all = append(all, Face(0, colour))
	}
	seen := map[string]string{}
	for _, r := range all {
		picture := paint(r)
		for x := range 48 {
			for y := range 48 {
				far := (2*x-47)*(2*x-47) + (2*y-47)*(2*y-47)
				if _, _, _, a := picture.At(x, y).RGBA(); far > 51*51 && a > 0 || far < 45*45 && a < 0xF000 {
					t.Fatalf("%s has the opacity %x at %d, %d", r.Name(), a, x, y)
				}
			}
		}
		var data bytes.Buffer
		if err := png.Encode(&data, picture); err != nil || seen[data.String()] != "" {
			t.Errorf("%s is the same as %s (%v)", r.Name(), seen[data.String()], err)
		}
		seen[data.String()] = r.Name()
	}
}

func TestAnyStoredNumberGivesAFace(t *testing.T) {
	if got, want := Face(-1, Colours+2).Name(), Face(Faces-1, 2).Name(); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
