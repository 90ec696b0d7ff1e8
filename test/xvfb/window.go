//go:build linux

package xvfb

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"carrom/sim"
	"carrom/ui/shell"
)

// Build compiles a program of this project into dir, and returns its path.
func Build(dir, pkg, tags string) (string, error) {
	path := filepath.Join(dir, filepath.Base(pkg)+tags)
	if out, err := exec.Command("go", "build", "-tags", tags, "-ldflags=-s -w", "-o", path, pkg).CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s: %w\n%s", pkg, err, out)
	}
	return path, nil
}

// Window is the running app.
type Window struct {
	*Screen
	Bounds image.Rectangle
	App    *exec.Cmd
	Log    strings.Builder // what the app has printed; read it after Kill
}

// Launch starts a program for a user with this home folder, and puts its window
// at bounds with the keyboard's focus.
func (s *Screen) Launch(home string, bounds image.Rectangle, program string, args ...string) (*Window, error) {
	w := &Window{Screen: s, Bounds: bounds, App: s.Command(program, args...)}
	w.App.Env = append(w.App.Env, "HOME="+home, "XDG_CONFIG_HOME="+filepath.Join(home, ".config"), "TMPDIR="+home, "XDG_CACHE_HOME="+home, "LANGUAGE=", "LC_ALL=en_GB.UTF-8")
	// On a desktop, the touch driver keeps its data here instead.
	if err := os.Symlink(filepath.Dir(DataDir(home)), filepath.Join(home, "fyne-test")); err != nil && !os.IsExist(err) {
		return nil, err
	}
	w.App.Stdout, w.App.Stderr = &w.Log, &w.Log
	if err := w.App.Start(); err != nil {
		return nil, err
	}
	var id string
	err := Await("a window", func() bool {
		// The touch driver's window has no name. The root window is listed first.
		found, _ := s.Do("search --onlyvisible --maxdepth 1 --name .*")
		ids := strings.Fields(found)
		if len(ids) > 1 {
			id = ids[len(ids)-1]
		}
		return id != ""
	})
	if err == nil {
		// With no window manager, the touch driver draws nothing until it is resized.
		_, err = s.Do(fmt.Sprintf("windowmove %[1]s %d %d windowsize %[1]s %[4]d %d windowfocus %[1]s", id, bounds.Min.X, bounds.Min.Y, bounds.Dx(), bounds.Dy()))
	}
	if err != nil {
		w.Kill()
		return nil, fmt.Errorf("%w\n%s", err, &w.Log)
	}
	return w, nil
}

// Kill ends the app with no warning. It may be called again.
func (w *Window) Kill() {
	_ = w.App.Process.Kill()
	_ = w.App.Wait() // it ends by the signal
}

// picture returns the window's pixels, or none if they cannot be read just now.
func (w *Window) picture() *image.RGBA {
	img, err := w.Capture(w.Bounds)
	if err != nil {
		return &image.RGBA{}
	}
	return img
}

// steady waits until something is found, in the same place twice running.
func (w *Window) steady(what string, look func() image.Rectangle) (image.Rectangle, error) {
	var last image.Rectangle
	err := Await(what, func() bool {
		before := last
		last = look()
		return !last.Empty() && last == before
	})
	return last, err
}

// Tap waits for a wide button of one colour, and clicks it until it goes away.
// A first click can miss, if the window is still taking its size.
func (w *Window) Tap(fill color.NRGBA) error { return w.Press(fill, Click) }

// Press is Tap with other commands than a click's.
func (w *Window) Press(fill color.NRGBA, press func(image.Point) string) error {
	look := func() image.Rectangle { return findButton(w.picture(), fill) }
	button, err := w.steady("a button", look)
	if err != nil {
		return err
	}
	time.Sleep(shell.Settling)       // or the click might be taken for the second of a double click
	defer time.Sleep(shell.Settling) // and so might a touch on the page that it opens
	var clicked time.Time
	return errors.Join(Await("the button's effect", func() bool {
		if button = look(); !button.Empty() && time.Since(clicked) > 5*time.Second {
			_, err = w.Do(press(button.Min.Add(button.Size().Div(2))))
			clicked = time.Now()
		}
		return err != nil || button.Empty() && !clicked.IsZero()
	}), err)
}

// Turn waits until the player at an edge has the striker. The app must be in the light theme.
func (w *Window) Turn(e sim.Edge) (Board, error) {
	surface, err := w.steady(fmt.Sprintf("the turn of edge %d", e), func() image.Rectangle { return findTurn(w.picture(), e) })
	return Board{surface}, err
}

// Move returns the xdotool commands that take the pointer through some points,
// with time for the app to see each.
func Move(points ...image.Point) string {
	var commands string
	for _, p := range points {
		commands += fmt.Sprintf(" mousemove %d %d sleep 0.12 ", p.X, p.Y)
	}
	return commands
}

// Click returns the commands for a click.
func Click(p image.Point) string { return Move(p) + "mousedown 1 sleep 0.05 mouseup 1 sleep 0.12 " }

// Hold returns the commands that press at one point and move to another, in three steps.
func Hold(from, to image.Point) string {
	step := to.Sub(from).Div(3)
	return Move(from) + "mousedown 1 sleep 0.12" + Move(from.Add(step), to.Sub(step), to)
}

// Lift is the command that ends a Hold.
const Lift = " mouseup 1 sleep 0.12 "
