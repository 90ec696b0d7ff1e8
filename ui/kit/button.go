package kit

import (
	"image/color"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"carrom/ui/kit/look"
)

// Style is how much a button stands out.
type Style int

// The styles.
const (
	Plain    Style = iota
	Primary        // what the page is for
	Quiet          // no ground until it is pointed at
	Raised         // a card that can be tapped
	Selected       // the chosen one of several
)

// Tipper shows the name of a button that has no text, while the pointer rests on it.
type Tipper interface {
	// Tip soon shows a text by an object. With nil, it shows none.
	Tip(over fyne.CanvasObject, text string)
}

const lipHeight = 4

// Button is anything that can be tapped, clicked, or focused and pressed.
type Button struct {
	widget.BaseWidget
	kit     *Kit
	name    string
	style   Style
	tapped  func()
	content fyne.CanvasObject
	state   string // for a screen reader
	tipped  bool
	colour  color.Color // of the ground, in place of the style's; see Painted

	ground, ring     *canvas.Rectangle
	lip              *canvas.Rectangle // nil unless it is painted
	hovered, focused bool
}

// Tappable makes a button of any content. The name is what a screen reader
// says. With a nil function the button is disabled.
func (k *Kit) Tappable(name string, style Style, content fyne.CanvasObject, tapped func()) *Button {
	b := &Button{
		kit: k, name: name, style: style, tapped: tapped, content: content,
		ground: &canvas.Rectangle{CornerRadius: radius - 2}, ring: &canvas.Rectangle{CornerRadius: radius - 2},
	}
	b.ExtendBaseWidget(b)
	b.paint()
	return b
}

// InkOn returns the colours of text and icons on a button of this style.
func (k *Kit) InkOn(style Style, enabled bool) (color.Color, fyne.ThemeColorName) {
	switch {
	case !enabled:
		return look.Fade(k.Muted, 0.7), theme.ColorNameDisabled
	case style == Primary:
		return k.OnAccent, theme.ColorNameForegroundOnPrimary
	case style == Selected:
		return k.Page, theme.ColorNameBackground
	}
	return k.Ink, theme.ColorNameForeground
}

// Button makes a button with a text and, unless it is nil, an icon.
func (k *Kit) Button(text string, icon fyne.Resource, style Style, tapped func()) *Button {
	ink, iconInk := k.InkOn(style, tapped != nil)
	label := k.Body(text).In(ink).Centred()
	if style == Primary || style == Selected {
		label.Bold()
	}
	var glyph fyne.CanvasObject
	if icon != nil {
		glyph = k.Glyph(icon, iconInk, 20)
	}
	return k.Tappable(text, style, Inset(Gap, Tight, Middle(Row(Gap-2, glyph, Fill(label)))), tapped)
}

// IconButton makes a square button with no text to see.
func (k *Kit) IconButton(name string, icon fyne.Resource, style Style, tapped func()) *Button {
	_, ink := k.InkOn(style, tapped != nil)
	return k.Tappable(name, style, k.Glyph(icon, ink, 24), tapped).Tipped()
}

// Tipped has the button show its name to a pointer that rests on it.
func (b *Button) Tipped() *Button {
	b.tipped = true
	return b
}

// Painted gives the button a colour of its own, and a lip that makes it stand up from the page.
func (b *Button) Painted(c color.NRGBA) *Button {
	b.colour = c
	b.lip = &canvas.Rectangle{FillColor: color.NRGBA{R: c.R / 8 * 5, G: c.G / 8 * 5, B: c.B / 8 * 5, A: 255}, CornerRadius: radius}
	b.ground.CornerRadius, b.ring.CornerRadius = radius, radius
	b.paint()
	return b
}

// Hero makes a large button with a line of detail under its text.
func (k *Kit) Hero(text, detail string, style Style, tapped func()) *Button {
	ink, _ := k.InkOn(style, tapped != nil)
	content := Column(0, k.Title(text).In(ink).Centred(), k.Caption(detail).In(ink).Centred())
	return k.Tappable(text, style, Inset(Margin, Gap, content), tapped)
}

// Tile makes a card with an icon over its text.
func (k *Kit) Tile(text string, icon fyne.Resource, tapped func()) *Button {
	ink, iconInk := k.InkOn(Raised, tapped != nil)
	if tapped != nil {
		iconInk = theme.ColorNameError
	}
	content := Column(2, k.Glyph(icon, iconInk, 26), k.Text(text, 13).In(ink).Centred().Lines(2))
	return k.Tappable(text, Raised, Inset(Tight, Gap, content), tapped)
}

// Item makes a card for a list, with a line of detail unless that is empty.
// lead, which may be nil, stands before the text.
func (k *Kit) Item(lead fyne.CanvasObject, text, detail string, tapped func()) *Button {
	lines := []fyne.CanvasObject{k.Body(text).Bold()}
	if detail != "" {
		lines = append(lines, k.Caption(detail))
	}
	content := Row(Margin-2, lead, Fill(Column(0, lines...)), k.Glyph(theme.MenuExpandIcon(), theme.ColorNameDisabled, 22))
	return k.Tappable(text, Raised, Inset(Margin-2, Gap+2, content), tapped)
}

// Toggle makes a check box. The page builds it anew to show a change.
func (k *Kit) Toggle(text string, on bool, set func(bool)) *Button {
	box := k.Glyph(theme.CheckButtonIcon(), theme.ColorNameDisabled, 28)
	if on {
		box = k.Glyph(theme.CheckButtonCheckedIcon(), theme.ColorNameError, 28)
	}
	return k.Tappable(text, Quiet, Inset(2, Tight, Row(Gap, box, Fill(k.Body(text)))), func() { set(!on) }).Switch(on)
}

func (b *Button) paint() {
	k := b.kit
	b.ground.FillColor = map[Style]color.Color{
		Plain: k.Well, Primary: k.Accent, Quiet: color.Transparent, Raised: k.Theme.Card, Selected: k.Ink,
	}[b.style]
	if b.tapped == nil && b.style != Quiet {
		b.ground.FillColor = look.Fade(k.Well, 0.6)
	}
	if b.colour != nil {
		b.ground.FillColor = b.colour
	} else if b.style == Raised {
		b.ground.StrokeColor, b.ground.StrokeWidth = k.Line, 1
	}
	b.ring.Hidden = !b.focused && (!b.hovered || b.tapped == nil)
	b.ring.FillColor, b.ring.StrokeColor, b.ring.StrokeWidth = look.Fade(k.Gold, 0.14), k.Gold, 0
	if b.focused {
		b.ring.StrokeWidth = 3
	}
	if b.colour != nil { // which may be gold itself
		b.ring.FillColor, b.ring.StrokeColor = color.NRGBA{R: 255, G: 255, B: 255, A: 30}, color.White
	}
	canvas.Refresh(b.ground)
}

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	if b.lip != nil {
		return newRenderer(b.arrange, b.lip, b.ground, b.ring, b.content)
	}
	return newRenderer(b.arrange, b.ground, b.ring, b.content)
}

func (b *Button) arrange(size fyne.Size) {
	if b.lip != nil {
		// Only the strip that shows is drawn.
		Place(b.lip, 0, size.Height-2*radius, size.Width, 2*radius)
		size.Height -= lipHeight
	}
	for _, o := range []fyne.CanvasObject{b.ground, b.ring, b.content} {
		Place(o, 0, 0, size.Width, size.Height)
	}
}

// HeightFor implements Flow.
func (b *Button) HeightFor(width float32) float32 {
	height := HeightOf(b.content, width)
	if b.lip != nil {
		height += lipHeight
	}
	return max(look.Touch, height)
}

// NaturalWidth implements Flow.
func (b *Button) NaturalWidth() float32 { return max(look.Touch, WidthOf(b.content)) }

// Children returns the content, for Walk.
func (b *Button) Children() []fyne.CanvasObject { return []fyne.CanvasObject{b.content} }

// Style returns how the button stands out.
func (b *Button) Style() Style { return b.style }

// Tapped implements fyne.Tappable.
func (b *Button) Tapped(e *fyne.PointEvent) {
	if b.tapped != nil && (e == nil || b.kit.host.Meant(b, e)) {
		b.tapped()
	}
}

// TappedSecondary implements fyne.SecondaryTappable. It is what Fyne makes of a touch that lasts 0.3 s.
func (b *Button) TappedSecondary(e *fyne.PointEvent) { b.kit.SlowTap(e, b.Tapped) }

// SlowTap treats a long touch as a tap, and ignores a right click.
func (k *Kit) SlowTap(e *fyne.PointEvent, tapped func(*fyne.PointEvent)) {
	// If the tap closes a sheet, Fyne sends it again to whatever lay under that.
	if again := e.AbsolutePosition == k.slowTap.at && time.Since(k.slowTap.ended) < 100*time.Millisecond; fyne.CurrentDevice().IsMobile() && !again {
		tapped(e)
		k.slowTap.at, k.slowTap.ended = e.AbsolutePosition, time.Now()
	}
}

// Chosen has a screen reader say that the button is the chosen one of several, if it is.
func (b *Button) Chosen(chosen bool) *Button {
	if chosen {
		b.state = b.kit.States.Chosen
	}
	return b
}

// Switch has a screen reader say whether the button is on or off.
func (b *Button) Switch(on bool) *Button {
	b.state = b.kit.States.Off
	if on {
		b.state = b.kit.States.On
	}
	return b
}

// Name returns what the button is called.
func (b *Button) Name() string { return b.name }

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(e *fyne.KeyEvent) {
	if e.Name == fyne.KeySpace || e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter {
		b.Tapped(nil)
	} else {
		b.kit.host.TypedKey(e)
	}
}

// TypedRune implements fyne.Focusable.
func (*Button) TypedRune(rune) {}

// FocusGained implements fyne.Focusable.
func (b *Button) FocusGained() {
	b.focused = true
	b.paint()
	b.kit.host.Reveal(b)
}

// FocusLost implements fyne.Focusable.
func (b *Button) FocusLost() {
	b.focused = false
	b.paint()
}

// MouseIn implements desktop.Hoverable.
func (b *Button) MouseIn(*desktop.MouseEvent) {
	b.hovered = true
	b.tip(b)
	b.paint()
}

// MouseMoved implements desktop.Hoverable.
func (*Button) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (b *Button) MouseOut() {
	b.hovered = false
	b.tip(nil)
	b.paint()
}

func (b *Button) tip(over fyne.CanvasObject) {
	if b.tipped {
		b.kit.host.Tip(over, b.name)
	}
}

// AccessibilityLabel implements fyne.Accessible.
// Fyne has no way to give a state, so it follows the name.
func (b *Button) AccessibilityLabel() string {
	if b.state == "" {
		return b.name
	}
	return b.name + ", " + b.state
}

// AccessibilityRole implements fyne.Accessible.
func (*Button) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

// When returns an action for a button that is disabled unless a condition holds.
func When(condition bool, action func()) func() {
	if condition {
		return action
	}
	return nil
}
