// Package cheer marks a good moment with a banner and marigold petals, as at
// Tihar. It knows nothing of what is being celebrated.
package cheer

import (
	"image"
	"math"
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"carrom/player/settings"
	"carrom/sim"
	"carrom/ui/art"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
	"carrom/ui/loop"
	"carrom/ui/shell"
)

// Seconds is how long a celebration lasts.
const Seconds = 1.9

// Size is how many handfuls of petals are thrown.
type Size int

// The sizes.
const (
	Quiet Size = 0 // a banner alone
	Small Size = 4
	Grand Size = 7
)

// handfulSide is in units. A handful is one picture, since a frame costs by the object.
const handfulSide = 96

// Layer lies over a page or a board, and takes no touch.
type Layer struct {
	*fyne.Container
	screen      *shell.App
	canvas      fyne.Canvas
	settings    *settings.Settings
	loop        loop.Loop
	time        *loop.Timeline
	stopTelling func()

	text     string
	banner   fyne.CanvasObject
	handfuls []*canvas.Image
}

// New returns an empty layer.
func New(a *shell.App) *Layer {
	return &Layer{Container: container.NewWithoutLayout(), screen: a, canvas: a.Window.Canvas(), settings: &a.Settings, loop: a.Loop, time: loop.NewTimeline(a.Loop), stopTelling: func() {}}
}

// Text returns what the banner says, if it is up.
func (l *Layer) Text() string { return l.text }

// Moving reports whether petals are in the air.
func (l *Layer) Moving() bool { return len(l.handfuls) > 0 }

// Throw shows a banner, turned by some quarters, unless its text is empty. For
// a player who wants less motion there are no petals, and the banner stands still.
func (l *Layer) Throw(text string, size Size, quarters int) {
	l.Clear()
	if l.settings.LessMotion {
		size = Quiet
	}
	pixels, _ := l.canvas.PixelCoordinateForPosition(fyne.NewPos(handfulSide, 0))
	var pictures [3]image.Image
	for i := range int(size) {
		if i < len(pictures) {
			pictures[i] = art.Petals(pixels, uint64(i))
		}
		handful := &canvas.Image{Image: pictures[i%len(pictures)], ScaleMode: canvas.ImageScalePixels}
		handful.Resize(fyne.NewSquareSize(handfulSide))
		l.handfuls, l.Objects = append(l.handfuls, handful), append(l.Objects, handful)
	}
	l.text = text
	if text != "" {
		l.banner = l.newBanner(text, size > Quiet || l.settings.LessMotion, quarters)
		l.Objects = append(l.Objects, l.banner)
	}
	l.canvas.Refresh(l.Container)
	seed := rand.Float64()
	l.time.Run(Seconds, func(t float64) { l.move(t, seed) }, l.Clear)
}

// Tell shows a banner that stands still for long enough to be read, and needs no frames.
func (l *Layer) Tell(text string, quarters int) {
	const readingTime = 3500 * time.Millisecond
	l.Clear()
	l.text, l.banner = text, l.newBanner(text, true, quarters)
	l.Objects = []fyne.CanvasObject{l.banner}
	// It lies towards its reader, clear of the middle and of their base line.
	towards := sim.Edge(quarters).ToBoard(sim.Vec{Y: -0.17 * float64(l.Size().Width)})
	l.banner.Move(fyne.NewPos((l.Size().Width-l.banner.Size().Width)/2+float32(towards.X), (l.Size().Height-l.banner.Size().Height)/2-float32(towards.Y)))
	l.canvas.Refresh(l.Container)
	l.stopTelling = l.loop.After(readingTime, l.Clear)
}

func (l *Layer) newBanner(text string, glad bool, quarters int) fyne.CanvasObject {
	s := l.screen
	ground := &canvas.Rectangle{FillColor: look.Fade(look.RGB(0x2B1F17), 0.92), StrokeColor: look.RGB(0xF4A81D), CornerRadius: 16}
	if glad {
		ground.StrokeWidth = 2.5
	}
	content := kit.Stack(ground, kit.Inset(kit.Margin+4, kit.Gap, s.Text(text, 20).Bold().In(look.RGB(0xFFE9B0)).Centred().Lines(2)))
	width := min(kit.WidthOf(content), 0.84*min(l.Size().Width, l.Size().Height))
	size := fyne.NewSize(width, kit.HeightOf(content, width))
	if quarters%2 != 0 {
		size = fyne.NewSize(size.Height, size.Width)
	}
	banner := kit.Turn(content, quarters, l.canvas)
	kit.Place(banner, 0, 0, size.Width, size.Height)
	return banner
}

func (l *Layer) move(t, seed float64) {
	room := l.Size()
	for i, handful := range l.handfuls {
		// Each is thrown up and out from the middle, and the air soon slows it.
		n := float64(i)
		angle, thrown := 2*math.Pi*(n/float64(len(l.handfuls))+seed), (1-math.Exp(-4*t))*(0.26+0.14*math.Sin(n*2.4))
		x := 0.5 + thrown*math.Cos(angle) + 0.015*math.Sin(5*t+n)
		y := 0.42 + thrown*math.Sin(angle) + 0.07*t*t
		handful.Translucency = loop.Ease((t - 0.65*Seconds) / (0.35 * Seconds))
		handful.Move(fyne.NewPos(float32(x)*room.Width-handfulSide/2, float32(y)*room.Height-handfulSide/2))
	}
	if l.banner != nil {
		rise := float32(14 * (1 - loop.Ease(t/0.25)))
		if l.settings.LessMotion {
			rise = 0
		}
		size := l.banner.Size()
		l.banner.Move(fyne.NewPos((room.Width-size.Width)/2, 0.42*(room.Height-size.Height)+rise))
	}
}

// Clear ends any celebration at once.
func (l *Layer) Clear() {
	l.time.Stop()
	l.stopTelling()
	if len(l.Objects) > 0 {
		l.text, l.banner, l.handfuls, l.Objects = "", nil, nil, nil
		l.canvas.Refresh(l.Container)
	}
}
