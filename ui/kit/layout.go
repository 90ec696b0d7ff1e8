package kit

import (
	"slices"

	"fyne.io/fyne/v2"
)

// Flow is an object whose height depends on its width.
type Flow interface {
	HeightFor(width float32) float32
	NaturalWidth() float32
}

// Plan is a layout made of functions. Height and Width may be nil, for an
// object that takes whatever room it is given.
type Plan struct {
	Arrange func(size fyne.Size)
	Height  func(width float32) float32
	Width   func() float32
	fill    bool
}

// Box returns a container laid out by a plan.
func Box(p Plan, objects ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: &p, Objects: objects}
}

// Layout implements fyne.Layout.
func (p *Plan) Layout(_ []fyne.CanvasObject, size fyne.Size) { p.Arrange(size) }

// MinSize implements fyne.Layout. Fyne asks on every frame, and would grow the
// window to suit, so a plan claims nothing.
func (*Plan) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func planOf(o fyne.CanvasObject) *Plan {
	if c, ok := o.(*fyne.Container); ok {
		p, _ := c.Layout.(*Plan)
		return p
	}
	return nil
}

// HeightOf returns how tall an object needs to be at a width.
func HeightOf(o fyne.CanvasObject, width float32) float32 {
	if p := planOf(o); p != nil && p.Height != nil {
		return p.Height(width)
	}
	if f, ok := o.(Flow); ok {
		return f.HeightFor(width)
	}
	return o.MinSize().Height
}

// WidthOf returns how wide an object would like to be.
func WidthOf(o fyne.CanvasObject) float32 {
	if p := planOf(o); p != nil && p.Width != nil {
		return p.Width()
	}
	if f, ok := o.(Flow); ok {
		return f.NaturalWidth()
	}
	return o.MinSize().Width
}

// Place moves and sizes an object. Unlike Resize, it lays the object out again
// even if its size is the same.
func Place(o fyne.CanvasObject, x, y, width, height float32) {
	o.Move(fyne.NewPos(x, y))
	size := fyne.NewSize(max(0, width), max(0, height))
	if o.Size() != size {
		o.Resize(size)
	} else if p := planOf(o); p != nil {
		p.Arrange(size)
	} else if w, ok := o.(interface{ arrange(fyne.Size) }); ok {
		w.arrange(size)
	}
}

// present drops nil objects, so that a page can leave a part out in place.
func present(objects []fyne.CanvasObject) []fyne.CanvasObject {
	return slices.DeleteFunc(slices.Clone(objects), func(o fyne.CanvasObject) bool { return o == nil })
}

func visible(objects []fyne.CanvasObject) []fyne.CanvasObject {
	return slices.DeleteFunc(slices.Clone(objects), func(o fyne.CanvasObject) bool { return !o.Visible() })
}

func most(objects []fyne.CanvasObject, measure func(fyne.CanvasObject) float32) float32 {
	var top float32
	for _, o := range visible(objects) {
		top = max(top, measure(o))
	}
	return top
}

// Stack lays objects over each other, the first at the back.
func Stack(objects ...fyne.CanvasObject) *fyne.Container {
	c := Box(Plan{}, present(objects)...)
	*planOf(c) = Plan{
		Arrange: func(size fyne.Size) {
			for _, o := range c.Objects {
				Place(o, 0, 0, size.Width, size.Height)
			}
		},
		Height: func(width float32) float32 {
			return most(c.Objects, func(o fyne.CanvasObject) float32 { return HeightOf(o, width) })
		},
		Width: func() float32 { return most(c.Objects, WidthOf) },
	}
	return c
}

// Slot is a place whose content can be changed.
type Slot struct {
	*fyne.Container
	host Host
}

// Slot returns an empty slot. Put its Container in the page.
func (k *Kit) Slot() Slot {
	s := Slot{Stack(), k.host}
	s.Hidden = true
	return s
}

// Set replaces the content. With nil, the slot takes no room.
func (s Slot) Set(o fyne.CanvasObject) {
	s.Objects, s.Hidden = present([]fyne.CanvasObject{o}), o == nil
	s.host.Relayout()
}

// Fill marks an object as taking the room that is left in a row or a column.
func Fill(o fyne.CanvasObject) *fyne.Container {
	c := Stack(o)
	planOf(c).fill = true
	return c
}

// Inset leaves a margin around an object.
func Inset(x, y float32, o fyne.CanvasObject) *fyne.Container {
	return Box(Plan{
		Arrange: func(size fyne.Size) { Place(o, x, y, size.Width-2*x, size.Height-2*y) },
		Height:  func(width float32) float32 { return HeightOf(o, width-2*x) + 2*y },
		Width:   func() float32 { return WidthOf(o) + 2*x },
	}, o)
}

// Fixed centres an object at one size. A width of 0 takes all the width.
func Fixed(width, height float32, o fyne.CanvasObject) *fyne.Container {
	return Box(Plan{
		Arrange: func(size fyne.Size) {
			w := width
			if w == 0 {
				w = size.Width
			}
			Place(o, (size.Width-w)/2, (size.Height-height)/2, w, height)
		},
		Height: func(float32) float32 { return height },
		Width:  func() float32 { return width },
	}, o)
}

// Limit centres an object and keeps it from growing wider than limit.
func Limit(limit float32, o fyne.CanvasObject) *fyne.Container {
	return Box(Plan{
		Arrange: func(size fyne.Size) {
			width := min(size.Width, limit)
			Place(o, (size.Width-width)/2, 0, width, size.Height)
		},
		Height: func(width float32) float32 { return HeightOf(o, min(width, limit)) },
		Width:  func() float32 { return min(WidthOf(o), limit) },
	}, o)
}

// Middle centres an object at the size it would like, or as near as fits.
func Middle(o fyne.CanvasObject) *fyne.Container {
	return Box(Plan{
		Arrange: func(size fyne.Size) {
			width := min(size.Width, WidthOf(o))
			height := min(size.Height, HeightOf(o, width))
			Place(o, (size.Width-width)/2, (size.Height-height)/2, width, height)
		},
		Height: func(width float32) float32 { return HeightOf(o, min(width, WidthOf(o))) },
		Width:  func() float32 { return WidthOf(o) },
	}, o)
}

// Square gives an object a height equal to its width, up to limit.
func Square(limit float32, o fyne.CanvasObject) *fyne.Container {
	c := Limit(limit, o)
	planOf(c).Height = func(width float32) float32 { return min(width, limit) }
	return c
}
