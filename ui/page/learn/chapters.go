package learn

import (
	"slices"

	"carrom/rules"
	"carrom/sim"
	"carrom/ui/board/gesture"
	"carrom/ui/part/picture"
)

type chapter struct {
	title  string
	art    picture.Drawing
	blocks []block
}

func chapters() []chapter {
	rack := sim.Rack(sim.South)
	theBoard := diagram{legend: "learn.board-legend", spots: []sim.Vec{
		{X: -305, Y: 325}, {X: 0, Y: 391}, {X: -110, Y: -sim.BaseLine}, {X: 219, Y: -295}, {X: 0, Y: 50}, {X: 215, Y: 150},
	}}
	theRack := diagram{layout: rack, legend: "learn.rack-legend", spots: []sim.Vec{{X: 0, Y: 118}, {X: 0, Y: -118}, {X: 52, Y: -sim.BaseLine}}}
	theControls := diagram{
		layout: rack, pose: gesture.Pose{Place: -110, Angle: -24, Power: 0.6, Aiming: true}, legend: "learn.controls-legend",
		spots: []sim.Vec{{X: 40, Y: -320}, {X: -110, Y: -391}, {X: 150, Y: -60}, {X: -105, Y: -130}, {X: -175, Y: -250}},
	}
	return slices.Concat([]chapter{
		{"learn.what", picture.Board, []block{prose("learn.what-text"), ownThenTheirs()}},
		{"learn.board", picture.EmptyBoard, []block{theBoard, prose("learn.board-text")}},
		{"learn.setup", picture.Rack, []block{theRack, prose("learn.setup-text"), missedBreak()}},
		{"learn.stroke", picture.Stroke, []block{prose("learn.stroke-text"), ownThenTheirs()}},
		{"learn.queen", picture.Queen, []block{prose("learn.queen-text"), covered(), uncovered(), prose("learn.queen-early"), earlyQueen()}},
		{"learn.fouls", picture.Foul, []block{prose("learn.fouls-text"), foul(), followedIn()}},
		{"learn.winning", picture.Cup, []block{prose("learn.winning-text"), lastCoin("example.win", rules.Household, 6), terms("learn.winning-table"), prose("learn.winning-game")}},
		{"learn.points", picture.Piles, []block{prose("learn.points-text"), eitherColour("example.points", rules.Rules{Scoring: rules.ByPoints}.WithDefaults())}},
		{"learn.controls", picture.Pull, []block{theControls, prose("learn.controls-text"), terms("learn.controls-keys")}},
		{"learn.settings", picture.Sliders, []block{terms("learn.settings-table")}},
		{"learn.tips", picture.Lamp(true), []block{terms("learn.tips-soft"), softly(), followedIn(), terms("learn.tips-plan"), alongTheFrame()}},
	}, gameChapters(), []chapter{{"learn.glossary", picture.Book, []block{terms("learn.glossary-table")}}})
}
