package kit

import (
	"fyne.io/fyne/v2"

	"carrom/ui/kit/look"
)

// Option is one value of a Choice.
type Option[T comparable] struct {
	Value    T
	Text     string
	Disabled bool
}

// Choice makes equal buttons of which one is selected, in as many rows as they need. The page builds it anew to show a change.
func Choice[T comparable](k *Kit, current T, set func(T), options ...Option[T]) *fyne.Container {
	var buttons []fyne.CanvasObject
	for _, o := range options {
		buttons = append(buttons, o.button(k, k.Text(o.Text, 14), current, set))
	}
	return Grid(min(most(buttons, WidthOf), 86*k.TextScale), Tight, buttons...)
}

// Segments is a Choice that keeps to one row of one height, whatever its words.
func Segments[T comparable](k *Kit, current T, set func(T), options ...Option[T]) *fyne.Container {
	var buttons []fyne.CanvasObject
	for _, o := range options {
		buttons = append(buttons, Fill(Fixed(0, max(look.Touch, 40*k.TextScale), o.button(k, k.Text(o.Text, 13).Lines(2), current, set))))
	}
	return Row(Tight, buttons...)
}

func (o Option[T]) button(k *Kit, label *Label, current T, set func(T)) *Button {
	style := Plain
	if o.Value == current {
		style = Selected
	}
	ink, _ := k.InkOn(style, !o.Disabled)
	if o.Disabled && style == Selected { // it holds, though it cannot be changed
		ink = k.Ink
	}
	content := Inset(2, 2, Middle(label.In(ink).Centred()))
	return k.Tappable(o.Text, style, content, When(!o.Disabled, func() { set(o.Value) })).Chosen(style == Selected)
}

// Shared sets buttons in a row, sharing its width by the length of their texts. None counts as narrower than least.
func Shared(least float32, buttons ...fyne.CanvasObject) *fyne.Container {
	extra := func(b fyne.CanvasObject) float32 { return max(WidthOf(b), least, look.Touch+1) - look.Touch }
	return Box(Plan{
		Arrange: func(size fyne.Size) {
			var x float32
			spare, total := size.Width+Tight-float32(len(buttons))*(look.Touch+Tight), sum(buttons, 0, extra)
			for _, b := range buttons {
				width := look.Touch + spare*extra(b)/total
				Place(b, x, 0, width, size.Height)
				x += width + Tight
			}
		},
		Height: func(width float32) float32 { return HeightOf(buttons[0], width) },
	}, buttons...)
}
