package match_test

import (
	"testing"
	"time"

	"carrom/match"
)

func second(s float64) time.Time {
	return time.Unix(1000, 0).Add(time.Duration(s * float64(time.Second)))
}

func TestAClockCountsOnlyWhileItRuns(t *testing.T) {
	const limit = 15 * time.Second
	var unwound match.Clock
	wound := unwound.Wind(limit, second(0))
	for name, c := range map[string]struct {
		clock            match.Clock
		at               float64
		left             time.Duration
		running, expired bool
	}{
		"unwound":               {unwound, 99, 0, false, false},
		"no limit":              {unwound.Wind(0, second(0)), 99, 0, false, false},
		"running":               {wound, 4, 11 * time.Second, true, false},
		"up":                    {wound, 15, 0, true, true},
		"held":                  {wound.Hold(true, second(5)), 99, 10 * time.Second, false, false},
		"held twice":            {wound.Hold(true, second(5)).Hold(true, second(9)), 99, 10 * time.Second, false, false},
		"let go":                {wound.Hold(true, second(5)).Hold(false, second(50)), 53, 7 * time.Second, true, false},
		"held before its start": {wound.Hold(true, second(-3)), 99, limit, false, false},
		"wound while held":      {unwound.Hold(true, second(0)).Wind(limit, second(1)), 99, limit, false, false},
		"held through a reset":  {wound.Hold(true, second(1)).Reset().Wind(limit, second(2)), 99, limit, false, false},
		"wound again":           {wound.Wind(limit, second(20)), 21, 14 * time.Second, true, false},
		"reset":                 {wound.Reset(), 99, 0, false, false},
	} {
		now := second(c.at)
		if left, running, expired := c.clock.Left(now), c.clock.Running(), c.clock.Expired(now); left != c.left || running != c.running || expired != c.expired {
			t.Errorf("%s: %v left, running %v, expired %v; want %v, %v, %v", name, left, running, expired, c.left, c.running, c.expired)
		}
	}
	for at, want := range map[float64]int{0: 15, 0.1: 15, 14.9: 1, 15: 0} {
		if got := wound.Seconds(second(at)); got != want {
			t.Errorf("after %v s the display shows %d, want %d", at, got, want)
		}
	}
}

func TestAShooterAfarHasTheirRoundTripUpToALimit(t *testing.T) {
	clock := match.Clock{}.Wind(10*time.Second, second(0))
	for roundTrip, last := range map[time.Duration]float64{0: 10.5, time.Second: 11.5, time.Minute: 13.5} {
		if clock.ExpiredAfar(second(last-0.01), roundTrip) || !clock.ExpiredAfar(second(last), roundTrip) {
			t.Errorf("with a round trip of %v the time should be up at %v s", roundTrip, last)
		}
	}
}
