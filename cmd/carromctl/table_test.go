package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"carrom/match"
)

func TestHostAndJoinPlayAGameOnTheLoopback(t *testing.T) {
	dir := t.TempDir()
	sit := func(out io.Writer, file string, args ...string) error {
		return run(t.Context(), console{nil, out, io.Discard}, append(args, "--loopback", dir, "--out", filepath.Join(dir, file)))
	}
	printed, printer := io.Pipe()
	ended := make(chan error, 2)
	go func() {
		ended <- sit(printer, "host", "host", "--length", "board", "--players", "3", "--bots", "1")
		_ = printer.Close()
	}()
	strokes := 0
	for lines := bufio.NewScanner(printed); lines.Scan(); {
		if link, ok := strings.CutPrefix(lines.Text(), "link: "); ok {
			go func() { ended <- sit(io.Discard, "guest", "join", link) }()
		}
		if strings.HasPrefix(lines.Text(), fmt.Sprintf("stroke %d ", strokes+1)) {
			strokes++
		}
	}
	for range 2 {
		if err := <-ended; err != nil {
			t.Fatal(err)
		}
	}
	hosts, hostErr := os.ReadFile(filepath.Join(dir, "host"))
	guests, guestErr := os.ReadFile(filepath.Join(dir, "guest"))
	game, err := match.Read(bytes.NewReader(hosts))
	if err := errors.Join(hostErr, guestErr, err); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(hosts, guests) || !game.Over() || game.Strokes() != strokes {
		t.Errorf("%d strokes were printed for the records\n%s\n%s", strokes, hosts, guests)
	}
}

func TestTableCommandsNameWhatIsWrong(t *testing.T) {
	dir := t.TempDir()
	for want, args := range map[string][]string{
		"level must be":    {"host", "--bot", "champion"},
		"--bots must be":   {"host", "--bots", "2"},
		"is a folder":      {"host", "--out", dir},
		"cannot write":     {"host", "--out", filepath.Join(dir, "missing", "game.carrom")},
		"is not like":      {"host", "--relay", "relay.example"},
		"code or link":     {"join"},
		"wrong invitation": {"join", "123", "456", "789"},
		"may be old":       {"join", "123-456-751", "--wait", "1ms"},
	} {
		// With --loopback, a check that fails to stop a command still keeps it off the network.
		err := run(t.Context(), console{nil, io.Discard, io.Discard}, append(args, "--loopback", dir))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v gave %v, want %q", args, err, want)
		}
	}
}
