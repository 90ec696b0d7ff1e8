package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"carrom/p2p"
)

func runRelay(ctx context.Context, c console, args []string) error {
	flags := flag.NewFlagSet("relay", flag.ContinueOnError)
	var o p2p.RelayOptions
	flags.StringVar(&o.Dir, "data", "", "the `folder` that keeps the identity, and so the address (default carromctl in the user's configuration folder)")
	flags.IntVar(&o.Port, "port", 4001, "the port, for TCP and UDP; 0 picks one")
	flags.DurationVar(&o.Duration, "limit-time", time.Hour, "cut a relayed connection after so long; the players reconnect")
	flags.Int64Var(&o.Bytes, "limit-bytes", 16<<20, "or after so many bytes either way")
	peersFlag(flags, &o.Bootstrap, "bootstrap", "the `address` of another relay to share the DHT with; may be repeated")
	operands, err := parseFlags(c, flags, "relay [FLAGS]", args)
	if err != nil {
		return err
	}
	if len(operands) > 0 {
		return fmt.Errorf("relay takes only flags, not %q", operands[0])
	}
	if o.Dir == "" {
		config, err := os.UserConfigDir()
		if err != nil {
			return fmt.Errorf("%w; give --data", err)
		}
		o.Dir = filepath.Join(config, "carromctl")
	}
	relay, err := p2p.StartRelay(o)
	if err != nil {
		return err
	}
	defer relay.Close()
	for _, address := range relay.Addresses() {
		if _, err := fmt.Fprintln(c.out, "address:", address); err != nil {
			return err
		}
	}
	<-ctx.Done()
	return nil
}
