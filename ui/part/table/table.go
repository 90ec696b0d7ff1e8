// Package table is what the game page asks of the place where a game is kept:
// this device, or a table of friends. It knows no toolkit and no network.
package table

import (
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
	"carrom/ui/board/gesture"
	"carrom/ui/part/bots"
)

// Table keeps a game, and takes the moves that are made on this device. A move
// that fails tells the player so itself. All is on the main thread.
type Table interface {
	// State is cheap, and is asked for often.
	State() State
	// Watch names the function to call after any change of the state. Nil ends that.
	Watch(changed func())
	// Bots returns the driver of the table's bots, so that the page can show their aim.
	Bots() *bots.Driver

	// Ready says that the shooter here has been given the striker, which starts any clock.
	Ready()
	// Pose shows the others how the shooter here is placing and aiming.
	Pose(gesture.Pose)
	Shoot(sim.Stroke)
	// Place puts the coins that came back where the other side has chosen.
	Place(sim.Layout)
	Resign(seat int)
	// Rematch starts the next game, or asks the others for one.
	Rematch()
	// Leave asks the player what leaving should mean, if there is a choice, and closes the page.
	Leave()
	// Close says that the page has gone.
	Close()
}

// Nobody is the seat of a device that only watches.
const Nobody = rules.Nobody

// State is how a table stands.
type State struct {
	Game *match.Game
	// CanShoot and CanPlace say that this device may do so now, for a person or for a bot.
	CanShoot, CanPlace bool
	Clock              match.Clock
	Tossed             bool // chance chose who breaks first
	Single             bool // there is no rematch, as in an event
	Notice             Notice

	// Online is set if the others are on other devices. The fields after it count only then.
	Online   bool
	Seat     int // of this device's player, or Nobody
	Away     [rules.MaxPlayers]bool
	Aim      gesture.Pose // of a shooter elsewhere, if Aimed
	Aimed    bool
	Said     Phrase
	Watchers int
	// Talk offers the phrases, and ShowWatchers lists those who watch.
	Talk, ShowWatchers func()
}

// Notice is what the players must know about the table itself, if it has a text.
type Notice struct {
	Text   string
	Urgent bool   // it stands out, in place of the last ruling
	Open   func() // if set, the notice is a button
}

// Phrase is what someone has just said, if it has a text. It is shown for as long as the state has it.
type Phrase struct {
	Seat int    // or Nobody for a watcher, whose name is then part of the text
	Text string // in the player's language
}
