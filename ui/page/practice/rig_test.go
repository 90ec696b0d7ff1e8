package practice

import (
	"time"

	"carrom/ui/uitest"
)

// must unwraps what cannot fail in these tests.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// rest waits until nothing on the page asks for frames.
func rest(r *uitest.Rig) {
	r.Run(200 * time.Millisecond)
	r.Until("rest", func() bool { return !r.Clock.Animating() })
}
