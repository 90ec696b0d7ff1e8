package sound

import (
	"encoding/binary"
	"io"
	"math"
	"slices"
)

const (
	frameSize = 8 // bytes: two channels of float32
	maxVoices = 48

	// The device adds a stroke to a chime, so together they stay within 1.
	strokeCeiling = .78
	chimeCeiling  = .22
)

// track mixes notes into stereo samples as they are read.
type track struct {
	notes   []note // not yet begun, in order
	ceiling float64
	voices  []*voice
	frame   int
}

// skip starts the track so many seconds in, without the notes before that.
func (t *track) skip(seconds float64) {
	t.frame = frames(seconds)
	t.notes = slices.DeleteFunc(t.notes, func(n note) bool { return n.at < seconds })
}

func (t *track) Read(buf []byte) (int, error) {
	n := 0
	for ; n+frameSize <= len(buf); n += frameSize {
		if len(t.notes) == 0 && len(t.voices) == 0 {
			return n, io.EOF
		}
		left, right := t.next()
		binary.LittleEndian.PutUint32(buf[n:], math.Float32bits(t.limit(left)))
		binary.LittleEndian.PutUint32(buf[n+frameSize/2:], math.Float32bits(t.limit(right)))
	}
	return n, nil
}

func (t *track) next() (left, right float64) {
	for ; len(t.notes) > 0 && frames(t.notes[0].at) <= t.frame; t.notes = t.notes[1:] {
		if len(t.voices) == maxVoices {
			t.voices = slices.Delete(t.voices, 0, 1) // the oldest is the nearest to silence
		}
		t.voices = append(t.voices, newVoice(t.notes[0]))
	}
	t.frame++
	for _, v := range t.voices {
		sample := v.next()
		left += sample * v.left
		right += sample * v.right
	}
	t.voices = slices.DeleteFunc(t.voices, func(v *voice) bool { return v.remaining <= 0 })
	return left, right
}

// limit rounds off the peaks of a break, where a score of impacts coincide.
func (t *track) limit(sample float64) float32 {
	return float32(t.ceiling * math.Tanh(sample/t.ceiling))
}
