package kit

import (
	"image/color"
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"carrom/ui/kit/look"
)

const (
	leading      = 1.42 // room for the vowel signs above and below a line
	smallest     = 0.7  // how far text shrinks to fit before it is cut
	smallestName = 0.82 // and a name, which is better cut than too small to read
)

// Label is plain text, wrapped to its width. In too small a place it shrinks.
type Label struct {
	widget.BaseWidget
	host     Host
	text     string
	size     float32
	font     fyne.Resource
	colour   color.Color
	align    fyne.TextAlign
	maxLines int
	unlike   []string

	wrapped map[float32]setting // by width
	shown   setting
	objects []fyne.CanvasObject
}

// setting is text broken into lines at a size.
type setting struct {
	lines []string
	size  float32
	cut   bool
}

func (s setting) height() float32 { return float32(len(s.lines)) * lineHeight(s.size) }

func lineHeight(size float32) float32 { return float32(math.Round(float64(size * leading))) }

// Text makes a label of a size, before the player's own scaling.
func (k *Kit) Text(text string, size float32) *Label {
	l := &Label{host: k.host, text: text, size: size * k.TextScale, colour: k.Ink, font: look.Font(false)}
	l.ExtendBaseWidget(l)
	return l
}

// Title makes the heading of a page or a sheet.
func (k *Kit) Title(text string) *Label { return k.Text(text, 20).Bold() }

// Heading makes the heading of a section.
func (k *Kit) Heading(text string) *Label { return k.Text(text, 17).Bold() }

// Body makes ordinary text.
func (k *Kit) Body(text string) *Label { return k.Text(text, 15) }

// Caption makes small, quiet text.
func (k *Kit) Caption(text string) *Label { return k.Text(text, 13).In(k.Muted) }

// Bold sets the weight. Like In, Centred and Lines, it is for a label not yet shown.
func (l *Label) Bold() *Label {
	l.font = look.Font(true)
	return l
}

// In sets the colour.
func (l *Label) In(c color.Color) *Label {
	l.colour = c
	return l
}

// Centred centres each line.
func (l *Label) Centred() *Label {
	l.align = fyne.TextAlignCenter
	return l
}

// Lines limits the number of lines.
func (l *Label) Lines(most int) *Label {
	l.maxLines = most
	return l
}

// Unlike names texts that this one must be told from. If it is cut, the part in which it differs stays.
func (l *Label) Unlike(others []string) *Label {
	l.unlike = others
	return l
}

// SetText changes the text.
func (l *Label) SetText(text string) {
	if text != l.text {
		l.text, l.wrapped = text, nil
		l.host.Relayout()
	}
}

// Cut reports whether some of the text had no room, or a word had to be broken. A name that Unlike has shortened is not cut.
func (l *Label) Cut() bool { return l.shown.cut }

// AccessibilityLabel implements fyne.Accessible.
func (l *Label) AccessibilityLabel() string { return l.text }

// AccessibilityRole implements fyne.Accessible.
func (*Label) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// HeightFor implements Flow.
func (l *Label) HeightFor(width float32) float32 {
	s := l.setFor(width)
	if l.maxLines == 1 {
		return lineHeight(l.size) // so that rows stay even when one shrinks
	}
	return s.height()
}

// NaturalWidth implements Flow.
func (l *Label) NaturalWidth() float32 {
	var width float32
	for line := range strings.SplitSeq(l.text, "\n") {
		width = max(width, l.widthOf(line, l.size))
	}
	return float32(math.Ceil(float64(width)))
}

func (l *Label) widthOf(line string, size float32) float32 {
	measured, _ := fyne.CurrentApp().Driver().RenderedTextSize(line, size, fyne.TextStyle{}, l.font)
	return measured.Width
}

func (l *Label) setFor(width float32) setting {
	s, ok := l.wrapped[width]
	if !ok {
		if l.wrapped == nil || len(l.wrapped) > 4 {
			l.wrapped = map[float32]setting{}
		}
		s = l.set(width, math.MaxFloat32)
		l.wrapped[width] = s
	}
	return s
}

// set finds the largest size at which the text fits, and cuts it at the smallest.
func (l *Label) set(width, height float32) setting {
	if width <= 0 {
		return setting{lines: []string{""}, size: l.size, cut: l.text != ""}
	}
	least := l.size * smallest
	if l.unlike != nil {
		least = l.size * smallestName
	}
	for size := l.size; ; size = max(size-1, least) {
		fits := func(line string) bool { return l.widthOf(line, size) <= width+0.5 }
		lines, whole := wrap(l.text, fits)
		room := max(1, int(min(height/lineHeight(size), 1e6)))
		if l.maxLines > 0 {
			room = min(room, l.maxLines)
		}
		if whole && len(lines) <= room {
			return setting{lines: lines, size: size}
		}
		if size <= least {
			if len(lines) > room && l.unlike != nil {
				lines, _ = wrap(distinguish(l.text, l.unlike, func(text string) bool {
					lines, _ := wrap(text, fits)
					return len(lines) <= room
				}), fits)
				return setting{lines: lines[:min(len(lines), room)], size: size}
			}
			if len(lines) > room {
				lines = append(lines[:room-1], shorten(lines[room-1]+" "+lines[room], fits))
			}
			return setting{lines: lines, size: size, cut: l.unlike == nil}
		}
	}
}

// CreateRenderer implements fyne.Widget.
func (l *Label) CreateRenderer() fyne.WidgetRenderer {
	return &renderer{l.arrange, func() []fyne.CanvasObject { return l.objects }}
}

func (l *Label) arrange(size fyne.Size) {
	l.shown = l.setFor(size.Width)
	if l.shown.height() > size.Height+1 {
		l.shown = l.set(size.Width, size.Height+1)
	}
	for len(l.objects) < len(l.shown.lines) {
		l.objects = append(l.objects, &canvas.Text{Color: l.colour, FontSource: l.font, Alignment: l.align})
	}
	l.objects = l.objects[:len(l.shown.lines)]
	step := lineHeight(l.shown.size)
	var top float32
	if l.maxLines == 1 {
		top = (size.Height - step) / 2
	}
	for i, o := range l.objects {
		if line, ok := o.(*canvas.Text); ok {
			line.Text, line.TextSize = l.shown.lines[i], l.shown.size
			// The font's letters sit high on their line, to leave room for signs below.
			Place(line, 0, top+float32(i)*step+l.shown.size*0.07, size.Width, step)
		}
	}
}
