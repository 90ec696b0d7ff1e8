// Package kit is the widgets and layouts that pages are made of. It knows
// nothing of carrom's rules or of any language: text arrives translated.
//
// Fyne's own layouts cannot ask how tall wrapped text is at a given width, and
// its own labels break inside Devanagari conjuncts. These can, and do not.
package kit

import (
	"fmt"
	"image"
	"image/color"
	"regexp"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"carrom/ui/art"
	"carrom/ui/kit/look"
)

// Spacing, in units.
const (
	Tight  = 4
	Gap    = 8
	Margin = 14
	radius = 12
)

// Host is what widgets need from the window that they are in.
type Host interface {
	Tipper
	// Relayout lays the window out again, after something changed size.
	Relayout()
	// Reveal scrolls an object into view.
	Reveal(fyne.CanvasObject)
	// Meant reports whether a tap was meant for a button, and not for one that was there a moment ago.
	Meant(*Button, *fyne.PointEvent) bool
	// ScrollBy scrolls down by some units.
	ScrollBy(float32)
	// TypedKey takes a key that the focused widget has no use for.
	TypedKey(*fyne.KeyEvent)
	fyne.Shortcutable
}

// States is the words that a screen reader says after the name of a control.
type States struct{ Chosen, On, Off string }

// Kit makes widgets in one theme.
type Kit struct {
	*look.Theme
	States States

	host    Host
	discs   map[[2]int]*image.RGBA
	off     *Kit // the page's own kit, if this one is for the cloth
	cloth   *woven
	glyphs  map[string]fyne.Resource
	slowTap struct {
		at    fyne.Position
		ended time.Time
	}
}

// New returns a kit for a window.
func New(t *look.Theme, host Host) *Kit {
	return &Kit{Theme: t, host: host, cloth: &woven{}, discs: map[[2]int]*image.RGBA{}, glyphs: map[string]fyne.Resource{}}
}

// Card puts a column of objects on a raised panel.
func (k *Kit) Card(objects ...fyne.CanvasObject) *fyne.Container {
	return Panel(k.Theme.Card, k.Line, Inset(Margin, Margin, Column(Margin, objects...)))
}

// Panel puts a rounded, outlined ground behind an object.
func Panel(fill, outline color.Color, o fyne.CanvasObject) *fyne.Container {
	return Stack(&canvas.Rectangle{FillColor: fill, StrokeColor: outline, StrokeWidth: 1, CornerRadius: radius}, o)
}

// Glyph shows an icon in one of the theme's colours.
func (k *Kit) Glyph(icon fyne.Resource, colour fyne.ThemeColorName, side float32) fyne.CanvasObject {
	// Fyne keeps a picture by its name, so the name has the colour itself, which a theme may change.
	r, g, b, a := k.Color(colour, 0).RGBA()
	name := fmt.Sprintf("%x-%x-%x-%x-%s", r, g, b, a, icon.Name())
	if k.glyphs[name] == nil {
		k.glyphs[name] = fyne.NewStaticResource(name, tinted(icon, k.Color(colour, 0)))
	}
	return Fixed(side, side, canvas.NewImageFromResource(k.glyphs[name]))
}

// tinted gives an icon of one colour another. Fyne's own way knows only the colours of the app's theme.
func tinted(icon fyne.Resource, c color.Color) []byte {
	r, g, b, _ := c.RGBA()
	fill := fmt.Sprintf(` fill="#%02x%02x%02x"`, r>>8, g>>8, b>>8)
	return fills.ReplaceAll(theme.NewColoredResource(icon, theme.ColorNameForeground).Content(), []byte(fill))
}

var fills = regexp.MustCompile(` fill="#[0-9a-fA-F]+"`)

// Striker shows a striker in one of its designs.
func (k *Kit) Striker(d art.Design, side float32) fyne.CanvasObject {
	return Fixed(side, side, k.sprite(art.Kinds+int(d), func(pixels int) *image.RGBA { return d.Paint(pixels, 0) }))
}

func (k *Kit) sprite(name int, paint func(pixels int) *image.RGBA) fyne.CanvasObject {
	return canvas.NewRaster(func(pixels, _ int) image.Image {
		key := [2]int{name, max(pixels, 1)}
		if k.discs[key] == nil {
			k.discs[key] = paint(key[1])
		}
		return k.discs[key]
	})
}

// Disc shows a coin, the queen or the striker.
func (k *Kit) Disc(kind art.Kind, side float32) fyne.CanvasObject {
	var ground fyne.CanvasObject
	if k.Dark && kind == art.Black { // which would be lost on a dark page
		ground = Inset(side*0.05, side*0.05, canvas.NewCircle(look.RGB(0xD8B57C)))
	}
	return Fixed(side, side, Stack(ground, k.sprite(int(kind), func(pixels int) *image.RGBA { return art.Disc(kind, pixels) })))
}

// Rule is a hairline across a column.
func (k *Kit) Rule() fyne.CanvasObject { return Fixed(0, 1, canvas.NewRectangle(k.Line)) }

// Field puts a caption over a control.
func (k *Kit) Field(caption string, control ...fyne.CanvasObject) *fyne.Container {
	return Column(Tight+1, append([]fyne.CanvasObject{k.Caption(caption).Bold()}, control...)...)
}

// Walk calls visit for o and everything visible in it, in reading order.
func Walk(o fyne.CanvasObject, visit func(fyne.CanvasObject)) {
	if o == nil || !o.Visible() {
		return
	}
	visit(o)
	var children []fyne.CanvasObject
	switch o := o.(type) {
	case *fyne.Container:
		children = o.Objects
	case interface{ Children() []fyne.CanvasObject }:
		children = o.Children()
	}
	for _, child := range children {
		Walk(child, visit)
	}
}

// Spotlight is a panel that stands out, by its outline as well as its colour.
func (k *Kit) Spotlight(o fyne.CanvasObject) *fyne.Container {
	return Stack(&canvas.Rectangle{FillColor: k.Glow, StrokeColor: k.Gold, StrokeWidth: 2.5, CornerRadius: radius}, o)
}

// Note is a piece of advice on a tinted ground.
func (k *Kit) Note(text string) *fyne.Container {
	return Panel(k.Glow, k.Glow, Inset(Gap+2, Tight+2, k.Text(text, 14).Centred()))
}
