package play

import (
	"slices"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/sim"
	"carrom/ui/board"
	"carrom/ui/kit/look"
	"carrom/ui/shell"
)

// placing is a person here putting the other side's returned coins where they choose.
type placing struct {
	view   *board.View
	layout sim.Layout
	coins  []int // nil while nobody places
	chosen int   // an index into coins
}

func (c *placing) begin(l sim.Layout, coins sim.Set) {
	c.layout, c.coins, c.chosen = l, slices.Collect(coins.All()), 0
	c.draw()
}

func (c *placing) draw() {
	const middle, width = (match.RingInner + match.RingOuter) / 2, match.RingOuter - match.RingInner + 2*sim.CoinRadius
	marks := []board.Mark{{Colour: look.Fade(look.RGB(0x22B455), 0.4), Radius: middle, Band: width}}
	for i, id := range c.coins {
		ink := look.Fade(board.Blue, 0.45)
		if i == c.chosen {
			ink = board.Blue
		}
		marks = append(marks, board.Mark{Colour: ink, At: c.layout.At[id].Vec(), Radius: sim.CoinRadius + 5})
	}
	c.view.SetLayout(c.layout)
	c.view.SetMarks(marks)
}

// move takes the chosen coin as near to a point as the Laws allow.
func (c *placing) move(to sim.Vec) {
	id := c.coins[c.chosen]
	c.layout.Put(id, match.NearestSpot(&c.layout, id, to.Point()))
	c.draw()
}

// grab takes the nearest coin from wherever the finger is, since on a phone a finger would hide the whole ring.
func (c *placing) grab(pressed sim.Vec) *board.Drag {
	if c.coins == nil {
		return nil
	}
	before := c.layout
	for i, id := range c.coins {
		if before.At[id].Vec().Sub(pressed).Len() < before.At[c.coins[c.chosen]].Vec().Sub(pressed).Len() {
			c.chosen = i
		}
	}
	c.draw()
	from := before.At[c.coins[c.chosen]].Vec()
	return &board.Drag{
		Move: func(to sim.Vec) { c.move(from.Add(to.Sub(pressed))) },
		End: func(cancelled bool) {
			if cancelled && c.coins != nil {
				c.layout = before
				c.draw()
			}
		},
	}
}

// key reports whether it took a key.
func (c *placing) key(k shell.Key) bool {
	switch way, isArrow := board.Arrow(k.Name); {
	case c.coins == nil:
		return false
	case isArrow:
		// A step that something blocks is tried longer, so that the coin hops over it.
		id, step := c.coins[c.chosen], c.view.Bottom().ToBoard(way).Scale(6)
		if k.Shift {
			step = step.Scale(0.25)
		}
		from := c.layout.At[id].Vec()
		for n := 1.0; n*step.Len() < 2*match.RingOuter && c.layout.At[id].Vec().Sub(from).Dot(step) < step.Dot(step)/4; n++ {
			c.move(from.Add(step.Scale(n)))
		}
	case k.Name == fyne.KeySpace:
		c.chosen = (c.chosen + 1) % len(c.coins)
		c.draw()
	default:
		return false
	}
	return true
}
