package p2p

import (
	"testing"
	"time"
)

// bug is a fault that is planted in every machine of a world, to show that the simulation can fail.
type bug struct {
	role   func(role) role
	output func(*machine, *output)
	noMark bool // a file that is behind is not marked so
}

// faulty is a role with some of its methods replaced.
type faulty struct {
	role
	onLeave    func(Cost)
	onProgress func(*progress)
}

func (f faulty) leave(cost Cost) {
	if f.onLeave != nil {
		f.onLeave(cost)
	}
	f.role.leave(cost)
}

func (f faulty) progress() progress {
	p := f.role.progress()
	if f.onProgress != nil {
		f.onProgress(&p)
	}
	return p
}

func unwrapped(m *machine) role {
	if m == nil {
		return nil
	}
	if f, ok := m.role.(faulty); ok {
		return f.role
	}
	return m.role
}

func TestTheSimulationCatchesPlantedBugs(t *testing.T) {
	for name, c := range map[string]struct {
		bug
		breaks invariant
		from   uint64 // a seed near which it is known to show, to save time
	}{
		"a guest who leaves unheard writes its own resignation": {bug{role: func(r role) role {
			return faulty{role: r, onLeave: func(cost Cost) {
				if g, ok := r.(*guest); ok && g.leaving == forGood && cost == CostsResult {
					if resigned, err := g.game.Resign(g.view.You); err == nil {
						g.game = resigned
					}
				}
			}}
		}}, twoWinners, 45},
		"a host goes without waiting for a watcher to come back": {bug{role: func(r role) role {
			return faulty{role: r, onProgress: func(p *progress) {
				if h, ok := r.(*host); ok && h.leaving != staying {
					p.offline = p.offline || len(h.streams) == 0
				}
			}}
		}}, stuck, 321},
		"a line is sent before it is saved": {bug{output: func(m *machine, out *output) {
			m.role.tell()
			out.sends, out.hangUps = m.sends, m.hangUps
		}}, falseAlarm, 209},
		"a line is shown before it is saved": {bug{output: func(m *machine, out *output) {
			if m.leaving == staying {
				m.shown, out.snapshot = m.current, m.current
			}
		}}, lineLost, 0},
		"a host plays on from a file that is behind": {bug{noMark: true}, lineLost, 147},
		"the clock counts a guest's silence": {bug{output: func(m *machine, _ *output) {
			if h, ok := m.role.(*host); ok {
				for _, s := range h.streams {
					s.heard = h.now.Add(time.Second)
				}
			}
		}}, timedOutAway, 111},
		"a guest does not offer its stroke again on a new stream": {bug{output: func(m *machine, _ *output) {
			if g, ok := m.role.(*guest); ok && g.stream == nil {
				g.Wishes.Stroke = ""
			}
		}}, stuck, 6},
	} {
		t.Run(name, func(t *testing.T) {
			for seed := c.from; seed < c.from+5000; seed++ {
				if w := runSeed(seed, c.bug); w.broken == c.breaks {
					if clean := runSeed(seed, bug{}); clean.broken != "" {
						t.Fatalf("seed %d fails without the bug", seed)
					}
					t.Log(report(seed, c.bug, w))
					return
				}
			}
			t.Errorf("no seed showed that %s", c.breaks)
		})
	}
}
