package practice

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/coach"
	"carrom/rules"
	"carrom/sim"
	"carrom/ui/art"
	"carrom/ui/board"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
	"carrom/ui/part/boardpage"
	"carrom/ui/part/stage"
	"carrom/ui/shell"
)

const noPiece = -1

func (p *practice) toggleArranging() {
	p.arranging = !p.arranging
	p.settle("")
}

// choose rings a piece or, if it is not on the board, the next that is.
func (p *practice) choose(id int) {
	p.chosen, p.nudged = noPiece, false
	p.mark(nil)
	for i := range sim.Pieces {
		if next := (max(id, 0) + i) % sim.Pieces; p.free.Layout.On.Has(next) {
			p.chosen = next
			p.ring(p.free.Layout.At[next].Vec(), false)
			return
		}
	}
}

// ring is wide enough to show round a finger.
func (p *practice) ring(at sim.Vec, leaving bool) {
	ink := board.Blue
	if leaving {
		ink = board.Red
	}
	p.mark([]board.Mark{{Colour: ink, At: at, Radius: sim.CoinRadius + 4}, {Colour: look.Fade(ink, 0.35), At: at, Radius: 3 * sim.CoinRadius}})
}

// pieceAt returns the nearest piece within a finger's reach.
func (p *practice) pieceAt(at sim.Vec) int {
	finger := p.View.PointAt(fyne.NewPos(look.Touch/2, 0)).Sub(p.View.PointAt(fyne.Position{})).Len()
	found, reach := noPiece, max(sim.CoinRadius+2, finger)
	for id := range p.free.Layout.On.All() {
		if distance := p.free.Layout.At[id].Vec().Sub(at).Len(); distance < reach {
			found, reach = id, distance
		}
	}
	return found
}

// grab takes a piece only while arranging. At any other time a press means what it does in a game.
func (p *practice) grab(pressed sim.Vec) *board.Drag {
	id := p.pieceAt(pressed)
	if !p.arranging || id == noPiece || p.View.Time.Running() {
		return nil
	}
	p.Halt()
	from, dropped := p.free.Layout.At[id].Vec(), p.free.Layout
	p.ring(from, false)
	return &board.Drag{
		Move: func(to sim.Vec) {
			at := from.Add(to.Sub(pressed))
			leaving := coach.OffBoard(at) || max(math.Abs(to.X), math.Abs(to.Y)) > sim.HalfSurface+art.Frame/2
			dropped = coach.Place(p.free.Layout, id, onPicture(at))
			shown := dropped
			if leaving {
				shown.Put(id, onPicture(at).Point())
				dropped.Remove(id)
			}
			p.View.SetLayout(shown)
			p.ring(shown.At[id].Vec(), leaving)
		},
		End: func(cancelled bool) {
			p.chosen = id
			p.change(func(s *coach.Setup) {
				if !cancelled {
					s.Layout = dropped
				}
			})
		},
	}
}

func onPicture(at sim.Vec) sim.Vec {
	const limit = art.Half - sim.CoinRadius
	return sim.Vec{X: min(max(at.X, -limit), limit), Y: min(max(at.Y, -limit), limit)}
}

// add puts back one of some pieces, as near the middle as it can go.
func (p *practice) add(pieces sim.Set) {
	for id := range (pieces &^ p.free.Layout.On).All() {
		p.chosen = id
		p.change(func(s *coach.Setup) { s.Layout.Put(id, s.Layout.FreeSpot()) })
		return
	}
}

func (p *practice) takeOff() {
	if p.chosen != noPiece {
		p.change(func(s *coach.Setup) { s.Layout.Remove(p.chosen) })
	}
}

// nudge moves the chosen piece a step, hopping over any in its way. A run of steps is undone as one.
func (p *practice) nudge(step sim.Vec) {
	const limit = sim.HalfSurface - sim.CoinRadius
	if p.chosen == noPiece {
		return
	}
	others := p.free.Layout
	others.Remove(p.chosen)
	for at := p.free.Layout.At[p.chosen].Vec(); ; {
		next := at.Add(step)
		next = sim.Vec{X: min(max(next.X, -limit), limit), Y: min(max(next.Y, -limit), limit)}
		if next == at {
			return
		}
		at = next
		if coach.Free(&others, at) {
			if p.nudged {
				p.free.Undo()
			}
			before := p.free.Setup
			p.change(func(s *coach.Setup) { s.Layout.Put(p.chosen, at.Point()) })
			p.nudged = p.free.Setup != before
			return
		}
	}
}

func (p *practice) arrangeKey(k shell.Key) bool {
	if way, ok := board.Arrow(k.Name); ok {
		millimetres := 8.0
		if k.Shift {
			millimetres = 1
		}
		p.nudge(p.View.Bottom().ToBoard(way).Scale(millimetres))
		return true
	}
	if k.Name == fyne.KeySpace {
		p.choose(p.chosen + 1)
		return true
	}
	return k.Press(map[fyne.KeyName]func(){
		fyne.KeyDelete: p.takeOff, fyne.KeyBackspace: p.takeOff,
		fyne.Key1: func() { p.add(rules.Whites) }, fyne.Key2: func() { p.add(rules.Blacks) }, fyne.Key3: func() { p.add(rules.TheQueen) },
	})
}

func (p *practice) arrangePanel() boardpage.Foot {
	a := p.app
	adder := func(key string, kind art.Kind, pieces sim.Set) fyne.CanvasObject {
		spare := (pieces &^ p.free.Layout.On).Len()
		picture := kit.Middle(kit.Row(2, a.Disc(kind, 22), kit.Fixed(12, 22, a.Text(a.Number(spare), 12).In(a.Muted).Lines(1))))
		return boardpage.PictureTool(a, a.T(key), picture, kit.Plain, kit.When(spare > 0, func() { p.add(pieces) }))
	}
	lay := func(l sim.Layout) func() { return func() { p.change(func(s *coach.Setup) { s.Layout = l }) } }
	colour := stage.Colour(a.Kit, p.free.Coins, 22)
	if colour == nil {
		colour = kit.Middle(kit.Row(-8, a.Disc(art.White, 22), a.Disc(art.Black, 22)))
	}
	return boardpage.Foot{Keys: a.T("arrange.keys"), Top: kit.Column(kit.Tight,
		boardpage.Tools(
			adder("arrange.white", art.White, rules.Whites), adder("arrange.black", art.Black, rules.Blacks),
			adder("arrange.queen", art.Queen, rules.TheQueen),
			boardpage.Tool(a, a.T("arrange.take-off"), theme.ContentRemoveIcon(), kit.Plain, kit.When(p.chosen != noPiece, p.takeOff)),
		),
		boardpage.Tools(
			boardpage.Tool(a, a.T("arrange.clear"), theme.DeleteIcon(), kit.Plain, kit.When(p.free.Layout.On != 0, lay(sim.Layout{}))),
			boardpage.Tool(a, a.T("arrange.rack"), theme.ViewRefreshIcon(), kit.Plain, lay(sim.Rack(p.free.Edge))),
			boardpage.PictureTool(a, a.T("arrange.colour"), colour, kit.Plain, p.nextCoins),
			boardpage.Tool(a, a.T("arrange.done"), theme.ConfirmIcon(), kit.Primary, p.toggleArranging),
		),
		a.Text(a.T("arrange.about"), 14).Centred(),
	)}
}
