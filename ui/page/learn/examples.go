package learn

import (
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
	"carrom/ui/board/gesture"
)

// example is a few strokes by the player at the south, and a text about them.
type example struct {
	text   string
	start  match.Position
	steps  []step
	scores int // what the text promises the player, if the board ends
}

// step is one stroke. says is the ruling that the text promises, which a test
// holds against the referee's.
type step struct {
	aim  func(*match.Position) sim.Stroke
	says rules.Reasons
}

const (
	white, white2, white3 = sim.FirstWhite, sim.FirstWhite + 1, sim.FirstWhite + 2
	black, black2, black3 = sim.FirstBlack, sim.FirstBlack + 1, sim.FirstBlack + 2

	northEast, northWest = 2, 3 // in sim.Pockets

	again = rules.OwnCoin | rules.ShootAgain
)

// scene returns a position with these pieces on the board, in which each side
// holds its other coins and the shooter has covered any missing queen.
func scene(r rules.Rules, pieces map[int]sim.Vec) match.Position {
	p := match.Position{State: rules.New(r)}
	for id, at := range pieces {
		p.Layout.Put(id, at.Point())
	}
	p.Broken, p.Left = true, p.Layout.On
	for side, coins := range []sim.Set{rules.Whites, rules.Blacks} {
		p.Held[side].Add(coins & r.Pieces() &^ p.Left)
		p.Opened[side] = p.Held[side].Len() > 0
	}
	if r.HasQueen() && !p.Layout.On.Has(sim.Queen) {
		p.Queen = rules.Queen{State: rules.Covered}
	}
	return p
}

// straight returns the spot that lies on the line from the striker to a pocket,
// at a distance from the pocket.
func straight(place float64, pocket int, distance float64) sim.Vec {
	hole := sim.Pockets()[pocket]
	return hole.Add(sim.Vec{X: place, Y: -sim.BaseLine}.Sub(hole).Unit().Scale(distance))
}

// pot aims to send a piece at the middle of a pocket.
func pot(id, pocket int, place, power float64) func(*match.Position) sim.Stroke {
	return func(p *match.Position) sim.Stroke {
		at := p.Layout.At[id].Vec()
		contact := at.Add(at.Sub(sim.Pockets()[pocket]).Unit().Scale(sim.CoinRadius + sim.StrikerRadius))
		angle := sim.South.AngleOf(contact.Sub(sim.Vec{X: place, Y: -sim.BaseLine}))
		return gesture.Pose{Place: place, Angle: angle, Power: power}.Stroke()
	}
}

func shoot(place, angle, power float64) func(*match.Position) sim.Stroke {
	return func(*match.Position) sim.Stroke {
		return gesture.Pose{Place: place, Angle: angle, Power: power}.Stroke()
	}
}

// around returns a scene by colour with some pieces added to a few bystanders.
func around(pieces map[int]sim.Vec) match.Position {
	pieces[white3], pieces[black2], pieces[black3] = sim.Vec{X: 10, Y: 215}, sim.Vec{X: -45, Y: 120}, sim.Vec{X: 40, Y: 75}
	return scene(rules.Default(), pieces)
}

func missedBreak() example {
	return example{text: "example.break", start: match.NewPosition(rules.Default()), steps: []step{
		{shoot(-150, 0, 0.17), rules.MissedBreak | rules.ShootAgain},
		{shoot(0, 0.8, 0.3), rules.TurnPassed},
	}}
}

func ownThenTheirs() example {
	return example{text: "example.stroke", start: around(map[int]sim.Vec{
		sim.Queen: {}, white: straight(-120, northWest, 190), black: straight(120, northEast, 170),
	}), steps: []step{
		{pot(white, northWest, -120, 0.22), again},
		{pot(black, northEast, 120, 0.22), rules.OpponentCoin | rules.TurnPassed},
	}}
}

func queenScene() match.Position {
	return around(map[int]sim.Vec{sim.Queen: straight(-120, northWest, 190), white: straight(120, northEast, 170)})
}

func covered() example {
	return example{text: "example.cover", start: queenScene(), steps: []step{
		{pot(sim.Queen, northWest, -120, 0.22), rules.QueenWaiting | rules.ShootAgain},
		{pot(white, northEast, 120, 0.22), again | rules.QueenCovered},
	}}
}

func uncovered() example {
	return example{text: "example.no-cover", start: queenScene(), steps: []step{
		{pot(sim.Queen, northWest, -120, 0.22), rules.QueenWaiting | rules.ShootAgain},
		{shoot(120, -18, 0.21), rules.QueenUncovered | rules.TurnPassed},
	}}
}

func earlyQueen() example {
	pieces := map[int]sim.Vec{sim.Queen: straight(-120, northWest, 190)}
	for i := range 9 {
		x, y := float64(i%3)*75-40, float64(i/3)*85-30
		pieces[white+i], pieces[black+i] = sim.Vec{X: x + 40, Y: y + 30}, sim.Vec{X: x + 78, Y: y - 12}
	}
	return example{text: "example.early", start: scene(rules.Default(), pieces), steps: []step{
		{pot(sim.Queen, northWest, -120, 0.22), rules.EarlyQueen | rules.TurnPassed},
	}}
}

func foul() example {
	angle := sim.South.AngleOf(straight(-120, northWest, 0).Sub(sim.Vec{X: -120, Y: -sim.BaseLine}))
	return example{text: "example.foul", start: around(map[int]sim.Vec{white: {X: 200, Y: 60}}), steps: []step{
		{shoot(-120, angle, 0.27), rules.Foul | rules.DuePaid | rules.TurnPassed},
	}}
}

func followedIn() example {
	return example{text: "example.follow", start: around(map[int]sim.Vec{white: straight(-120, northWest, 130)}), steps: []step{
		{pot(white, northWest, -120, 0.42), again | rules.Foul | rules.CoinsReturned | rules.DuePaid},
	}}
}

func softly() example {
	return example{text: "example.soft", start: followedIn().start, steps: []step{{pot(white, northWest, -120, 0.22), again}}}
}

func alongTheFrame() example {
	const onFrame = sim.HalfSurface - sim.CoinRadius - 0.5
	return example{text: "example.frame", start: around(map[int]sim.Vec{white: {X: onFrame, Y: 170}}), steps: []step{
		{shoot(sim.MaxPlace, -18.7, 0.24), again},
	}}
}

func lastCoin(text string, game rules.Variant, scores int) example {
	start := scene(game.Defaults(2), map[int]sim.Vec{
		white: straight(120, northEast, 170), black: {X: -180, Y: 40}, black2: {X: -45, Y: 120}, black3: {X: 20, Y: -30},
	})
	says := rules.OwnCoin | rules.BoardOver
	if start.Rules.Length == rules.OneBoard {
		says |= rules.GameOver
	}
	return example{text, start, []step{{pot(white, northEast, 120, 0.22), says}}, scores}
}

func eitherColour(text string, r rules.Rules) example {
	start := scene(r, map[int]sim.Vec{
		sim.Queen: {}, white: straight(-120, northWest, 190), black: straight(120, northEast, 170), white2: {X: 30, Y: 110}, black2: {X: -45, Y: 150},
	})
	return example{text: text, start: start, steps: []step{
		{pot(white, northWest, -120, 0.22), again},
		{pot(black, northEast, 120, 0.22), again},
	}}
}
