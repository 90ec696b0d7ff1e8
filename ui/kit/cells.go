package kit

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
)

// across returns how many cells at least so wide fit in a width, and how wide each then is.
func across(width, cell, gap float32, most int) (count int, each float32) {
	count = max(1, min(most, int((width+gap)/(cell+gap))))
	return count, (width+gap)/float32(count) - gap
}

// flowing makes a container from a function that places its objects at a width and returns their height.
func flowing(objects []fyne.CanvasObject, flow func(width float32, place func(fyne.CanvasObject, Area)) float32) *fyne.Container {
	return Box(Plan{
		Arrange: func(size fyne.Size) { flow(size.Width, func(o fyne.CanvasObject, a Area) { a.Put(o) }) },
		Height:  func(width float32) float32 { return flow(width, func(fyne.CanvasObject, Area) {}) },
	}, objects...)
}

// Cells is a Grid whose columns line up, so that its last row may be short. It suits a long list.
func Cells(cell, gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	objects = present(objects)
	return flowing(objects, func(width float32, place func(fyne.CanvasObject, Area)) (y float32) {
		count, each := across(width, cell, gap, math.MaxInt)
		for row := range slices.Chunk(objects, count) {
			height := most(row, func(o fyne.CanvasObject) float32 { return HeightOf(o, each) })
			for i, o := range row {
				place(o, Area{float32(i) * (each + gap), y, each, height})
			}
			y += height + gap
		}
		return max(0, y-gap)
	})
}

// Columns sets cards of any heights in as many columns as fit, each card in the shortest so far.
func Columns(column, gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	objects = present(objects)
	return flowing(objects, func(width float32, place func(fyne.CanvasObject, Area)) float32 {
		count, each := across(width, column, gap, len(objects))
		ends := make([]float32, count)
		for _, o := range objects {
			i, height := slices.Index(ends, slices.Min(ends)), HeightOf(o, each)
			place(o, Area{float32(i) * (each + gap), ends[i], each, height})
			ends[i] += height + gap
		}
		return max(0, slices.Max(ends)-gap)
	})
}
