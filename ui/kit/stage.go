package kit

import (
	"cmp"
	"image"
	"image/draw"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"carrom/ui/art"
	"carrom/ui/kit/look"
)

// Area is a part of a page.
type Area struct{ X, Y, Width, Height float32 }

// Put moves and sizes an object to fill the area.
func (a Area) Put(o fyne.CanvasObject) { Place(o, a.X, a.Y, a.Width, a.Height) }

// Turned returns where an area of a square lies, once that is turned so many quarters anticlockwise.
func (a Area) Turned(quarters int, side float32) Area {
	for range quarters & 3 {
		a = Area{a.Y, side - a.X - a.Width, a.Height, a.Width}
	}
	return a
}

// Setting is how a page with a board divides the window. It depends on nothing
// but the window's size, so that the board stands in one place on every page.
type Setting struct {
	Board Area
	// Head and Foot are above and below an upright board. Sideways, they share the panel beside it.
	Head, Foot Area
	Upright    bool
}

// SettingFor gives the board all the width of an upright phone, and all the height of anything sideways.
func SettingFor(size fyne.Size) Setting {
	const (
		leastHead, leastFoot   = 100, 112
		narrowPanel, widePanel = 262, 440
	)
	w, h := size.Width, size.Height
	var margin float32
	if min(w, h) > 520 {
		margin = Margin
	}
	upright, sideways := min(w-2*margin, h-leastHead-leastFoot), min(h-2*margin, w-narrowPanel-2*Tight-3*margin)
	if upright >= sideways {
		// On a tall phone the board comes down towards the thumb.
		top := leastHead + 0.14*min(h-upright-leastHead-leastFoot, 28) + 0.42*max(0, h-upright-leastHead-leastFoot-28)
		top = float32(int(top))
		column := min(w, max(upright, 360)) - 2*Tight
		x := (w - column) / 2
		return Setting{
			Board: Area{(w - upright) / 2, top, upright, upright}, Upright: true,
			Head: Area{x, 0, column, top}, Foot: Area{x, top + upright, column, h - top - upright},
		}
	}
	panel := min(w-sideways-2*Tight-3*margin, widePanel)
	left, top := (w-sideways-panel-Tight-margin)/2, (h-sideways)/2
	x, y := left+sideways+Tight+margin, min(top, 3*Margin)
	return Setting{Board: Area{left, top, sideways, sideways}, Head: Area{x, y, panel, leastHead}, Foot: Area{x, y + leastHead, panel, h - 2*y - leastHead}}
}

// Stage lays a page out round a board: on the cloth, with its head and its foot
// on panels of the page's own colour unless the kit is OnCloth. The foot may be short, and should scroll or squeeze.
func (k *Kit) Stage(head, board, foot fyne.CanvasObject) *fyne.Container {
	var apron fyne.CanvasObject = Stack()
	if b, ok := board.(interface{ Apron() fyne.CanvasObject }); ok {
		apron = b.Apron()
	}
	cloth := k.Cloth()
	head, foot = Inset(Tight, 0, head), Inset(Gap, Tight, foot)
	if k.off == nil {
		head, foot = Panel(k.Page, k.Page, head), Panel(k.Page, k.Page, foot)
	}
	return Box(Plan{Arrange: func(size fyne.Size) {
		Area{0, 0, size.Width, size.Height}.Put(cloth)
		apron.Resize(size)
		s := SettingFor(size)
		s.Board.Put(board)
		s.Head.Y, s.Head.Height = s.Head.Y+Tight, min(HeightOf(head, s.Head.Width), s.Head.Height-2*Tight)
		s.Head.Put(head)
		top := s.Foot.Y + Tight
		if !s.Upright {
			top = s.Head.Y + s.Head.Height + Gap
		}
		Place(foot, s.Foot.X, top, s.Foot.Width, s.Foot.Y+s.Foot.Height-Tight-top)
	}}, cloth, apron, head, foot, board)
}

const stitch = 2 // units

// clothParts returns what the board leaves bare of a page's cloth, in stitches. The rest would be a third of a frame's pixels.
func clothParts(b Area, whole image.Point) []image.Rectangle {
	corner := b.Width * art.CornerRadius / (2 * art.Half)
	left, right := int(math.Ceil(float64(b.X/stitch))), int((b.X+b.Width)/stitch)
	top, bottom := int((b.Y+corner)/stitch)+1, int((b.Y+b.Height-corner)/stitch)
	return []image.Rectangle{
		image.Rect(0, 0, whole.X, top), image.Rect(0, bottom, whole.X, whole.Y), image.Rect(0, top, left, bottom), image.Rect(right, top, whole.X, bottom),
	}
}

// Cloth returns the ground of a whole page whose board stands as SettingFor has it. What stands right on it comes from OnCloth.
func (k *Kit) Cloth() fyne.CanvasObject {
	return k.ClothRound(func(size fyne.Size) Area { return SettingFor(size).Board })
}

// ClothRound is Cloth for a board that stands elsewhere.
func (k *Kit) ClothRound(board func(fyne.Size) Area) fyne.CanvasObject {
	k = cmp.Or(k.off, k)
	c, shown := Box(Plan{}), woven{}
	planOf(c).Arrange = func(size fyne.Size) {
		want := woven{size: size, dark: k.Dark, picture: k.cloth.picture}
		if want != *k.cloth || want.picture == nil {
			p := look.Cloth(k.Dark)
			want.picture = art.Cloth(int(math.Ceil(float64(size.Width/stitch))), int(math.Ceil(float64(size.Height/stitch))), p.Page, p.Gold)
			*k.cloth = want
		}
		if want == shown {
			return
		}
		shown, c.Objects = want, nil
		for _, r := range clothParts(board(size), want.picture.Rect.Max) {
			r = r.Intersect(want.picture.Rect)
			if r.Empty() {
				continue
			}
			part := image.NewRGBA(image.Rectangle{Max: r.Size()})
			draw.Draw(part, part.Rect, want.picture, r.Min, draw.Src)
			picture := &canvas.Image{Image: part, ScaleMode: canvas.ImageScalePixels}
			x, y := float32(stitch*r.Min.X), float32(stitch*r.Min.Y)
			// Each reaches a little past its end, since Fyne rounds each to whole pixels by itself.
			Place(picture, x, y, min(float32(stitch*r.Dx())+1, size.Width-x), min(float32(stitch*r.Dy())+1, size.Height-y))
			c.Objects = append(c.Objects, picture)
		}
	}
	return c
}

// woven is the cloth as it was last painted, which the pages share.
type woven struct {
	size    fyne.Size
	dark    bool
	picture *image.RGBA
}

// OnCloth returns a kit, in the theme as it is now, whose text and buttons show on the cloth.
func (k *Kit) OnCloth() *Kit {
	on := *k
	on.off = k
	on.Theme = &look.Theme{Palette: look.Cloth(k.Dark), Dark: true, TextScale: k.TextScale}
	return &on
}
