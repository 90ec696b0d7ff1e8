package native

import (
	"slices"
	"testing"
)

func TestTheNewestHolderHasTheirWayUntilTheLastHasGone(t *testing.T) {
	var (
		h    holders[string]
		ways string
	)
	apply := func(newest *string) {
		if newest == nil {
			newest = new(".")
		}
		ways += *newest
	}
	a, b, c := h.hold("a", apply), h.hold("b", apply), h.hold("c", apply)
	a()
	a()
	c()
	b()
	if ways != "abccb." {
		t.Errorf("the ways were %q", ways)
	}
}

func TestWhatArrivesBeforeAnyoneWatchesIsKept(t *testing.T) {
	var (
		b   inbox[string]
		got []string
	)
	b.deliver("first")
	b.deliver("second")
	b.watch(func(argument string) { got = append(got, argument) })
	b.deliver("third")
	if !slices.Equal(got, []string{"first", "second", "third"}) {
		t.Errorf("got %q", got)
	}
}
