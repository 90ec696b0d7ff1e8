//go:build linux

// Package probe times the frames of a window, for the two programs below it
// that the benchmark compares.
package probe

import (
	"fmt"
	"log"
	"os"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"golang.org/x/sys/unix"
)

// Window returns an app and a window of the game's usual size.
func Window() (fyne.App, fyne.Window) {
	app.SetMetadata(fyne.AppMetadata{ID: "carrom_probe", Migrations: map[string]bool{"fyneDo": true}})
	a := app.New()
	w := a.NewWindow("probe")
	w.Resize(fyne.NewSize(1040, 680))
	return a, w
}

const wantedFrames = 900

// Meter adds up the frames that fall while something is moving.
type Meter struct {
	until         time.Time
	lastAt        time.Time
	lastCPU       time.Duration
	frames        int
	spent, passed time.Duration
}

// Count counts the frames of the time to come.
func (m *Meter) Count(d time.Duration) { m.until, m.lastAt = time.Now().Add(d), time.Time{} }

// Tick is called on the main thread before each frame. When it has seen enough,
// it prints the thread's seconds for a frame and the frames in a second, and exits.
func (m *Meter) Tick() {
	var clock unix.Timespec
	if err := unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &clock); err != nil {
		log.Fatal(err)
	}
	now, cpu := time.Now(), time.Duration(clock.Nano())
	if now.Before(m.until) && !m.lastAt.IsZero() {
		m.frames, m.spent, m.passed = m.frames+1, m.spent+cpu-m.lastCPU, m.passed+now.Sub(m.lastAt)
	}
	m.lastAt, m.lastCPU = now, cpu
	if m.frames == wantedFrames {
		fmt.Println("frames", m.spent.Seconds()/wantedFrames, wantedFrames/m.passed.Seconds())
		os.Exit(0)
	}
}
