// Carromctl is carrom without a window: the engine protocol, bot matches,
// records and tables for friends. It knows nothing of the interface, and
// builds without cgo.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
)

// console is where a command reads and writes.
type console struct {
	in       io.Reader
	out, err io.Writer
}

type command struct {
	name, summary string
	run           func(ctx context.Context, c console, args []string) error
}

func commands() []command {
	return []command{
		{"engine", "answer JSON requests, one a line, to play, judge and simulate", runEngine},
		{"replay", "check a record and list its strokes", runReplay},
		{"arena", "play bots against each other", runArena},
		{"library", "bring records and backups into a data folder, back it up, and report on it", runLibrary},
		{"host", "open a table for friends, and play seat 0 with a bot", runHost},
		{"join", "take a seat at a friend's table, and play it with a bot", runJoin},
		{"turn", "play a turn of a game by message with a bot", runTurn},
		{"relay", "run a relay and bootstrap peer for friends who cannot reach each other", runRelay},
	}
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second signal must still kill a command that is slow to stop.
	context.AfterFunc(ctx, stop)
	err := run(ctx, console{os.Stdin, os.Stdout, os.Stderr}, os.Args[1:])
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "carromctl:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, c console, args []string) error {
	if len(args) == 0 {
		return errors.New("name a command\n\n" + usage())
	}
	if slices.Contains([]string{"help", "-h", "-help", "--help"}, args[0]) {
		_, err := fmt.Fprintln(c.out, usage())
		return err
	}
	for _, cmd := range commands() {
		if cmd.name == args[0] {
			return cmd.run(ctx, c, args[1:])
		}
	}
	return fmt.Errorf("there is no command %q\n\n%s", args[0], usage())
}

func usage() string {
	lines := []string{"Usage: carromctl COMMAND [ARGUMENTS]", ""}
	for _, cmd := range commands() {
		lines = append(lines, fmt.Sprintf("  %-7s %s", cmd.name, cmd.summary))
	}
	return strings.Join(append(lines, "", "Each command has --help."), "\n")
}
