package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"carrom/ui/kit/look"
)

func icon(name, path string) fyne.Resource {
	svg := `<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24"><path d="` + path + `"/></svg>`
	return fyne.NewStaticResource(name+".svg", []byte(svg))
}

// HintIcon is a light bulb.
func HintIcon() fyne.Resource {
	return icon("hint", "M12 2.5C8.2 2.5 5.5 5.3 5.5 8.8C5.5 12.4 8.8 13.4 9 16.5H15C15.2 13.4 18.5 12.4 18.5 8.8C18.5 5.3 15.8 2.5 12 2.5Z M9 17.8H15V19.4H9Z M10 20.5H14L13 22H11Z")
}

// FlagIcon is a flag of surrender.
func FlagIcon() fyne.Resource {
	return icon("flag", "M5 3H7V21.5H5Z M8 4C11.5 2 14.5 6.5 20 4V13C14.5 15.5 11.5 11 8 13Z")
}

// StarIcon is the queen's star.
func StarIcon() fyne.Resource {
	return icon("star", "M12 2.2L14.7 9L22 9.5L16.4 14.2L18.2 21.3L12 17.4L5.8 21.3L7.6 14.2L2 9.5L9.3 9Z")
}

// AimIcon is a striker on its way to a coin.
func AimIcon() fyne.Resource {
	return icon("aim", "M7 12C4.2 12 2 14.2 2 17C2 19.8 4.2 22 7 22C9.8 22 12 19.8 12 17C12 14.2 9.8 12 7 12Z "+
		"M18.5 2C16.6 2 15 3.6 15 5.5C15 7.4 16.6 9 18.5 9C20.4 9 22 7.4 22 5.5C22 3.6 20.4 2 18.5 2Z M10.8 11.9L14 8.7L15.3 10L12.1 13.2Z")
}

// ChatIcon is a speech bubble.
func ChatIcon() fyne.Resource {
	return icon("chat", "M6 4H18C20 4 21.5 5.5 21.5 7.5V13.5C21.5 15.5 20 17 18 17H11L6 21.5V17C4 17 2.5 15.5 2.5 13.5V7.5C2.5 5.5 4 4 6 4Z")
}

// PathIcon is a rebounding path.
func PathIcon() fyne.Resource {
	return icon("path", "M2 19.5L9 4.5L15 15.5L18 9L20 10L15.2 20.2L9.2 9.3L4 20.4Z M20 2.5C18.6 2.5 17.5 3.6 17.5 5C17.5 6.4 18.6 7.5 20 7.5C21.4 7.5 22.5 6.4 22.5 5C22.5 3.6 21.4 2.5 20 2.5Z")
}

// AgainIcon is a strip of film with a play sign.
func AgainIcon() fyne.Resource {
	return icon("again", "M1.5 4H22.5V6H1.5Z M1.5 18H22.5V20H1.5Z M1.5 4H2.6V20H1.5Z M21.4 4H22.5V20H21.4Z M1.5 4H5.5V8.5H1.5Z M1.5 10.2H5.5V13.8H1.5Z M1.5 15.5H5.5V20H1.5Z "+
		"M18.5 4H22.5V8.5H18.5Z M18.5 10.2H22.5V13.8H18.5Z M18.5 15.5H22.5V20H18.5Z M9.3 8L16 12L9.3 16Z")
}

// TakeBackIcon is an arrow that turns back.
func TakeBackIcon() fyne.Resource {
	return icon("take-back", "M9.5 2.5V7H14.5C18.6 7 21.5 10 21.5 14C21.5 18 18.6 21 14.5 21H7V18H14.5C16.9 18 18.5 16.3 18.5 14C18.5 11.7 16.9 10 14.5 10H9.5V14.5L2 8.5Z")
}

// CupIcon is a trophy.
func CupIcon() fyne.Resource {
	return icon("cup", "M6.5 3H17.5V5H21.5C21.5 9.5 19.8 11.5 16.9 12C16.1 13.7 14.8 14.8 13.2 15.2V18.5H17V21H7V18.5H10.8V15.2C9.2 14.8 7.9 13.7 7.1 12C4.2 11.5 2.5 9.5 2.5 5H6.5Z")
}

// ChartIcon is a bar chart.
func ChartIcon() fyne.Resource {
	return icon("chart", "M3 13H7.5V21H3Z M9.8 4H14.3V21H9.8Z M16.5 9H21V21H16.5Z")
}

// MoveIcon is four arrows.
func MoveIcon() fyne.Resource {
	return icon("move", "M12 1.5L16 6H13V11H18V8L22.5 12L18 16V13H13V18H16L12 22.5L8 18H11V13H6V16L1.5 12L6 8V11H11V6H8Z")
}

// Seat shows a small board with one side marked, counted in quarter turns
// anticlockwise from the bottom.
func (k *Kit) Seat(quarters int, active bool) fyne.CanvasObject {
	const side, thick = 13, 4
	outline := &canvas.Rectangle{StrokeColor: look.Fade(k.Muted, 0.7), StrokeWidth: 1, CornerRadius: 2}
	mark := &canvas.Rectangle{FillColor: k.Muted, CornerRadius: 1}
	if active {
		mark.FillColor = k.Alert
	}
	box := [4][4]float32{{0, side - thick, side, thick}, {side - thick, 0, thick, side}, {0, 0, side, thick}, {0, 0, thick, side}}[quarters&3]
	return Fixed(side, side, Box(Plan{Arrange: func(fyne.Size) {
		Place(outline, 0, 0, side, side)
		Place(mark, box[0], box[1], box[2], box[3])
	}}, outline, mark))
}

// MutedIcon is a loudspeaker with a cross.
func MutedIcon() fyne.Resource {
	return icon("muted", "M2 9H6L11 4V20L6 15H2ZM15.4 8L18 10.6L20.6 8L22 9.4L19.4 12L22 14.6L20.6 16L18 13.4L15.4 16L14 14.6L16.6 12L14 9.4Z")
}
