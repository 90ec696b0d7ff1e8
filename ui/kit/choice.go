package kit

import (
	"fyne.io/fyne/v2"

	"carrom/ui/kit/look"
)

// Option is one value of a Choice.
type Option[T comparable] struct {
	Value T
	Text  string
}

// Choice makes a row of equal buttons of which one is selected. The page builds it anew to show a change.
func Choice[T comparable](k *Kit, current T, set func(T), options ...Option[T]) *fyne.Container {
	buttons := optionButtons(k, 14, current, set, options)
	return Grid(min(most(buttons, WidthOf), 86*k.TextScale), Tight, buttons...)
}

// Tabs is a Choice of short words that keeps to one row, each as wide as it needs, for as long as they can be read.
func Tabs[T comparable](k *Kit, current T, set func(T), options ...Option[T]) *fyne.Container {
	buttons := optionButtons(k, 13, current, set, options)
	row, rows := Shared(look.Touch, buttons...), Grid(most(buttons, WidthOf), Tight, buttons...)
	planFor := func(width float32) *Plan {
		if sum(buttons, Tight, WidthOf) > 1.15*width {
			return planOf(rows)
		}
		return planOf(row)
	}
	return Box(Plan{
		Arrange: func(size fyne.Size) { planFor(size.Width).Arrange(size) },
		Height:  func(width float32) float32 { return planFor(width).Height(width) },
	}, buttons...)
}

func optionButtons[T comparable](k *Kit, textSize float32, current T, set func(T), options []Option[T]) (buttons []fyne.CanvasObject) {
	for _, o := range options {
		style := Plain
		if o.Value == current {
			style = Selected
		}
		ink, _ := k.InkOn(style, true)
		label := k.Text(o.Text, textSize).In(ink).Centred()
		if textSize < 14 {
			label.Lines(1)
		}
		buttons = append(buttons, k.Tappable(o.Text, style, Inset(Tight, 2, Middle(label)), func() { set(o.Value) }).Chosen(o.Value == current))
	}
	return buttons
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
