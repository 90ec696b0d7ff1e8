package match

import "time"

// A stroke that crosses a network may be late by its round trip, up to a limit, and by a margin.
const (
	maxLag    = 3 * time.Second
	lagMargin = 500 * time.Millisecond
)

// Clock times one stroke. It is a value that reads no time of its own: each
// change returns the next Clock. The zero Clock is not wound and not held.
type Clock struct {
	left        time.Duration // at since; below zero once the time is up
	since       time.Time
	wound, held bool
}

// Wind returns a clock with the whole limit left, which runs from now unless
// c was held. A limit of zero means no limit, and leaves it unwound.
func (c Clock) Wind(limit time.Duration, now time.Time) Clock {
	if limit <= 0 {
		return c.Reset()
	}
	return Clock{left: limit, since: now, wound: true, held: c.held}
}

// Reset returns a clock that times nothing. A hold outlasts it.
func (c Clock) Reset() Clock { return Clock{held: c.held} }

// Hold stops the clock as of at, or lets it go on from then. A time in the
// past gives back what has run since, as far as the clock's last start.
func (c Clock) Hold(held bool, at time.Time) Clock {
	if held != c.held {
		c.left, c.since, c.held = c.balance(at), at, held
	}
	return c
}

// Wound reports whether a stroke is being timed, even if the clock is held.
func (c Clock) Wound() bool { return c.wound }

// Running reports whether the clock is wound and not held.
func (c Clock) Running() bool { return c.wound && !c.held }

// Left returns the time that remains, which is never below zero.
func (c Clock) Left(now time.Time) time.Duration { return max(0, c.balance(now)) }

// Seconds returns the time that remains as a display shows it: 0 only once it is up.
func (c Clock) Seconds(now time.Time) int { return int((c.Left(now) + time.Second - 1) / time.Second) }

// Expired reports whether the clock runs and its time is up.
func (c Clock) Expired(now time.Time) bool { return c.Running() && c.balance(now) <= 0 }

// ExpiredAfar is Expired for a shooter on another device, who was last heard
// at heard and has a grace for the round trip to them.
func (c Clock) ExpiredAfar(heard time.Time, roundTrip time.Duration) bool {
	return c.Running() && c.balance(heard)+min(roundTrip, maxLag)+lagMargin <= 0
}

func (c Clock) balance(at time.Time) time.Duration {
	if !c.Running() {
		return c.left
	}
	return c.left - max(0, at.Sub(c.since))
}
