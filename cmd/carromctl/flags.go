package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
)

// parseFlags reads flags that stand before, between or after the other
// arguments, and returns those. For --help it prints the synopsis and the
// flags, and returns flag.ErrHelp.
func parseFlags(c console, flags *flag.FlagSet, synopsis string, args []string) ([]string, error) {
	flags.SetOutput(io.Discard)
	var operands []string
	for {
		err := flags.Parse(args)
		if errors.Is(err, flag.ErrHelp) {
			_, _ = fmt.Fprintf(c.out, "Usage: carromctl %s\n\n", synopsis)
			flags.SetOutput(c.out)
			flags.PrintDefaults()
			return nil, err
		}
		if err != nil {
			return nil, fmt.Errorf("%w; see carromctl %s --help", err, flags.Name())
		}
		rest := flags.Args()
		if used := len(args) - len(rest); len(rest) == 0 || used > 0 && args[used-1] == "--" {
			return append(operands, rest...), nil
		}
		operands, args = append(operands, rest[0]), rest[1:]
	}
}
