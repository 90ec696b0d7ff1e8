package coach

import (
	"testing"

	"carrom/ai"
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

func TestPracticeUndoesStrokesAndArrangementsInOrder(t *testing.T) {
	p := NewPractice(nil)
	racked := p.Setup
	moved := Setup{Place(p.Layout, 3, sim.Vec{X: 200}), sim.East, p.Coins, p.Surface}
	p.Set(moved)
	p.Set(moved)
	s := must(sim.NewStroke(10, 2, 0.9))
	if _, _, err := p.Shoot(s); err != nil || p.Setup == moved {
		t.Fatalf("the stroke moved nothing: %v", err)
	}
	if undone := p.Undo(); undone == nil || *undone != s || p.Setup != moved {
		t.Error("the stroke was not taken back")
	}
	if p.Undo() != nil || p.Setup != racked || p.CanUndo() || p.Undo() != nil {
		t.Error("the arrangement was not taken back, once")
	}
}

func TestRepeatTakesTheStrokeBackButKeepsALaterArrangement(t *testing.T) {
	p, s := NewPractice(nil), must(sim.NewStroke(0, 1, 0.8))
	if _, err := p.Repeat(); err == nil {
		t.Error("there was no stroke to repeat")
	}
	first, _, _ := p.Shoot(s)
	if again, _, _ := p.Shoot(must(p.Repeat())); again != first {
		t.Error("the same stroke ended differently")
	}
	p.Set(Setup{Place(p.Layout, 1, sim.Vec{X: 300}), sim.West, p.Coins, p.Surface})
	if arranged := p.Layout; must(p.Repeat()) != s || p.Layout != arranged || p.Edge != sim.South {
		t.Error("the stroke should come from its own side, among the new pieces")
	}
	p.Set(Setup{Place(p.Layout, 1, s.Start(sim.South)), sim.South, p.Coins, p.Surface})
	if _, err := p.Repeat(); err == nil {
		t.Error("the striker was stood on a coin")
	}
}

func TestPracticeKeepsAGamesOwnPositionUntilItChanges(t *testing.T) {
	strokes := Strokes(played(t, 1, person, bot))
	from := strokes[len(strokes)/2].Position()
	p := NewPractice(from)
	if *p.Position() != *from {
		t.Error("the position is not the game's")
	}
	p.Set(Setup{p.Layout, sim.West, p.Coins, p.Surface})
	if now := p.Position(); now.Check() != nil || now.Edge() != sim.West || now.CoinsOf(now.Shooter()) != from.CoinsOf(from.Shooter()) {
		t.Errorf("the shooter should keep the colour at the new edge: %v", now.Check())
	}
	if NewPractice(strokes[len(strokes)-1].Position()).Position().Over() {
		t.Error("practice after the last stroke is over too")
	}
}

func TestAPieceGoesWhereItIsPutOrJustBeside(t *testing.T) {
	rack := sim.Rack(sim.South)
	for _, c := range []struct {
		want   sim.Vec
		within float64
	}{{sim.Vec{X: 200, Y: -3}, 0}, {sim.Vec{X: 400}, 46}, {sim.Pockets()[0], 24}, {sim.Vec{Y: 70}, 27}} {
		l := Place(rack, 5, c.want)
		if err := l.Check(); err != nil || l.At[5].Vec().Sub(c.want).Len() > c.within {
			t.Errorf("a piece put at %v lies at %v: %v", c.want, l.At[5].Vec(), err)
		}
	}
}

func TestAHintAtThePracticeRackComesFromTheBook(t *testing.T) {
	if a := must(ai.Teach(t.Context(), NewPractice(nil).Position(), HumanHand(), 1)); a.Searched > 1000 {
		t.Errorf("it searched %d strokes, more than its chance takes", a.Searched)
	}
}

func TestPracticePlaysAndAdvisesOnItsBoard(t *testing.T) {
	s := must(sim.NewStroke(10, 2, 0.9))
	for _, on := range sim.Surfaces() {
		p := NewPractice(new(match.NewPosition(rules.Rules{Variant: rules.Quick, Surface: on}.WithDefaults())))
		want, _ := on.Play(&p.Layout, p.Edge, s)
		if got, _, _ := p.Shoot(s); got != want || p.Position().Surface() != on || p.Coins != rules.Whites {
			t.Errorf("from a game on the %s board, it advises for coins %b on the %s one", on, p.Coins, p.Position().Surface())
		}
	}
}
