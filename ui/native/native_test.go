package native

import (
	"slices"
	"testing"
)

func TestALockIsOnFromTheFirstHolderToTheLast(t *testing.T) {
	var changes []bool
	c := counted{set: func(on bool) { changes = append(changes, on) }}
	first, second := c.hold(), c.hold()
	first()
	first()
	if !slices.Equal(changes, []bool{true}) {
		t.Fatalf("with a holder left, the changes are %v", changes)
	}
	second()
	c.hold()()
	if !slices.Equal(changes, []bool{true, false, true, false}) {
		t.Errorf("the changes are %v", changes)
	}
}

func TestWhatArrivesBeforeAnyoneWatchesIsKept(t *testing.T) {
	var (
		b   inbox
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
