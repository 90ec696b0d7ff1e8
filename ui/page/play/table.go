package play

import (
	"time"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/player/people"
	"carrom/sim"
	"carrom/ui/board/gesture"
	"carrom/ui/part/bots"
)

// Table keeps a game, and takes the moves that are made on this device. The
// page shows whatever the record says, however far behind it has fallen.
// A table may also be any of the kinds below.
type Table interface {
	Game() *match.Game
	// Seated returns the person in each seat, as far as they are known.
	Seated() []people.Person
	// Plays reports whether this device may act for a seat now, as a person or as a bot.
	Plays(seat int) bool
	// Shoot, like Resign and Rematch, tells the player itself if it fails.
	Shoot(sim.Stroke)
	Resign(seat int)
	// Rematch starts the next game, or asks the others for one.
	Rematch()
	// Notice returns what the players must know about the table itself, or nil.
	// A button is taken to be urgent, and may stand in place of the last ruling.
	Notice() fyne.CanvasObject
	Close()
}

// Company is a table whose other players are on other devices.
type Company interface {
	Table
	// Seat returns the seat of this device's player, or -1 for one who watches. It may change.
	Seat() int
	// Away reports whether a seat's player is out of reach.
	Away(seat int) bool
	// Posed shows the others how the shooter here is placing and aiming.
	Posed(gesture.Pose)
	// Pose returns how a shooter elsewhere is placing and aiming.
	Pose() (gesture.Pose, bool)
	// Button returns a button for the top of the page.
	Button() fyne.CanvasObject
	// Leave asks the player what leaving should mean, and does it.
	Leave()
}

// driven is a table that plays its own bots. The page lends a driver to any other.
type driven interface{ Bots() *bots.Driver }

// clocked is a table that times each stroke, and rules on one that is late.
type clocked interface {
	Clock() (left time.Duration, running bool)
	// Ready says that the shooter here has been given the striker.
	Ready()
}

// single is a table that may be for one game only, with no rematch.
type single interface{ Single() bool }

// tossed is a table that can say whether chance chose who breaks first.
type tossed interface{ Tossed() bool }
