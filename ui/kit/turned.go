package kit

import (
	"image"
	"image/draw"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/widget"
)

// Turned shows something as it looks from another side of the screen. Fyne
// cannot turn text, so it is a picture of the content, and nothing in it can be tapped.
// Turned or not, a frame pays for one object however many the content has.
type Turned struct {
	widget.BaseWidget
	content  fyne.CanvasObject
	quarters int
	screen   fyne.Canvas
	picture  *canvas.Image
	taken    fyne.Size
}

// Turn makes content face the side that is so many quarter turns anticlockwise from the bottom of a screen.
func Turn(content fyne.CanvasObject, quarters int, screen fyne.Canvas) fyne.CanvasObject {
	t := &Turned{content: content, quarters: quarters & 3, screen: screen, picture: &canvas.Image{ScaleMode: canvas.ImageScalePixels}}
	t.ExtendBaseWidget(t)
	return t
}

// CreateRenderer implements fyne.Widget.
func (t *Turned) CreateRenderer() fyne.WidgetRenderer { return newRenderer(t.arrange, t.picture) }

func (t *Turned) arrange(size fyne.Size) {
	if size == t.taken || size.Width < 1 || size.Height < 1 {
		return
	}
	t.taken = size
	if t.quarters%2 == 1 {
		size = fyne.NewSize(size.Height, size.Width)
	}
	Photograph(t.picture, t.content, size, t.screen, t.quarters)
}

// HeightFor implements Flow, for content that is not turned on its side.
func (t *Turned) HeightFor(width float32) float32 { return HeightOf(t.content, width) }

// NaturalWidth implements Flow.
func (t *Turned) NaturalWidth() float32 { return WidthOf(t.content) }

// Children returns the content, for Walk.
func (t *Turned) Children() []fyne.CanvasObject { return []fyne.CanvasObject{t.content} }

// AccessibilityLabel implements fyne.Accessible. A screen reader cannot see into a picture.
func (t *Turned) AccessibilityLabel() string {
	var text string
	Walk(t.content, func(o fyne.CanvasObject) {
		if l, ok := o.(*Label); ok {
			text += l.text + "\n"
		}
	})
	return text
}

// AccessibilityRole implements fyne.Accessible.
func (*Turned) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// Photograph draws content of a size into a picture, turned, and as sharp as a screen can show it.
func Photograph(into *canvas.Image, content fyne.CanvasObject, size fyne.Size, screen fyne.Canvas, quarters int) {
	const sample = 1000
	pixels, _ := screen.PixelCoordinateForPosition(fyne.NewPos(sample, 0))
	studio := software.NewTransparentCanvas()
	studio.SetPadded(false)
	studio.SetScale(float32(pixels) / sample)
	studio.SetContent(Box(Plan{Arrange: func(fyne.Size) {}}, content))
	studio.Resize(size)
	Place(content, 0, 0, size.Width, size.Height)
	picture := rotate(studio.Capture(), quarters)
	into.Image = picture
	into.Resize(fyne.NewSize(float32(picture.Rect.Dx())/studio.Scale(), float32(picture.Rect.Dy())/studio.Scale()))
	screen.Refresh(into)
}

// rotate turns a picture anticlockwise.
func rotate(picture image.Image, quarters int) *image.RGBA {
	from := image.NewRGBA(picture.Bounds())
	draw.Draw(from, from.Rect, picture, image.Point{}, draw.Src)
	for range quarters & 3 {
		width, height := from.Rect.Dx(), from.Rect.Dy()
		to := image.NewRGBA(image.Rect(0, 0, height, width))
		for y := range height {
			for x := range width {
				copy(to.Pix[to.PixOffset(y, width-1-x):][:4], from.Pix[from.PixOffset(x, y):])
			}
		}
		from = to
	}
	return from
}

// picture is a drawing that a screen reader can name.
type picture struct {
	widget.BaseWidget
	name    string
	content fyne.CanvasObject
}

// Picture gives a drawing that has no text a name for a screen reader.
func Picture(name string, content fyne.CanvasObject) fyne.CanvasObject {
	p := &picture{name: name, content: content}
	p.ExtendBaseWidget(p)
	return p
}

func (p *picture) CreateRenderer() fyne.WidgetRenderer {
	return newRenderer(func(size fyne.Size) { Place(p.content, 0, 0, size.Width, size.Height) }, p.content)
}

func (p *picture) AccessibilityLabel() string           { return p.name }
func (*picture) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
