package loop

import (
	"slices"
	"testing"
)

func TestAGateKeepsWhatIsPostedUntilTheAppHasStarted(t *testing.T) {
	var (
		g   Gate
		ran []int
	)
	for i := range 3 {
		posted := make(chan struct{})
		go func() {
			g.Post(func() { ran = append(ran, i) })
			close(posted)
		}()
		<-posted
	}
	if len(ran) > 0 {
		t.Fatalf("%v ran before the start", ran)
	}
	g.Open()
	if g.Open(); !slices.Equal(ran, []int{0, 1, 2}) {
		t.Errorf("%v ran", ran)
	}
}
