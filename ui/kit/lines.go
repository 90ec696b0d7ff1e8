package kit

import "fyne.io/fyne/v2"

// share gives each object its own length, and what is left of total to those marked with Fill.
func share(objects []fyne.CanvasObject, total, gap float32, own func(fyne.CanvasObject) float32) []float32 {
	lengths := make([]float32, len(objects))
	var fills []int
	for i, o := range objects {
		if p := planOf(o); p != nil && p.fill {
			fills = append(fills, i)
		} else {
			lengths[i] = own(o)
			total -= lengths[i]
		}
	}
	for _, i := range fills {
		lengths[i] = max(0, total-gap*float32(len(objects)-1)) / float32(len(fills))
	}
	return lengths
}

func sum(objects []fyne.CanvasObject, gap float32, measure func(fyne.CanvasObject) float32) float32 {
	total := -gap
	for _, o := range visible(objects) {
		total += measure(o) + gap
	}
	return max(0, total)
}

// Column stacks objects from the top, each as wide as the column. Nil objects are left out.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	objects = present(objects)
	at := func(width float32) func(fyne.CanvasObject) float32 {
		return func(o fyne.CanvasObject) float32 { return HeightOf(o, width) }
	}
	return Box(Plan{
		Arrange: func(size fyne.Size) {
			shown := visible(objects)
			var y float32
			for i, height := range share(shown, size.Height, gap, at(size.Width)) {
				Place(shown[i], 0, y, size.Width, height)
				y += height + gap
			}
		},
		Height: func(width float32) float32 { return sum(objects, gap, at(width)) },
		Width:  func() float32 { return most(objects, WidthOf) },
	}, objects...)
}

// Row sets objects side by side, each centred on the row's height. Text that
// may need to wrap belongs in a Fill. Nil objects are left out.
func Row(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	objects = present(objects)
	return Box(Plan{
		Arrange: func(size fyne.Size) {
			shown := visible(objects)
			var x float32
			for i, width := range share(shown, size.Width, gap, WidthOf) {
				height := min(size.Height, HeightOf(shown[i], width))
				Place(shown[i], x, (size.Height-height)/2, width, height)
				x += width + gap
			}
		},
		Height: func(total float32) float32 {
			shown := visible(objects)
			var height float32
			for i, width := range share(shown, total, gap, WidthOf) {
				height = max(height, HeightOf(shown[i], width))
			}
			return height
		},
		Width: func() float32 { return sum(objects, gap, WidthOf) },
	}, objects...)
}

// Grid sets objects in equal cells at least cell wide, as many to a row as
// fit, with the rows as even as can be. Nil objects are left out.
func Grid(cell, gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	objects = present(objects)
	flow := func(width float32, place func(o fyne.CanvasObject, x, y, width, height float32)) float32 {
		shown := visible(objects)
		if len(shown) == 0 {
			return 0
		}
		fit := max(1, int((width+gap)/(cell+gap)))
		rows := (len(shown) + fit - 1) / fit
		columns := (len(shown) + rows - 1) / rows
		var y float32
		for ; len(shown) > 0; shown = shown[min(columns, len(shown)):] {
			row := shown[:min(columns, len(shown))]
			each := (width+gap)/float32(len(row)) - gap
			height := most(row, func(o fyne.CanvasObject) float32 { return HeightOf(o, each) })
			for i, o := range row {
				place(o, float32(i)*(each+gap), y, each, height)
			}
			y += height + gap
		}
		return y - gap
	}
	return Box(Plan{
		Arrange: func(size fyne.Size) { flow(size.Width, Place) },
		Height: func(width float32) float32 {
			return flow(width, func(fyne.CanvasObject, float32, float32, float32, float32) {})
		},
		Width: func() float32 { return sum(objects, gap, func(fyne.CanvasObject) float32 { return cell }) },
	}, objects...)
}

// Squeeze is a Column that, short of room, shares the shortage among all its
// objects but the first. Labels then shrink to fit.
func Squeeze(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	c := Column(gap, objects...)
	p := planOf(c)
	roomy := p.Arrange
	p.Arrange = func(size fyne.Size) {
		shown := visible(c.Objects)
		needed := p.Height(size.Width)
		if needed <= size.Height || len(shown) < 2 {
			roomy(size)
			return
		}
		y := HeightOf(shown[0], size.Width)
		Place(shown[0], 0, 0, size.Width, y)
		fixed := y + gap*float32(len(shown)-1)
		for _, o := range shown[1:] {
			height := HeightOf(o, size.Width) * (size.Height - fixed) / (needed - fixed)
			Place(o, 0, y+gap, size.Width, height)
			y += gap + height
		}
	}
	return c
}

// AsManyAsFit is a Column that leaves out the objects that it has no room for.
func AsManyAsFit(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	c := Box(Plan{})
	planOf(c).Arrange = func(size fyne.Size) {
		var y float32
		c.Objects = nil
		for _, o := range objects {
			height := HeightOf(o, size.Width)
			if y+height > size.Height {
				return
			}
			Place(o, 0, y, size.Width, height)
			c.Objects, y = append(c.Objects, o), y+height+gap
		}
	}
	return c
}

// FirstToFit shows the first choice that needs little or no squeezing, or else the last. They may share objects.
func FirstToFit(choices ...fyne.CanvasObject) *fyne.Container {
	const give = 0.82
	c := Box(Plan{}, choices[0])
	planOf(c).Height = func(width float32) float32 { return HeightOf(choices[0], width) }
	planOf(c).Arrange = func(size fyne.Size) {
		for _, choice := range choices {
			c.Objects[0] = choice
			if give*HeightOf(choice, size.Width) <= size.Height {
				break
			}
		}
		Place(c.Objects[0], 0, 0, size.Width, size.Height)
	}
	return c
}
