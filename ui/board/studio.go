package board

import (
	"image"
	"slices"
	"sync"

	"carrom/ui/art"
	"carrom/ui/loop"
)

const (
	keptPaintings = 2    // the page in view and the one before it
	maxPixels     = 4096 // the largest texture that every graphics chip takes
)

// Studio paints boards off the main thread and lets views of one size share them.
type Studio struct {
	loop    loop.Loop
	waiting map[int][]func(*painting)

	mu     sync.Mutex
	recent []*painting
}

// painting is the board and the discs, each at exactly the size it is shown.
type painting struct {
	pixels int
	board  *image.RGBA
	discs  [art.Kinds]*image.RGBA
}

// NewStudio returns a studio that has painted nothing yet.
func NewStudio(l loop.Loop) *Studio { return &Studio{loop: l, waiting: map[int][]func(*painting){}} }

// nearest returns the painting of this size or, failing that, one to stretch meanwhile.
func (s *Studio) nearest(pixels int) *painting {
	s.mu.Lock()
	defer s.mu.Unlock()
	if i := slices.IndexFunc(s.recent, func(p *painting) bool { return p.pixels == pixels }); i >= 0 {
		return s.recent[i]
	}
	if len(s.recent) > 0 {
		return s.recent[0]
	}
	return nil
}

// unused reports whether nothing has been painted or begun.
func (s *Studio) unused() bool { return len(s.waiting) == 0 && s.nearest(0) == nil }

// keep does not wait for the main thread, which draws a window's first frame
// before it runs anything that was posted to it.
func (s *Studio) keep(p *painting) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.recent = slices.Insert(s.recent[:min(len(s.recent), keptPaintings-1)], 0, p)
}

func (s *Studio) paint(pixels int, done func(*painting)) {
	s.waiting[pixels] = append(s.waiting[pixels], done)
	if len(s.waiting[pixels]) > 1 {
		return
	}
	s.loop.Go(func() func() {
		p := &painting{pixels: pixels, board: art.Board(pixels)}
		for kind := range art.Kind(art.Kinds) {
			p.discs[kind] = art.Disc(kind, spritePixels(kind, pixels))
		}
		s.keep(p)
		return func() {
			waiting := s.waiting[pixels]
			delete(s.waiting, pixels)
			for _, done := range waiting {
				done(p)
			}
		}
	})
}

func spritePixels(kind art.Kind, boardPixels int) int {
	return max(1, int(kind.Radius()*art.Reach/art.Half*float64(boardPixels)+0.5))
}
