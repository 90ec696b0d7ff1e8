package learn

import (
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
	"carrom/ui/board"
	"carrom/ui/board/gesture"
	"carrom/ui/part/picture"
)

// gameChapters has a chapter on each game beside the household's, and one on the house rules.
func gameChapters() []chapter {
	const barred = 198 // the middle of the barred stretch
	theLaws := diagram{
		pose: gesture.Pose{Place: sim.MaxPlace}, legend: "learn.laws-legend",
		spots: []sim.Vec{{X: -barred, Y: -sim.BaseLine}, {Y: (match.RingInner + match.RingOuter) / 2}},
		marks: []board.Mark{{Colour: board.Blue, Radius: sim.CoinRadius}, {Colour: board.Blue, Radius: match.RingOuter + sim.CoinRadius}},
	}
	theStar := diagram{layout: match.NewPosition(rules.Quick.Defaults(2)).Layout, legend: "learn.quick-legend", spots: []sim.Vec{{Y: 118}}}
	return []chapter{
		{"learn.laws", picture.Stopwatch, []block{prose("learn.laws-text"), theLaws, terms("learn.laws-table"), secondChance(), winnerAlone()}},
		{"learn.twenty-nine", picture.Star, []block{prose("learn.twenty-nine-text"), lastCoin("example.twenty-nine", rules.TwentyNine, 8)}},
		{"learn.money", picture.Worth, []block{prose("learn.money-text"), twentyThenTen()}},
		{"learn.quick", picture.Few, []block{prose("learn.quick-text"), theStar, lastCoin("example.quick", rules.Quick, 3)}},
		{"learn.house", picture.House, []block{terms("learn.house-table")}},
	}
}

func secondChance() example {
	start := scene(rules.Laws.Defaults(2), map[int]sim.Vec{
		sim.Queen: straight(120, northEast, 170), white: straight(-120, northWest, 130),
		white3: {X: 10, Y: 215}, black2: {X: -45, Y: 150}, black3: {X: 40, Y: 125},
	})
	return example{text: "example.second-chance", start: start, steps: []step{
		{pot(sim.Queen, northEast, 120, 0.22), rules.QueenWaiting | rules.ShootAgain},
		{pot(white, northWest, -120, 0.42), again | rules.Foul | rules.CoinsReturned | rules.DuePaid | rules.QueenWaiting},
	}}
}

func winnerAlone() example {
	e := lastCoin("example.winner-alone", rules.Laws, 3)
	e.start.Queen.Side = 1
	return e
}

func twentyThenTen() example {
	e := eitherColour("example.money", rules.Money.Defaults(2))
	e.steps = append(e.steps, foul().steps[0])
	return e
}
