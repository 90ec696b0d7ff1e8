package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"time"

	"carrom/match"
	"carrom/p2p"
	"carrom/store"
)

// tableSettings are the flags that host and join share.
type tableSettings struct {
	options p2p.Options
	level   match.Level
	out     string
	pace    time.Duration
}

func tableFlags(flags *flag.FlagSet) *tableSettings {
	s := &tableSettings{}
	flags.StringVar((*string)(&s.level), "bot", string(match.Medium), "the `level` that plays this seat: easy, medium, hard or expert")
	flags.StringVar(&s.options.Person.Name, "name", "carromctl", "the name that the others see")
	flags.StringVar(&s.options.Dir, "data", "", "a `folder` that keeps the identity and the unfinished game; the same command then resumes it")
	flags.StringVar(&s.out, "out", "", "a `file` for the record, written after every stroke")
	flags.DurationVar(&s.pace, "pace", 0, "a wait before each stroke, such as 2s")
	flags.BoolVar(&s.options.Internet, "internet", false, "go beyond the local network; contacts public peers unless --bootstrap or --relay is given")
	peersFlag(flags, &s.options.Bootstrap, "bootstrap", "the `address` of a DHT peer, in place of the public ones; may be repeated")
	peersFlag(flags, &s.options.Relays, "relay", "the `address` of a relay, in place of those found in the DHT; may be repeated")
	flags.StringVar(&s.options.Loopback, "loopback", "", "stay on 127.0.0.1, and find tables through this `folder`; for tests")
	return s
}

func peersFlag(flags *flag.FlagSet, list *[]string, name, usage string) {
	flags.Func(name, usage, func(address string) error {
		*list = append(*list, address)
		return p2p.CheckPeer(address)
	})
}

// check also gives notice if public peers are about to be contacted.
func (s *tableSettings) check(c console) error {
	own := len(s.options.Bootstrap)+len(s.options.Relays) > 0
	switch {
	case s.pace < 0:
		return errors.New("--pace cannot be negative")
	case !s.options.Internet && own:
		return errors.New("--bootstrap and --relay need --internet")
	case s.options.Internet && !own && s.options.Loopback == "":
		_, _ = fmt.Fprintln(c.err, "may contact public libp2p peers, which will see this device's addresses")
	}
	if _, err := match.ParseLevel(string(s.level)); err != nil {
		return err
	}
	if s.out == "" {
		return nil
	}
	// A bad path must show now, and not once friends have sat down.
	if info, err := os.Stat(s.out); err == nil && info.IsDir() {
		return fmt.Errorf("--out %s is a folder", s.out)
	}
	probe := fmt.Sprintf("%s.%d.tmp", s.out, os.Getpid())
	if err := store.WriteFile(probe, nil); err != nil {
		return fmt.Errorf("cannot write %s: %w", s.out, errors.Unwrap(err))
	}
	return os.Remove(probe)
}

// withDataFolder runs a command with a folder that is removed afterwards, unless one was named.
func withDataFolder(dir *string, run func() error) error {
	if *dir == "" {
		temporary, err := os.MkdirTemp("", "carromctl-")
		if err != nil {
			return err
		}
		defer func() { _ = os.RemoveAll(temporary) }()
		*dir = temporary
	}
	return run()
}
