package window

import (
	"bytes"
	"errors"
	"log"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

// Why a window cannot open.
var (
	ErrNoDisplay = errors.New("there is no display")
	ErrNoOpenGL  = errors.New("there is no OpenGL 2.1")
)

// New makes a window, which is not yet shown. Fyne returns no error for a missing
// display: it logs one here, and panics later.
func New(app fyne.App) (fyne.Window, error) {
	var w fyne.Window
	err := quietly(func(logged *bytes.Buffer) error {
		w = app.NewWindow("")
		if bytes.Contains(logged.Bytes(), []byte("failed to initialise GLFW")) {
			return ErrNoDisplay
		}
		return nil
	})
	return w, err
}

// Show opens a window. Without OpenGL, Fyne would wait for ever with none.
func Show(w fyne.Window) error {
	return quietly(func(*bytes.Buffer) (err error) {
		defer func() {
			// GLFW panics with an error of its own when it could not start, or finds no pixel format.
			switch failure := recover().(type) {
			case nil:
			case runtime.Error:
				panic(failure)
			case error:
				err = ErrNoOpenGL
			default:
				panic(failure)
			}
		}()
		w.Show()
		if native, ok := w.(driver.NativeWindow); ok && OnComputer() {
			native.RunNative(func(context any) {
				switch context {
				case driver.X11WindowContext{}, driver.WaylandWindowContext{}, driver.WindowsWindowContext{}, driver.MacWindowContext{}:
					err = ErrNoOpenGL
				}
			})
		}
		return err
	})
}

// quietly holds back what is logged while f runs, and drops it if f has a better account.
func quietly(f func(logged *bytes.Buffer) error) error {
	var logged bytes.Buffer
	out := log.Writer()
	log.SetOutput(&logged)
	err := f(&logged)
	if log.SetOutput(out); err == nil {
		_, _ = logged.WriteTo(out)
	}
	return err
}
