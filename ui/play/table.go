package play

import (
	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/sim"
	"carrom/ui/gesture"
	"carrom/ui/internal/bots"
)

// Table keeps a game, and takes the moves that are made on this device. The
// page shows whatever the record says, however far behind it has fallen.
type Table interface {
	Game() *match.Game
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

// Driven is a table that plays its own bots. The page lends a driver to any other.
type Driven interface{ Bots() *bots.Driver }

// Company is a table whose other players are on other devices.
type Company interface {
	Table
	// Seat returns the seat of this device's player.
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
