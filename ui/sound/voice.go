package sound

import (
	"math"
	"math/cmplx"
	"math/rand/v2"
)

const sampleRate = 48_000

func frames(seconds float64) int { return int(math.Round(seconds * sampleRate)) }

// voice is a note while it sounds.
type voice struct {
	remaining   int // frames
	left, right float64
	rings       []ring

	random            *rand.Rand
	noise, noiseDecay float64
	hiss, hissFollow  float64 // a one-pole low-pass filter
	soft, softDecay   float64 // what the attack still holds back
}

// ring is a dying sine wave: a point that spirals inwards by one step a frame.
type ring struct{ at, step complex128 }

func newVoice(n note) *voice {
	t := n.timbre
	right, left := math.Sincos((n.pan + 1) * math.Pi / 4)
	v := &voice{
		remaining: frames(t.seconds()), left: left * n.gain, right: right * n.gain,
		random: rand.New(rand.NewPCG(n.seed, 2)),
		noise:  t.noise.gain, noiseDecay: decayPerFrame(t.noise.decay),
		hissFollow: 1 - math.Exp(-2*math.Pi*t.noise.hertz*(.3+.7*n.hard)/sampleRate),
		softDecay:  decayPerFrame(t.attack), soft: 1,
	}
	cutoff := t.modes[len(t.modes)-1].hertz * (.3 + 1.5*n.hard)
	for _, m := range t.modes {
		hertz := m.hertz * n.pitch
		gain := m.gain / (1 + hertz*hertz/(cutoff*cutoff))
		v.rings = append(v.rings, ring{complex(gain, 0), cmplx.Rect(decayPerFrame(m.decay), 2*math.Pi*hertz/sampleRate)})
	}
	return v
}

func decayPerFrame(seconds float64) float64 {
	if seconds == 0 {
		return 0
	}
	return math.Exp(-1 / (seconds * sampleRate))
}

// next returns the next sample, before it is placed left and right.
func (v *voice) next() float64 {
	v.remaining--
	v.hiss += v.hissFollow * (v.noise*(2*v.random.Float64()-1) - v.hiss)
	v.noise *= v.noiseDecay
	sample := v.hiss
	for i := range v.rings {
		r := &v.rings[i]
		r.at *= r.step
		sample += imag(r.at)
	}
	v.soft *= v.softDecay
	return sample * (1 - v.soft)
}
