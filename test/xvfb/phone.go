//go:build linux

package xvfb

import (
	"encoding/json"
	"image"
	"net"
	"strings"
)

// Order is what Android does to probe/phone next. All places are in pixels of its window.
type Order struct {
	Insets *Insets
	Touch  *Touch
	Delete int    // signs, as the keyboard does before it composes a word again
	Type   string // as the keyboard commits or pastes it
	Back   bool
	Dialog string // from now on the system has a dialog for text, in which the player types this
}

// Insets are the heights of the system's bars, and of the keyboard whenever that is up.
type Insets struct{ Top, Bottom, Keyboard int }

// Touch is one of Android's motion events. Fingers are numbered from 0, each with the lowest number that is free.
type Touch struct {
	Action Action
	Finger int
	At     image.Point
}

// Action is what a finger does.
type Action int

// With Cancel, the system takes every finger that is down.
const (
	Down Action = iota
	Slide
	Up
	Cancel
)

// Sight is what is in front once an order has been handled.
type Sight struct {
	Things   []Thing
	Keyboard bool
}

// Thing is a label or a control.
type Thing struct {
	Label, Typed string
	Bounds       image.Rectangle
}

// Find returns the last thing whose label starts so.
func (s Sight) Find(label string) (found Thing, ok bool) {
	for _, thing := range s.Things {
		if strings.HasPrefix(thing.Label, label) {
			found, ok = thing, true
		}
	}
	return found, ok
}

// Send gives an order to the probe/phone that listens on a socket.
func (o Order) Send(socket string) (s Sight, err error) {
	conn, err := net.Dial("unix", socket)
	if err != nil {
		return s, err
	}
	defer func() { _ = conn.Close() }()
	if err = json.NewEncoder(conn).Encode(o); err == nil {
		err = json.NewDecoder(conn).Decode(&s)
	}
	return s, err
}
