//go:build linux

// Package xvfb runs the real app on a screen of its own, works it with real
// mouse and key events, and reads the pixels back. It serves the tests and the
// screenshot command, and knows the app only from outside.
package xvfb

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

// patience is generous, since a loaded machine draws in software.
const patience = 90 * time.Second

// Screen is an X server with no monitor.
type Screen struct {
	Display string
	dir     string
	server  *exec.Cmd
}

// Start starts a server that keeps its pixels in dir.
func Start(dir string, width, height int) (*Screen, error) {
	// Without -noreset, the server forgets the keyboard layout whenever its last client leaves.
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-fbdir", dir, "-screen", "0", fmt.Sprintf("%dx%dx24", width, height))
	server.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return nil, err
	}
	s := &Screen{dir: dir, server: server}
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		s.Close()
		return nil, fmt.Errorf("the X server did not start: %w", err)
	}
	s.Display = ":" + strings.TrimSpace(number)
	return s, nil
}

// Close stops the server.
func (s *Screen) Close() {
	_ = s.server.Process.Signal(syscall.SIGTERM)
	_ = s.server.Wait() // it ends by the signal
}

// Command returns a command that uses this screen, and dies with this process.
func (s *Screen) Command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = append(os.Environ(), "DISPLAY="+s.Display, "WAYLAND_DISPLAY=", "XDG_SESSION_TYPE=x11", "FYNE_SCALE=1")
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return cmd
}

// Do runs a chain of xdotool commands, and returns what they print.
func (s *Screen) Do(commands string) (string, error) {
	out, err := s.Command("xdotool", strings.Fields(commands)...).CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("xdotool %s: %w: %s", commands, err, out)
	}
	return strings.TrimSpace(string(out)), nil
}

// Capture returns the pixels of a part of the screen.
func (s *Screen) Capture(part image.Rectangle) (*image.RGBA, error) {
	data, err := os.ReadFile(filepath.Join(s.dir, "Xvfb_screen0"))
	if err != nil {
		return nil, err
	}
	// The file is an X window dump: a header of 32-bit fields, a colour table, then BGRX pixels.
	const headerSize, bytesPerLine, colours = 0, 12, 19
	field := func(i int) int { return int(binary.BigEndian.Uint32(data[4*i:])) }
	pixels := data[field(headerSize)+12*field(colours):]
	img := image.NewRGBA(part)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			from, to := pixels[y*field(bytesPerLine)+4*x:], img.Pix[img.PixOffset(x, y):]
			to[0], to[1], to[2], to[3] = from[2], from[1], from[0], 255
		}
	}
	return img, nil
}

// Await polls until a condition holds.
func Await(what string, holds func() bool) error {
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			return errors.New("never came: " + what)
		}
	}
	return nil
}
