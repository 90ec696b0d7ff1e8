package main

import (
	"errors"
	"flag"
	"strings"
	"testing"
)

// invoke runs a command in this process, and returns its standard output.
func invoke(t *testing.T, input string, args ...string) (string, error) {
	t.Helper()
	var out, complaints strings.Builder
	err := run(t.Context(), console{strings.NewReader(input), &out, &complaints}, args)
	return out.String(), err
}

func TestEveryCommandIsListedHasHelpAndRefusesAnUnknownFlag(t *testing.T) {
	listing, err := invoke(t, "", "--help")
	if err != nil {
		t.Fatal(err)
	}
	for _, cmd := range commands() {
		out, err := invoke(t, "", cmd.name, "--help")
		if !errors.Is(err, flag.ErrHelp) || !strings.HasPrefix(out, "Usage: carromctl "+cmd.name) || !strings.Contains(listing, cmd.summary) {
			t.Errorf("%s --help: %v\n%s", cmd.name, err, out)
		}
		if out, err := invoke(t, "", cmd.name, "--nonsense"); err == nil || !strings.Contains(err.Error(), "nonsense") || out != "" {
			t.Errorf("%s --nonsense: %v\n%s", cmd.name, err, out)
		}
	}
}

func TestAMissingOrUnknownCommandIsAnErrorThatListsThem(t *testing.T) {
	for _, args := range [][]string{nil, {"dance"}} {
		if _, err := invoke(t, "", args...); err == nil || !strings.Contains(err.Error(), "replay") {
			t.Errorf("%v: %v", args, err)
		}
	}
}
