package sound

// A struck thing rings at a few frequencies that each die away, after a burst
// of noise from the contact itself. The figures are chosen for small hard discs
// on a plywood board; they are not measured from one.

// mode is one frequency at which something rings.
type mode struct {
	hertz, gain float64
	decay       float64 // seconds to fall to 1/e
}

// timbre is the sound of one kind of impact at full force.
type timbre struct {
	modes []mode // from the lowest
	noise mode   // hertz is where the burst is cut off
	// attack is the seconds a soft contact takes to build up.
	attack float64
}

var (
	coinClack = &timbre{
		modes: []mode{{420, .07, .012}, {1480, .14, .004}, {2870, .38, .006}, {4190, .33, .0048}, {5930, .24, .0034}, {8350, .16, .0022}},
		noise: mode{9000, .55, .0012},
	}
	strikerClack = &timbre{
		modes: []mode{{235, .13, .020}, {510, .14, .012}, {1190, .24, .006}, {2080, .42, .0075}, {3260, .32, .0055}, {4870, .22, .0038}, {7100, .12, .0024}},
		noise: mode{7000, .6, .0016},
	}
	frameKnock = &timbre{
		modes: []mode{{168, .24, .034}, {297, .30, .024}, {486, .28, .017}, {763, .26, .012}, {1210, .20, .008}, {1930, .14, .005}, {3050, .08, .003}},
		noise: mode{3500, .55, .0025},
	}
	rimTick = &timbre{
		modes: []mode{{640, .12, .009}, {1370, .16, .006}, {2650, .14, .004}},
		noise: mode{4500, .25, .0015},
	}
	netThud = &timbre{
		modes:  []mode{{132, .36, .045}, {228, .30, .032}, {395, .22, .020}, {690, .10, .012}},
		noise:  mode{1300, .55, .030},
		attack: .003,
	}
	fingerFlick = &timbre{
		modes: []mode{{310, .10, .010}, {1050, .12, .004}, {2150, .12, .003}},
		noise: mode{3000, .25, .002},
	}
	madal = &timbre{
		modes: []mode{{131, .55, .09}, {262, .25, .06}, {393, .12, .04}},
		noise: mode{1800, .25, .006},
	}
	// bell is an A at 440 Hz, with the overtones of a tuned wooden bar.
	bell = &timbre{
		modes:  []mode{{440, .60, .26}, {880, .08, .16}, {1752, .16, .07}, {4070, .04, .025}},
		attack: .002,
	}
)

// seconds returns how long the timbre takes to fall by 70 dB.
func (t *timbre) seconds() float64 {
	longest := t.noise.decay
	for _, m := range t.modes {
		longest = max(longest, m.decay)
	}
	return 8 * longest
}
