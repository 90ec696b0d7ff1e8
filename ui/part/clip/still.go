package clip

import (
	"bytes"
	"image/png"

	"carrom/match"
	"carrom/sim"
)

// Still returns a PNG of the board as a game's last entry left it, seen from an edge.
func Still(g *match.Game, bottom sim.Edge) []byte {
	p := g.Position()
	if g.Over() && g.LastRuled() == g {
		p.Layout = g.Last().Move.Settled
	}
	s := newScene(p.Surface(), bottom, nil)
	s.wipe()
	var file bytes.Buffer
	_ = png.Encode(&file, s.still(&p.Layout)) // it has a size, and a buffer cannot fail
	return file.Bytes()
}
