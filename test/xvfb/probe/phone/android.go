//go:build linux

package main

// Fyne exports these to its own C and Java. They are weak since only the touch driver has them.

// #include <stdlib.h>
// extern void keyboardTyped(char *) __attribute__((weak));
// extern void keyboardDelete(void) __attribute__((weak));
// extern void onTouchMove(float, float) __attribute__((weak));
import "C"

import (
	"reflect"
	"unsafe"

	"fyne.io/fyne/v2"

	"carrom/test/xvfb"
)

// android sends what Fyne's internal/driver/mobile/app/android.go would. The events' types are
// internal, so it copies and alters ones that have passed by.
type android struct {
	driver reflect.Value
	events interface {
		Send(any)
		RegisterFilter(func(any) any)
	}
	size, touch, key any // the last of each
	insets           xvfb.Insets
	keyboard         bool
	fingers          []xvfb.Touch // that are down
}

func newAndroid(d fyne.Driver) *android {
	a := &android{driver: reflect.ValueOf(d).Elem()}
	field := a.driver.FieldByName("app")
	reflect.ValueOf(&a.events).Elem().Set(reflect.NewAt(field.Type(), unsafe.Pointer(field.UnsafeAddr())).Elem())
	a.events.RegisterFilter(a.filter)
	return a
}

func (a *android) keyboardShown() bool {
	return a.driver.FieldByName("device").FieldByName("keyboardShown").Bool()
}

// filter sees each event on the main thread, and a paint event comes with every frame.
func (a *android) filter(event any) any {
	if shown := a.keyboardShown(); shown != a.keyboard && a.size != nil {
		a.keyboard = shown
		a.events.Send(a.size) // as GoNativeActivity.updateLayout does when the keyboard comes or goes
	}
	switch reflect.TypeOf(event).String() {
	case "size.Event":
		bottom := a.insets.Bottom
		if a.keyboard {
			bottom = max(bottom, a.insets.Keyboard)
		}
		a.size = with(event, map[string]int{"InsetTopPx": a.insets.Top, "InsetBottomPx": bottom})
		return a.size
	case "touch.Event":
		if a.touch == nil {
			a.touch = event
			return nil
		}
	case "key.Event":
		if a.key == nil {
			a.key = event
			return nil
		}
	case "chan struct {}":
		close(event.(chan struct{}))
	}
	return event
}

func with(event any, fields map[string]int) any {
	v := reflect.New(reflect.TypeOf(event)).Elem()
	v.Set(reflect.ValueOf(event))
	for name, value := range fields {
		field := v.FieldByName(name)
		field.Set(reflect.ValueOf(value).Convert(field.Type()))
	}
	return v.Interface()
}

// settle waits until the driver has handled all that was sent.
func (a *android) settle() {
	done := make(chan struct{})
	a.events.Send(done)
	<-done
}

func (a *android) obey(o xvfb.Order) {
	if a.key == nil { // one of each to copy, which the filter keeps from the app
		C.onTouchMove(0, 0)
		C.keyboardDelete()
		a.settle()
	}
	if o.Insets != nil {
		fyne.DoAndWait(func() {
			a.insets = *o.Insets
			if a.size != nil {
				a.events.Send(a.size)
			}
		})
	}
	if o.Touch != nil {
		a.motion(*o.Touch)
	}
	for range o.Delete {
		C.keyboardDelete()
	}
	if o.Type != "" {
		text := C.CString(o.Type)
		defer C.free(unsafe.Pointer(text))
		C.keyboardTyped(text)
	}
	if o.Back {
		const codeBackButton, press, release = 301, 1, 2
		for _, direction := range []int{press, release} {
			a.events.Send(with(a.key, map[string]int{"Code": codeBackButton, "Rune": 0, "Direction": direction}))
		}
	}
	a.settle()
	a.settle() // and the insets that it caused
}

// motion is processEvent: every finger that is down moves, but the one that lands or lifts. A cancel is a move too.
func (a *android) motion(t xvfb.Touch) {
	const begin, move, end = 0, 1, 2
	if t.Action == xvfb.Down {
		a.fingers = append(a.fingers, t)
	}
	var still []xvfb.Touch
	for _, f := range a.fingers {
		kind := move
		if f.Finger == t.Finger {
			f.At, kind = t.At, map[xvfb.Action]int{xvfb.Down: begin, xvfb.Slide: move, xvfb.Up: end, xvfb.Cancel: move}[t.Action]
		}
		a.events.Send(with(a.touch, map[string]int{"X": f.At.X, "Y": f.At.Y, "Sequence": f.Finger, "Type": kind}))
		if kind != end && t.Action != xvfb.Cancel {
			still = append(still, f)
		}
	}
	a.fingers = still
}
