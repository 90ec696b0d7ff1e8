package play

import (
	"slices"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/sim"
	"carrom/ui/board"
	"carrom/ui/kit/look"
	"carrom/ui/part/bots"
	"carrom/ui/shell"
)

// placing is a person here putting the other side's returned coins where they choose.
type placing struct {
	layout sim.Layout
	coins  []int
	chosen int // an index into coins
}

func (p *Page) beginPlacing(coins sim.Set) {
	p.phase, p.placing = placingCoins, placing{layout: p.shown.Position().Layout, coins: slices.Collect(coins.All())}
	p.drawPlacing()
}

func (p *Page) drawPlacing() {
	const middle, width = (match.RingInner + match.RingOuter) / 2, match.RingOuter - match.RingInner + 2*sim.CoinRadius
	marks := []board.Mark{{Colour: look.Fade(look.RGB(0x22B455), 0.3), Radius: middle, Band: width}}
	for i, id := range p.placing.coins {
		ink := look.Fade(board.Blue, 0.45)
		if i == p.placing.chosen {
			ink = board.Blue
		}
		marks = append(marks, board.Mark{Colour: ink, At: p.placing.layout.At[id].Vec(), Radius: sim.CoinRadius + 5})
	}
	p.stage.View.SetLayout(p.placing.layout)
	p.stage.View.SetMarks(marks)
}

// moveCoin takes the chosen coin as near to a point as the Laws allow.
func (p *Page) moveCoin(to sim.Vec) {
	l, id := &p.placing.layout, p.placing.coins[p.placing.chosen]
	l.Put(id, match.NearestSpot(l, id, to.Point()))
	p.drawPlacing()
}

// grabCoin takes the nearest coin from wherever the finger is, since on a phone a finger would hide the whole ring.
func (p *Page) grabCoin(pressed sim.Vec) *board.Drag {
	if p.phase != placingCoins {
		return nil
	}
	c, before := &p.placing, p.placing.layout
	for i, id := range c.coins {
		if before.At[id].Vec().Sub(pressed).Len() < before.At[c.coins[c.chosen]].Vec().Sub(pressed).Len() {
			c.chosen = i
		}
	}
	p.drawPlacing()
	from := before.At[c.coins[c.chosen]].Vec()
	return &board.Drag{
		Move: func(to sim.Vec) { p.moveCoin(from.Add(to.Sub(pressed))) },
		End: func(cancelled bool) {
			if cancelled && p.phase == placingCoins {
				c.layout = before
				p.drawPlacing()
			}
		},
	}
}

func (p *Page) placingKey(k shell.Key) bool {
	c := &p.placing
	switch way, isArrow := board.Arrow(k.Name); {
	case isArrow:
		// A step that something blocks is tried longer, so that the coin hops over it.
		id, step := c.coins[c.chosen], p.stage.View.Bottom().ToBoard(way).Scale(6)
		if k.Shift {
			step = step.Scale(0.25)
		}
		from := c.layout.At[id].Vec()
		for n := 1.0; n*step.Len() < 2*match.RingOuter && c.layout.At[id].Vec().Sub(from).Dot(step) < step.Dot(step)/4; n++ {
			p.moveCoin(from.Add(step.Scale(n)))
		}
	case k.Name == fyne.KeySpace:
		c.chosen = (c.chosen + 1) % len(c.coins)
		p.drawPlacing()
	default:
		return false
	}
	if !p.byKeys {
		p.byKeys = true
		p.refresh()
	}
	return true
}

func (p *Page) finishPlacing() {
	if table, ok := p.table.(bots.Placing); ok && p.phase == placingCoins {
		p.endTurn()
		table.Place(p.placing.layout)
		p.Sync()
	}
}
