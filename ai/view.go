package ai

import "carrom/sim"

// view is a layout as the player at one edge sees it.
type view struct {
	on sim.Set
	at [sim.Pieces]sim.Vec
}

func viewOf(l *sim.Layout, e sim.Edge) view {
	v := view{on: l.On}
	right, ahead := e.ToBoard(sim.Vec{X: 1}), e.ToBoard(sim.Vec{Y: 1})
	for id := range l.On.All() {
		at := l.At[id].Vec()
		v.at[id] = sim.Vec{X: at.Dot(right), Y: at.Dot(ahead)}
	}
	return v
}

// clear reports whether a disc that comes within reach of no piece but the
// excepted ones can slide between two points.
func (v *view) clear(from, to sim.Vec, reach float64, except sim.Set) bool {
	run := to.Sub(from)
	length2 := run.Dot(run)
	for id := range (v.on &^ except).All() {
		offset := v.at[id].Sub(from)
		if aside := run.Cross(offset); aside*aside < reach*reach*length2 {
			ahead, past := run.Dot(offset), v.at[id].Sub(to)
			if ahead > 0 && (ahead < length2 || past.Dot(past) < reach*reach) {
				return false
			}
		}
	}
	return true
}
