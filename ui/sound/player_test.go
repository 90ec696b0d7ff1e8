package sound

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// fakeDevice reports what it is told to do. Every sound lasts three seconds.
type fakeDevice struct {
	log  chan string
	last io.Reader
	done bool
}

type fakePlayback struct {
	device *fakeDevice
	ends   time.Time
}

func (d *fakeDevice) play(r io.Reader) playback {
	d.last = r
	d.log <- "play"
	return fakePlayback{d, time.Now().Add(3 * time.Second)}
}

func (d *fakeDevice) sleep() {
	if d.done {
		runtime.Goexit() // a bubble must outlive its goroutines
	}
	d.log <- "sleep"
}

func (b fakePlayback) playing() bool { return time.Now().Before(b.ends) }
func (b fakePlayback) stop()         { b.device.log <- "stop" }

// withDevice runs a test on a fake clock, with a device that takes a while to open.
func withDevice(t *testing.T, opening time.Duration, test func(p *Player, d *fakeDevice, expect func(...string))) {
	synctest.Test(t, func(t *testing.T) {
		d := &fakeDevice{log: make(chan string, 100)}
		p := newPlayer(func() device {
			d.log <- "open"
			time.Sleep(opening)
			return d
		}, 2*time.Second)
		test(p, d, func(want ...string) {
			t.Helper()
			synctest.Wait()
			var got []string
			for len(d.log) > 0 {
				got = append(got, <-d.log)
			}
			if !slices.Equal(got, want) {
				t.Errorf("the device was told %v, want %v", got, want)
			}
		})
		d.done = true
		p.Warm()
		time.Sleep(time.Minute)
	})
}

func TestTheDeviceOpensLateAndSleepsInSilence(t *testing.T) {
	withDevice(t, 0, func(p *Player, _ *fakeDevice, expect func(...string)) {
		p.Stop()
		expect()
		p.Play(filmOf(clack(0, 1000)), 1, 0)
		expect("open", "play")
		time.Sleep(2500 * time.Millisecond)
		expect()
		time.Sleep(time.Hour)
		expect("sleep")
	})
}

func TestAFilmReplacesAFilmButNotAChime(t *testing.T) {
	withDevice(t, 0, func(p *Player, _ *fakeDevice, expect func(...string)) {
		p.Chime(true)
		expect("open", "play")
		p.Play(filmOf(clack(0, 1000)), 1, 0)
		expect("play")
		p.Play(filmOf(clack(0, 1000)), 1, 0)
		expect("stop", "play")
		p.Stop()
		expect("stop", "stop")
		p.Play(nil, 1, 0)
		p.Play(filmOf(clack(0, 1000)), 0, 0)
		expect()
	})
}

func TestMutingSilencesAndLeavesTheDeviceShut(t *testing.T) {
	withDevice(t, 0, func(p *Player, _ *fakeDevice, expect func(...string)) {
		p.SetMuted(true)
		p.Warm()
		p.Chime(false)
		expect()
		p.SetMuted(false)
		p.Chime(false)
		expect("open", "play")
		p.SetMuted(true)
		expect("stop")
		p.SetMuted(false)
	})
}

func TestASlowDeviceHoldsNobodyUpAndCatchesUpWithThePicture(t *testing.T) {
	withDevice(t, time.Second, func(p *Player, d *fakeDevice, expect func(...string)) {
		start := time.Now()
		p.Play(filmOf(clack(.5, 1000), clack(1.25, 1000)), 1, 0)
		if time.Since(start) != 0 {
			t.Error("Play waited for the device")
		}
		time.Sleep(time.Second)
		expect("open", "play")
		if got := onsets(listen(t, &wholeFrames{r: d.last, size: 1000}).left); !slices.Equal(got, []int{12_000}) {
			t.Errorf("sounds start at %v", got)
		}
	})
}

func TestWithNoSoundCardNothingFailsOrIsPrinted(t *testing.T) {
	if os.Getenv("CARROM_NO_CARD") != "" {
		d := openDevice()
		p := newPlayer(func() device { return d }, time.Second)
		p.Play(breakFilm(), 1, 0)
		p.Chime(true)
		p.Stop()
		if d != nil {
			t.Fatal("a device was opened")
		}
		return
	}
	if runtime.GOOS != "linux" {
		t.Skip("only ALSA can be told that it has no card")
	}
	config := filepath.Join(t.TempDir(), "alsa.conf")
	if err := os.WriteFile(config, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), "CARROM_NO_CARD=1", "ALSA_CONFIG_PATH="+config)
	var complaints strings.Builder
	child.Stderr = &complaints
	if out, err := child.Output(); err != nil || complaints.Len() > 0 {
		t.Fatalf("%v: %s%s", err, out, &complaints)
	}
}
