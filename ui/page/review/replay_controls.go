package review

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"carrom/ui/board"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
)

func (r *replay) toggle() {
	if r.motion != paused {
		r.pause()
		return
	}
	if r.atEnd() {
		r.show(0)
	}
	if !r.atEnd() {
		r.run(onward)
	}
}

// next plays the stroke that is waiting, and cuts short one that is running.
func (r *replay) next() {
	if r.atEnd() {
		return
	}
	if r.motion != paused {
		r.at = board.Length(r.film)
	}
	r.run(oneStroke)
}

func (r *replay) previous() {
	if r.at > 0 {
		r.show(r.index)
	} else {
		r.show(r.index - 1)
	}
}

func (r *replay) pickStroke(fraction float64) {
	if index := int(math.Round(fraction * float64(len(r.strokes)))); index != r.index || r.motion != paused {
		r.show(index)
	}
}

func (r *replay) pickTime(fraction float64) {
	if r.atEnd() {
		return
	}
	if r.motion != paused {
		r.pause()
	}
	r.seek(min(max(fraction, 0), 1) * board.Length(r.film))
}

// boards returns the index of the first stroke of each board but the first.
func (r *replay) boards() []int {
	var starts []int
	for i, g := range r.strokes {
		if move := g.Last().Move; move.Ruling.Racked() {
			starts = append(starts, i+1)
		}
	}
	return starts
}

// skipBoard goes to the nearest start of a board, forwards or back.
func (r *replay) skipBoard(forwards bool) {
	starts := slices.Concat([]int{0}, r.boards(), []int{len(r.strokes)})
	i, on := slices.BinarySearch(starts, r.index)
	switch {
	case !forwards:
		i--
	case on:
		i++
	}
	r.show(starts[min(max(i, 0), len(starts)-1)])
}

func (r *replay) nextSpeed() {
	speeds := []float64{1, 0.5, 0.25, 0.1, 2}
	r.View.Time.Speed = speeds[(slices.Index(speeds, r.View.Time.Speed)+1)%len(speeds)]
	if r.motion != paused && !r.played() {
		r.run(r.motion) // so that the sound keeps time
	}
	r.refresh()
}

func (r *replay) togglePaths() {
	r.paths = !r.paths
	r.drawPaths()
	r.refresh()
}

// practise opens the position on the board, or the one before a stroke that has not come to rest.
func (r *replay) practise() {
	from := r.before()
	if r.played() && !r.strokes[r.index].Over() {
		from = r.strokes[r.index]
	}
	r.app.Go(route.Practice{From: from.Position(), Bottom: r.View.Bottom()})
}

func (r *replay) review() {
	if r.overReview {
		r.app.Pages.Pop()
		return
	}
	page := newReview(r.app, r.game, r.reader.seat)
	page.under = r
	r.app.Pages.Push(page)
}

// Key implements shell.Keyer.
func (r *replay) Key(k shell.Key) bool {
	const frame = 1.0 / 60 // of the stroke
	switch {
	case k.Name == fyne.KeyLeft:
		r.previous()
	case k.Name == fyne.KeyRight && k.Repeat:
		r.show(r.index + 1)
	case k.Name == fyne.KeyRight:
		r.next()
	case k.Name == fyne.KeyUp:
		r.pickTime(r.timeSlider.meter.Value() - frame)
	case k.Name == fyne.KeyDown:
		r.pickTime(r.timeSlider.meter.Value() + frame)
	default:
		return k.Press(map[fyne.KeyName]func(){
			fyne.KeySpace: r.toggle, fyne.KeyS: r.nextSpeed, fyne.KeyP: r.togglePaths,
			fyne.KeyHome: func() { r.show(0) }, fyne.KeyEnd: func() { r.show(len(r.strokes)) },
			fyne.KeyPageUp: func() { r.skipBoard(false) }, fyne.KeyPageDown: func() { r.skipBoard(true) },
		})
	}
	return true
}
