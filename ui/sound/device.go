package sound

import (
	"io"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"
)

type otoDevice struct {
	context *oto.Context
	asleep  bool
}

func openDevice() device {
	hushDriver()
	options := &oto.NewContextOptions{SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE}
	if runtime.GOOS == "darwin" {
		options.BufferSize = 64 * time.Millisecond // its default lags an eighth of a second
	}
	context, ready, err := oto.NewContext(options)
	if err != nil {
		return nil
	}
	// A missing device shows only in Err, and only once ready.
	if <-ready; context.Err() != nil {
		return nil
	}
	return &otoDevice{context: context}
}

// play gives each track a player of its own. Its buffer then starts with the
// track, and so guards against a busy processor without adding any delay.
func (d *otoDevice) play(samples io.Reader) playback {
	player := d.context.NewPlayer(samples)
	player.SetBufferSize(frames(.15) * frameSize)
	player.Play()
	if d.asleep {
		d.asleep = d.context.Resume() != nil
	}
	return otoPlayback{d.context, player}
}

func (d *otoDevice) sleep() {
	if !d.asleep {
		d.asleep = d.context.Suspend() == nil
	}
}

type otoPlayback struct {
	context *oto.Context
	player  *oto.Player
}

// playing is false once the device is unplugged, although the player still waits for it.
func (b otoPlayback) playing() bool { return b.context.Err() == nil && b.player.IsPlaying() }

func (b otoPlayback) stop() { b.player.Pause() }
