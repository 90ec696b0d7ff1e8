package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// Scroll lets content be taller than its place.
type Scroll struct {
	widget.BaseWidget
	content fyne.CanvasObject
	inner   *container.Scroll
	extent  *extent
	height  float32
}

// extent tells Fyne's scroller how tall the content is at the present width.
type extent struct{ height float32 }

func (e *extent) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, e.height) }

func (*extent) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	Place(objects[0], 0, 0, size.Width, size.Height)
}

// NewScroll returns a scroller that starts at the top.
func NewScroll(content fyne.CanvasObject) *Scroll {
	s := &Scroll{content: content, extent: &extent{}}
	s.inner = container.NewVScroll(&fyne.Container{Layout: s.extent, Objects: []fyne.CanvasObject{content}})
	s.ExtendBaseWidget(s)
	return s
}

// CreateRenderer implements fyne.Widget.
func (s *Scroll) CreateRenderer() fyne.WidgetRenderer { return newRenderer(s.arrange, s.inner) }

func (s *Scroll) arrange(size fyne.Size) {
	s.extent.height = HeightOf(s.content, size.Width)
	s.inner.Resize(size)
	height := max(size.Height, s.extent.height)
	s.inner.Content.Resize(fyne.NewSize(size.Width, height))
	Place(s.content, 0, 0, size.Width, height)
	s.SetOffset(s.Offset())
	// A phone's keyboard shrinks the page only after the box that called it up has been revealed.
	if shrunk := size.Height < s.height; shrunk {
		Walk(s.content, func(o fyne.CanvasObject) {
			if e, ok := o.(*Entry); ok && e.focused {
				s.Reveal(e)
			}
		})
	}
	s.height = size.Height
}

// HeightFor implements Flow.
func (s *Scroll) HeightFor(width float32) float32 { return HeightOf(s.content, width) }

// NaturalWidth implements Flow.
func (s *Scroll) NaturalWidth() float32 { return WidthOf(s.content) }

// Children returns the content, for Walk.
func (s *Scroll) Children() []fyne.CanvasObject { return []fyne.CanvasObject{s.content} }

// Offset returns how far down the content is scrolled.
func (s *Scroll) Offset() float32 { return s.inner.Offset.Y }

// SetOffset scrolls to an offset, or as near as the content allows.
func (s *Scroll) SetOffset(y float32) {
	s.inner.ScrollToOffset(fyne.NewPos(0, max(0, min(y, s.extent.height-s.Size().Height))))
}

// Reveal scrolls just far enough to show o, if it is part of the content.
func (s *Scroll) Reveal(o fyne.CanvasObject) {
	if at, ok := PositionIn(s.content, o); ok {
		s.SetOffset(min(max(s.Offset(), at.Y+o.Size().Height+Margin-s.Size().Height), at.Y-Margin))
	}
}

// PositionIn returns where an object lies within a container that holds it, however deep.
func PositionIn(root, o fyne.CanvasObject) (fyne.Position, bool) {
	if root == o {
		return fyne.Position{}, true
	}
	if c, ok := root.(*fyne.Container); ok {
		for _, child := range c.Objects {
			if at, ok := PositionIn(child, o); ok {
				return child.Position().Add(at), true
			}
		}
	}
	return fyne.Position{}, false
}

// renderer serves the widgets here, which own their objects and claim no minimum size.
type renderer struct {
	arrange func(fyne.Size)
	objects func() []fyne.CanvasObject
}

func newRenderer(arrange func(fyne.Size), objects ...fyne.CanvasObject) *renderer {
	return &renderer{arrange, func() []fyne.CanvasObject { return objects }}
}

func (r *renderer) Layout(size fyne.Size)        { r.arrange(size) }
func (r *renderer) Objects() []fyne.CanvasObject { return r.objects() }
func (*renderer) MinSize() fyne.Size             { return fyne.Size{} }
func (*renderer) Refresh()                       {}
func (*renderer) Destroy()                       {}
