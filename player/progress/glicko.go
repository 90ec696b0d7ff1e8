package progress

import "math"

// Rating is a Glicko-2 rating, on the scale where a newcomer has 1500. The true
// strength lies within two deviations of the value 95 times in 100.
type Rating struct{ Value, Deviation, Volatility float64 }

// Newcomer is the rating before any game.
var Newcomer = Rating{Value: 1500, Deviation: 350, Volatility: 0.06}

const (
	scale = 173.7178 // from Glicko-2's own units to ratings
	tau   = 0.5      // how fast a volatility may change

	// Glicko-2 has no such limit. Without one, surprises in both directions by turns feed the
	// volatility, and the rating swings ever wider.
	mostVolatility = 0.1
)

// result is one game of a rating period: 1 for a win, 0.5 for a draw, 0 for a loss.
type result struct {
	opponent Rating
	score    float64
}

// after returns the rating after a period with at least one game. It follows
// steps 2 to 8 of Glickman's "Example of the Glicko-2 system".
func (r Rating) after(results []result) Rating {
	mu, phi := (r.Value-Newcomer.Value)/scale, r.Deviation/scale
	var information, surprise float64
	for _, game := range results {
		spread := game.opponent.Deviation / scale
		g := 1 / math.Sqrt(1+3*spread*spread/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-g*(r.Value-game.opponent.Value)/scale))
		information += g * g * expected * (1 - expected)
		surprise += g * (game.score - expected)
	}
	sigma := min(nextVolatility(r.Volatility, phi, 1/information, surprise/information), mostVolatility)
	phi = 1 / math.Sqrt(1/(phi*phi+sigma*sigma)+information)
	mu += phi * phi * surprise
	return Rating{Newcomer.Value + scale*mu, min(scale*phi, Newcomer.Deviation), sigma}
}

// nextVolatility finds the root of the paper's f by the Illinois algorithm.
func nextVolatility(sigma, phi, variance, delta float64) float64 {
	const tolerance, mostSteps = 1e-6, 100
	start, spread := math.Log(sigma*sigma), phi*phi+variance
	f := func(x float64) float64 {
		e := math.Exp(x)
		return e*(delta*delta-spread-e)/(2*(spread+e)*(spread+e)) - (x-start)/(tau*tau)
	}
	a, b := start, start-tau
	if delta*delta > spread {
		b = math.Log(delta*delta - spread)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	fa, fb := f(a), f(b)
	for step := 0; step < mostSteps && math.Abs(b-a) > tolerance; step++ {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}

// rested returns the rating after so many periods with no game, when it is less sure.
func (r Rating) rested(periods float64) Rating {
	drift := scale * r.Volatility
	r.Deviation = min(math.Sqrt(r.Deviation*r.Deviation+max(0, periods)*drift*drift), Newcomer.Deviation)
	return r
}
