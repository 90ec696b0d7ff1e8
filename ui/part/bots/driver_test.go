package bots

import (
	"testing"
	"time"

	"carrom/match"
	"carrom/rules"
	"carrom/sim"
	"carrom/ui/board"
	"carrom/ui/uitest"
)

type twoBots struct {
	t     *testing.T
	game  *match.Game
	plays bool
}

func (b *twoBots) Game() *match.Game { return b.game }
func (b *twoBots) May() (bool, bool) { return b.plays, false }
func (b *twoBots) Place(sim.Layout)  { b.t.Error("there is nothing to place") }

func (b *twoBots) Shoot(s sim.Stroke) {
	var err error
	if b.game, err = b.game.Play(s); err != nil {
		b.t.Fatal(err)
	}
}

func seat(t *testing.T) (*twoBots, *uitest.Clock) {
	g, err := match.New(match.NewHeader(rules.Default(), []match.Player{{Level: match.Medium}, {Level: match.Medium}}))
	if err != nil {
		t.Fatal(err)
	}
	return &twoBots{t, g, true}, &uitest.Clock{}
}

func racked(g *match.Game) bool { return new(g.Last().Move.Ruling).Racked() }

func wait(c *uitest.Clock, seconds int) {
	for range 10 * seconds {
		c.Step(100 * time.Millisecond)
	}
}

func TestASharedTablePlaysOnWithNoPageAndLeavesTimeToWatch(t *testing.T) {
	table, clock := seat(t)
	d := Shared(clock, table)
	d.Hold(true, 1) // as a page with its result open would ask
	d.Sync()
	last, at := table.game, clock.Now()
	for last.Position().Board == 1 || racked(last) {
		clock.Step(100 * time.Millisecond)
		gap := clock.Now().Sub(at).Seconds()
		if gap > 30 {
			t.Fatalf("nothing follows stroke %d", last.Strokes())
		}
		if table.game == last {
			continue
		}
		if last.Len() > 0 {
			if film, _ := last.Film(); gap < board.Length(film) || racked(last) && gap < resultTime {
				t.Fatalf("stroke %d was given only %v seconds", last.Strokes(), gap)
			}
		}
		last, at = table.game, clock.Now()
	}
}

func TestABotWaitsWhileItIsHeldOrMayNotPlay(t *testing.T) {
	table, clock := seat(t)
	d := Alone(clock, table)
	d.Hold(true, 1)
	if wait(clock, 20); table.game.Len() != 0 || d.Action() == nil {
		t.Fatalf("held, it made %d strokes and decided %v", table.game.Len(), d.Action())
	}
	d.Hold(false, 1)
	table.plays = false
	d.Sync()
	if wait(clock, 20); table.game.Len() != 0 {
		t.Fatal("it played for a seat that is not this device's")
	}
	table.plays = true
	d.Sync()
	if wait(clock, 5); table.game.Len() == 0 {
		t.Error("it never played")
	}
}
